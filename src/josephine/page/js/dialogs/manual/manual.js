/** The manual. */

import { closeDialog } from "../../actions/dialogs.js";
import { startTutorial } from "../../actions/play/opening.js";
import { make, withAttributes } from "../../dom.js";
import { drawnDeck } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { button, scrolling, segments, variantSelect } from "../../widgets/controls.js";
import { dialogElement } from "../../widgets/dialog.js";
import { hasMessage, text } from "../../words/messages.js";
import { variantOdds } from "../../words/variants.js";
import { building, dealtTable, figure, movingRun, pile } from "./pictures.js";

const KEYS = {
  "← → ↑ ↓": "arrows",
  Enter: "enter",
  Space: "space",
  Esc: "escape",
  "1 … 9 0 - = \\": "columns",
  "W F": "piles",
  "S D": "draw",
  R: "read",
  "Z U Ctrl+Z": "undo",
  "Y Ctrl+Y": "redo",
  H: "hint",
  C: "tracker",
  T: "timeline",
  "PgUp PgDn": "marks",
  M: "menu",
  "?": "keys",
};

/** The ideas that hints and reviews name, in the order in which to learn them. */
const IDEAS = [
  "waste_first",
  "empty_a_column",
  "win_a_column",
  "choose_for_gap",
  "keep_a_gap",
  "dig_first",
  "choose_twin",
  "split_a_run",
  "hold_back",
];

/** @type {Record<string, () => Node[]>} */
const CHAPTERS = { rules, controls, strategy, questions, history };

/** @returns {import("../../widgets/dialog.js").Dialog} */
export function manualDialog() {
  const page = scrolling();
  /** @param {string} chapter */
  const show = (chapter) => {
    page.replaceChildren(...CHAPTERS[chapter]());
    page.scrollTop = 0;
  };
  /** @type {[string, string][]} */
  const options = Object.keys(CHAPTERS).map((name) => [name, text(`manual.tab.${name}`)]);
  const idea = state.dialog?.topic;
  const first = idea ? "strategy" : "rules";
  const tabs = segments("chapter", text("menu.manual"), options, first, show);
  show(first);
  return {
    element: dialogElement("manual", text("menu.manual"), tabs, page),
    onOpened: () => page.querySelector(`[data-idea="${idea}"]`)?.scrollIntoView(),
  };
}

/** @returns {import("../../widgets/dialog.js").Dialog} */
export function keysDialog() {
  return { element: dialogElement("keys", text("menu.keys"), scrolling(keyList())) };
}

/**
 * Makes a heading with its paragraph, and any pictures.
 * @param {string} name
 * @param {...Node} pictures
 */
const topic = (name, ...pictures) => passage(name, text(`manual.${name}.text`), ...pictures);

/** @type {(name: string, words: string, ...pictures: Node[]) => HTMLElement} */
const passage = (name, words, ...pictures) => section(text(`manual.${name}`), words, ...pictures);

/** @type {(title: string, words: string, ...pictures: Node[]) => HTMLElement} */
const section = (title, words, ...pictures) =>
  make(
    "section",
    "",
    make("h3", "", title),
    make("p", "", words),
    pictures.length ? make("div", "pictures", ...pictures) : "",
  );

function rules() {
  const current = state.game?.variant ?? "";
  const body = make("div", "", ...rulesOf(current));
  const select = variantSelect(state.variants, current, (id) =>
    body.replaceChildren(...rulesOf(id)),
  );
  const learn = button("button", text("menu.tutorial"), () => {
    closeDialog();
    startTutorial();
  });
  return [make("div", "choices", select, learn), body];
}

/** @param {import("../../wire.js").VariantView} variant */
function dealInWords({ columns, depth, decks, face_down, stock, aces_home }) {
  const ownWords = `manual.deal.decks.${decks}`;
  const dealt = text("manual.deal.text", {
    shuffled: text(hasMessage(ownWords) ? ownWords : "manual.deal.decks", { count: decks }),
    columns: text("rules.columns", { count: columns }),
    depth: text("manual.deal.depth", { count: depth }),
    stock: text("manual.cards", { count: stock }),
  });
  const hidden = face_down > 1 ? "manual.deal.hidden.several" : "manual.deal.hidden";
  const sentences = [
    dealt,
    aces_home && text("manual.deal.aces"),
    face_down && text(hidden, { count: face_down }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {string} id */
function rulesOf(id) {
  const [variant, style] = [state.variants[id], drawnDeck()];
  const { build, runs_move, redeals, levels } = variant;
  const passes = redeals ? "redeal" : "once";
  const odds = variantOdds(id);
  const isGraded = Object.values(levels).some((count) => count > 0);
  const chances = isGraded ? odds && text("manual.odds.text", { odds }) : text("level.none");
  const up = ["AS", "2S", "3S"].map((card) => pile([card], style));
  return [
    passage("deal", dealInWords(variant), dealtTable(variant, style, text("manual.deal.picture"))),
    topic("goal", figure(text("manual.goal.picture"), "", ...up, "…", pile(["KS"], style))),
    passage("build", text(`manual.build.${build}`), ...building(variant, style)),
    passage(
      "runs",
      text(`manual.runs.${runs_move ? "whole" : "single"}`),
      movingRun(variant, style),
    ),
    passage("gaps", text(`manual.gaps.${runs_move ? "whole" : "single"}`)),
    passage("stock", `${text("manual.stock.text")} ${text(`manual.stock.${passes}`)}`),
    ...(chances ? [passage("odds", chances)] : []),
  ];
}

function controls() {
  const style = drawnDeck();
  const kin = Object.entries({ twin: "8H", parent: "9H", child: "7H" }).map(([role, card]) => {
    const picture = pile([card], style);
    picture.firstElementChild?.setAttribute("data-kin", role);
    return figure(text(`manual.kin.${role}`), "", picture);
  });
  const keys = make("section", "", make("h3", "", text("menu.keys")), keyList());
  const tools = ["tools", "today", "help", "review"].map((name) => topic(name));
  return [topic("tap"), topic("target"), topic("kin", ...kin), ...tools, keys];
}

function strategy() {
  const style = drawnDeck();
  const piles = (/** @type {string[][]} */ ...all) => all.map((cards) => pile(cards, style));
  /** @type {(name: string, ...parts: (Node | string)[]) => HTMLElement} */
  const picture = (name, ...parts) => figure(text(`manual.idea.${name}`), "small", ...parts);
  /** @type {Record<string, Node[]>} */
  const pictures = {
    win_a_column: [
      picture("win_a_column.before", ...piles([], ["5H", "KC"], ["6H"])),
      picture("win_a_column.after", ...piles(["KC"], [], ["6H", "5H"])),
    ],
    choose_twin: [
      picture(
        "choose_twin.picture",
        ...piles(["AS"]),
        "←",
        ...piles(["2S"]),
        "?",
        ...piles(["2S"]),
      ),
    ],
  };
  return IDEAS.map((idea) => {
    const words = `${text(`idea.${idea}.text`)} ${text(`manual.idea.${idea}`)}`;
    const figures = pictures[idea] ?? [];
    return withAttributes(section(text(`idea.${idea}`), words, ...figures), { "data-idea": idea });
  });
}

function questions() {
  const names = ["level", "undo", "stock", "run", "lost", "score", "auto", "friend", "saved"];
  return names.map((name) => topic(`ask.${name}`));
}

function history() {
  const style = drawnDeck();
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
