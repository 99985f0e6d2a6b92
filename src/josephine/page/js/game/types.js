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
 * @property {boolean} practice It is no part of the statistics.
 * @property {boolean} begun The player has made a move in it.
 * @property {boolean} watched It stands at a win that the coach played out.
 * @property {Score | null} score At the end of a game.
 * @property {"playing" | "won" | "no_moves" | "no_progress"} status
 * @property {Lesson | null} lesson
 * @property {number} moves
 * @property {number} steps With those that can be redone.
 * @property {number} elapsed_ms
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {Piles} piles
 * @property {Grip[]} grips
 * @property {Transfer[]} trail
 * @property {boolean} [searching]
 * @property {string} [played_on] From a link or a layout: the game that went on from there.
 *
 * @typedef {{home: number, best: number, cards: number}} Score
 * @typedef {{code: string, card?: Card, onto?: Card, needs?: Card}} Reason
 *
 * @typedef {object} Settings
 * @property {"auto" | "en" | "ru"} language
 * @property {"green" | "night" | "contrast"} theme
 * @property {string} card_back
 * @property {boolean} large_index
 * @property {boolean} left_handed
 * @property {"off" | "safe" | "all"} auto_moves
 * @property {boolean} ask_target
 * @property {boolean} light_kin
 * @property {"slow" | "normal" | "fast" | "instant"} speed
 * @property {boolean} sounds
 * @property {boolean} clock
 * @property {boolean} tutorial_seen
 * @property {boolean} four_colour
 * @property {"auto" | "latin" | "russian"} indices
 * @property {Level | "any"} level
 * @property {boolean} live_outlook
 *
 * @typedef {object} Variant
 * @property {Record<string, string>} names
 * @property {boolean} hints
 * @property {boolean} coach
 * @property {number} columns
 * @property {number} depth
 * @property {number} decks
 * @property {number} face_down
 * @property {boolean} runs_move
 * @property {Record<string, string>} goes_on For each suit, those that it may be built on.
 * @property {Record<Level, number>} levels How many deals each has.
 *
 * @typedef {object} Lesson
 * @property {string} name
 * @property {number} number
 * @property {number} count
 * @property {number | null} stage Null if the player has strayed from its moves.
 * @property {ShownMove | null} move
 *
 * @typedef {"easy" | "medium" | "hard"} Level
 * @typedef {{source: string, target: string, cards: Card[], onto: Card}} ShownMove
 * @typedef {{move: ShownMove, purpose: string, uncovers: Card}} Hint
 * @typedef {{verdict: "winnable" | "lost" | "unknown", move: ShownMove | null}} Outlook
 *
 * @typedef {{level: Level, after: "losses" | "wins", games: number}} LevelOffer
 * @typedef {{kind: string, path: string}} Trouble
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

/**
 * A move that the table acts out without making it.
 * @typedef {{move: ShownMove, tone: "hint" | "lost" | "winnable"}} Ghost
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
 * @typedef {{kind: "opened", game: Snapshot, variant: Variant}
 *   | {kind: "turn", before: Snapshot, game: Snapshot}
 *   | {kind: "ended", game: Snapshot}
 *   | {kind: "held", card: string, targets: string[]}
 *   | {kind: "aimed", pile: string}
 *   | {kind: "route", source: string, target: string}
 *   | {kind: "pile", pile: string, cards: Card[]}} Announcement
 */

export {};
