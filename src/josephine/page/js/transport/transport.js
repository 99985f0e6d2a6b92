/**
 * How the page reaches `App`. A transport only carries calls: `game/api.js` repeats them.
 *
 * @typedef {{status: number, body: any}} Answer The status is HTTP's, and the body is parsed JSON.
 *
 * @typedef {object} SendOptions
 * @property {boolean} [patient] Wait however long the answer takes, as for an import.
 *
 * @typedef {object} Transport
 * @property {Send} send
 *
 * @callback Send
 * @param {string} name As under /api, such as "games/3f09/play".
 * @param {object | Blob | undefined} body Undefined for a route that only reads.
 * @param {string} key A call repeated with the same key gets the same answer.
 * @param {SendOptions} [options]
 * @returns {Promise<Answer | null>} Null if nothing answered. It never rejects.
 */

export {};
