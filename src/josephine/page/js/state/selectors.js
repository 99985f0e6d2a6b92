/** What follows from the state. Nothing here changes it. */

import { resolveLanguage } from "../game/languages.js";
import { isExercise } from "../game/outcome.js";
import { gripOf, publicName } from "../game/piles.js";
import { state } from "./state.js";

/** @import {Ghost, Hand} from "../game/types.js" */
/** @import {Arrow} from "../wire.js" */

// Nothing shows while these are asked.
const GUARDS_QUESTIONS = ["guard", "way_back"];

export const language = () => resolveLanguage(state.settings.language);

/** The deck as the settings have it. */
export function chosenDeck() {
  const { indices, four_colour, large_index, card_back } = state.settings;
  const russian = indices === "auto" ? language() === "ru" : indices === "russian";
  return { fourColour: four_colour, russian, largeIndex: large_index, back: card_back };
}

/** The deck as the table draws it. */
export const drawnDeck = () => ({ ...chosenDeck(), largeIndex: state.table.activity.largeIndex });

/** Whether cards are lettered in Russian. */
export const hasRussianIndices = () => chosenDeck().russian;

export const currentVariant = () => (state.game ? state.variants[state.game.variant] : null);

/** The game being played, even while a past one is on the table. */
export const gameInPlay = () => (state.play.isViewing ? state.play.gameBeforeViewing : state.game);

export const isSaving = () => state.play.queue.length > 0;

/** Names the game's saved position. Null while a gesture is changing it. */
export const positionId = () =>
  state.game && !isSaving() ? `${state.game.id} ${state.game.revision}` : null;

/** What is known of the puzzle on the table, in this very position. */
export const puzzleVerdict = () =>
  state.puzzle.verdict?.at === positionId() ? state.puzzle.verdict : null;

/** Whether every gesture is saved and every card at rest. */
export const hasLanded = () => !isSaving() && state.table.activity.landed === state.table.frames;

/** The piles that the table shows, or will once its cards have landed. */
export const shownPiles = () => state.table.frames?.positions.at(-1) ?? {};

export function elapsedMs() {
  const { banked, runningSince } = state.play.clock;
  return Math.round(banked + (runningSince === null ? 0 : performance.now() - runningSince));
}

/** What may be moved, and where. Null until the waiting gestures are saved. */
export const knownGrips = () => (isSaving() ? null : (state.game?.grips ?? null));

/**
 * The piles that would take these cards.
 * @param {Hand} hand
 */
export const targetsOf = (hand) =>
  Object.values(gripOf(knownGrips(), hand)?.drops ?? {}).map(([first]) => first.target);

/**
 * The piles with cards that can go there.
 * @param {string} place
 */
export const sourcesFor = (place) =>
  (state.game?.grips ?? [])
    .filter(({ drops }) => publicName(place) in drops)
    .map(({ source }) => source);

export const hasSelection = () =>
  state.table.selection.hand !== null || state.table.selection.place !== null;

/** Whether the table shows another step of the history than the game's own. */
export const showsOtherStep = () => (state.lookback?.shown ?? null) !== null;

/** Whether the table is to celebrate. A puzzle, and a win that the coach played, end otherwise. */
export const showsWin = () =>
  state.game?.status === "won" && !state.game.watched && !state.game.puzzle && !showsOtherStep();

/** How many moves lead to the position on the table. */
export const shownStep = () => state.lookback?.shown ?? state.game?.moves ?? 0;

/** The step last asked for, which may still be on its way. */
export const wantedStep = () => state.lookback?.wanted ?? state.game?.moves ?? 0;

/** Whether the cards on the table are only to be looked at. */
export const isLookingBack = () =>
  showsOtherStep() || (state.play.isViewing && state.panel?.kind === "timeline");

/** Whether undo and redo move the view, and not the game. */
export const browsesHistory = () => isLookingBack() || state.panel?.kind === "review";

export const lastStepToBrowse = () => openReview()?.last ?? state.game?.steps ?? 0;

/** It counts the gestures still waiting, so that a slow server never locks the button. */
export function canUndo() {
  if (browsesHistory()) return wantedStep() > 0;
  return state.game?.can_undo || state.play.queue.some(({ expected }) => expected.length > 0);
}

export function canRedo() {
  if (browsesHistory()) return wantedStep() < lastStepToBrowse();
  return state.game?.can_redo || state.play.queue.some(({ action }) => action === "undo");
}

