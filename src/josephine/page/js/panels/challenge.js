/** A friend's challenge: the invitation as its game opens, and both results at the game's end. */

import { changeWatch, find, make, setText } from "../dom.js";
import { isAhead, resultOf } from "../game/challenge.js";
import { challengeTo } from "../game/kept-challenges.js";
import { hasCoachPanel, language, positionId } from "../state/selectors.js";
import { state } from "../state/state.js";
import { details, helpTaken, invitation, mainFigure } from "../words/challenge.js";
import { text } from "../words/messages.js";

/** @import {Challenge, Result} from "../game/challenge.js" */

export function challengePanels() {
  const views = [invitationPanel(), resultsPanel()];
  return () => {
    const challenge = state.game && challengeTo(state.game);
    for (const draw of views) draw(challenge);
  };
}

/** Shows the invitation each time that its game is opened, until the next move. */
function invitationPanel() {
  const panel = find("#challenge");
  const [isAnotherGame, wordsHaveChanged] = [changeWatch(), changeWatch()];
  let openedAt = "";

  return (/** @type {Challenge | null} */ challenge) => {
    const { game } = state;
    if (isAnotherGame(game?.id, challenge)) openedAt = `${game?.id} ${game?.revision}`;
    const isDue = game?.status === "playing" && openedAt === positionId() && !hasCoachPanel();
    panel.hidden = !(challenge && isDue);
    if (!challenge || !wordsHaveChanged(challenge, language())) return;
    find("b", panel).replaceChildren(...invitation(challenge));
    setText(find("small", panel), helpTaken(challenge));
  };
}

/** Fills in both results, within the panels of a win and of a dead end. */
function resultsPanel() {
  const hasChanged = changeWatch();
  const shareLabel = find('#win [data-offer="share"] span');

  return (/** @type {Challenge | null} */ challenge) => {
    const { game, rewards } = state;
    if (!game || !hasChanged(game, rewards.win, challenge, language())) return;
    const own = challenge && resultOf(game, rewards.win?.told ?? null);
    for (const panel of [find("#win"), find("#dead-end")]) {
      panel.classList.toggle("challenged", own !== null);
      find(".versus dl", panel).replaceChildren(...(own ? bothSides(challenge, own) : []));
    }
    setText(shareLabel, text(own ? "challenge.reply" : "menu.share"));
  };
}

/**
 * @param {Challenge} challenge
 * @param {Result} own
 */
const bothSides = (challenge, own) => [
  side(challenge.name || text("challenge.someone"), challenge, own),
  side(text("challenge.you"), own, challenge),
];

/**
 * @param {string} name
 * @param {Result} result
 * @param {Result} other
 */
function side(name, result, other) {
  const lines = details(result).map((line) => make("small", "", line));
  return make(
    "div",
    isAhead(result, other) ? "ahead" : "",
    make("dt", "", make("bdi", "", name)),
    make("dd", "", make("b", "", mainFigure(result)), ...lines),
  );
}
