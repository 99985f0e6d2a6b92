/** A puzzle's name, its goal, and why a try at it fails. */

import { mention, phrase, text } from "./messages.js";

/** @import {Failed, PuzzleView} from "../wire.js" */

/** @param {PuzzleView} puzzle */
export const puzzleName = ({ number }) =>
  number ? text("puzzle.name", { number }) : text("puzzle.name.own");

/**
 * @param {PuzzleView} puzzle
 * @param {boolean} russian The letters on the cards.
 */
export const goalWords = ({ goal, card }, russian) =>
  phrase(`puzzle.goal.${goal}`, { card: mention(card, russian) });

/**
 * @param {PuzzleView} puzzle
 * @param {Failed} failed
 * @param {boolean} russian
 */
export function failureWords({ goal, card }, { back, mistake, obstacle }, russian) {
  const outcome = phrase(`puzzle.obstacle.${obstacle.kind === "goal" ? goal : obstacle.kind}`, {
    card: mention(card, russian),
    other: mention(obstacle.card, russian),
  });
  // Further on, the cards that the mistake was about may have moved.
  if (back > 1) return [...outcome, " ", text("puzzle.mistake.earlier", { count: back })];
  if (!mistake) return outcome;
  const kind = mistake.kind === "place" && mistake.other === mistake.card ? "twin" : mistake.kind;
  const cause = phrase(`puzzle.mistake.${kind}`, {
    card: mention(mistake.card, russian),
    other: mention(mistake.other, russian),
    onto: mention(mistake.onto, russian),
  });
  return [...cause, " ", ...outcome];
}
