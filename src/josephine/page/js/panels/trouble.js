/** The panel that tells the player of trouble with the saves. */

import { dismissTrouble } from "../actions/notices.js";
import { find, onClick, setText } from "../dom.js";
import { state } from "../state/state.js";
import { text } from "../words/messages.js";

export function troublePanel() {
  const panel = find("#trouble");
  onClick(".close", dismissTrouble, panel);
  return () => {
    const { trouble } = state.saves;
    panel.hidden = !trouble;
    if (!trouble) return;
    find(".close", panel).hidden = trouble.kind === "not_saving";
    setText(find("p", panel), text(`trouble.${trouble.kind}`, { path: trouble.path }));
  };
}
