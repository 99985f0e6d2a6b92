/** The statistics dialog. */

import { call } from "../../connection/api.js";
import { make, withAttributes } from "../../dom.js";
import { CARDS_IN_A_DECK } from "../../game/piles.js";
import { formatTime, playersZone } from "../../game/time.js";
import { state } from "../../state/state.js";
import { scrolling, toggle, variantSelect } from "../../widgets/controls.js";
import { dialogElement } from "../../widgets/dialog.js";
import { formatNumber, text } from "../../words/messages.js";
import { chart } from "./chart.js";
import { scoreChart } from "./scores.js";

/** @import {Figures} from "../../wire.js" */

const DEALS = ["all", "winnable", "random"];
/** @type {(keyof Figures | "share")[]} */
const ROWS = [
  "played",
  "won",
  "share",
  "clean",
  "average_score",
  "streak",
  "best_streak",
  "best_ms",
  "median_ms",
  "fewest_moves",
];

/** @returns {Promise<import("../../widgets/dialog.js").Dialog>} */
export async function statisticsDialog() {
  const { variants } = state;
  const variant = state.game?.variant ?? "";
  const load = (/** @type {string} */ variant) =>
    call("statistics", { variant, ...playersZone() }, { patient: true });
  let statistics = await load(variant);
  let onlyClean = false;

  const [figures, bars] = [make("div", ""), make("div", "")];
  const draw = () => {
    figures.replaceChildren(table(onlyClean ? statistics.clean_figures : statistics.figures));
    const cards = variants[select.value].decks * CARDS_IN_A_DECK;
    bars.replaceChildren(
      scoreChart(statistics.scores, statistics.score_trend, cards),
      chart(statistics.unit, statistics.periods),
    );
  };
  const select = variantSelect(variants, variant, async (chosen) => {
    const loaded = await load(chosen);
    if (chosen === select.value) statistics = loaded;
    draw();
  });
  const clean = toggle("clean", text("stats.only_clean"), "", false, (checked) => {
    onlyClean = checked;
    draw();
  });
  draw();
  const element = dialogElement(
    "statistics",
    text("menu.statistics"),
    scrolling(
      make("section", "", select, figures, clean, make("small", "", text("stats.note"))),
      make("section", "", bars),
    ),
  );
  return { element };
}

/** @param {Record<string, Figures>} figures */
function table(figures) {
  /** @type {(scope: string, key: string) => HTMLElement} */
  const heading = (scope, key) => withAttributes(make("th", "", text(key)), { scope });
  const head = ["stats.deals", ...DEALS.map((deals) => `stats.deals.${deals}`)];
  const rows = ROWS.map((name) => {
    const cells = DEALS.map((deals) => make("td", "", shown(name, figures[deals])));
    const row = make("tr", "", heading("row", `stats.${name}`), ...cells);
    return withAttributes(row, { "data-figure": name });
  });
  return make(
    "table",
    "figures",
    make("thead", "", make("tr", "", ...head.map((key) => heading("col", key)))),
    make("tbody", "", ...rows),
  );
}

/** @type {(name: keyof Figures | "share", figures: Figures) => string} */
function shown(name, figures) {
  const { played, won } = figures;
  if (name === "share") return played ? formatNumber(won / played, "percent") : "–";
  const value = figures[name];
  if (value === null) return "–";
  return name.endsWith("_ms") ? formatTime(value) : formatNumber(value);
}
