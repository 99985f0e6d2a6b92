/** Bringing a layout: pasted, or from a file. */

import { make, withAttributes } from "../dom.js";
import { ApiError } from "../game/api.js";
import { openingOf } from "../game/links.js";
import { button, fileButton, scrolling, variantSelect } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { errorWords } from "../ui/errors.js";
import { text } from "../ui/messages.js";

/** @import {Context} from "../game/types.js" */

// One more than the server takes, so that it is the one to refuse.
const MOST_SENT = 64_001;

/** Kept, so that closing the dialog by mistake does not lose a hundred typed cards. */
let draft = "";

/** @param {Context} context */
export function open({ api, session, stage, variants, variant }) {
  const area = withAttributes(make("textarea", "", draft), {
    "aria-label": text("menu.layout"),
    "aria-describedby": "layout-error",
    placeholder: text("layout.example"),
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
  });
  const complaint = withAttributes(make("p", "error"), { id: "layout-error", role: "alert" });
  const select = variantSelect(Object.keys(variants), variant);
  area.addEventListener("input", () => {
    draft = area.value;
    complaint.replaceChildren();
  });

  /** @param {ApiError} error */
  function complain(error) {
    complaint.replaceChildren(...errorWords(error, stage.style.russian));
    const number = error.details.line ?? error.details.lines?.[0];
    if (!number) return;
    const lines = area.value.split("\n");
    const end = lines.slice(0, number).join("\n").length;
    area.focus();
    area.setSelectionRange(end - (lines[number - 1] ?? "").length, end);
  }

  /** @param {File} file */
  async function read(file) {
    try {
      area.value = (await api.upload("decode", file.slice(0, MOST_SENT))).text;
      area.dispatchEvent(new Event("input"));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      complain(error);
    }
  }

  async function play() {
    const [, search, hash] = area.value.match(/^\s*http[^\s?]+(\?[^\s#]*)(\S*)\s*$/) ?? [];
    const link = search && openingOf({ search, hash });
    const layout = { text: [...area.value].slice(0, MOST_SENT).join(""), variant: select.value };
    const [action, body] = link || ["layout", layout];
    const error = await session.open(action, body);
    if (error) complain(error);
    else dialog.close();
  }

  const choices = [
    fileButton(text("layout.file"), read),
    button("button primary", text("layout.play"), play),
  ];
  const dialog = openSheet(
    "layout",
    text("menu.layout"),
    scrolling(make("small", "", text("layout.note")), select, area),
    make("div", "foot", complaint, make("div", "choices", ...choices)),
  );
}
