/** Tells a screen reader what happened. Refusals and hints are read from the notice. */

import { find, make } from "../dom.js";
import { isFoundation, STOCK, WASTE } from "../game/piles.js";
import { gameTitle } from "../ui/bar.js";
import { isOwnWin } from "../ui/ending.js";
import { spoken, text } from "../ui/messages.js";

/** @import {Piles, Snapshot, Transfer} from "../game/types.js" */

/** @param {string} words */
export function announce(words) {
  // A new node each time, or the same words twice would be read once.
  find("#announcer").replaceChildren(make("p", "", words));
}

/** @param {Snapshot} game */
export const announceOpening = (game) => announce(`${gameTitle(game)}. ${ending(game)}`.trim());

/**
 * @param {Snapshot} before
 * @param {Snapshot} game
 */
export function announceTurn(before, game) {
  const [own, ...automatic] = game.trail;
  const turned = game.trail.filter(({ source, shown }) => shown && source !== STOCK);
  const waste = game.piles[WASTE].at(-1);
  const wastePlayed = game.trail.some(({ source }) => source === WASTE);
  const sentences = [
    own ? moveOf(own, before.piles) : travelOf(before, game),
    automatic.length > 0 && text("say.went_up", { count: automatic.length }),
    ...turned.map(({ shown }) => shown && text("say.turned", { card: spoken(shown) })),
    wastePlayed && waste && text("say.waste", { card: spoken(waste) }),
    ending(game),
  ];
  announce(sentences.filter(Boolean).join(" "));
}

/**
 * @param {Transfer} transfer
 * @param {Piles} piles
 */
function moveOf({ source, target, count, shown }, piles) {
  const card = spoken((source === STOCK ? shown : piles[source].at(-count)) ?? "");
  if (source === STOCK) return text("say.drew", { card });
  if (isFoundation(target)) return text("say.up", { card });
  return text(count > 1 ? "say.run" : "say.moved", { card, count, number: target });
}

/** @type {(before: Snapshot, game: Snapshot) => string} */
const travelOf = (before, game) =>
  text(game.moves < before.moves ? "say.undone" : "say.at", { number: game.moves });

/** @param {Snapshot} game */
function ending(game) {
  const { status, score, watched } = game;
  if (status === "playing") return "";
  if (watched) return text("ending.watched");
  if (status === "won") return text(isOwnWin(game) ? "ending.won" : "ending.solved");
  const scored = score ? ` ${text("ending.score", score)}.` : "";
  return `${text("ending.dead_end")}. ${text(`ending.${status}`)}${scored}`;
}
