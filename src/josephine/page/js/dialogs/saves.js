/** The dialog for export and import. */

import { exportSaves, importSaves } from "../actions/saves.js";
import { changeWatch, make, withAttributes } from "../dom.js";
import { longWorkProgress } from "../panels/long-work.js";
import { hasRussianIndices, language } from "../state/selectors.js";
import { state } from "../state/state.js";
import { button, fileButton, scrolling } from "../widgets/controls.js";
import { dialogElement } from "../widgets/dialog.js";
import { errorWords } from "../words/errors.js";
import { text } from "../words/messages.js";

/** @import {Backup} from "../state/state.js" */

const DOWNLOAD_MS = 60_000;

/** @returns {import("../widgets/dialog.js").Dialog} */
export function savesDialog() {
  const status = withAttributes(make("p", ""), { id: "saves-status", role: "status" });
  const progress = longWorkProgress(["import", "export"]);
  const hasChanged = changeWatch();
  const content = scrolling(
    section(
      "export",
      button("button", text("saves.export.act"), () => exportSaves(download)),
    ),
    section("import", fileButton(text("saves.import.act"), importSaves)),
    status,
    progress.element,
  );
  return {
    element: dialogElement("saves", text("menu.saves"), content),
    draw() {
      const { backup } = state.saves;
      progress.draw();
      if (!hasChanged(backup, progress.element.hidden)) return;
      const isError = backup?.kind === "failed" && backup.error.code !== "cancelled";
      status.className = isError ? "error" : "";
      status.replaceChildren(...(backup && progress.element.hidden ? backupInWords(backup) : []));
      if (backup)
        (progress.element.hidden ? status : progress.element).scrollIntoView({ block: "nearest" });
    },
  };
}

/** @type {(name: string, control: Node) => Node} */
const section = (name, control) =>
  make(
    "section",
    "",
    make("h3", "", text(`saves.${name}`)),
    make("small", "", text(`saves.${name}.note`)),
    control,
  );

/** @param {Backup} backup */
function backupInWords(backup) {
  /** @type {(key: string, count: number) => string} */
  const counted = (key, count) => (count ? ` ${text(key, { count })}` : "");
  if (backup.kind === "working") return [text("saves.working")];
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
  // In English, the error's own words have named the game.
  const game = details.game && language() !== "en" ? ` ${text("saves.bad_game", details)}` : "";
  return [...errorWords(backup.error, hasRussianIndices()), game];
}

/**
 * @param {string} name
 * @param {string} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/json" }));
  withAttributes(make("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