/** No help is given in a lesson, a puzzle, a replay or a game that is won. */
export const mayBeHelped = () =>
  state.game !== null &&
  state.game.status !== "won" &&
  !isExercise(state.game) &&
  !state.play.isViewing;

export const canHint = () => mayBeHelped() && currentVariant()?.hints === true;

export const canCoach = () => mayBeHelped() && currentVariant()?.coach === true;

/** A game that is won has its moments too. */
export const canReview = () =>
  state.game !== null &&
  !isExercise(state.game) &&
  !state.play.isViewing &&
  !!currentVariant()?.coach;

/** How a slow question stands, unless the outlook's badge or a dialog shows that. */
export function coachProgress() {
  const { question } = state.coach;
  const isApart = ["outlook", "solution", ...GUARDS_QUESTIONS].includes(question?.name ?? "");
  return question && !isApart ? question.waiting : null;
}

export const hasCoachPanel = () =>
  ["review", "trial", "playback"].includes(state.panel?.kind ?? "") || coachProgress() !== null;

export const checksEveryMove = () =>
  state.settings.live_outlook && state.game?.status === "playing";

/** Checking every move marks a game as assisted, so it waits until the game is played. */
export const mayCheckThisGame = () =>
  state.game?.assisted || state.game?.id === state.coach.checkedGame;

export const hasRoomForOutlook = () =>
  canCoach() &&
  !hasCoachPanel() &&
  !showsOtherStep() &&
  ["outlook", ...GUARDS_QUESTIONS].includes(state.coach.question?.name ?? "outlook");

/** The advice, if it is for the position on the table. */
export const shownAdvice = () =>
  state.coach.advice?.step === shownStep() ? state.coach.advice : null;

const openReview = () => (state.panel?.kind === "review" ? state.panel.review : null);

/**
 * The review's combination at that step, unless the game was lost there.
 * @param {number} step
 */
export function momentAt(step) {
  const review = openReview();
  if (review?.winning && step === review.last_winnable) return null;
  return review?.moments.find((moment) => moment.step === step) ?? null;
}

/** The steps at which the review has something to show, in order. */
export function reviewStops() {
  const review = openReview();
  const steps = review?.moments.map(({ step }) => step) ?? [];
  // The game's end has the summary.
  if (review?.winning) steps.push(review.last_winnable, review.last);
  return steps.sort((one, other) => one - other);
}

/** The lines that the review shows in the position on the table. */
export function reviewOnTable() {
  const { panel } = state;
  if (panel?.kind !== "review") return null;
  const { turning, winning, last_winnable } = panel.review;
  if (!winning || shownStep() !== last_winnable) {
    return { played: [], better: momentAt(shownStep())?.combination ?? null };
  }
  if (!turning) return { played: [], better: winning };
  // Where an automatic move is to blame, the player's own was the better one.
  const showsBetter = panel.isRevealed && turning.blame !== "automatic";
  if (!showsBetter) return { played: turning.line, better: null };
  return { played: turning.line.slice(0, 1), better: winning };
}

/**
 * The moves that the table acts out.
 * @returns {Ghost[]}
 */
export function ghosts() {
  const advice = shownAdvice();
  if (advice && advice.manner !== "nudge" && advice.manner !== "warning") {
    const { move, made, combination, manner } = advice;
    const tone = manner === "playback" ? "winnable" : "hint";
    return [{ move, tone, line: combination.moves, made }];
  }
  const move = showsOtherStep() ? null : (state.game?.lesson ?? puzzleVerdict())?.move;
  if (move) return [{ move, tone: "hint" }];
  const { played = [], better } = reviewOnTable() ?? {};
  /** @type {["lost" | "winnable", Arrow[]][]} */
  const lines = [
    ["lost", played],
    ["winnable", better?.moves ?? []],
  ];
  return lines.flatMap(([tone, line]) => (line.length > 0 ? [{ move: line[0], tone, line }] : []));
}

/**
 * The hinted move, if these are its cards or some of them.
 * @param {Hand} hand
 */
export function hintedMoveOf({ pile, cards }) {
  const move = isSaving() ? null : ghosts().find(({ tone }) => tone === "hint")?.move;
  return move?.source === pile && cards.length <= move.cards.length ? move : null;
}
