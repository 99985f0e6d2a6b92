/** The line under the garden about the card back that a month can earn. */

import { KEEPSAKE_BACKS } from "../../../art/back.js";
import { changeSettings } from "../../actions/settings.js";
import { make, withAttributes } from "../../dom.js";
import { drawnDeck } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { cardDrawing } from "../../table/images.js";
import { toggle } from "../../widgets/controls.js";
import { text } from "../../words/messages.js";

/**
 * Shows the card back that the month can earn or, once it has enough flowers, a switch for using
 * the latest back earned.
 * @param {number} grown How many of the month's days have a bloom or a bud.
 * @param {import("../../wire.js").Today} card
 */
export function keepsakeRow(grown, { well_kept, keepsakes }) {
  const isKept = grown >= well_kept;
  const back = isKept ? KEEPSAKE_BACKS.slice(0, keepsakes).at(-1) : KEEPSAKE_BACKS.at(keepsakes);
  const src = back && cardDrawing(null, { ...drawnDeck(), back });
  const image = src ? withAttributes(make("img", ""), { src, alt: "" }) : "";
  if (isKept && back) {
    const { card_back } = state.settings;
    const usual = card_back === back ? "crimson" : card_back;
    const use = (/** @type {boolean} */ isOn) => changeSettings({ card_back: isOn ? back : usual });
    const [label, note] = [text("garden.kept"), text("garden.kept.use")];
    return [image, toggle("keepsake", label, note, card_back === back, use)];
  }
  const tally = grown ? text("garden.tally", { count: grown }) : text("garden.empty");
  const promise = text(back ? "garden.keepsake" : "garden.swans", { days: well_kept });
  return [image, make("p", "", make("b", "", tally), make("small", "", promise))];
}
