/** The page's end of the worker. If the worker dies, another takes over its unanswered calls. */

/** @import {Answer} from "../js/transport/transport.js" */
/** @import {Build, Call, Report} from "./types.js" */

// Deaths with no answer between them, after which the player is told.
const MOST_DEATHS = 3;
const RESTART_MS = 500;

export class Connection {
  /** @type {Map<number, {call: Call, settle: (answer: Answer) => void}>} */
  #waiting = new Map();
  /** @type {Worker | null} */
  #worker = null;
  #count = 0;
  #deaths = 0;
  #build;
  #onReport;

  /**
   * @param {Build} build
   * @param {(report: Report) => void} onReport
   */
  constructor(build, onReport) {
    this.#build = build;
    this.#onReport = onReport;
  }

  start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = () => this.#receive({ kind: "failure", failure: "broken" });
    worker.postMessage({ build: this.#build });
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
        setTimeout(() => this.start(), RESTART_MS);
        return;
      }
    }
    this.#onReport(report);
  }
}
