/**
 * What the page knows, grouped by feature. Only `actions/` and `connection/` change it, through
 * `update` and `updateIn`. No value in it is changed in place, so a view can tell by identity what
 * is new.
 */

/** @import {ApiError} from "../game/api-error.js" */
/** @import {Announcement, Frames, Hand, TableActivity} from "../game/types.js" */
/** @import {Arrow, Bounds, Combination, Hint, Imported, LevelOffer, Review, Settings} from "../wire.js" */
/** @import {PuzzleVerdict, Snapshot, Transfer, Trouble, VariantView, Win} from "../wire.js" */

/**
 * @typedef {object} Gesture A change to the game, waiting in the queue to be saved.
 * @property {string} action The route: one of a game's own, or one that opens a game.
 * @property {object} body
 * @property {string} key Every copy of its call has this key, so it is done only once.
 * @property {Transfer[]} expected What the table shows of it meanwhile.
 * @property {Hand} [hand]
 * @property {boolean} [isRestored] It was made before a reload.
 * @property {(error: ApiError | null) => void} [onOpened] Only on one that opens a game.
 *
 * @typedef {object} Question What the coach has been asked. It stands until answered or withdrawn.
 * @property {"hint" | "nudge" | "outlook" | "show" | "watch" | "preview" | "step" | "rescue"
 *   | "review" | "solution" | "guard" | "way_back"} name
 * @property {number | null} ticket Names the asking in progress; null if this position has none.
 * @property {{state: string, progress?: number | null} | null} waiting Set once the answer is slow.
 *
 * @typedef {{kind: "timeline", isRunning: boolean}
 *   | {kind: "playback", isRunning: boolean, stopsAt?: number | null}
 *   | {kind: "review", review: Review, isRevealed: boolean}
 *   | Trial} Panel A playback's `stopsAt` is null until the end of its combination is known.
 *
 * @typedef {{kind: "trial", review: Review, wasteSize: number, isRevealed: boolean}} Trial
 *   The player tries to better the losing move, before which the waste had `wasteSize` cards.
 *
 * @typedef {object} Advice
 * @property {"hint" | "nudge" | "warning" | "win" | "playback"} manner
 * @property {Combination} combination
 * @property {number} made How many of its moves have been made.
 * @property {Arrow} move The next.
 * @property {Hint | null} hint
 * @property {number} step The position that it is for.
 *
 * @typedef {Bounds & {gameId: string, isDismissed: boolean}} Loss What guarded play has proved.
 *
 * @typedef {object} Message
 * @property {string} key
 * @property {Record<string, string | number>} [values]
 * @property {{label: string, accept: () => unknown}} [offer] A link after it. Its label is a key.
 *
 * @typedef {object} LongWork
 * @property {string} key Its call's key.
 * @property {"opening" | "import" | "export"} kind
 * @property {number} progress From 0 to 1.
 *
 * @typedef {{kind: "working"}
 *   | {kind: "failed", error: ApiError}
 *   | {kind: "exported", name: string, damaged: number}
 *   | {kind: "copyable", text: string, damaged: number}
 *   | {kind: "imported", counts: Imported}} Backup
 */

