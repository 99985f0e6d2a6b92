/** The page's own types. Those of calls and answers are in `wire.js`. */

/** @import {Arrow, Snapshot, VariantView} from "../wire.js" */

/**
 * @typedef {string | null} Card Such as "TD"; null is face down.
 * @typedef {Record<string, Card[]>} Piles By name: "s", "w", "1" and up, and "fH0" and the like.
 */

/**
 * The cards that a gesture took hold of: `cards` is all of `pile` from index `at`.
 * @typedef {{pile: string, at: number, cards: Card[]}} Hand
 */

/**
 * A move that the table acts out without making it.
 * @typedef {object} Ghost
 * @property {Arrow} move
 * @property {"hint" | "played" | "found"} tone A move to make, or one that a review recalls.
 * @property {Arrow[]} [line] The combination that it belongs to, whose next moves get arrows.
 * @property {number} [made] How many of that line's moves lie behind.
 */

/**
 * Positions that the table goes through in order. It ends on the last.
 * @typedef {{positions: Piles[], isDealing: boolean}} Frames
 */

/**
 * What the table says of itself.
 * @typedef {object} TableActivity
 * @property {Frames | null} landed The frames it has finished with; null while cards are moving.
 * @property {boolean} isDragging
 * @property {boolean} isHandled In a drag, or in what may prove to be a double tap.
 * @property {boolean} largeIndex Small cards have large indices whatever was chosen.
 */

/**
 * Something to tell a screen reader.
 * @typedef {{kind: "opened", game: Snapshot, variant: VariantView}
 *   | {kind: "turn", before: Snapshot, game: Snapshot}
 *   | {kind: "ended", game: Snapshot}
 *   | {kind: "held", card: string, targets: string[]}
 *   | {kind: "aimed", pile: string}
 *   | {kind: "route", source: string, target: string}
 *   | {kind: "pile", pile: string, cards: Card[]}} Announcement
 */

export {};
