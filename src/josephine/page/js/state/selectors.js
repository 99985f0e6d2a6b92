/** Answers questions about the state. Nothing here changes it. */

import { resolveLanguage } from "../game/languages.js";
import { isExercise } from "../game/outcome.js";
import { gripOf, publicName, WASTE } from "../game/piles.js";
import { state } from "./state.js";

/** @import {Ghost, Hand} from "../game/types.js" */

export const language = () => resolveLanguage(state.settings.language);

/** Returns the deck's style as the settings have it. */
export function chosenDeck() {
  const { indices, four_colour, large_index, card_back } = state.settings;
  const russian = indices === "auto" ? language() === "ru" : indices === "russian";
  return { fourColour: four_colour, russian, largeIndex: large_index, back: card_back };
}

/** Returns the deck's style as the table draws it: small cards always have large indices. */
export const drawnDeck = () => ({ ...chosenDeck(), largeIndex: state.table.activity.largeIndex });

/** Tells whether cards are lettered in Russian. */
export const hasRussianIndices = () => chosenDeck().russian;

export const currentVariant = () => (state.game ? state.variants[state.game.variant] : null);

/** Returns the game being played, even while a past one is on the table. */
export const gameInPlay = () => (state.play.isViewing ? state.play.gameBeforeViewing : state.game);

export const isSaving = () => state.play.queue.length > 0;

/** Names the game's saved position. Null while a gesture is changing it. */
export const positionId = () =>
  state.game && !isSaving() ? `${state.game.id} ${state.game.revision}` : null;

/** Returns the puzzle's verdict, if it is for the position on the table. */
export const puzzleVerdict = () =>
  state.puzzle.verdict?.at === positionId() ? state.puzzle.verdict : null;

/** Tells which help the player wants with the puzzle's position on the table. */
export function puzzleHelp() {
  const [{ help }, { game }] = [state.puzzle, state];
  const holds = help?.gameId === game?.id && (help?.kind === "move" || help?.step === game?.moves);
  return help && holds ? help.kind : null;
}

/** Tells whether every gesture is saved and every card at rest. */
export const hasLanded = () => !isSaving() && state.table.activity.landed === state.table.frames;

/** Returns the piles that the table shows, or will once its cards have landed. */
export const shownPiles = () => state.table.frames?.positions.at(-1) ?? {};

export function elapsedMs() {
  const { banked, runningSince } = state.play.clock;
  return Math.round(banked + (runningSince === null ? 0 : performance.now() - runningSince));
}

/** Returns the piles and grips that gestures act on: a try's in a review, or else the game's. */
export const playedPosition = () => state.review.study?.trial ?? state.game;

/** Tells whether a redeal is left in the position that is being played on the table. */
export const hasRedeal = () =>
  (isTrying() || !showsOtherStep()) && (playedPosition()?.redeals ?? 0) > 0;

/** Lists the stock from its next card if a redeal has made it known, and otherwise nothing. */
export const seenStock = () => (showsOtherStep() ? null : state.game?.seen_stock) ?? [];

/** Returns what may be moved, and where. Null while a gesture waits for its answer. */
export const knownGrips = () =>
  isSaving() || state.review.study?.isJudging ? null : (playedPosition()?.grips ?? null);

/**
 * Lists the piles that would take these cards.
 * @param {Hand} hand
 */
export const targetsOf = (hand) =>
  Object.values(gripOf(knownGrips(), hand)?.drops ?? {}).map(([first]) => first.target);

/**
 * Lists the piles with cards that can go to this place.
 * @param {string} place
 */
export const sourcesFor = (place) =>
  (playedPosition()?.grips ?? [])
    .filter(({ drops }) => publicName(place) in drops)
    .map(({ source }) => source);

export const hasSelection = () =>
  state.table.selection.hand !== null || state.table.selection.place !== null;

/** Tells whether the table shows another position than the game's own. */
export const showsOtherStep = () => state.timeline.shown !== null || state.review.study !== null;

/**
 * Tells whether the table is to celebrate. A puzzle, and a win that the coach played, end
 * otherwise.
 */
export const showsWin = () =>
  state.game?.status === "won" &&
  !state.game.watched &&
  !state.game.puzzle &&
  !showsOtherStep() &&
  !state.review.isOn;

/** Counts the moves that lead to the position on the table. */
export const shownStep = () => state.timeline.shown ?? state.game?.moves ?? 0;

/** Returns the step last asked for, which may still be on its way. */
export const wantedStep = () => state.timeline.wanted ?? state.game?.moves ?? 0;

