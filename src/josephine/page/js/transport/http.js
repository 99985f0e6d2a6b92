/** The transport to a server, under `api/` beside the page. */

/** @import {Transport} from "./transport.js" */

const PATIENCE_MS = 4000;
const MOST_KEPT_ALIVE = 2000; // characters

/** @type {Transport} */
export const httpTransport = {
  async send(name, body, key, { patient } = {}) {
    const signal = patient ? null : AbortSignal.timeout(PATIENCE_MS);
    try {
      const response = await fetch(`api/${name}`, { signal, ...(body && post(body, key)) });
      const { status } = response;
      const text = await response.text();
      if (status === 500) return { status, body: { error: "unexpected", message: text } };
      return { status, body: JSON.parse(text) };
    } catch {
      return null;
    }
  },
  site: async () => (await askHost("site.json")).site,
  phone: () => askHost("phone.json"),
};

/** @param {string} name */
async function askHost(name) {
  const response = await fetch(name, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.json();
}

/**
 * @param {object | Blob} body
 * @param {string} key
 * @returns {RequestInit}
 */
function post(body, key) {
  const type = body instanceof Blob ? "application/octet-stream" : "application/json";
  const request = { method: "POST", headers: { "Content-Type": type, "Idempotency-Key": key } };
  if (body instanceof Blob) return { ...request, body };
  const json = JSON.stringify(body);
  // `keepalive` saves a move made just before the tab closes. Browsers refuse `keepalive` for a
  // long body.
  return { ...request, body: json, keepalive: json.length < MOST_KEPT_ALIVE };
}
