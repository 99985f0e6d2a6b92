/** A text to take away, with a button that copies it. */

import { make, withAttributes } from "../../dom.js";
import { button } from "../../widgets/controls.js";
import { text } from "../../words/messages.js";

/**
 * @param {string} id
 * @param {string} label
 */
export function copyable(id, label) {
  const area = withAttributes(make("textarea", ""), { id, readonly: "", "aria-label": label });
  const copy = button("button primary", text("share.copy"), copyText);
  const buttons = withAttributes(make("div", "choices", copy), { "aria-live": "polite" });

  async function copyText() {
    // Over the home network the page is not a secure context, so only `execCommand` can copy.
    const copied = await (navigator.clipboard?.writeText(area.value) ?? Promise.reject()).then(
      () => true,
      () => {
        area.select();
        return document.execCommand("copy");
      },
    );
    if (copied) copy.textContent = text("share.copied");
  }

  /** @param {string} content */
  function show(content) {
    area.value = content;
    copy.textContent = text("share.copy");
  }

  return { element: make("div", "copyable", area, buttons), area, copy, copyText, show };
}
