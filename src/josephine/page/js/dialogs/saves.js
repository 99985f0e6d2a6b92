/** The dialog for export and import. */

import { exportSaves, importSaves } from "../actions/saves.js";
import { areSavesInBrowser, fetchRisk } from "../connection/host.js";
import { changeWatch, make, withAttributes } from "../dom.js";
import { isInsideApp } from "../game/in-app.js";
import { longWorkProgress } from "../panels/long-work.js";
import { hasRussianIndices } from "../state/selectors.js";
import { state } from "../state/state.js";
import { button, fileButton, scrolling } from "../widgets/controls.js";
import { dialogElement } from "../widgets/dialog.js";
import { download } from "../widgets/download.js";
import { errorWords } from "../words/errors.js";
import { text } from "../words/messages.js";
import { copyable } from "./sharing/copyable.js";

/** @import {Backup} from "../state/state.js" */

// A shorter text was typed by mistake. Some phone keyboards paste without a `paste` event.
const SHORTEST_PASTE = 20;

/** @returns {import("../widgets/dialog.js").Dialog} */
export function savesDialog() {
  const status = withAttributes(make("p", ""), { id: "saves-status", role: "status" });
  const progress = longWorkProgress(["import", "export"]);
  const hasChanged = changeWatch();
  const copy = copyable("saves-text", text("saves.export"));
  const exportLabel = text(isInsideApp() ? "saves.export.text" : "saves.export.act");
  const content = scrolling(
    riskAdvice(),
    section(
      "export",
      button("button", exportLabel, () => exportSaves(downloadSaves)),
    ),
    section(
      "import",
      fileButton(text("saves.import.act"), importSaves),
      ...(areSavesInBrowser() ? [pasteField()] : []),
    ),
    status,
    copy.element,
    progress.element,
  );
  copy.element.hidden = true;
  return {
    element: dialogElement("saves", text("menu.saves"), content),
    draw() {
      const { backup } = state.saves;
      progress.draw();
      if (!hasChanged(backup, progress.element.hidden)) return;
      const isError = backup?.kind === "failed" && backup.error.code !== "cancelled";
      status.className = isError ? "error" : "";
      status.replaceChildren(...(backup && progress.element.hidden ? backupInWords(backup) : []));
      copy.element.hidden = backup?.kind !== "copyable";
      copy.show(backup?.kind === "copyable" ? backup.text : "");
      const last = [progress.element, copy.element].find((part) => !part.hidden) ?? status;
      if (backup) last.scrollIntoView({ block: "nearest" });
    },
  };
}

/** Says how this browser may lose the saves, and what to do about it. */
function riskAdvice() {
  const advice = withAttributes(make("p", ""), { id: "saves-risk", hidden: "" });
  fetchRisk().then((risk) => {
    if (!risk) return;
    advice.append(make("b", "", text(`site.risk.${risk}`)), " ", text(`site.risk.${risk}.advice`));
    advice.hidden = false;
  });
  return advice;
}

/** Takes the text that an export gave in a browser that saves no files. */
function pasteField() {
  const label = text("saves.paste");
  const field = withAttributes(make("textarea", ""), { placeholder: label, "aria-label": label });
  field.addEventListener("input", () => {
    if (field.value.length < SHORTEST_PASTE) return;
    importSaves(new Blob([field.value]));
    field.value = "";
    field.blur();
  });
  return field;
}

/** @type {(name: string, ...controls: Node[]) => Node} */
const section = (name, ...controls) =>
  make(
    "section",
    "",
    make("h3", "", text(`saves.${name}`)),
    make("small", "", text(`saves.${name}.note`)),
    ...controls,
  );

/** @param {Backup} backup */
function backupInWords(backup) {
  /** @type {(key: string, count: number) => string} */
  const counted = (key, count) => (count ? ` ${text(key, { count })}` : "");
  if (backup.kind === "working") return [text("saves.working")];
  if (backup.kind === "copyable") {
    return [text("saves.copy"), counted("saves.damaged", backup.damaged)];
  }
  if (backup.kind === "exported") {
    return [
      text("saves.exported", { name: backup.name }),
      counted("saves.damaged", backup.damaged),
    ];
  }
  if (backup.kind === "imported") {
    return [
      text("saves.imported", backup.counts),
      counted("saves.corrected", backup.counts.corrected ?? 0),
    ];
  }
  const { details } = backup.error;
  const game = details.game ? ` ${text("saves.bad_game", details)}` : "";
  return [...errorWords(backup.error, hasRussianIndices()), game];
}

/**
 * @param {string} name
 * @param {string} content
 */
function downloadSaves(name, content) {
  download(new File([content], name, { type: "application/json" }));
}
