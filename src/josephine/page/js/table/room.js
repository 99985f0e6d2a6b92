/** The room that the page gives the table, and scrolling when the cards need more. */

import { find } from "../dom.js";

/** @import {Point, Size} from "./geometry.js" */

const EDGE_PX = 28;
const SCROLL_PX_PER_FRAME = 7;

const hasMouse = matchMedia("(pointer: fine)");

export class Room {
  #viewport = find("#viewport");
  #overlay = find("#overlay");
  #dock = find("#dock");
  #table;
  measures = this.#measure();

  /**
   * @param {HTMLElement} table
   * @param {(isResized: boolean) => void} onChange False if only a panel on the table has changed.
   */
  constructor(table, onChange) {
    this.#table = table;
    const observer = new ResizeObserver(() => {
      const [before, now] = [this.measures, this.#measure()];
      if (JSON.stringify(now) === JSON.stringify(before)) return;
      this.measures = now;
      onChange(now.size.width !== before.size.width || now.size.height !== before.size.height);
    });
    for (const element of [this.#viewport, this.#overlay]) observer.observe(element);
  }

  /** @param {Size} needed */
  makeRoomFor({ width, height }) {
    const { size } = this.measures;
    const [isWider, isTaller] = [width > size.width, height > size.height];
    this.#table.style.minWidth = isWider ? `${width}px` : "";
    this.#table.style.minHeight = isTaller ? `${height}px` : "";
    this.#viewport.classList.toggle("scrolling", isWider || isTaller);
  }

  /**
   * Scrolls a little, if a dragged card is near an edge.
   * @param {Point} pointer In the window.
   * @returns {boolean} Whether the table moved.
   */
  scrollTowards({ x, y }) {
    const viewport = this.#viewport;
    if (!viewport.classList.contains("scrolling")) return false;
    const { left, right, top, bottom } = viewport.getBoundingClientRect();
    const { scrollLeft, scrollTop } = viewport;
    viewport.scrollBy(pull(x, left, right), pull(y, top, bottom));
    return viewport.scrollLeft !== scrollLeft || viewport.scrollTop !== scrollTop;
  }

  #measure() {
    return {
      size: { width: this.#viewport.clientWidth, height: this.#viewport.clientHeight },
      window: { width: innerWidth, height: innerHeight },
      // No browser tells its zoom from its screen's density. A phone's ratio is all density.
      zoom: hasMouse.matches ? devicePixelRatio : 1,
      docked: Math.round(this.#dock.getBoundingClientRect().height),
      floating: this.#overlay.offsetHeight,
    };
  }
}

/** @type {(at: number, from: number, to: number) => number} */
const pull = (at, from, to) =>
  SCROLL_PX_PER_FRAME * (Number(at > to - EDGE_PX) - Number(at < from + EDGE_PX));
