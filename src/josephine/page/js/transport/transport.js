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
 * @property {() => Promise<string | null>} site The address at which a friend can open a link.
 * @property {() => Promise<PhoneAccess>} [phone] Only a server can be joined by a phone.
 *
 * @typedef {object} PhoneAccess
 * @property {string | null} command That would let a phone in, if none is let in now.
 * @property {{address: string, code: string}[]} links Each with its QR code, as SVG.
 *
 * @callback Send
 * @param {string} name As under /api, such as "games/3f09/play".
 * @param {object | Blob | undefined} body Undefined for a route that only reads.
 * @param {string} key A call repeated with the same key gets the same answer.
 * @param {SendOptions} [options]
 * @returns {Promise<Answer | null>} Null if nothing answered. It never rejects.
 */

export {};
