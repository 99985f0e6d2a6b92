/** A variant in words. Its descriptor is enough: `messages/` may add a name, a line and odds. */

import { hasMessage, text } from "./messages.js";

/** @import {VariantView} from "../wire.js" */

/** @param {VariantView} variant */
export const variantName = ({ id, name }) =>
  hasMessage(`variant.${id}.name`) ? text(`variant.${id}.name`) : name;

/**
 * Which suits build on each other, as a part of a message's key.
 * @param {VariantView} variant
 */
export const buildRuleOf = ({ goes_on }) => ["suit", "colour", "other"][goes_on.H.length - 1];

/**
 * Its rules in one line.
 * @param {string} id
 * @param {VariantView} variant
 */
export function variantLine(id, variant) {
  if (hasMessage(`variant.${id}.line`)) return text(`variant.${id}.line`);
  return text(variant.runs_move ? "rules.line.whole" : "rules.line.single", {
    columns: text("rules.columns", { count: variant.columns }),
    build: text(`rules.build.${buildRuleOf(variant)}`),
  });
}

/**
 * How many of its deals can be won, or "" if that is not known.
 * @param {string} id
 */
export const variantOdds = (id) =>
  hasMessage(`variant.${id}.odds`) ? text(`variant.${id}.odds`) : "";
