/** What the player must be told about the saves. */

import { find, setText } from "../dom.js";
import { text } from "../ui/messages.js";

/**
 * @typedef {object} Trouble
 * @property {"set_aside" | "salvaged" | "log_set_aside" | "not_saving"} kind
 * @property {string} path
 */

/**
 * @param {Trouble | null} trouble
 * @returns {() => void} Words it, in the present language.
 */
export function reportTrouble(trouble) {
  const panel = find("#trouble");
  panel.hidden = trouble === null;
  find(".close", panel).hidden = trouble?.kind === "not_saving";
  find(".close", panel).addEventListener("click", () => panel.remove());
  return () => trouble && setText(find("p", panel), text(`trouble.${trouble.kind}`, trouble));
}
