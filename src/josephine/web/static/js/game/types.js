/**
 * What the server sends. `core/view.py` and `service/` define it.
 *
 * @typedef {string | null} Card Such as "TD"; null is face down.
 * @typedef {Record<string, Card[]>} Piles By name: "s", "w", "1" and up, and "fH0" and the like.
 *
 * @typedef {object} Transfer
 * @property {string} source
 * @property {string} target
 * @property {number} count
 * @property {Card} shown The card that the move turns face up.
 *
 * @typedef {object} Grip
 * @property {string} source
 * @property {number} count
 * @property {Record<string, Transfer[]>} drops By target: a column, or "f".
 * @property {string | null} tap
 *
 * @typedef {object} Snapshot
 * @property {string} id
 * @property {number} revision
 * @property {string} variant
 * @property {string | null} deal
 * @property {Level | null} level Null unless it was dealt as a winnable deal.
 * @property {string | null} daily
 * @property {boolean} assisted
 * @property {"playing" | "won" | "no_moves" | "no_progress"} status
 * @property {number} moves
 * @property {number} elapsed_ms
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {Piles} piles
 * @property {Grip[]} grips
 * @property {Transfer[]} trail
 *
 * @typedef {{code: string, card?: Card, onto?: Card, needs?: Card}} Reason
 *
 * @typedef {object} Settings
 * @property {"auto" | "en" | "ru"} language
 * @property {"off" | "safe"} auto_moves
 * @property {boolean} four_colour
 * @property {"auto" | "latin" | "russian"} indices
 * @property {Level | "any"} level
 * @property {boolean} live_outlook
 *
 * @typedef {"easy" | "medium" | "hard"} Level
 * @typedef {{source: string, target: string, cards: Card[], onto: Card}} ShownMove
 * @typedef {{move: ShownMove, purpose: string, uncovers: Card}} Hint
 * @typedef {{verdict: "winnable" | "lost" | "unknown", move: ShownMove | null}} Outlook
 *
 * @typedef {object} Review
 * @property {number} last
 * @property {number} last_winnable
 * @property {number} first_lost
 * @property {{played: ShownMove, better: ShownMove, blame: string} | null} [turning]
 */

/**
 * The cards that a gesture took hold of: `cards` is all of `pile` from index `at`.
 * @typedef {{pile: string, at: number, cards: Card[]}} Hand
 */

export {};
