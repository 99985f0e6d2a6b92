/** Talking to the server. A request is repeated until it is answered. */

import { transport } from "../transport/chosen.js";

/** @import {Reason, Snapshot} from "./types.js" */

const RETRY_MS = 700;
const MOST_TRIES_WHILE_BUSY = 20;

/** The server answered, and the answer was no. */
export class ApiError extends Error {
  /**
   * @param {{error: string, message: string, reason?: Reason, game?: Snapshot, details?: object}} body
   * @param {boolean} repeated An earlier copy of the request may have got through.
   */
  constructor(body, repeated) {
    super(body.message);
    this.code = body.error;
    this.reason = body.reason;
    this.game = body.game;
    /** @type {Record<string, any>} */
    this.details = body.details ?? {};
    this.repeated = repeated;
  }
}

export class Api {
  online = true;
  #onChange;

  /** @param {() => void} onChange Called when the server goes away or comes back. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * Repeating is safe: every copy has the same key, and a turn also names its revision.
   * @param {string} path
   * @param {object} [body] Without one, the request is a GET.
   * @returns {Promise<any>}
   */
  async request(path, body) {
    const key = newKey();
    for (let tries = 1; ; tries++) {
      const answer = await transport.send(path, body, key);
      this.#setOnline(answer !== null);
      if (answer && answer.status < 400) return answer.body;
      const mayPass = answer?.body.error === "busy" && tries < MOST_TRIES_WHILE_BUSY;
      if (answer && !mayPass) throw new ApiError(answer.body, tries > 1);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  /**
   * For long work: sent once, and waited for however long it takes.
   * @param {string} path
   * @param {Blob | object} body A file, or JSON.
   * @returns {Promise<any>}
   */
  async upload(path, body) {
    const answer = await transport.send(path, body, newKey(), { patient: true });
    if (answer && answer.status < 400) return answer.body;
    throw new ApiError(answer?.body ?? { error: "no_answer", message: "" }, false);
  }

  /** @param {boolean} online */
  #setOnline(online) {
    if (online === this.online) return;
    this.online = online;
    this.#onChange();
  }
}

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
