/** Games as addresses. A layout and moves go after the #, where length is no object. */

/** @import {DealBody, GameLink, LinkBody, PuzzleBody} from "../wire.js" */

/**
 * @param {string} site With none, it is a code that "Your own layout" takes.
 * @param {GameLink} link
 */
export function addressOf(site, { variant, deal, daily, layout, moves }) {
  const query = new URLSearchParams({ variant, ...(deal && { deal }), ...(daily && { daily }) });
  const rest = String(new URLSearchParams({ ...(layout && { layout }), ...(moves && { moves }) }));
  return `${site}?${query}${rest && `#${rest.replaceAll("%3A", ":")}`}`;
}

/**
 * @param {string} site
 * @param {number} number
 */
export const puzzleAddress = (site, number) => `${site}?puzzle=${number}`;

/**
 * How to open the game that an address names, if it names one.
 * @param {{search: string, hash: string}} address
 * @returns {["link" | "deal" | "puzzle", LinkBody & DealBody & PuzzleBody] | null}
 */
export function openingOf({ search, hash }) {
  const fields = new URLSearchParams(`${search}&${hash.slice(1)}`);
  if (fields.has("puzzle")) return ["puzzle", { id: fields.get("puzzle") || null }];
  const names = ["variant", "deal", "daily", "layout", "moves"];
  const [variant, deal, daily, layout, moves] = names.map((name) => fields.get(name) || null);
  if (layout || moves) return ["link", { variant, deal, daily, layout, moves: moves ?? "" }];
  return variant || deal ? ["deal", { variant, deal, daily }] : null;
}
