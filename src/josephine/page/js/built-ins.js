/** Supplies the built-ins that the page uses and Firefox 100 lacks. */

if (!Array.prototype.findLastIndex) {
  Object.defineProperty(Array.prototype, "findLastIndex", {
    /**
     * @this {unknown[]}
     * @param {(item: unknown, index: number, items: unknown[]) => unknown} matches
     */
    value(matches) {
      let index = this.length - 1;
      while (index >= 0 && !matches(this[index], index, this)) index--;
      return index;
    },
  });
}

// The styles and the keyboard both go by the attribute.
if (!("inert" in HTMLElement.prototype)) {
  Object.defineProperty(HTMLElement.prototype, "inert", {
    get() {
      return this.hasAttribute("inert");
    },
    set(inert) {
      this.toggleAttribute("inert", Boolean(inert));
    },
  });
}
