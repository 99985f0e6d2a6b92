/** Games as addresses. A layout and moves go after the #, where length is no object. */

/** @typedef {{variant: string, deal: string | null, layout: string | null, moves: string}} Link */

/** @param {Link} link */
export function addressOf({ variant, deal, layout, moves }) {
  const query = new URLSearchParams({ variant, ...(deal && { deal }) });
  const rest = String(new URLSearchParams({ ...(layout && { layout }), ...(moves && { moves }) }));
  return `${location.origin}/?${query}${rest && `#${rest.replaceAll("%3A", ":")}`}`;
}

/**
 * How to open the game that an address names, if it names one.
 * @param {{search: string, hash: string}} address
 * @returns {[string, object] | null}
 */
export function openingOf({ search, hash }) {
  const fields = new URLSearchParams(`${search}&${hash.slice(1)}`);
  const [variant, deal, layout, moves] = ["variant", "deal", "layout", "moves"].map(
    (name) => fields.get(name) || null,
  );
  if (layout || moves) return ["link", { variant, deal, layout, moves: moves ?? "" }];
  return variant || deal ? ["deal", { variant, deal }] : null;
}
