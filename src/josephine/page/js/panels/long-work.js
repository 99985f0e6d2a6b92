/** The progress of long work: below the table, or in the dialog that began it. */

import { cancelLongWork } from "../connection/long-work.js";
import { find } from "../dom.js";
import { state } from "../state/state.js";
import { cancellableProgress } from "../widgets/progress.js";

/** @import {LongWork} from "../state/state.js" */

/** @param {LongWork["kind"][]} kinds It shows the first of these that is under way. */
export function longWorkProgress(kinds) {
  const current = () =>
    kinds.flatMap((kind) => state.longWork.filter((work) => work.kind === kind)).at(0);
  const { element, draw } = cancellableProgress(() => {
    const work = current();
    if (work) cancelLongWork(work);
  });
  return { element, draw: () => draw(current()) };
}

export function longWorkPanel() {
  const panel = find("#long-work");
  const { element, draw } = longWorkProgress(["opening", "import", "export"]);
  panel.append(element);
  return () => {
    draw();
    panel.hidden = element.hidden || ["layout", "saves"].includes(state.dialog?.name ?? "");
  };
}
