/** A win: one deck leaves the foundations and forms a turning wreath around the result. */

import { find, make } from "../dom.js";
import { SUITS } from "./images.js";
import { motionAllowed } from "./motion.js";

/** @import {Stage} from "./stage.js" */

const DECK = SUITS.flat();
const SPARKS = 36;

/**
 * Draws the wreath. Its cards are copies, so the table beneath still matches the game.
 * @param {HTMLElement} ring It lies in the middle of its parent, and fills that.
 * @param {Stage} stage
 * @param {boolean} arriving Fly the cards in, rather than show them in place.
 * @returns {number} The diameter of the space inside the ring.
 */
export function drawCelebration(ring, stage, arriving) {
  if (!stage.scene) return 0;
  const { width, height } = ring.parentElement?.getBoundingClientRect() ?? stage.size;
  const [centre, table] = [ring, find("#table")].map((each) => each.getBoundingClientRect());
  const { homes, card } = stage.scene.geometry;
  const outer = Math.min(width, height) / 2 - 8;
  const scale = Math.min(1.15, (outer * 0.34) / card.height);
  const radius = outer - (card.height * scale) / 2;
  const animate = arriving && motionAllowed();

  const cards = DECK.map((name, index) => {
    const element = make("div", "ring-card");
    element.style.backgroundImage = stage.bitmaps.image(name);
    // The ring stops short of closing, or the last king would hide the first ace.
    const turn = (index + 1) / (DECK.length + 2.5);
    const inRing = `translate(0, 0) rotate(${turn}turn) translateY(${-radius}px) scale(${scale})`;
    element.style.transform = inRing;
    if (animate) {
      const home = homes[`f${name[1]}${index % 2}`] ?? homes[`f${name[1]}0`];
      const x = home.x + card.width / 2 - (centre.x - table.x);
      const y = home.y + card.height / 2 - (centre.y - table.y);
      const atHome = `translate(${x}px, ${y}px) rotate(0turn) translateY(0) scale(1)`;
      element.animate(
        [
          { transform: atHome, opacity: 0 },
          { opacity: 1, offset: 0.05 },
          { transform: inRing, opacity: 1 },
        ],
        { duration: 1100, delay: index * 28, easing: "cubic-bezier(.3,0,.2,1)", fill: "backwards" },
      );
    }
    return element;
  });
  ring.replaceChildren(...cards, ...(animate ? sparks(Math.max(width, height) / 2) : []));
  return 2 * (outer - card.height * scale);
}

/** @param {number} reach */
function sparks(reach) {
  return Array.from({ length: SPARKS }, (_, index) => {
    const spark = make("div", "spark");
    const heading = `rotate(${index / SPARKS}turn)`;
    const far = reach * (0.55 + Math.random() * 0.45);
    spark.animate(
      [
        { transform: `${heading} translateY(${-reach * 0.2}px) rotate(0deg)`, opacity: 0 },
        { opacity: 1, offset: 0.25 },
        { transform: `${heading} translateY(${-far}px) rotate(540deg)`, opacity: 0 },
      ],
      { duration: 2600, delay: 1300 + Math.random() * 900, easing: "ease-out" },
    );
    return spark;
  });
}
