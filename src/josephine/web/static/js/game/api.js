/** Talking to the server. A request is repeated until it is answered. */

/** @import {Reason, Snapshot} from "./types.js" */

const RETRY_MS = 700;
const PATIENCE_MS = 4000;

/** The server answered, and the answer was no. */
export class ApiError extends Error {
  /**
   * @param {{error: string, message: string, reason?: Reason, game?: Snapshot}} body
   * @param {boolean} repeated An earlier copy of the request may have got through.
   */
  constructor(body, repeated) {
    super(body.message);
    this.code = body.error;
    this.reason = body.reason;
    this.game = body.game;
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
   * Repeating a turn is safe: it names a revision, so it cannot apply twice.
   * @param {string} path
   * @param {object} [body] Without one, the request is a GET.
   * @returns {Promise<any>}
   */
  async request(path, body) {
    for (let repeated = false; ; repeated = true) {
      const answer = await attempt(path, body);
      this.#setOnline(answer !== null);
      if (answer?.ok) return answer.body;
      if (answer) throw new ApiError(answer.body, repeated);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  /** @param {boolean} online */
  #setOnline(online) {
    if (online === this.online) return;
    this.online = online;
    this.#onChange();
  }
}

/**
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<{ok: boolean, body: any} | null>} Null if nothing answered.
 */
async function attempt(path, body) {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    // So that a move made just before the tab closes is still saved.
    keepalive: true,
  };
  try {
    const response = await fetch(`/api/${path}`, {
      ...post,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const text = await response.text();
    if (response.status === 500) return { ok: false, body: { error: "unexpected", message: text } };
    return { ok: response.ok, body: JSON.parse(text) };
  } catch {
    return null;
  }
}
