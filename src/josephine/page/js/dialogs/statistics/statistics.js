/** The statistics dialog: skill, each level's figures, the puzzles, and what to work on. */

import { closeDialog } from "../../actions/dialogs.js";
import { explain } from "../../actions/notices.js";
import { openChapter } from "../../actions/school.js";
import { call } from "../../connection/api.js";
import { find, make, withAttributes } from "../../dom.js";
import { ApiError, orRefusal } from "../../game/api-error.js";
import { formatTime } from "../../game/time.js";
import { state } from "../../state/state.js";
import { button, icon, scrolling, variantSelect } from "../../widgets/controls.js";
import { dialogElement } from "../../widgets/dialog.js";
import { formatDate, formatNumber, text } from "../../words/messages.js";
import { skillCard } from "./skill.js";

/** @import {Figures, Statistics} from "../../wire.js" */

const LEVELS = ["easy", "medium", "hard", "any"];
const DETAILS = /** @type {const} */ (["best_ms", "median_ms", "fewest_moves", "average_score"]);

/** @returns {Promise<import("../../widgets/dialog.js").Dialog>} */
export async function statisticsDialog() {
  const select = variantSelect(state.variants, state.game?.variant ?? "", () => orClose(draw()));
  const [skill, ideas, levels] = [make("div", ""), make("div", ""), make("div", "")];
  const afresh = make("div", "afresh");

  async function draw() {
    const variant = select.value;
    const statistics = await call("statistics", { variant }, { patient: true });
    if (variant !== select.value) return;
    const hasLevels = Object.values(state.variants[variant].levels).some(Boolean);
    skill.replaceChildren(hasLevels ? skillCard(statistics) : "");
    ideas.replaceChildren(...costlyIdeas(statistics));
    levels.replaceChildren(...byLevel(statistics), ...puzzles(statistics));
    afresh.replaceChildren(...afreshChoices(statistics, (isOn) => orClose(startAfresh(isOn))));
  }

  /** @param {boolean} isOn */
  async function startAfresh(isOn) {
    await call("statistics/afresh", { afresh: isOn });
    await draw();
    find(".scrolls", element).focus();
  }

  await draw();
  const content = scrolling(
    make("section", "", select, skill, ideas),
    make("section", "", levels, afresh),
  );
  const element = dialogElement("statistics", text("menu.statistics"), content);
  return { element };
}

/**
 * Closes the dialog if the work is refused, so that the reason can be read on the table.
 * @param {Promise<void>} work
 */
async function orClose(work) {
  const outcome = await orRefusal(work);
  if (!(outcome instanceof ApiError)) return;
  closeDialog();
  explain(outcome);
}

/**
 * Lists the ideas that the player misses most. Each leads to its chapter of the school.
 * @param {Statistics} statistics
 */
function costlyIdeas({ ideas }) {
  const rows = ideas.map(({ idea, games }) => {
    const count = make("small", "", text("stats.idea.games", { count: games }));
    const advice = make("small", "", text(`idea.${idea}.text`));
    const words = make("span", "", make("b", "", text(`idea.${idea}`)), count, advice);
    const chapter = button("costly", words, () => openChapter(idea));
    chapter.append(icon("right"));
    return chapter;
  });
  const none = make("small", "", text("stats.ideas.none"));
  return [make("h3", "", text("stats.ideas")), ...(rows.length ? rows : [none])];
}

/** @param {Statistics} statistics */
function byLevel({ figures }) {
  const { played, streak, best_streak } = figures.all;
  const note = played ? text("stats.streak", { streak, best: best_streak }) : text("stats.none");
  const cards = LEVELS.filter((level) => figures[level].played).map((level) =>
    levelCard(level, figures[level]),
  );
  return [make("h3", "", text("stats.levels")), make("small", "", note), ...cards];
}

/**
 * @param {string} level
 * @param {Figures} figures
 */
function levelCard(level, figures) {
  const { played, won, clean } = figures;
  const details = DETAILS.flatMap((name) => {
    const value = figures[name];
    if (value === null) return [];
    return [[name, name.endsWith("_ms") ? formatTime(value) : formatNumber(Math.round(value))]];
  });
  if (won) details.unshift(["clean", formatNumber(clean)]);
  const card = tally(text(`level.${level}`), "stats.won", won, played, details);
  return withAttributes(card, { "data-level": level });
}

/** @param {Statistics} statistics */
function puzzles({ puzzles: { solved, tried, first_try, rating } }) {
  const details = [
    ["first_try", formatNumber(first_try)],
    ["rating", String(rating)],
  ];
  return tried ? [tally(text("stats.puzzles"), "stats.solved", solved, tried, details)] : [];
}

/**
 * Makes a card with a bar for the share of successes, and other figures below it.
 * @param {string} title
 * @param {string} key Of the message that gives the count and the total.
 * @param {number} count
 * @param {number} total
 * @param {string[][]} details The name and the value of each.
 */
function tally(title, key, count, total, details) {
  const filled = make("i", "");
  filled.style.width = `${(100 * count) / total}%`;
  const share = `${text(key, { count, total })} · ${formatNumber(count / total, "percent")}`;
  const rows = details.map(([name, value]) =>
    make("div", "", make("dt", "", text(`stats.${name}`)), make("dd", "", value)),
  );
  return make(
    "div",
    "tally",
    make("p", "", make("b", "", title), make("span", "", share)),
    make("div", "share", filled),
    make("dl", "", ...rows),
  );
}

/**
 * @param {Statistics} statistics
 * @param {(isOn: boolean) => unknown} startAfresh
 */
function afreshChoices({ since, figures }, startAfresh) {
  const choices = make("div", "choices");
  if (since) choices.append(button("button", text("stats.count_all"), () => startAfresh(false)));
  if (figures.all.played) {
    choices.append(button("button", text("stats.afresh"), () => startAfresh(true)));
  }
  if (!since) return figures.all.played ? [choices, make("small", "", text("stats.kept"))] : [];
  const date = formatDate(new Date(since), { day: "numeric", month: "long", year: "numeric" });
  return [choices, make("small", "", text("stats.since", { date }))];
}
