/** What passes between the site's page and its worker. */

/** @import {VariantView} from "../js/wire.js" */
/** @import {Catalogue} from "../js/words/messages.js" */

/**
 * @typedef {object} Build What the builder writes into `index.html`.
 * @property {string} shape A digest of the types of all answers.
 * @property {Record<string, number>} packed The size of each file that the worker downloads.
 * @property {Record<string, VariantView>} variants
 * @property {Record<string, Catalogue>} messages Those that the loading screen needs, by language.
 *
 * @typedef {object} Launch The page's first message to a worker.
 * @property {Build["packed"]} packed
 * @property {number} touchPoints The page's `navigator.maxTouchPoints`.
 *
 * @typedef {object} Call
 * @property {number} number
 * @property {string} name
 * @property {string | ArrayBuffer} body JSON text, or a file's bytes.
 * @property {string} key
 *
 * @typedef {"absent" | "full" | "lost"} Trouble Why moves are not being stored: the browser forbids
 *   it, its quota is used up, or its connection to the storage has failed.
 * @typedef {"newer" | "broken" | "old" | "no_wasm" | "wasm" | "memory"} Failure
 *
 * @typedef {{kind: "downloading", share: number}
 *   | {kind: "disconnected"}
 *   | {kind: "starting"}
 *   | {kind: "ready"}} Progress
 *
 * @typedef {object} StorageReport Sent after each write, and each read that changes the trouble.
 * @property {"storage"} kind
 * @property {Trouble | null} trouble
 * @property {boolean} mayReload Every call answered so far is stored, so a reload loses nothing.
 * @property {boolean} hasWritten This worker has stored something.
 *
 * @typedef {{kind: "failure", failure: Failure, detail?: string}} FailureReport
 *
 * @typedef {Progress | StorageReport | FailureReport
 *   | {kind: "damaged"}
 *   | {kind: "answers", json: string}} Report From the worker to the page.
 */

export {};
