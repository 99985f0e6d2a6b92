/**
 * The page's end of the worker. If the worker dies, another takes over its unanswered calls.
 * The index runs this module before all others, so that Python starts while the page loads.
 */

/** @import {Answer} from "../js/transport/transport.js" */
/** @import {Build, Call, Report} from "./types.js" */

// The player is told once this many workers in a row have died without answering a call.
const MOST_DEATHS = 3;
const RESTART_MS = 500;
const RETRY_MS = 3000;

/** @type {Build} */
export const build = JSON.parse(document.getElementById("build")?.textContent ?? "");

class Connection {
  /** @type {Map<number, {call: Call, settle: (answer: Answer) => void}>} */
  #waiting = new Map();
  /** @type {Worker | null} */
  #worker = null;
  #count = 0;
  #deaths = 0;
  #hasStarted = false;
  /** @type {Report[]} */
  #unheard = [];
  /** @type {(report: Report) => unknown} */
  #onReport = (report) => this.#unheard.push(report);

  /** @param {(report: Report) => void} listener It also hears the reports that came before. */
  listen(listener) {
    this.#onReport = listener;
    for (const report of this.#unheard.splice(0)) listener(report);
  }

  start() {
    if (this.#hasStarted) return;
    this.#hasStarted = true;
    const failure = lackOfThisBrowser();
    if (failure) this.#onReport({ kind: "failure", failure });
    else this.#spawnWhileShown();
  }

  /**
   * Starts the worker, ends it when the tab leaves the page, and starts another on a return.
   *
   * A browser may freeze a page that was left, for its Back button. A frozen worker would keep its
   * memory, and any write that it had begun would hold up the saves for the next page.
   */
  #spawnWhileShown() {
    addEventListener("pagehide", () => this.stop());
    addEventListener("pageshow", ({ persisted }) => persisted && !this.#worker && this.#spawn());
    this.#spawn();
  }

  /** Ends the worker. The calls that it has not answered stay unanswered. */
  stop() {
    if (!this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = null;
  }

  /**
   * @param {string} name
   * @param {string | ArrayBuffer} body
   * @param {string} key
   * @returns {Promise<Answer>}
   */
  call(name, body, key) {
    const call = { number: ++this.#count, name, body, key };
    this.#worker?.postMessage(call);
    return new Promise((settle) => this.#waiting.set(call.number, { call, settle }));
  }

  #spawn() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = ({ message }) => {
      if (message) return this.#receive({ kind: "failure", failure: "broken", detail: message });
      // An error with no message means that the worker's own scripts did not arrive.
      this.#restartIn(RETRY_MS);
      this.#onReport({ kind: "disconnected" });
    };
    worker.postMessage({ packed: build.packed, touchPoints: navigator.maxTouchPoints });
    for (const { call } of this.#waiting.values()) worker.postMessage(call);
    this.#worker = worker;
  }

  /** @param {number} milliseconds */
  #restartIn(milliseconds) {
    this.stop();
    setTimeout(() => this.#spawn(), milliseconds);
  }

  /** @param {Report} report */
  #receive(report) {
    if (report.kind === "answers") {
      this.#deaths = 0;
      for (const [number, status, body] of JSON.parse(report.json)) {
        this.#waiting.get(number)?.settle({ status, body });
        this.#waiting.delete(number);
      }
    } else if (report.kind !== "failure") {
      this.#onReport(report);
    } else if (report.failure === "broken" && ++this.#deaths < MOST_DEATHS) {
      this.#restartIn(RESTART_MS);
      this.#onReport({ kind: "starting" });
    } else {
      this.stop();
      this.#onReport(report);
    }
  }
}

/** Returns why this browser cannot run Python, if that is plain before any download. */
function lackOfThisBrowser() {
  // Pyodide needs a browser of about the same age as this.
  if (typeof DecompressionStream !== "function") return "old";
  return typeof WebAssembly === "object" ? null : "no_wasm";
}

export const connection = new Connection();

// Start now only if the files are cached. Otherwise Python's download would delay the loading
// screen, so `transport.js` starts it later.
if (navigator.serviceWorker?.controller) connection.start();
