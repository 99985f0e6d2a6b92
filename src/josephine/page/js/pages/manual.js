/** The manual. Its words are in `messages/manual.*.json`. */

import { make } from "../dom.js";
import { button, scrolling, segments, variantSelect } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { loadMessages, text } from "../ui/messages.js";
import { building, dealtTable, figure, movingRun, pile } from "./pictures.js";

/** @import {Context} from "../game/types.js" */

const KEYS = {
  "← → ↑ ↓": "arrows",
  Enter: "enter",
  Space: "space",
  Esc: "escape",
  "1 … 9 0 - =": "columns",
  "W F": "piles",
  "S D": "draw",
  R: "read",
  "Z Ctrl+Z": "undo",
  "Y Ctrl+Y": "redo",
  H: "hint",
  C: "tracker",
  T: "timeline",
  M: "menu",
  "?": "keys",
};

/** @type {Record<string, (context: Context) => Node[]>} */
const CHAPTERS = { rules, controls, strategy, questions, history };

/** @param {Context} context */
export async function open(context) {
  await loadMessages("manual.");
  const page = scrolling();
  /** @param {string} chapter */
  const show = (chapter) => {
    page.replaceChildren(...CHAPTERS[chapter](context));
    page.scrollTop = 0;
  };
  /** @type {[string, string][]} */
  const options = Object.keys(CHAPTERS).map((name) => [name, text(`manual.tab.${name}`)]);
  const tabs = segments("chapter", text("menu.manual"), options, "rules", show);
  show("rules");
  openSheet("manual", text("menu.manual"), tabs, page);
}

export async function openKeys() {
  await loadMessages("manual.");
  openSheet("keys", text("menu.keys"), scrolling(keyList()));
}

/**
 * A heading and its paragraph, and any pictures.
 * @param {string} name
 * @param {...Node} pictures
 */
const topic = (name, ...pictures) => passage(name, text(`manual.${name}.text`), ...pictures);

/** @type {(name: string, words: string, ...pictures: Node[]) => Node} */
const passage = (name, words, ...pictures) =>
  make(
    "section",
    "",
    make("h3", "", text(`manual.${name}`)),
    make("p", "", words),
    pictures.length ? make("div", "pictures", ...pictures) : "",
  );

/** @param {Context} context */
function rules(context) {
  const body = make("div", "", ...rulesOf(context.variant, context));
  const select = variantSelect(Object.keys(context.variants), context.variant, (chosen) =>
    body.replaceChildren(...rulesOf(chosen, context)),
  );
  const learn = button("button", text("menu.tutorial"), () => {
    learn.closest("dialog")?.close();
    context.openGame("lesson", { number: 1 });
  });
  return [make("div", "choices", select, learn), body];
}

/**
 * @param {string} name
 * @param {Context} context
 */
function rulesOf(name, { variants, stage: { style } }) {
  const variant = variants[name];
  const { columns, depth, decks, goes_on, runs_move, face_down } = variant;
  const stock = text("manual.cards", { count: 52 * decks - columns * depth });
  const dealt = text(`manual.deal.${decks}`, { columns, depth, stock });
  const build = ["suit", "colour", "other"][goes_on.H.length - 1];
  const up = ["AS", "2S", "3S"].map((card) => pile([card], style));
  return [
    passage(
      "deal",
      [dealt, face_down ? text("manual.deal.hidden") : ""].join(" "),
      dealtTable(variant, style, text("manual.deal.picture")),
    ),
    topic("goal", figure(text("manual.goal.picture"), "", ...up, "…", pile(["KS"], style))),
    passage("build", text(`manual.build.${build}`), ...building(variant, style)),
    passage(
      "runs",
      text(`manual.runs.${runs_move ? "whole" : "single"}`),
      movingRun(variant, style),
    ),
    passage("gaps", text(`manual.gaps.${runs_move ? "whole" : "single"}`)),
    topic("stock"),
    passage("odds", text("manual.odds.text", { odds: text(`variant.${name}.odds`) })),
  ];
}

/** @param {Context} context */
function controls({ stage: { style } }) {
  const kin = Object.entries({ twin: "8H", parent: "9H", child: "7H" }).map(([role, card]) => {
    const picture = pile([card], style);
    picture.firstElementChild?.setAttribute("data-kin", role);
    return figure(text(`manual.kin.${role}`), "", picture);
  });
  const keys = make("section", "", make("h3", "", text("menu.keys")), keyList());
  return [topic("tap"), topic("target"), topic("kin", ...kin), topic("tools"), topic("help"), keys];
}

/** @param {Context} context */
function strategy({ stage: { style } }) {
  const twos = [pile(["AS"], style), "←", pile(["2S"], style), "?", pile(["2S"], style)];
  return [
    ...["early_runs", "guard_gaps", "table_first", "count"].map((name) => topic(name)),
    topic("twos", figure(text("manual.twos.picture"), "", ...twos)),
  ];
}

function questions() {
  const names = ["level", "undo", "stock", "run", "lost", "score", "auto", "saved"];
  return names.map((name) => topic(`ask.${name}`));
}

/** @param {Context} context */
function history({ stage: { style } }) {
  const court = ["QH", "KH"].map((card) => pile([card], { ...style, largeIndex: false }));
  return [
    topic("name", figure(text("manual.name.picture"), "court", ...court)),
    topic("legend"),
    topic("family"),
  ];
}

function keyList() {
  const rows = Object.entries(KEYS).flatMap(([keys, name]) => [
    make("dt", "", ...keys.split(" ").map(keyCap)),
    make("dd", "", text(`manual.key.${name}`)),
  ]);
  return make(
    "div",
    "",
    make("dl", "key-list", ...rows),
    make("small", "", text("manual.key.note")),
  );
}

/** @param {string} key */
const keyCap = (key) =>
  key === "…" ? key : make("kbd", "", key === "Space" ? text("manual.space") : key);
