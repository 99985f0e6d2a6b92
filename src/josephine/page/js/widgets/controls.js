/** The small controls that dialogs are made of. */

import { make, withAttributes } from "../dom.js";
import { text } from "../words/messages.js";
import { variantName } from "../words/variants.js";

/** @import {VariantView} from "../wire.js" */

/** @param {string} name One of those in icons.svg. */
export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.append(withAttributes(use, { href: `icons.svg#${name}` }));
  return withAttributes(svg, { "aria-hidden": "true" });
}

/**
 * @param {string} className
 * @param {string | Node} content
 * @param {() => unknown} act
 */
export function button(className, content, act) {
  const element = withAttributes(make("button", className, content), { type: "button" });
  element.addEventListener("click", act);
  return element;
}

/**
 * @param {string} className
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} act
 */
export const iconButton = (className, name, label, act) =>
  withAttributes(button(className, icon(name), act), { "aria-label": label, title: label });

/**
 * Makes a row of radio buttons.
 * @param {string} name
 * @param {string} label
 * @param {[string, ...(string | Node)[]][]} options Each one's value, and then what it shows.
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export function segments(name, label, options, chosen, choose) {
  const labels = options.map(([value, ...shown]) => {
    const radio = withAttributes(make("input", ""), { type: "radio", name, value });
    radio.checked = value === chosen;
    radio.addEventListener("change", () => choose(value));
    return make("label", "", radio, make("span", "", ...shown));
  });
  const group = make("div", "segments", ...labels);
  return withAttributes(group, { role: "radiogroup", "aria-label": label });
}

/**
 * @param {string} name
 * @param {string} label
 * @param {string} note
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
export function toggle(name, label, note, checked, change) {
  const box = withAttributes(make("input", ""), { type: "checkbox", name });
  box.checked = checked;
  box.addEventListener("change", () => change(box.checked));
  const words = make("span", "", make("b", "", label), note && make("small", "", note));
  return make("label", "setting", words, box);
}

/**
 * @param {Record<string, VariantView>} variants
 * @param {string} chosen
 * @param {(variant: string) => unknown} [choose]
 */
export function variantSelect(variants, chosen, choose) {
  const options = Object.entries(variants).map(([id, each]) => new Option(variantName(each), id));
  const select = withAttributes(make("select", "", ...options), { "aria-label": text("variant") });
  select.value = chosen;
  select.addEventListener("change", () => choose?.(select.value));
  return select;
}

/**
 * Makes a button that asks for a file.
 * @param {string} label
 * @param {(file: File) => unknown} take
 */
export function fileButton(label, take) {
  const input = withAttributes(make("input", ""), { type: "file", hidden: "" });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    if (file) take(file);
    // So that the same file can be chosen again, once it is mended.
    input.value = "";
  });
  return make(
    "span",
    "file",
    button("button", label, () => input.click()),
    input,
  );
}

/** @param {...(Node | string)} content */
export const scrolling = (...content) =>
  withAttributes(make("div", "scrolls", ...content), { tabindex: "0" });
