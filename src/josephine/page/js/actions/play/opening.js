/** Opening a game: the first of a visit, a new deal, a lesson or a saved one. */

import { call } from "../../connection/api.js";
import { keepChallenge } from "../../game/kept-challenges.js";
import { challengeIn, openingOf } from "../../game/links.js";
import { positionId } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { update, updateIn } from "../../state/store.js";
import { askForLevelOffer, dismissLevelOffer } from "../level-offer.js";
import { explain } from "../notices.js";
import { changeSettings } from "../settings.js";
import { stopClockAt } from "./clock.js";
import { showPositions } from "./position.js";
import { enqueueOpening, restoreQueue } from "./queue.js";

/** @import {Address} from "../../game/links.js" */
/** @import {LastTable} from "../../transport/transport.js" */
/** @import {Level, Routes} from "../../wire.js" */
/** @import {Opening} from "./queue.js" */

/**
 * Opens a game, or says in the notice why not.
 * @template {Opening} Action
 * @param {Action} action
 * @param {Routes[Action]["body"]} body
 */
export async function openGame(action, body) {
  if (state.device.isOnline) explain(await enqueueOpening(action, body));
}

/**
 * Opens the game that a link names, if any, and keeps its challenge. Returns why it could not.
 * @param {Address} address
 */
export async function openLink(address) {
  const [opening, challenge] = [openingOf(address), challengeIn(address)];
  const error = opening && (await enqueueOpening(...opening));
  if (challenge && !error && state.game) keepChallenge(state.game, challenge);
  return error;
}

/**
 * Lays out the table of the last visit, to be looked at until the first game opens.
 * @param {LastTable} table
 */
export function showLastTable({ variants, settings, game }) {
  update({ variants, settings, game });
  stopClockAt(game.elapsed_ms);
  showPositions([game.piles]);
}

/** Fetches the variants and the settings, and returns whether the player is a newcomer. */
export async function loadSetup() {
  const { variants, settings, trouble, has_played } = await call("setup", undefined);
  update({ variants, settings });
  updateIn("saves", { trouble });
  return !has_played && !settings.tutorial_seen;
}

/**
 * Opens the game that the address names, else this tab's own or the latest, else a new one.
 * @param {Address} address
 * @param {string | undefined} id The game that this tab had before a reload.
 * @param {boolean} offersTutorial
 */
export async function openFirstGame(address, id, offersTutorial) {
  // The last visit's table may be out of date, so no call may name it.
  update({ game: null });
  restoreQueue();
  const linked = openingOf(address);
  const linkError = linked && (await openLink(address));
  const error = linked && !linkError ? null : await enqueueOpening("resume", { id });
  if (!state.game) await enqueueOpening("deal", {});
  if (offersTutorial && !state.game?.lesson) updateIn("play", { welcomeAt: positionId() });
  explain(error ?? linkError);
}

export async function dealAgain() {
  await openGame("deal", { variant: state.game?.variant });
  askForLevelOffer();
}

export const acceptLevelOffer = () =>
  state.rewards.levelOffer && dealAtLevel(state.rewards.levelOffer.offer.level);

/** @param {Level} level It becomes the chosen one. */
export async function dealAtLevel(level) {
  dismissLevelOffer();
  await changeSettings({ level });
  dealAgain();
}

export function dismissWelcome() {
  updateIn("play", { welcomeAt: null });
  changeSettings({ tutorial_seen: true });
}

export const startTutorial = () => openGame("lesson", { number: 1 });

export const leaveTutorial = () => openGame("resume", { id: state.play.gameBeforeLesson });

export function nextLesson() {
  const { number = 0, count = 0 } = state.game?.lesson ?? {};
  if (number < count) openGame("lesson", { number: number + 1 });
  else leaveTutorial();
}
