/** The menu. Its entries are in index.html. */

import { admitsPhones } from "../connection/host.js";
import { find } from "../dom.js";

/** @returns {import("../widgets/dialog.js").Dialog} */
export function menuDialog() {
  /** @type {HTMLDialogElement} */
  const element = find("#menu");
  find('[data-offer="phone"]', element).hidden = !admitsPhones();
  const more = find("details", element);
  more.addEventListener("toggle", () => more.scrollIntoView({ block: "nearest" }));
  return {
    element,
    onClosed: () => more.removeAttribute("open"),
  };
}
