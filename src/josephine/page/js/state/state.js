/**
 * What the page knows, grouped by feature. Only `actions/` and `connection/` change it, through
 * `update` and `updateIn`. No value in it is changed in place, so a view can tell by identity what
 * is new.
 */

/** @import {ApiError} from "../game/api-error.js" */
/** @import {Announcement, Frames, Hand, Piles, TableActivity} from "../game/types.js" */
/** @import {Arrow, Attempt, Bounds, Combination, Hint, Imported, LevelOffer, Moment, Review} from "../wire.js" */
/** @import {PuzzleVerdict, Settings, Snapshot, Transfer, TriedGesture, Trouble, VariantView, Win} from "../wire.js" */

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
 * @property {"hint" | "warning" | "rescue" | "winning" | "solution" | "chances" | "review"} name
 *   Its route.
 * @property {{step?: number, samples?: number}} body
 * @property {string | null} key Its request's key. Null until it is sent for this position.
 *
 * @typedef {object} Advice A move that is pointed out, within its combination.
 * @property {Combination} combination
 * @property {number} made How many of its moves have been made.
 * @property {Arrow} move The next.
 * @property {Hint | null} hint Null for a move of the coach's win.
 * @property {number} step The position that it is for.
 *
 * @typedef {object} Playback The win that the coach plays out.
 * @property {boolean} isRunning
 * @property {number} speed
 * @property {string | null} answeredAt The last position whose winning move has come.
 *
 * @typedef {Bounds & {gameId: string, isDismissed: boolean}} Loss What a warning has proved.
 *
 * @typedef {object} Study How far the player has gone through one moment of a review.
 * @property {Moment} moment
 * @property {Piles} start The table before it.
 * @property {"trial" | "line" | "idea"} stage
 * @property {number} made How many moves of the better line have been shown.
 * @property {(Attempt & {gestures: TriedGesture[]}) | null} trial The player's own try so far.
 * @property {boolean} [isJudging] The answer to the try's latest gesture is on its way.
 *
 * @typedef {object} Message
 * @property {string} key
 * @property {Record<string, string | number>} [values]
 * @property {{label: string, accept: () => unknown}} [offer] A link after it. Its label is a key.
 *
 * @typedef {object} LongWork
 * @property {string} key Its call's key.
 * @property {"opening" | "import" | "export" | "question"} kind
 * @property {number} progress From 0 to 1.
 * @property {boolean} isPreparing The solver is still loading.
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
 * @property {Snapshot | null} leftGame The last game that this tab left after making moves.
 * @property {boolean} awaitsPause The last card has just been drawn, so a tap must not redeal yet.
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
 * @property {string | null} sentKey The key of the question's request that is under way.
 * @property {Advice | null} advice The move that is pointed out.
 * @property {{advice: Advice, gameId: string, position: string | null, isAwaited: boolean} | null} plan
 *   The last advice, kept over a move so that its combination can go on. `isAwaited` means that
 *   it was given for a past step, which the game may yet be taken to.
 * @property {Playback | null} playback
 * @property {string | null} playedGame The id of the game last moved in. Only it is warned about.
 * @property {string | null} checkedPosition The last that was checked for a warning.
 * @property {Loss | null} loss
 * @property {{verdict: string, text?: string | null} | null} solution
 *
 * @typedef {object} Timeline
 * @property {boolean} isOpen
 * @property {boolean} isRunning It goes through the moves by itself.
 * @property {number | null} wanted The step last asked for. Null before the first.
 * @property {number | null} shown The step on the table. Null while that is the game's own.
 * @property {number[]} bookmarks
 *
 * @typedef {object} ReviewState What the timeline shows once the player has asked for a review.
 * @property {boolean} isOn
 * @property {number[] | null} chances The curve so far, with one for each position.
 * @property {Review | null} findings Null until the review is whole.
 * @property {boolean} isScrubbed The player has chosen a step, so the review does not jump.
 * @property {Study | null} study
 *
 * @typedef {object} Puzzle
 * @property {(PuzzleVerdict & {at: string}) | null} verdict `at` names its position.
 * @property {string | null} askedAt The position whose verdict is on its way.
 * @property {{gameId: string, kind: "card" | "move", step: number} | null} help What was asked for
 *   last. A card is named only after `step` moves, and moves are pointed out from then on.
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
 * @property {boolean} isDailyDue Today does not yet count for the streak.
 * @property {number} keepsakes How many months of the garden are well kept.
 * @property {string} streakAskedFor The circumstances in which `isDailyDue` was last fetched.
 *
 * @typedef {object} Groups
 * @property {Readonly<Device>} device
 * @property {Readonly<Play>} play
 * @property {Readonly<TableState>} table
 * @property {Readonly<Coach>} coach
 * @property {Readonly<Timeline>} timeline
 * @property {Readonly<ReviewState>} review
 * @property {Readonly<Puzzle>} puzzle
 * @property {Readonly<Saves>} saves
 * @property {Readonly<Rewards>} rewards
 *
 * @typedef {object} Shared What belongs to no one feature.
 * @property {Record<string, VariantView>} variants
 * @property {Settings} settings
 * @property {Snapshot | null} game The game on the table, as last saved.
 * @property {LongWork[]} longWork Calls that have proved slow.
 * @property {{name: string, topic?: string} | null} dialog
 * @property {Message | {error: ApiError} | null} notice
 * @property {Announcement | null} announcement
 * @property {{after: Snapshot | "refusal"} | null} sound
 */

/** @type {ReviewState} */
export const NO_REVIEW = {
  isOn: false,
  chances: null,
  findings: null,
  isScrubbed: false,
  study: null,
};

/** @type {Readonly<Shared & Groups>} */
export const state = {
  variants: {},
  settings: /** @type {Settings} */ ({}), // nothing is drawn before they have come
  game: null,
  longWork: [],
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
    awaitsPause: false,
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
    sentKey: null,
    advice: null,
    plan: null,
    playback: null,
    playedGame: null,
    checkedPosition: null,
    loss: null,
    solution: null,
  },
  timeline: { isOpen: false, isRunning: false, wanted: null, shown: null, bookmarks: [] },
  review: NO_REVIEW,
  puzzle: { verdict: null, askedAt: null, help: null },
  saves: { trouble: null, backup: null, deletedGame: null, unsentSettings: {} },
  rewards: {
    levelOffer: null,
    win: null,
    winAskedAt: null,
    isDailyDue: false,
    keepsakes: 0,
    streakAskedFor: "",
  },
};
