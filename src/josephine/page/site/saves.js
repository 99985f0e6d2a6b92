/** Keeps one tab's folder of saves in step with the storage that all tabs share. */

import { ownName } from "./names.js";
import { ConflictError, isSame, readSince, write } from "./storage.js";

/** @import {WatchedFolder} from "./folder.js" */
/** @import {Head, KeptPreview} from "./storage.js" */
/** @import {StorageTrouble} from "./types.js" */

// A tab that holds the lock for longer is taken to be frozen.
const PATIENCE_MS = 2000;

export class Saves {
  /** @type {Head | undefined} The commit that the folder is at, but for its own changes. */
  #head;
  /** The player has been shown steps that the storage refused. */
  #isAhead = false;
  /** Play goes on in memory, and the storage is left alone. */
  #isDetached = false;
  #isLoaded = false;
  #folder;
  #onTrouble;

  /**
   * @param {WatchedFolder} folder
   * @param {(trouble: StorageTrouble) => void} onTrouble
   */
  constructor(folder, onTrouble) {
    this.#folder = folder;
    this.#onTrouble = onTrouble;
  }

  /**
   * Takes up what other tabs have written.
   * @param {(isReplaced: boolean) => void} prepare Called before the files are updated or replaced.
   * @returns {Promise<boolean>} Whether any file changed.
   */
  async catchUp(prepare) {
    if (this.#isDetached) return false;
    const known = this.#isLoaded ? this.#head : undefined;
    const stored = await readSince(known).catch(() => null);
    if (!stored) {
      // Once loaded, a failed read does no harm: the write compares heads again.
      if (!this.#isLoaded) this.#detach("absent");
      return false;
    }
    const { head, blocks } = stored;
    this.#isLoaded = true;
    if (!head) {
      this.#head = undefined;
      this.#folder.markLost();
      return false;
    }
    if (isSame(head, known)) return false;
    if (this.#isAhead) {
      this.#detach("full");
      return false;
    }
    prepare(head.lineage !== known?.lineage);
    this.#folder.update(head.sizes, blocks);
    this.#head = head;
    return true;
  }

  /**
   * Stores the folder's changes. If the storage refuses them, the next commit tries again.
   * @param {() => KeptPreview} preview
   * @returns {Promise<boolean>} False if another tab wrote first: `catchUp` then drops the changes.
   */
  async commit(preview) {
    if (this.#isDetached || !this.#folder.hasChanged) return true;
    const shown = preview();
    const { sizes, blocks } = this.#folder.changes();
    const lineage = this.#head?.lineage ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
    const head = { lineage, commit: (this.#head?.commit ?? 0) + 1, sizes };
    try {
      await write(this.#head, head, blocks, shown);
    } catch (error) {
      if (error instanceof ConflictError && !this.#isAhead) {
        this.#isLoaded = false;
        return false;
      }
      this.#isAhead = true;
      this.#onTrouble("full");
      return true;
    }
    this.#head = head;
    this.#isAhead = false;
    this.#folder.markStored();
    return true;
  }

  /** @param {StorageTrouble} trouble */
  #detach(trouble) {
    this.#isDetached = true;
    this.#onTrouble(trouble);
  }
}

/**
 * Waits for this tab's turn with the saves. The lock spares tabs from redoing their work. Safety
 * does not rest on it, since a write is refused unless it follows the last commit.
 * @returns {Promise<(value?: unknown) => void>} Ends the turn.
 */
export function takeTurn() {
  return new Promise((begin) => {
    if (!navigator.locks) return begin(() => {});
    const name = ownName("saves");
    let isGranted = false;
    const hold = () => {
      isGranted = true;
      return new Promise(begin);
    };
    navigator.locks
      .request(name, { signal: AbortSignal.timeout(PATIENCE_MS) }, hold)
      .catch(() => isGranted || navigator.locks.request(name, { steal: true }, hold))
      .catch(() => begin(() => {}));
  });
}
