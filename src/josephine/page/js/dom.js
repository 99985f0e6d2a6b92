/** Small helpers for making and changing elements. */

/**
 * Returns the element that matches the selector, and throws if there is none.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {{x: number, y: number, width: number, height: number}} box
 */
export function setBox(element, { x, y, width, height }) {
  Object.assign(element.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

/**
 * Sets a node's text only if it differs, so that nothing is laid out or read out again.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string>} attributes
 */
export function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * Makes a function that compares its arguments with those of its last call, by identity. A view
 * uses one to draw only when something has changed.
 * @returns {(...parts: unknown[]) => boolean} Whether any part differs from the last call's.
 */
export function changeWatch() {
  /** @type {unknown[]} */
  let last = [];
  return (...parts) => {
    const hasChanged = parts.some((part, index) => part !== last[index]);
    last = parts;
    return hasChanged;
  };
}

/**
 * @param {string} selector
 * @param {() => unknown} act
 * @param {ParentNode} [within]
 */
export function onClick(selector, act, within) {
  find(selector, within).addEventListener("click", () => act());
}
