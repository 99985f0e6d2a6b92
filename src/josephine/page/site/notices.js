/** What only the site has to say: how far it has loaded, and what has become of the storage. */

import { say } from "./words.js";

/** @import {Failure, Report, StorageTrouble} from "./types.js" */
/** @import {Word} from "./words.js" */

/**
 * @typedef {object} Notice
 * @property {Word} word
 * @property {Word} offer
 * @property {() => unknown} accept
 * @property {boolean} isFinal The game cannot go on.
 */

/** @type {{loading: Report | null, notice: Notice | null}} */
const state = { loading: null, notice: null };
/** @type {Set<Word>} */
const told = new Set();

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

// In the dock it takes room from the table, and covers no card.
document.querySelector("#dock")?.prepend(part("#site-notice"));
part("#site-accept").onclick = () => state.notice?.accept();
part("#site-close").onclick = () => show(null);
new MutationObserver(draw).observe(document.documentElement, { attributeFilter: ["lang"] });

/** @param {Report} report */
export function showProgress(report) {
  state.loading = report.kind === "ready" ? null : report;
  draw();
}

/**
 * Tells of each trouble once, and offers the export.
 * @param {StorageTrouble | "refused" | "insecure"} word
 */
export function showTrouble(word) {
  // That saves may be cleared is no news to one who has heard that there are none.
  const isMild = word === "refused" || word === "insecure";
  if (told.has(word) || (isMild && told.size > 0)) return;
  told.add(word);
  show({ word, offer: "export", isFinal: false, accept: exportSaves });
}

/** @param {Failure} word */
export function showFailure(word) {
  show({ word, offer: "retry", isFinal: true, accept: () => location.reload() });
}

/** @param {Notice | null} notice */
function show(notice) {
  state.notice = notice;
  draw();
}

function draw() {
  const { loading, notice } = state;
  part("#site-loading").hidden = !loading || Boolean(notice?.isFinal);
  if (loading) drawProgress(loading);
  part("#site-notice").hidden = !notice;
  if (!notice) return;
  part("#site-notice").dataset.kind = notice.word;
  part("#site-notice").classList.toggle("final", notice.isFinal);
  part("#site-notice p").textContent = say(notice.word);
  part("#site-accept").textContent = say(notice.offer);
  part("#site-close").textContent = say("close");
  part("#site-close").hidden = notice.isFinal;
}

/** @param {Report} report */
function drawProgress(report) {
  const bar = part("#site-loading progress");
  const label = part("#site-loading span");
  if (report.kind === "downloading") {
    const percent = report.share.toLocaleString(document.documentElement.lang, {
      style: "percent",
    });
    bar.setAttribute("value", String(report.share));
    label.textContent = say("downloading").replace("{percent}", percent);
  } else {
    bar.removeAttribute("value");
    label.textContent = say(report.kind === "disconnected" ? "disconnected" : "starting");
  }
}

/** These import the transport, so they cannot be imported with it. */
async function exportSaves() {
  show(null);
  const { download } = await import("../js/dialogs/saves.js");
  await (await import("../js/actions/saves.js")).exportSaves(download);
}
