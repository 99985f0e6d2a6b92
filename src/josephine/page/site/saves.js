/** Keeps one tab's folder of saves in step with the storage that all tabs share. */

import { ownName } from "./names.js";
import { ConflictError, isSame, readSince, write } from "./storage.js";

/** @import {WatchedFolder} from "./folder.js" */
/** @import {Head} from "./storage.js" */
/** @import {StorageReport, Trouble} from "./types.js" */

// A tab that holds the lock for longer is taken to be frozen.
const PATIENCE_MS = 2000;
// A refused write can be slow, and each would be larger than the last.
const RETRY_MS = 1000;

export class Saves {
  /** @type {Head | undefined} The last commit that the folder has taken up or made. */
  #head;
  /** The player has been shown steps that the storage refused. */
  #isAhead = false;
  /** Play goes on in memory, and the storage is left alone. */
  #isDetached = false;
  #isLoaded = false;
  #hasWritten = false;
  #retryAt = 0;
  /** @type {Trouble | null} */
  #trouble = null;
  #folder;
  #report;

  /**
   * @param {WatchedFolder} folder
   * @param {(report: StorageReport) => void} report
   */
  constructor(folder, report) {
    this.#folder = folder;
    this.#report = report;
  }

  /**
   * Takes up what other tabs have written.
   * @param {() => void} beforeReplacing Called if the files are about to be replaced by others.
   * @returns {Promise<boolean>} Whether any file changed.
   */
  async catchUp(beforeReplacing) {
    if (this.#isDetached) return false;
    const known = this.#isLoaded ? this.#head : undefined;
    const stored = await readSince(known).catch((error) => this.#tell(troubleOf(error)));
    if (!stored) {
      // A tab that has loaded the saves may still write, since a write checks for newer commits.
      this.#isDetached = !this.#isLoaded;
      return false;
    }
    const { head, blocks } = stored;
    this.#isLoaded = true;
    if (this.#trouble && !this.#isAhead) this.#tell(null);
    if (!head) {
      this.#head = undefined;
      this.#folder.markLost();
      return false;
    }
    if (isSame(head, known)) return false;
    // Another tab's commit would overwrite the steps that only this one has.
    this.#isDetached = this.#isAhead;
    if (this.#isDetached) return false;
    if (head.lineage !== known?.lineage) beforeReplacing();
    this.#folder.update(head.sizes, blocks);
    this.#head = head;
    return true;
  }

  /**
   * Stores the folder's changes. If the storage refuses them, a later commit tries again.
   * @returns {Promise<boolean>} False if another tab wrote first: `catchUp` then drops the changes.
   */
  async commit() {
    const isDue = !this.#isDetached && performance.now() >= this.#retryAt;
    if (!isDue || !this.#folder.hasChanged) return true;
    const { sizes, blocks } = this.#folder.changes();
    const lineage = this.#head?.lineage ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
    const head = { lineage, commit: (this.#head?.commit ?? 0) + 1, sizes };
    try {
      await write(this.#head, head, blocks);
    } catch (error) {
      if (!(error instanceof ConflictError)) this.#tell(troubleOf(error));
      else if (!this.#isAhead) {
        this.#isLoaded = false;
        return false;
      }
      this.#isAhead = true;
      this.#retryAt = performance.now() + RETRY_MS;
      return true;
    }
    this.#head = head;
    this.#isAhead = false;
    this.#hasWritten = true;
    this.#folder.markStored();
    this.#tell(null);
    return true;
  }

  /** @param {Trouble | null} trouble */
  #tell(trouble) {
    this.#trouble = trouble;
    const [mayReload, hasWritten] = [!this.#isAhead, this.#hasWritten];
    this.#report({ kind: "storage", trouble, mayReload, hasWritten });
  }
}

/**
 * @param {any} error From IndexedDB.
 * @returns {Trouble}
 */
function troubleOf(error) {
  if (error?.name === "QuotaExceededError") return "full";
  return error?.name === "SecurityError" || error instanceof ReferenceError ? "absent" : "lost";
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
