/** The answer to "am I getting better?": skill, on a scale where the levels are the milestones. */

import { make } from "../../dom.js";
import { plantImage } from "../../table/pictures.js";
import { text } from "../../words/messages.js";

/** @import {Statistics} from "../../wire.js" */

// The ends of the drawn scale. Few players get beyond them, and a wider one would crowd the levels'
// names.
const [LOWEST, HIGHEST] = [10, 85];

/** @param {Statistics} statistics */
export function skillCard({ skill }) {
  if (!skill) {
    const words = make("p", "", text("skill.too_few"));
    return make("div", "skill", make("h3", "", text("skill.title")), words);
  }
  const { points, games, levels, trend } = skill;
  const here = at(points, make("span", "here", make("b", "", String(points))));
  here.classList.toggle("low", points < 50);
  here.prepend(plantImage(["bronze"], 4));
  const milestones = levels.map(({ level, difficulty }) =>
    at(difficulty, make("small", "", text(`level.${level}`))),
  );
  const [nearest] = [...levels].sort((a, b) => Math.abs(a.chance - 0.5) - Math.abs(b.chance - 0.5));
  const count = Math.round(10 * nearest.chance);
  const level = text(`skill.at.${nearest.level}`);
  return make(
    "div",
    "skill",
    make("h3", "", text("skill.title")),
    make("div", "scale", here, ...milestones),
    make("p", "", make("b", trend ?? "", text(`skill.trend.${trend ?? "early"}`))),
    make("p", "", text(count ? "skill.chance" : "skill.chance.small", { count, level })),
    make("small", "", text("skill.method", { count: games })),
  );
}

/**
 * @param {number} points
 * @param {HTMLElement} element
 */
function at(points, element) {
  const share = (points - LOWEST) / (HIGHEST - LOWEST);
  element.style.left = `${100 * Math.min(1, Math.max(0, share))}%`;
  return element;
}
