/** How the page reaches `App`. A transport only carries calls: `connection/api.js` repeats them. */

/** @import {Settings, Snapshot, VariantView} from "../wire.js" */

/**
 * @typedef {{status: number, body: any}} Answer The status is HTTP's, and the body is parsed JSON.
 *
 * @typedef {object} SendOptions
 * @property {boolean} [patient] Wait however long the answer takes, as for an import.
 *
 * @typedef {object} Transport
 * @property {Send} send
 * @property {() => Promise<string | null>} site The address at which a friend can open a link.
 * @property {() => Promise<PhoneAccess>} [phone] Only a server can be joined by a phone.
 * @property {() => Promise<string | null>} [risk] Only where the browser holds the saves: names how
 *   it may lose them, as the end of a message's key.
 * @property {SlowStart} [start] Only where `App` takes seconds to start. Until `finish`, the host
 *   covers the page and lets no input through.
 *
 * @typedef {object} SlowStart
 * @property {LastTable | null} lastTable What to show meanwhile.
 * @property {(table: KeptTable) => unknown} keepTable Keeps it for the next visit.
 * @property {() => void} finish Called once the first game is open.
 *
 * @typedef {{game: Snapshot, settings: Settings}} KeptTable
 * @typedef {KeptTable & {variants: Record<string, VariantView>}} LastTable
 *
 * @typedef {object} PhoneAccess
 * @property {string | null} command The command that would give phones access, if they have none.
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
