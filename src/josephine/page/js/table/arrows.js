/** The arrows that show the next moves of a line. */

import { withAttributes } from "../dom.js";
import { isColumn } from "../game/piles.js";

/** @import {Arrow} from "../wire.js" */
/** @import {Ghost} from "../game/types.js" */
/** @import {Geometry, Point} from "./geometry.js" */

const FAN = 0.28; // in card heights: the step down a column to a card that is not there yet
const BEND = 0.16; // of an arrow's length
const LEAST_RADIUS = 9;
// More cannot be read on a phone.
const MOST_ARROWS = 2;

/**
 * Draws the next moves of the ghost's line, numbered if it has several.
 * @param {Geometry} geometry
 * @param {Ghost} ghost
 * @returns {Element[]} One drawing, or none without a line.
 */
export function arrowsOf(geometry, { tone, line = [], made = 0 }) {
  if (line.length === 0) return [];
  const radius = Math.max(LEAST_RADIUS, geometry.card.width * 0.13);
  /** @type {Point[]} */
  const taken = [];
  const parts = line.slice(made, made + MOST_ARROWS).map((move, index) => {
    const label = String(made + index + 1);
    const half = halfWidthOf(label, radius);
    const { x, y } = clearOf(
      taken,
      pointOn(geometry, move.source, move.leaves, radius),
      radius * 2,
    );
    const from = { x: Math.min(Math.max(x, half), geometry.size.width - half), y };
    taken.push(from);
    return [shaft(from, landingOf(geometry, move, radius), radius), badge(from, label, radius)];
  });
  const drawing = shape("svg", { class: `arrows ${tone}` });
  drawing.style.setProperty("--radius", `${radius}px`);
  // The shafts are drawn first, so that none crosses a number.
  drawing.append(...parts.map(([each]) => each));
  if (line.length > 1) drawing.append(...parts.map(([, each]) => each));
  return [drawing];
}

/** @type {(label: string, radius: number) => number} */
const halfWidthOf = (label, radius) => (label.length > 1 ? 1.9 * radius : radius);

/**
 * Returns the middle of what shows of a card, or of the place that it will have.
 * @param {Geometry} geometry
 * @param {string} pile
 * @param {number} at
 * @param {number} radius Of a number.
 * @returns {Point}
 */
function pointOn({ spots, homes, sideways }, pile, at, radius) {
  const [spot, next] = [spots[pile][at], spots[pile][at + 1]];
  const { width, height } = spot ?? homes[pile];
  if (!spot) {
    const last = spots[pile].at(-1);
    const beyond = isColumn(pile) ? at - spots[pile].length + (last ? 1 : 0) : 0;
    const { x, y } = last ?? homes[pile];
    return { x: x + width / 2, y: y + height * (0.62 + FAN * beyond) };
  }
  // A tile is all rank and suit, so its number stands on its edge.
  if (spot.isTile) {
    return sideways
      ? { x: spot.x + width + radius / 2, y: spot.y + height / 2 }
      : { x: spot.x + width / 2, y: spot.y - radius / 2 };
  }
  // A covered card's rank is at its top left, and must stay readable.
  if (next && next.y > spot.y) {
    return { x: spot.x + width * 0.84, y: (spot.y + Math.min(next.y, spot.y + height)) / 2 };
  }
  return { x: spot.x + width / 2, y: spot.y + height * 0.62 };
}

/** @type {(geometry: Geometry, move: Arrow, radius: number) => Point} */
function landingOf(geometry, { target, lands }, radius) {
  if (!isColumn(target)) return pointOn(geometry, target, geometry.spots[target].length, radius);
  const { y } = pointOn(geometry, target, Math.max(lands - 1, 0), radius);
  return { x: geometry.homes[target].x + geometry.card.width / 2, y };
}

/** @type {(taken: Point[], point: Point, gap: number) => Point} */
function clearOf(taken, point, gap) {
  const isFree = taken.every(({ x, y }) => Math.hypot(x - point.x, y - point.y) >= gap * 0.9);
  return isFree ? point : clearOf(taken, { x: point.x - gap / 3, y: point.y + gap / 3 }, gap);
}

/** @type {(from: Point, to: Point, size: number) => SVGElement} */
function shaft(from, to, size) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  // A level arrow sags, away from the indices. One that comes back sags deeper.
  const bend = across >= 0 ? BEND : -1.7 * BEND;
  const via = { x: from.x + across / 2 - down * bend, y: from.y + down / 2 + across * bend };
  const heading = Math.atan2(to.y - via.y, to.x - via.x);
  const [left, right] = [heading + 0.5, heading - 0.5].map(
    (angle) => `${to.x - 1.2 * size * Math.cos(angle)} ${to.y - 1.2 * size * Math.sin(angle)}`,
  );
  const tip = `${to.x} ${to.y}`;
  const d = `M${from.x} ${from.y}Q${via.x} ${via.y} ${tip}M${left}L${tip}L${right}`;
  return shape("g", {}, shape("path", { d, class: "edge" }), shape("path", { d }));
}

/** @type {(at: Point, label: string, radius: number) => SVGElement} */
function badge({ x, y }, label, radius) {
  const half = halfWidthOf(label, radius);
  const box = { x: -half, y: -radius, width: 2 * half, height: 2 * radius, rx: radius };
  const sizes = Object.fromEntries(Object.entries(box).map(([name, size]) => [name, `${size}`]));
  const place = { transform: `translate(${x} ${y})` };
  return shape("g", place, shape("rect", sizes), shape("text", {}, label));
}

/** @type {(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]) => SVGElement} */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.append(...children);
  return withAttributes(element, attributes);
}
