import { find } from "../dom.js";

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
