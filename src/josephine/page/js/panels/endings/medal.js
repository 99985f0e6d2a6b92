/** A daily's medal, as an image. The words beside it say what it is. */

import { medalSvg } from "../../../art/medals.js";
import { make } from "../../dom.js";
import { picture } from "../../table/pictures.js";
import { icon } from "../../widgets/controls.js";

/** @import {Metal} from "../../../art/medals.js" */

/**
 * @param {Metal} metal
 * @param {boolean} [isLate]
 */
export function medalImage(metal, isLate) {
  const image = picture(`medal ${metal}`, () => medalSvg(metal));
  return make("span", "medal", image, isLate ? make("i", "late-mark", icon("clock")) : "");
}
