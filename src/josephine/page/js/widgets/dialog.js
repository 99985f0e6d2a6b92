/** What every dialog has in common. */

import { find, make, withAttributes } from "../dom.js";
import { text } from "../words/messages.js";
import { iconButton } from "./controls.js";

/**
 * @typedef {object} Dialog
 * @property {HTMLDialogElement} element
 * @property {() => void} [draw] Makes it follow the state while it is open.
 * @property {() => void} [onOpened]
 * @property {() => void} [onClosed]
 */

/**
 * Calls `dismiss` at the dialog's cross, at Escape, and at a click outside it.
 * @param {HTMLDialogElement} dialog
 * @param {() => void} dismiss
 */
export function onDismiss(dialog, dismiss) {
  find(".close", dialog).addEventListener("click", dismiss);
  // A file chooser's own "cancel" bubbles up to here too.
  dialog.addEventListener("cancel", ({ target }) => target === dialog && dismiss());
  // A browser may also close it unasked.
  dialog.addEventListener("close", () => dialog.open || dismiss());

  // A click outside counts only if it began there, since selecting text can end outside. Nor
  // does the second click of a double click on the button that opened the dialog.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    if (pressedOutside && event.target === dialog && event.detail < 2) dismiss();
  });
}

/**
 * Makes a dialog's element, with its title and its cross.
 * @param {string} id
 * @param {string} title
 * @param {...Node} content
 */
export function dialogElement(id, title, ...content) {
  const heading = withAttributes(make("h2", "", title), { id: `${id}-title` });
  const close = iconButton("close", "close", text("close"), () => {});
  const element = make("dialog", "", make("div", "sheet", heading, close, ...content));
  return withAttributes(element, { id, "aria-labelledby": heading.id });
}
