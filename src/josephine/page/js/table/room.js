/** Measures the room that the page gives the table, and scrolls it when the cards need more. */

import { find } from "../dom.js";

/** @import {Geometry, Point} from "./geometry.js" */

const EDGE_PX = 28;
const SCROLL_PX_PER_FRAME = 7;

// A touch screen that reports less width than this must be zoomed in.
const NARROWEST_PHONE = { upright: 320, sideways: 560 };
const USUAL_PHONE = { upright: 412, sideways: 844 };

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

  get isScrolling() {
    return this.#viewport.classList.contains("scrolling");
  }

  /** @param {Geometry} geometry */
  makeRoomFor({ size: { width, height }, overlay }) {
    const { size, floating, ending } = this.measures;
    const [isWider, isTaller] = [width > size.width, height > size.height];
    const scrolls = isWider || isTaller;
    this.#viewport.classList.toggle("scrolling", scrolls);
    Object.assign(this.#table.style, {
      minWidth: isWider ? `${width}px` : "",
      minHeight: isTaller ? `${height}px` : "",
      // Panels stay in sight on a table that scrolls, and it scrolls out from under them.
      marginBottom: scrolls ? `${floating}px` : "",
    });
    const across = Math.min(overlay.width, size.width);
    const view = scrolls && this.#viewport.getBoundingClientRect();
    Object.assign(this.#overlay.style, {
      left: `${view ? view.left + Math.min(overlay.x, size.width - across) : overlay.x}px`,
      width: `${across}px`,
      bottom: `${view ? innerHeight - view.top - size.height + 2 : height - overlay.y - overlay.height}px`,
    });
    this.#overlay.classList.toggle("on-tray", ending > 0);
    this.#table.style.setProperty("--room-height", `${size.height}px`);
  }

  /**
   * Scrolls a little, if a dragged card is near an edge.
   * @param {Point} pointer In the window.
   * @returns {boolean} Whether the table moved.
   */
  scrollTowards({ x, y }) {
    if (!this.isScrolling) return false;
    const viewport = this.#viewport;
    const { left, right, top, bottom } = viewport.getBoundingClientRect();
    const { scrollLeft, scrollTop } = viewport;
    viewport.scrollBy(pull(x, left, right), pull(y, top, bottom));
    return viewport.scrollLeft !== scrollLeft || viewport.scrollTop !== scrollTop;
  }

  #measure() {
    const panels = Math.round(this.#overlay.getBoundingClientRect().height);
    const isOver = this.#overlay.querySelector(".ending:not([hidden])") !== null;
    return {
      size: { width: this.#viewport.clientWidth, height: this.#viewport.clientHeight },
      window: { width: innerWidth, height: innerHeight },
      zoom: greatestZoom(),
      docked: Math.round(this.#dock.getBoundingClientRect().height),
      floating: isOver ? 0 : panels,
      ending: isOver ? panels : 0,
    };
  }
}

/** Guesses the browser's zoom, erring high, since a page cannot tell it from screen density. */
function greatestZoom() {
  if (hasMouse.matches) return devicePixelRatio;
  const held = innerWidth > innerHeight ? "sideways" : "upright";
  return innerWidth < NARROWEST_PHONE[held] ? USUAL_PHONE[held] / innerWidth : 1;
}

/** @type {(at: number, from: number, to: number) => number} */
const pull = (at, from, to) =>
  SCROLL_PX_PER_FRAME * (Number(at > to - EDGE_PX) - Number(at < from + EDGE_PX));
