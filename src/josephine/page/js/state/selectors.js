/** What follows from the state. Nothing here changes it. */

import { resolveLanguage } from "../game/languages.js";
import { isExercise } from "../game/outcome.js";
import { gripOf, publicName } from "../game/piles.js";
import { state } from "./state.js";

/** @import {Ghost, Hand} from "../game/types.js" */

export const language = () => resolveLanguage(state.settings.language);

/** The deck as the settings have it. */
export function chosenDeck() {
  const { indices, four_colour, large_index, card_back } = state.settings;
  const russian = indices === "auto" ? language() === "ru" : indices === "russian";
  return { fourColour: four_colour, russian, largeIndex: large_index, back: card_back };
}

/** The deck as the table draws it. */
export const drawnDeck = () => ({ ...chosenDeck(), largeIndex: state.table.largeIndex });

/** Whether cards are lettered in Russian. */
export const hasRussianIndices = () => chosenDeck().russian;

export const currentVariant = () => (state.game ? state.variants[state.game.variant] : null);

/** The game being played, even while a past one is on the table. */
export const gameInPlay = () => (state.isViewing ? state.gameBeforeViewing : state.game);

export const isSaving = () => state.queue.length > 0;

/** Names the game's saved position. Null while a gesture is changing it. */
export const positionId = () =>
  state.game && !isSaving() ? `${state.game.id} ${state.game.revision}` : null;

/** What is known of the puzzle on the table, in this very position. */
export const puzzleVerdict = () =>
  state.puzzleVerdict?.at === positionId() ? state.puzzleVerdict : null;

/** Whether every gesture is saved and every card at rest. */
export const hasLanded = () => !isSaving() && state.table.landed === state.frames;

/** The piles that the table shows, or will once its cards have landed. */
export const shownPiles = () => state.frames?.positions.at(-1) ?? {};

export function elapsedMs() {
  const { banked, runningSince } = state.clock;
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

export const hasSelection = () => state.selection.hand !== null || state.selection.place !== null;

/** Whether the table shows another step of the history than the game's own. */
export const showsOtherStep = () => (state.lookback?.shown ?? null) !== null;

/** How many moves lead to the position on the table. */
export const shownStep = () => state.lookback?.shown ?? state.game?.moves ?? 0;

/** The step last asked for, which may still be on its way. */
export const wantedStep = () => state.lookback?.wanted ?? state.game?.moves ?? 0;

/** Whether undo and redo move the view, and not the game. */
export const isLookingBack = () =>
  showsOtherStep() || (state.isViewing && state.panel?.kind === "timeline");

/** It counts the gestures still waiting, so that a slow server never locks the button. */
export function canUndo() {
  if (isLookingBack()) return wantedStep() > 0;
  return state.game?.can_undo || state.queue.some(({ expected }) => expected.length > 0);
}

export function canRedo() {
  if (isLookingBack()) return wantedStep() < (state.game?.steps ?? 0);
  return state.game?.can_redo || state.queue.some(({ action }) => action === "undo");
}

/** No help is given in a lesson, a puzzle, a replay or a game that is won. */
export const mayBeHelped = () =>
  state.game !== null && state.game.status !== "won" && !isExercise(state.game) && !state.isViewing;

export const canHint = () => mayBeHelped() && currentVariant()?.hints === true;

export const canCoach = () => mayBeHelped() && currentVariant()?.coach === true;

/** How a slow question stands, unless the outlook's badge or a dialog shows that. */
export function coachProgress() {
  const { question } = state;
  return question && !["outlook", "solution"].includes(question.name) ? question.waiting : null;
}

export const hasCoachPanel = () =>
  state.panel?.kind === "review" || state.panel?.kind === "playback" || coachProgress() !== null;

export const checksEveryMove = () =>
  state.settings.live_outlook && state.game?.status === "playing";

/** Checking every move marks a game as assisted, so it waits until the game is played. */
export const mayCheckThisGame = () => state.game?.assisted || state.game?.id === state.checkedGame;

export const hasRoomForOutlook = () =>
  canCoach() &&
  !hasCoachPanel() &&
  !showsOtherStep() &&
  (state.question?.name ?? "outlook") === "outlook";

/**
 * The moves that the table acts out.
 * @returns {Ghost[]}
 */
export function ghosts() {
  const { advice, panel, game } = state;
  const move = advice?.move ?? (showsOtherStep() ? null : (game?.lesson ?? puzzleVerdict())?.move);
  if (move) return [{ move, tone: "hint" }];
  const review = panel?.kind === "review" ? panel.review : null;
  if (!review?.turning || shownStep() !== review.last_winnable) return [];
  return [
    { move: review.turning.played, tone: "lost" },
    { move: review.turning.better, tone: "winnable" },
  ];
}

/**
 * The hinted move, if these are its cards or some of them.
 * @param {Hand} hand
 */
export function hintedMoveOf({ pile, cards }) {
  const move = isSaving() ? null : ghosts().find(({ tone }) => tone === "hint")?.move;
  return move?.source === pile && cards.length <= move.cards.length ? move : null;
}
