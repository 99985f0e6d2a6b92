/** Runs `App` off the page's thread. No call is answered until what it wrote has been stored. */

import { forgetShortcuts } from "./cache.js";
import { WatchedFolder } from "./folder.js";
import { KERNEL_PATH, startPython, WasmError } from "./python.js";
import { Saves, takeTurn } from "./saves.js";

/** @import {Call, Launch, Report} from "./types.js" */

// Long work gives other tabs a turn this often.
const TURN_MS = 250;

/** @type {Map<number, Call>} */
const unanswered = new Map();
/** @type {Call[]} The calls that Python has yet to see. */
let arrived = [];
let wake = () => {};

/** @param {Report} message */
const report = (message) => postMessage(message);

self.onmessage = (/** @type {MessageEvent<Launch | Call>} */ { data }) => {
  if ("packed" in data) {
    serve(data).catch(fail);
    return;
  }
  unanswered.set(data.number, data);
  arrived.push(data);
  wake();
};

/** @param {unknown} error */
async function fail(error) {
  console.error(error);
  // The memory image may be at fault, and the next start makes another.
  await forgetShortcuts();
  const detail = String(error).trim().split("\n").at(-1) ?? "";
  const isMemory = /MemoryError|out of memory|allocat/i.test(detail);
  const failure = isMemory ? "memory" : error instanceof WasmError ? "wasm" : "broken";
  report({ kind: "failure", failure, detail });
}

/** @param {Launch} launch */
async function serve(launch) {
  const python = await startPython(launch, report);
  const folder = new WatchedFolder(python.FS, "/saves");
  const saves = new Saves(folder, (storage) => {
    // Free the shortcuts' space for the saves.
    if (storage.trouble === "full") forgetShortcuts();
    report(storage);
  });
  const host = python.pyimport("josephine.hosts.browser.host").start(folder.path, KERNEL_PATH);
  let hasWork = true;

  /** Opens the saves as other tabs have left them. Returns false if they are of a newer version. */
  async function open() {
    const hasChanged = await saves.catchUp(() => host.close());
    if (host.is_open) return !(hasChanged && host.are_saves_newer());
    const outcome = host.open();
    if (outcome === "newer") return false;
    if (outcome === "damaged") report({ kind: "damaged" });
    arrived = [...unanswered.values()];
    report({ kind: "ready" });
    return true;
  }

  /** Stores what has changed, and then sends the answers that are ready. */
  async function deliver() {
    if (!(await saves.commit())) {
      // Another tab wrote first, so the next turn runs the unanswered calls again on its saves.
      host.close();
      hasWork = true;
      return;
    }
    const numbers = JSON.parse(host.answered_numbers());
    if (numbers.length === 0) return;
    for (const number of numbers) unanswered.delete(number);
    report({ kind: "answers", json: host.take_answers() });
  }

  /** Runs the calls that have arrived, and then long work for as long as those took. */
  async function runRound() {
    const began = performance.now();
    for (const { number, name, body, key } of arrived.splice(0)) host.call(number, name, body, key);
    if (host.has_answers) await deliver();
    if (!host.is_open) return;
    const end = performance.now() + Math.min(performance.now() - began, TURN_MS);
    do hasWork = host.work();
    while (hasWork && !host.has_answers && performance.now() < end);
    if (host.has_answers) await deliver();
  }

  for (;;) {
    if (!hasWork && arrived.length === 0) await nextCall();
    const endTurn = await takeTurn();
    try {
      if (!(await open())) return report({ kind: "failure", failure: "newer" });
      const end = performance.now() + TURN_MS;
      do {
        await runRound();
        await letMessagesIn();
      } while (host.is_open && (hasWork || arrived.length > 0) && performance.now() < end);
      if (host.is_open) await deliver();
    } finally {
      endTurn();
    }
  }
}

/** @returns {Promise<void>} */
function nextCall() {
  return new Promise((resolve) => {
    wake = resolve;
  });
}

const channel = new MessageChannel();

/** Yields to the event loop, so that new calls arrive. A timer would do that, but wait 4 ms. */
function letMessagesIn() {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}
