/** Ghost cards, which act out a move without making it. */

import { changeWatch, find, make, setBox } from "../dom.js";
import { isColumn, isRedeal, STOCK } from "../game/piles.js";
import { arrowsOf } from "./arrows.js";
import { topOf } from "./geometry.js";
import { cardDrawing, cssUrl } from "./images.js";

/** @import {Ghost} from "../game/types.js" */
/** @import {Arrow} from "../wire.js" */
/** @import {Stage} from "./stage.js" */

export class Ghosts {
  #root = find("#ghosts");
  #hasChanged = changeWatch();
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /** @param {Ghost | null} ghost For the position that is on the table. */
  show(ghost) {
    const look = JSON.stringify([
      ghost,
      this.#stage.room.measures,
      this.#stage.style,
      this.#stage.leftHanded,
    ]);
    if (!this.#hasChanged(look)) return;
    this.#root.replaceChildren(...(ghost ? this.#elementsOf(ghost) : []));
    this.#mark(ghost?.tone === "hint" ? ghost.move : null);
  }

  /** @param {Arrow | null} move */
  #mark(move) {
    const { cards, places, scene } = this.#stage;
    places.markStock(move?.source === STOCK);
    if (!move || !scene || move.source === STOCK) cards.markHinted(null);
    else {
      const at = scene.piles[move.source].length - move.cards.length;
      cards.markHinted({ pile: move.source, at });
    }
  }

  /** @param {Ghost} wanted */
  #elementsOf(wanted) {
    const { move, tone } = wanted;
    if (!this.#stage.scene) return [];
    const { geometry } = this.#stage.scene;
    if (isRedeal(move)) {
      const plate = make("div", `ghost-origin ${tone}`);
      setBox(plate, geometry.homes[STOCK]);
      return [plate];
    }
    const spots = geometry.spots[move.source].slice(-move.cards.length);
    const [from] = spots;
    const to = { ...topOf(geometry, move.target) };
    if (isColumn(move.target) && move.onto !== null) to.y += geometry.card.height * 0.28;
    // A draw that is only recalled must not hide the waste's card, which is often its point.
    if (move.source === STOCK && tone !== "hint") Object.assign(to, from);

    const fanned = spots[spots.length - 1].y - from.y;
    const origin = make("div", `ghost-origin ${tone}`);
    setBox(origin, { ...from, height: from.height + fanned });
    const ghost = make("div", `ghost ${tone}`);
    setBox(ghost, { ...to, height: to.height + fanned });
    Object.assign(ghost.dataset, { from: move.source, to: move.target });
    ghost.style.setProperty("--from", `${from.x - to.x}px ${from.y - to.y}px`);
    move.cards.forEach((card, index) => {
      const face = make("div", "");
      setBox(face, { ...to, x: 0, y: spots[index].y - from.y });
      face.style.backgroundImage = cssUrl(cardDrawing(card, this.#stage.style));
      ghost.append(face);
    });
    return [origin, ghost, ...arrowsOf(geometry, wanted)];
  }
}
