/** What a screen reader is told. Refusals and hints are read from the notice instead. */

import { isOwnWin } from "../game/outcome.js";
import { isFoundation, isRedeal, STOCK, WASTE } from "../game/piles.js";
import { spoken, text } from "./messages.js";
import { pileName, pileReading } from "./names.js";
import { gameTitle } from "./titles.js";

/** @import {Announcement, Piles} from "../game/types.js" */
/** @import {Snapshot, Transfer} from "../wire.js" */

/** @param {Announcement} news */
export function announcementInWords(news) {
  switch (news.kind) {
    case "opened":
      return `${gameTitle(news.game, news.variant)}. ${ending(news.game)}`.trim();
    case "turn":
      return turnInWords(news.before, news.game);
    case "ended":
      return ending(news.game);
    case "held":
      return text("say.held", {
        card: spoken(news.card),
        targets: news.targets.map(pileName).join(", "),
      });
    case "aimed":
      return text("say.aimed", { pile: pileName(news.pile) });
    case "route":
      return text("say.route", { source: pileName(news.source), target: pileName(news.target) });
    case "pile":
      return pileReading(news.pile, news.cards);
  }
}

/**
 * @param {Snapshot} before
 * @param {Snapshot} game
 */
function turnInWords(before, game) {
  const own = game.carry ?? game.trail[0];
  const automatic = game.trail.slice(1).filter(({ target }) => isFoundation(target));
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
  return sentences.filter(Boolean).join(" ");
}

/**
 * @param {Transfer} transfer
 * @param {Piles} piles
 */
function moveOf({ source, target, count, shown }, piles) {
  if (isRedeal({ target })) return text("say.redealt", { count });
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
  // A puzzle's own panel says how it ends.
  if (status === "playing" || game.puzzle) return "";
  if (watched) return text("ending.watched");
  if (status === "won") return text(isOwnWin(game) ? "ending.won" : "ending.solved");
  const scored = score ? ` ${text("ending.score", score)}.` : "";
  return `${text("ending.dead_end")}. ${text(`ending.${status}`)}${scored}`;
}
