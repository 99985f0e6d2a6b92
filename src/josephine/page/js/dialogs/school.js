/** The school: the puzzles on offer and the list of chapters, or else one chapter. */

import { closeDialog, openDialog } from "../actions/dialogs.js";
import { fetchPuzzles, openPuzzle } from "../actions/puzzles.js";
import { openChapter, openFriendlyDeal } from "../actions/school.js";
import { make, withAttributes } from "../dom.js";
import { RANKS } from "../game/piles.js";
import { chosenDeck } from "../state/selectors.js";
import { state } from "../state/state.js";
import { button, icon, scrolling } from "../widgets/controls.js";
import { dialogElement } from "../widgets/dialog.js";
import { formatNumber, text } from "../words/messages.js";
import { pile } from "./manual/pictures.js";
import { offerContent, opener, puzzleOffers } from "./puzzles.js";

/** @import {ChapterView, PuzzleProgress} from "../wire.js" */

const smallDeck = () => ({ ...chosenDeck(), largeIndex: true });

export async function schoolDialog() {
  const topic = state.dialog?.topic;
  const progress = await fetchPuzzles();
  const index = topic === "first" ? 0 : progress.chapters.findIndex(({ idea }) => idea === topic);
  const chapter = progress.chapters[index];
  const title = text(chapter ? `idea.${chapter.idea}` : "school.title");
  const content = chapter ? chapterPage(progress, index) : frontPage(progress);
  const element = dialogElement("school", title, scrolling(...content));
  element.classList.toggle("one-chapter", Boolean(chapter));
  return { element };
}

/** @param {PuzzleProgress} progress */
function frontPage(progress) {
  const { rating, solved, chapters } = progress;
  const tally = text("school.tally", { rating, solved: formatNumber(solved.length) });
  const next = opener(null, "puzzle-offer main", offerContent("play", text("school.next"), tally));
  const rows = chapters.map((chapter, index) => chapterRow(chapter, index, solved));
  return [
    make("div", "puzzle-offers", next, ...puzzleOffers(progress)),
    make("h3", "", text("school.chapters")),
    make("div", "chapters", ...rows),
    numberForm(),
  ];
}

/**
 * Makes a chapter's button. Its number is a card, and it has a pip for each thing to be done.
 * @type {(chapter: ChapterView, index: number, solved: number[]) => HTMLElement}
 */
function chapterRow({ idea, puzzles, is_deal_won }, index, solved) {
  const steps = [...puzzles.map((number) => solved.includes(number)), is_deal_won];
  const done = steps.filter(Boolean).length;
  const pips = make(
    "span",
    "marks-done",
    ...steps.map((isDone) => make("i", isDone ? "done" : "")),
  );
  const label = text("school.done", { done, total: steps.length });
  withAttributes(pips, { role: "img", "aria-label": label });
  const card = pile([`${RANKS[index]}H`], smallDeck());
  const row = button(done === steps.length ? "chapter learnt" : "chapter", card, () =>
    openChapter(idea),
  );
  row.append(make("b", "", text(`idea.${idea}`)), pips);
  return withAttributes(row, { "data-chapter": idea });
}

/** Makes the field for a number that a friend has named. */
function numberForm() {
  const field = withAttributes(make("input", ""), {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: "8",
    required: "",
  });
  const form = make(
    "form",
    "",
    make("label", "", text("school.number"), field),
    make("button", "button", text("school.open")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    closeDialog();
    openPuzzle(field.value);
  });
  return form;
}

/** @type {(progress: PuzzleProgress, index: number) => HTMLElement[]} */
function chapterPage({ chapters, solved, shown }, index) {
  const [chapter, following] = chapters.slice(index);
  const { idea, columns, puzzles, is_deal_won } = chapter;
  const table = make("span", "columns", ...columns.map((cards) => pile(cards, smallDeck())));
  const demonstration = opener(idea, "demonstration", table);
  demonstration.append(make("b", "", icon("play"), text("school.watch")));
  const steps = puzzles.map((number, place) => {
    const standing = solved.includes(number) ? "solved" : shown.includes(number) ? "shown" : "";
    const name = text("school.puzzle", { place: place + 1, total: puzzles.length });
    const label = standing ? `${name}. ${text(`puzzles.${standing}`)}` : name;
    const step = opener(number, standing, standing === "solved" ? icon("tick") : `${place + 1}`);
    return withAttributes(step, { "aria-label": label, title: label });
  });
  const note = text(is_deal_won ? "school.deal.won" : "school.deal.note");
  const words = offerContent(is_deal_won ? "tick" : "new", text("school.deal"), note);
  const deal = button("puzzle-offer", words, () => {
    closeDialog();
    openFriendlyDeal(chapter);
  });
  const ways = make(
    "div",
    "choices",
    button("button", text("school.all"), () => openDialog("school")),
  );
  if (following)
    ways.append(button("button", text("school.onward"), () => openChapter(following.idea)));
  return [
    make("p", "", text(`idea.${idea}.text`)),
    demonstration,
    make("h3", "", text("school.puzzles")),
    make("div", "steps", ...steps),
    deal,
    ways,
  ];
}
