/** A daily's medal, as an image. The words beside it say what it is. */

import { coinSvg, medalSvg } from "../../../art/medals.js";
import { make, withAttributes } from "../../dom.js";
import { addressOf } from "../../table/images.js";
import { icon } from "../../widgets/controls.js";

/** @import {Metal} from "../../../art/medals.js" */

/**
 * @param {"medal" | "coin"} form A coin has no ribbon, and a blank face.
 * @param {Metal} metal
 * @param {boolean} [isLate]
 */
export function medalImage(form, metal, isLate) {
  const src = addressOf(`${form} ${metal}`, () => (form === "coin" ? coinSvg : medalSvg)(metal));
  const image = withAttributes(make("img", ""), { src, alt: "", draggable: "false" });
  return make("span", form, image, isLate ? lateMark() : "");
}

export const lateMark = () => make("i", "late-mark", icon("clock"));
