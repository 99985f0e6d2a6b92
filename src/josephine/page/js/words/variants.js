/** Describes a variant from its rules, unless `messages/` has a name, a line or odds for it. */

import { hasMessage, text } from "./messages.js";

/** @import {VariantView} from "../wire.js" */

/** @param {VariantView} variant */
export const variantName = ({ id, name }) =>
  hasMessage(`variant.${id}.name`) ? text(`variant.${id}.name`) : name;

/**
 * Gives a variant's rules in one line.
 * @param {string} id
 * @param {VariantView} variant
 */
export function variantLine(id, variant) {
  if (hasMessage(`variant.${id}.line`)) return text(`variant.${id}.line`);
  return text(variant.runs_move ? "rules.line.whole" : "rules.line.single", {
    columns: text("rules.columns", { count: variant.columns }),
    build: text(`rules.build.${variant.build}`),
  });
}

/**
 * Says how many of a variant's deals can be won, or "" if that is not known.
 * @param {string} id
 */
export const variantOdds = (id) =>
  hasMessage(`variant.${id}.odds`) ? text(`variant.${id}.odds`) : "";
