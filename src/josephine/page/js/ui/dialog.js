import { find, make, withAttributes } from "../dom.js";
import { iconButton } from "./controls.js";
import { text } from "./messages.js";

/**
 * A dialog that closes by its cross, by Escape, or by a click outside it.
 * @param {string} selector
 * @returns {HTMLDialogElement}
 */
export function dismissibleDialog(selector) {
  /** @type {HTMLDialogElement} */
  const dialog = find(selector);
  find(".close", dialog).addEventListener("click", () => dialog.close());

  // Selecting text can end outside, and a double click on the opening button lands there.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    if (pressedOutside && event.target === dialog && event.detail < 2) dialog.close();
  });
  return dialog;
}

/**
 * Opens a dialog that is made now, in the present language, and thrown away when it closes.
 * @param {string} id
 * @param {string} title
 * @param {...Node} content
 */
export function openSheet(id, title, ...content) {
  document.getElementById(id)?.remove();
  const heading = withAttributes(make("h2", "", title), { id: `${id}-title` });
  const close = iconButton("close", "close", text("close"), () => {});
  const sheet = make("dialog", "", make("div", "sheet", heading, close, ...content));
  document.body.append(withAttributes(sheet, { id, "aria-labelledby": heading.id }));
  const dialog = dismissibleDialog(`#${id}`);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
  return dialog;
}
