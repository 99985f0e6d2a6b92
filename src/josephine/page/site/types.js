/**
 * What passes between the static site's page, its worker and its storage.
 *
 * @typedef {object} Build What the builder writes into `index.html`.
 * @property {string} shape Changes when the shape of any answer does.
 * @property {Record<string, number>} packed The size of each file that the worker downloads.
 * @property {Preview} welcome What a new player sees. Its game has no id yet.
 *
 * @typedef {object} Preview The answers that the page needs to draw a table.
 * @property {any} setup
 * @property {any} game A snapshot, or null.
 *
 * @typedef {object} Call
 * @property {number} number
 * @property {string} name
 * @property {string | ArrayBuffer} body JSON text, or a file's bytes.
 * @property {string} key
 *
 * @typedef {"absent" | "full" | "damaged"} StorageTrouble
 * @typedef {"newer" | "broken" | "old"} Failure
 *
 * @typedef {{kind: "downloading", share: number}
 *   | {kind: "disconnected"}
 *   | {kind: "starting"}
 *   | {kind: "ready"}
 *   | {kind: "answers", json: string}
 *   | {kind: "trouble", trouble: StorageTrouble}
 *   | {kind: "failure", failure: Failure}} Report From the worker to the page.
 */

export {};
