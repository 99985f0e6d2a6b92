/** Calls that may take long. Their progress is kept in the state, and they can be cancelled. */

import { state } from "../state/state.js";
import { update } from "../state/store.js";
import { call, newKey } from "./api.js";

/** @import {LongWork} from "../state/state.js" */

const ASK_EVERY_MS = 250;

/**
 * Resolves as the call does, and meanwhile follows its progress.
 * @template T
 * @param {LongWork["kind"]} kind
 * @param {(options: {key: string, patient: true}) => Promise<T>} send Makes the call.
 * @param {string} [key]
 * @returns {Promise<T>}
 */
export async function withProgress(kind, send, key = newKey()) {
  let isDone = false;
  let timer = setTimeout(follow, ASK_EVERY_MS);
  const others = () => state.longWork.filter((work) => work.key !== key);

  async function follow() {
    // The call itself will report any fault.
    const told = await call("progress", { key }).catch(() => null);
    if (isDone) return;
    if (told && told.progress !== null) {
      const work = { key, kind, progress: told.progress, isPreparing: told.is_preparing };
      update({ longWork: [...others(), work] });
    }
    timer = setTimeout(follow, ASK_EVERY_MS);
  }

  try {
    return await send({ key, patient: true });
  } finally {
    isDone = true;
    clearTimeout(timer);
    update({ longWork: others() });
  }
}

/**
 * Makes a call fail with "cancelled", having changed nothing, unless it has just finished.
 * @param {Pick<LongWork, "key">} work
 */
export const cancelLongWork = ({ key }) => call("cancel", { key }).catch(() => null);