/**
 * @typedef {object} Device
 * @property {boolean} isOnline
 * @property {boolean} isHidden The tab is out of sight.
 * @property {string} day The device's date, so that midnight redraws a page that was left open.
 *
 * @typedef {object} Play
 * @property {Gesture[]} queue
 * @property {{banked: number, runningSince: number | null}} clock
 * @property {boolean} isViewing `game` is a past one, on the table only to be looked at.
 * @property {Snapshot | null} gameBeforeViewing
 * @property {string | null} gameBeforeLesson Its id.
 * @property {Snapshot | null} leftGame The last game with moves in it that this tab turned from.
 * @property {string | null} finishDeclinedIn The id of the game that the player will end by hand.
 * @property {string | null} welcomeAt The position at which the tutorial is on offer.
 *
 * @typedef {object} TableState
 * @property {Frames | null} frames
 * @property {TableActivity} activity
 * @property {number} cancelledDrags Raised to make the table put down what it holds.
 * @property {{hand: Hand | null, place: string | null}} selection The first half of a move.
 * @property {boolean} isTrackerOpen
 *
 * @typedef {object} Coach
 * @property {Question | null} question
 * @property {Advice | null} advice The move that is pointed out.
 * @property {{advice: Advice, gameId: string, position: string | null, isAwaited: boolean} | null} plan
 *   The advice that outlasts a move. `isAwaited` while the game does not stand at its step.
 * @property {string | null} previewedPosition The last whose combination the playback asked for.
 * @property {string | null} guardedPosition The last that guarded play has checked.
 * @property {Loss | null} loss
 * @property {number} waitingDraws Draws that wait to hear whether they pass over a combination.
 * @property {string | null} outlook The verdict on this position.
 * @property {{verdict: string, text?: string | null} | null} solution
 * @property {string | null} checkedGame The id of the game in which every move may be checked.
 * @property {number} playbackSpeed
 * @property {boolean} isDeadEndDismissed
 *
 * @typedef {object} Puzzle
 * @property {(PuzzleVerdict & {at: string}) | null} verdict `at` names its position.
 * @property {string | null} askedAt The position whose verdict is on its way.
 * @property {string | null} shownIn The id of the try whose solution is on show.
 *
 * @typedef {object} Saves
 * @property {Trouble | null} trouble What the player must be told about the saves.
 * @property {Backup | null} backup How the latest export or import stands.
 * @property {string | null} deletedGame The id of the game deleted last.
 * @property {Partial<Settings>} unsentSettings Changes that wait for the call before them.
 *
 * @typedef {object} Rewards
 * @property {{at: string, offer: LevelOffer} | null} levelOffer
 * @property {{at: string, told: Win | null} | null} win What the win on the table has earned.
 * @property {string | null} winAskedAt The won position that `win` was last fetched for.
 * @property {boolean} isDailyDue None of today's dailies is won yet.
 * @property {string} streakAskedFor The circumstances in which `isDailyDue` was last fetched.
 *
 * @typedef {object} Groups
 * @property {Readonly<Device>} device
 * @property {Readonly<Play>} play
 * @property {Readonly<TableState>} table
 * @property {Readonly<Coach>} coach
 * @property {Readonly<Puzzle>} puzzle
 * @property {Readonly<Saves>} saves
 * @property {Readonly<Rewards>} rewards
 *
 * @typedef {object} Shared What belongs to no one feature.
 * @property {Record<string, VariantView>} variants
 * @property {Settings} settings
 * @property {Snapshot | null} game The game on the table, as last saved.
 * @property {LongWork[]} longWork Calls that have proved slow.
 * @property {Panel | null} panel
 * @property {{wanted: number, shown: number | null} | null} lookback A step of the history.
 *   `shown` is null while the table shows the game's own position.
 * @property {number[]} bookmarks
 * @property {{name: string, topic?: string} | null} dialog
 * @property {Message | {error: ApiError} | null} notice
 * @property {Announcement | null} announcement
 * @property {{after: Snapshot | "refusal"} | null} sound
 */

/** @type {Readonly<Shared & Groups>} */
export const state = {
  variants: {},
  settings: /** @type {Settings} */ ({}), // nothing is drawn before they have come
  game: null,
  longWork: [],
  panel: null,
  lookback: null,
  bookmarks: [],
  dialog: null,
  notice: null,
  announcement: null,
  sound: null,

  device: { isOnline: true, isHidden: document.hidden, day: "" },
  play: {
    queue: [],
    clock: { banked: 0, runningSince: null },
    isViewing: false,
    gameBeforeViewing: null,
    gameBeforeLesson: null,
    leftGame: null,
    finishDeclinedIn: null,
    welcomeAt: null,
  },
  table: {
    frames: null,
    activity: { landed: null, isDragging: false, isHandled: false, largeIndex: false },
    cancelledDrags: 0,
    selection: { hand: null, place: null },
    isTrackerOpen: false,
  },
  coach: {
    question: null,
    advice: null,
    plan: null,
    previewedPosition: null,
    guardedPosition: null,
    loss: null,
    waitingDraws: 0,
    outlook: null,
    solution: null,
    checkedGame: null,
    playbackSpeed: 1,
    isDeadEndDismissed: false,
  },
  puzzle: { verdict: null, askedAt: null, shownIn: null },
  saves: { trouble: null, backup: null, deletedGame: null, unsentSettings: {} },
  rewards: { levelOffer: null, win: null, winAskedAt: null, isDailyDue: false, streakAskedFor: "" },
};