/** Tells whether the cards on the table are only to be looked at. */
export const isLookingBack = () =>
  showsOtherStep() || (state.play.isViewing && state.timeline.isOpen);

/**
 * Tells whether the player may move the cards of a review's moment, in a try that is still open.
 */
export const isTrying = () => state.review.study?.trial?.verdict === "go_on";

/**
 * Tells whether Undo has anything to do. While the timeline is open it moves only the view.
 * Gestures that are still waiting count, so that a slow server never locks the button.
 */
export function canUndo() {
  if (state.timeline.isOpen) return wantedStep() > 0 || state.review.study !== null;
  return state.game?.can_undo || state.play.queue.some(({ expected }) => expected.length > 0);
}

export function canRedo() {
  if (state.review.study) return state.review.study.stage === "line";
  if (state.timeline.isOpen) return wantedStep() < (state.game?.steps ?? 0);
  return state.game?.can_redo || state.play.queue.some(({ action }) => action === "undo");
}

/** Tells whether help can be given: not in a lesson, a puzzle, a replay or a game that is won. */
export const mayBeHelped = () =>
  state.game !== null &&
  state.game.status !== "won" &&
  !isExercise(state.game) &&
  !state.play.isViewing;

export const canCoach = () => mayBeHelped() && currentVariant()?.coach === true;

/** Tells whether the game can be reviewed. One that is won or past has its moments too. */
export const canReview = () =>
  state.game !== null && !isExercise(state.game) && currentVariant()?.coach === true;

/** Tells whether help that sees the hidden cards would take a possible record from the game. */
export const wouldCostRecord = () => state.game?.status === "playing" && !state.game.assisted;

/** Returns the progress of the pending question, once its answer has proved slow. */
export const questionProgress = () =>
  state.longWork.find(({ key }) => key === state.coach.question?.key) ?? null;

/** Returns the progress of a question that has no panel or dialog of its own to show it in. */
export const floatingProgress = () =>
  ["hint", "rescue"].includes(state.coach.question?.name ?? "") ? questionProgress() : null;

/** Tells whether the timeline or the coach has a panel open, which other panels make way for. */
export const hasCoachPanel = () =>
  state.timeline.isOpen || state.coach.playback !== null || floatingProgress() !== null;

/** Returns the advice, if it is for the position on the table. */
export const shownAdvice = () =>
  state.coach.advice?.step === shownStep() ? state.coach.advice : null;

/** Returns the moment that is being studied, or else the one at which the timeline rests. */
export function currentMoment() {
  const { study, findings } = state.review;
  if (study || state.timeline.isRunning) return study?.moment ?? null;
  return findings?.moments.find(({ step }) => step - 1 === wantedStep()) ?? null;
}

/** Returns the pile to light up at the end of a better line: the one where it gained something. */
export function payoffPile() {
  const { study } = state.review;
  if (study?.stage !== "line" || study.made < study.moment.better.length) return null;
  const { reason, better } = study.moment;
  const pile = String(reason.gains[0]?.column ?? better[study.made - 1].move.target);
  return pile === WASTE ? null : pile;
}

/**
 * Returns the move that the table acts out, if there is one.
 * @returns {Ghost | null}
 */
export function ghost() {
  const [{ study }, advice] = [state.review, shownAdvice()];
  if (study) {
    const move = study.stage === "line" ? study.moment.better[study.made]?.move : null;
    return move ? { move, tone: "hint", line: [move] } : null;
  }
  if (advice) {
    return { move: advice.move, tone: "hint", line: advice.combination.moves, made: advice.made };
  }
  const moment = shownStep() === wantedStep() ? currentMoment() : null;
  if (moment) {
    const { kind, played } = moment;
    return { move: played, tone: kind === "find" ? "found" : "played", line: [played] };
  }
  const pointed = puzzleVerdict()?.move;
  if (pointed && !showsOtherStep()) {
    return { move: pointed, tone: pointed.is_tempting ? "played" : "hint", line: [pointed] };
  }
  const move = showsOtherStep() ? null : state.game?.lesson?.move;
  return move ? { move, tone: "hint" } : null;
}

/**
 * Returns the move that is pointed out, if the hand holds its cards or some of them.
 * @param {Hand} hand
 */
export function hintedMoveOf({ pile, cards }) {
  const shown = isSaving() ? null : ghost();
  const move = shown?.tone === "hint" ? shown.move : null;
  return move?.source === pile && cards.length <= move.cards.length ? move : null;
}
