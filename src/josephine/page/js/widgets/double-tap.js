/**
 * Ignores the second tap of a double tap on a control, so that it neither cancels the first nor
 * presses what has appeared under the finger. Quick taps count only on the cards, in text, and on
 * a button marked `data-repeats`, such as Undo.
 */

// From the end of one press to the start of the next.
const DOUBLE_TAP_MS = 400;
const WOBBLE_PX = 24;
const ACTS_ONCE = "button:not([data-repeats]), a, label, summary, [type=checkbox]";
const PRESSABLE = "button, a, label, summary, input, select, textarea, dialog, .panel";

/** @typedef {{x: number, y: number, control: Element | null}} Tap */

export class DoubleTapGuard {
  /** @type {Tap | null} The last press that was let through. */
  #first = null;
  /** Nonzero while a second tap may follow. */
  #timer = 0;
  #liftedAt = Number.NEGATIVE_INFINITY;
  #isSecond = false;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    addEventListener("pointerdown", (event) => this.#down(event), true);
    addEventListener("pointerup", (event) => this.#up(event), true);
    addEventListener("pointermove", (event) => this.#isNear(event) || this.#forget(), true);
    // Two taps with a key or some typing between them are not a double tap.
    for (const type of ["keydown", "beforeinput"])
      addEventListener(type, () => this.#forget(), true);
    for (const type of /** @type {const} */ (["mousedown", "click", "dblclick"])) {
      // A click made with a key or a screen reader has a `detail` of 0, and always passes.
      addEventListener(type, (event) => this.#isSecond && event.detail && swallow(event), true);
    }
    addEventListener("click", () => this.active && onChange());
  }

  /** Tells whether another tap on the control just pressed would be ignored. */
  get active() {
    const first = this.#first;
    if (!this.#timer || !first?.control) return false;
    return this.#forbids(document.elementFromPoint(first.x, first.y));
  }

  /** @param {PointerEvent} event */
  #down(event) {
    // A busy page may run the timer before it gets to a tap that was made in time.
    const isSoon = this.#timer !== 0 || event.timeStamp - this.#liftedAt < DOUBLE_TAP_MS;
    this.#isSecond = isSoon && this.#isNear(event) && this.#forbids(event.target);
    if (this.#isSecond) {
      swallow(event);
      return;
    }
    this.#forget();
    const control = controlOf(event.target);
    this.#first = { x: event.clientX, y: event.clientY, control };
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (!this.#isNear(event)) return;
    this.#liftedAt = event.timeStamp;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#expire(), DOUBLE_TAP_MS);
  }

  #forget() {
    this.#liftedAt = Number.NEGATIVE_INFINITY;
    this.#expire();
  }

  #expire() {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#first?.control) this.#onChange();
  }

  /** @param {PointerEvent} event */
  #isNear({ clientX, clientY }) {
    const first = this.#first;
    return first !== null && Math.hypot(clientX - first.x, clientY - first.y) < WOBBLE_PX;
  }

  /**
   * Tells whether a second tap on this target must be ignored.
   * @param {EventTarget | null} target
   */
  #forbids(target) {
    const control = controlOf(target);
    return control !== this.#first?.control || control?.matches(ACTS_ONCE) === true;
  }
}

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest(PRESSABLE) : null);

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}
