/** What the site has to say about the saves. It lies in the dock, where it covers no card. */

import { find, setText } from "../js/dom.js";
import { text } from "../js/words/messages.js";
import { readNote, writeNote } from "./notes.js";

/** @import {Risk} from "./risks.js" */
/** @import {Trouble} from "./types.js" */

const notice = find("#site-notice");
const [words, close, accept] = ["p", "#site-close", "#site-accept"].map((part) =>
  find(part, notice),
);

/** @type {Trouble | null} While moves are not being stored, this is shown in place of any news. */
let trouble = null;
/** The warning about storage cannot be closed: closing shrinks it to one short line. */
let isShrunk = false;
/** @type {{key: string, offer: string} | null} */
let news = null;

find("#dock").prepend(notice);
close.onclick = dismiss;
accept.onclick = async () => {
  dismiss();
  // It imports the transport, which imports this module.
  (await import("../js/actions/dialogs.js")).openDialog("saves");
};
new MutationObserver(draw).observe(document.documentElement, { attributeFilter: ["lang"] });

/** @param {Trouble | null} present */
export function showTrouble(present) {
  if (present === trouble) return;
  trouble = present;
  draw();
}

export function showDamage() {
  news = { key: "site.damaged", offer: "site.keep" };
  draw();
}

/**
 * Tells of a risk, once on each device.
 * @param {Risk | "empty" | null} risk
 */
export function showRisk(risk) {
  if (!risk || trouble || readNote(`told ${risk}`)) return;
  writeNote(`told ${risk}`, true);
  news = { key: `site.risk.${risk}`, offer: "site.how" };
  draw();
}

function dismiss() {
  if (trouble) isShrunk = true;
  else news = null;
  draw();
}

function draw() {
  const isMark = Boolean(trouble) && isShrunk;
  const key = isMark ? "site.unsaved" : `site.trouble.${trouble}`;
  const shown = trouble ? { key, offer: "site.keep" } : news;
  notice.hidden = !shown;
  if (!shown) return;
  notice.classList.toggle("unsaved", Boolean(trouble));
  notice.classList.toggle("mark", isMark);
  close.hidden = isMark;
  setText(words, text(shown.key));
  setText(close, text("site.close"));
  setText(accept, text(shown.offer));
}
