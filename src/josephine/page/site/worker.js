/** Runs `App` off the page's thread. No call is answered until what it wrote has been stored. */

import { forgetShortcuts } from "./cache.js";
import { WatchedFolder } from "./folder.js";
import { KERNEL_PATH, startPython } from "./python.js";
import { Saves, takeTurn } from "./saves.js";

/** @import {Build, Call, Report} from "./types.js" */

// Long work gives other tabs a turn this often.
const TURN_MS = 250;

/** @type {Map<number, Call>} */
const unanswered = new Map();
/** @type {Call[]} Those that Python has yet to see. */
let arrived = [];
let wake = () => {};

/** @param {Report} message */
const report = (message) => postMessage(message);

self.onmessage = (/** @type {MessageEvent<{build: Build} | Call>} */ { data }) => {
  if ("build" in data) {
    serve(data.build).catch(fail);
    return;
  }
  unanswered.set(data.number, data);
  arrived.push(data);
  wake();
};

/** @param {unknown} error */
async function fail(error) {
  console.error(error);
  await forgetShortcuts();
  report({ kind: "failure", failure: "broken" });
}

/** @param {Build} build */
async function serve(build) {
  const python = await startPython(build, report);
  const folder = new WatchedFolder(python.FS, "/saves");
  const saves = new Saves(folder, (trouble) => {
    // The saves need the room more.
    if (trouble === "full") forgetShortcuts();
    report({ kind: "trouble", trouble });
  });
  const host = python.pyimport("josephine.hosts.browser.host").start(folder.path, KERNEL_PATH);
  const preview = () => ({ ...JSON.parse(host.preview()), shape: build.shape });
  let hasWork = true;

  /** @returns {Promise<boolean>} False if the saves are of a newer version. */
  async function open() {
    const hasChanged = await saves.catchUp((isReplaced) => {
      if (isReplaced) host.close();
    });
    if (host.is_open) return !hasChanged || host.after_foreign_write();
    const outcome = host.open();
    if (outcome === "newer") return false;
    if (outcome === "damaged") report({ kind: "trouble", trouble: "damaged" });
    arrived = [...unanswered.values()];
    report({ kind: "ready" });
    return true;
  }

  async function deliver() {
    if (!(await saves.commit(preview))) {
      host.close();
      hasWork = true;
      return;
    }
    const numbers = JSON.parse(host.answered_numbers());
    if (numbers.length === 0) return;
    for (const number of numbers) unanswered.delete(number);
    report({ kind: "answers", json: host.take_answers() });
  }

  function step() {
    const call = arrived.shift();
    if (!call) {
      hasWork = host.work();
      return;
    }
    const { number, name, body, key } = call;
    host.call(number, name, body, key);
    hasWork = true;
  }

  for (;;) {
    if (!hasWork && arrived.length === 0) await nextCall();
    const endTurn = await takeTurn();
    try {
      if (!(await open())) return report({ kind: "failure", failure: "newer" });
      const end = performance.now() + TURN_MS;
      do {
        step();
        if (host.has_answers) await deliver();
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

/** A timer would wait 4 ms. */
function letMessagesIn() {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}
