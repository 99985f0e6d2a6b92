/**
 * The page's end of the worker. If the worker dies, another takes over its unanswered calls.
 * The index runs this module before all others, so that Python starts while the page loads.
 */

/** @import {Answer} from "../js/transport/transport.js" */
/** @import {Build, Call, Report} from "./types.js" */

// Deaths with no answer between them, after which the player is told.
const MOST_DEATHS = 3;
const RESTART_MS = 500;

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
    // Pyodide needs a browser of about the same age as this.
    if (typeof DecompressionStream === "function") this.#spawn();
    else this.#onReport({ kind: "failure", failure: "old" });
  }

  #spawn() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = () => this.#receive({ kind: "failure", failure: "broken" });
    worker.postMessage({ build });
    for (const { call } of this.#waiting.values()) worker.postMessage(call);
    this.#worker = worker;
  }

  /**
   * @param {string} name
   * @param {string | ArrayBuffer} body
   * @param {string} key
   * @returns {Promise<Answer>}
   */
  call(name, body, key) {
    this.start();
    const call = { number: ++this.#count, name, body, key };
    this.#worker?.postMessage(call);
    return new Promise((settle) => this.#waiting.set(call.number, { call, settle }));
  }

  /** @param {Report} report */
  #receive(report) {
    if (report.kind === "answers") {
      this.#deaths = 0;
      for (const [number, status, body] of JSON.parse(report.json)) {
        this.#waiting.get(number)?.settle({ status, body });
        this.#waiting.delete(number);
      }
      return;
    }
    if (report.kind === "failure") {
      if (!this.#worker) return;
      this.#worker.terminate();
      this.#worker = null;
      if (report.failure === "broken" && ++this.#deaths < MOST_DEATHS) {
        setTimeout(() => this.#spawn(), RESTART_MS);
        return;
      }
    }
    this.#onReport(report);
  }
}

export const connection = new Connection();

// With no files kept, Python's download would delay the table's, so it waits for the first call.
if (navigator.serviceWorker?.controller) connection.start();
