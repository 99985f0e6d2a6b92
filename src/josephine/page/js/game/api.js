/** Talking to the server. A request is repeated until it is answered. */

/** @import {Reason, Snapshot} from "./types.js" */

const RETRY_MS = 700;
const PATIENCE_MS = 4000;
const MOST_TRIES_WHILE_BUSY = 20;
const MOST_KEPT_ALIVE = 2000; // characters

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
    const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
    for (let tries = 1; ; tries++) {
      const answer = await attempt(path, optionsFor(key, body));
      this.#setOnline(answer !== null);
      if (answer?.ok) return answer.body;
      const mayPass = answer?.body.error === "busy" && tries < MOST_TRIES_WHILE_BUSY;
      if (answer && !mayPass) throw new ApiError(answer.body, tries > 1);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  /**
   * For long work: sent once, and waited for however long it takes.
   * @param {string} path
   * @param {Blob | string} body A file, or JSON.
   * @returns {Promise<any>}
   */
  async upload(path, body) {
    const type = typeof body === "string" ? "application/json" : "application/octet-stream";
    const answer = await attempt(path, { method: "POST", headers: { "Content-Type": type }, body });
    if (answer?.ok) return answer.body;
    throw new ApiError(answer?.body ?? { error: "no_answer", message: "" }, false);
  }

  /** @param {boolean} online */
  #setOnline(online) {
    if (online === this.online) return;
    this.online = online;
    this.#onChange();
  }
}

/**
 * @param {string} key
 * @param {object} [body]
 * @returns {RequestInit}
 */
function optionsFor(key, body) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  if (!body) return { signal };
  const json = JSON.stringify(body);
  const headers = { "Content-Type": "application/json", "Idempotency-Key": key };
  // So that a move made just before the tab closes is still saved. Long bodies may not ask it.
  return { signal, method: "POST", headers, body: json, keepalive: json.length < MOST_KEPT_ALIVE };
}

/**
 * @param {string} path
 * @param {RequestInit} options
 * @returns {Promise<{ok: boolean, body: any} | null>} Null if nothing answered.
 */
async function attempt(path, options) {
  try {
    const response = await fetch(`/api/${path}`, options);
    const text = await response.text();
    if (response.status === 500) return { ok: false, body: { error: "unexpected", message: text } };
    return { ok: response.ok, body: JSON.parse(text) };
  } catch {
    return null;
  }
}
