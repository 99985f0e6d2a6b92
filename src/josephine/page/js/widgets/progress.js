/** A line of words over a progress bar, with a button that cancels the work. */

import { make, setText, withAttributes } from "../dom.js";
import { text } from "../words/messages.js";
import { button } from "./controls.js";

/** @param {() => unknown} cancel */
export function cancellableProgress(cancel) {
  const words = withAttributes(make("p", ""), { role: "status" });
  const bar = make("progress", "");
  const stop = button("button", "", cancel);
  const element = make("div", "long-work", make("div", "", words, bar), stop);

  /** @param {{kind: string, progress: number} | undefined} work Hidden without one. */
  function draw(work) {
    element.hidden = !work;
    if (!work) return;
    const label = text(`long_work.${work.kind}`);
    setText(words, label);
    setText(stop, text("long_work.cancel"));
    withAttributes(bar, { value: String(work.progress), "aria-label": label });
  }

  return { element, draw };
}
