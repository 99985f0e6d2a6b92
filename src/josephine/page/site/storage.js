/** The saves in IndexedDB: files cut into blocks, and a head that says which commit they are at. */

import { ownName } from "./names.js";

/**
 * @typedef {object} Head
 * @property {string} lineage Differs after the storage was cleared and begun anew.
 * @property {number} commit
 * @property {Record<string, number>} sizes Of the files, by name.
 *
 * @typedef {{file: string, index: number, bytes: Uint8Array}} Block
 */

export const BLOCK_BYTES = 16_384;
// Safari has been known never to answer a request to open the database.
const OPENING_MS = 15_000;

/** Another tab has written since this one last read. Nothing was written. */
export class ConflictError extends Error {}

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/**
 * Reads the head, and the blocks written since `known`. There is no head before the first commit.
 * @param {Head | undefined} known
 * @returns {Promise<{head: Head | undefined, blocks: Block[]}>}
 */
export async function readSince(known) {
  const transaction = await begin("readonly");
  /** @type {Head | undefined} */
  const head = await resultOf(transaction.objectStore("notes").get("head"));
  if (!head || isSame(head, known)) return { head, blocks: [] };
  const store = transaction.objectStore("blocks");
  const request =
    head.lineage === known?.lineage
      ? store.index("commit").getAll(IDBKeyRange.lowerBound(known.commit, true))
      : store.getAll();
  return { head, blocks: await resultOf(request) };
}

/**
 * Moves the saves from `known` to `head`: wholly and durably, or not at all.
 * @param {Head | undefined} known
 * @param {Head} head
 * @param {Block[]} blocks
 */
export async function write(known, head, blocks) {
  const transaction = await begin("readwrite");
  const ended = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(null);
    transaction.onabort = () => resolve(transaction.error ?? new Error("The write was aborted"));
  });
  const [notes, store] = ["notes", "blocks"].map((name) => transaction.objectStore(name));
  if (!isSame(await resultOf(notes.get("head")), known)) throw new ConflictError();
  try {
    for (const [file, size] of Object.entries(known?.sizes ?? {})) {
      const left = head.sizes[file] ?? 0;
      const beyond = IDBKeyRange.bound([file, Math.ceil(left / BLOCK_BYTES)], [file, Infinity]);
      if (left < size) store.delete(beyond);
    }
    for (const block of blocks) store.put({ ...block, commit: head.commit });
    notes.put(head, "head");
  } catch (error) {
    // Left alone, it would commit the blocks that were put before the fault.
    transaction.abort();
    throw error;
  }
  transaction.commit();
  const error = await ended;
  if (error) throw error;
}

/**
 * @param {Head | undefined} one
 * @param {Head | undefined} other
 */
export const isSame = (one, other) =>
  one?.lineage === other?.lineage && one?.commit === other?.commit;

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  const attempt = async () => {
    connection ??= connect();
    return (await connection).transaction(["notes", "blocks"], mode, { durability: "strict" });
  };
  try {
    return await attempt();
  } catch {
    // A phone may close the connection of a tab in the background.
    connection = null;
    return attempt();
  }
}

/** @returns {Promise<IDBDatabase>} */
async function connect() {
  const request = indexedDB.open(ownName("saves"), 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("notes");
    request.result
      .createObjectStore("blocks", { keyPath: ["file", "index"] })
      .createIndex("commit", "commit");
  };
  /** @type {Promise<never>} */
  const late = new Promise((_, reject) => setTimeout(reject, OPENING_MS, new Error("No answer")));
  const database = await Promise.race([resultOf(request), late]);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
