/**
 * Decides which drawn card becomes which card of a new position. Cards have no ids, since an id
 * would betray the stock, so this goes by place and face.
 */

/** @import {Card} from "../game/types.js" */

/** @typedef {{card: Card, pile: string, at: number}} Placed */

/** @type {((placed: Placed) => string | null)[]} */
const LIKENESSES = [
  ({ card, pile, at }) => `${card} ${pile} ${at}`, // stayed put
  ({ card }) => card, // moved
  ({ pile, at }) => `${pile} ${at}`, // turned over
  () => "any", // moved and turned over
];

/**
 * @template {Placed} T
 * @param {T[]} drawn
 * @param {Placed[]} wanted
 * @returns {{partners: Map<Placed, T>, spare: T[]}}
 */
export function matchCards(drawn, wanted) {
  /** @type {Map<Placed, T>} */
  const partners = new Map();
  const spare = new Set(drawn);
  for (const likeness of LIKENESSES) {
    /** @type {Map<string, T[]>} Taken in order, so that a gathered pile keeps its stacking. */
    const alike = new Map();
    for (const candidate of spare) {
      const key = likeness(candidate);
      if (key !== null) alike.set(key, [...(alike.get(key) ?? []), candidate]);
    }
    for (const placed of wanted) {
      const partner = partners.has(placed) ? undefined : alike.get(likeness(placed) ?? "")?.shift();
      if (!partner) continue;
      partners.set(placed, partner);
      spare.delete(partner);
    }
  }
  return { partners, spare: [...spare] };
}
