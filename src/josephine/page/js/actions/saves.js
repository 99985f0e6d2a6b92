/** Exporting and importing the saves, and deleting a game from them. */

import { call } from "../connection/api.js";
import { withProgress } from "../connection/long-work.js";
import { ApiError, orRefusal } from "../game/api-error.js";
import { isInsideApp } from "../game/in-app.js";
import { dayOf } from "../game/time.js";
import { state } from "../state/state.js";
import { updateIn } from "../state/store.js";
import { openDialog } from "./dialogs.js";
import { explain, offer, tell } from "./notices.js";
import { enqueueOpening, saveTime } from "./play/queue.js";
import { changeSettings } from "./settings.js";

/** @import {Backup} from "../state/state.js" */

const LARGEST_FILE = 1_000_000_000;

/** @param {(name: string, content: string) => void} download Hands the file to the player. */
export const exportSaves = (download) =>
  runBackup(async () => {
    await saveTime();
    const { text, damaged } = await withProgress("export", (options) =>
      call("export", {}, { ...options, once: true }),
    );
    if (isInsideApp()) return { kind: "copyable", text, damaged: damaged.length };
    const name = `josephine-${dayOf(new Date())}.json`;
    download(name, text);
    return { kind: "exported", name, damaged: damaged.length };
  });

/** @param {Blob} file */
export const importSaves = (file) =>
  runBackup(async () => {
    if (file.size > LARGEST_FILE) throw new ApiError({ error: "import.large" });
    const counts = await withProgress("import", (options) =>
      call("import", file, { ...options, once: true }),
    );
    await changeSettings((await call("setup", undefined)).settings);
    await enqueueOpening("resume", state.game?.steps ? { id: state.game.id } : {});
    return { kind: "imported", counts };
  });

/** @param {() => Promise<Backup>} work */
async function runBackup(work) {
  if (state.saves.backup?.kind === "working") return;
  updateIn("saves", { backup: { kind: "working" } });
  const outcome = await orRefusal(work());
  updateIn("saves", {
    backup: outcome instanceof ApiError ? { kind: "failed", error: outcome } : outcome,
  });
  // The player may have closed the dialog and played on.
  if (state.dialog?.name === "saves") return;
  if (outcome instanceof ApiError) explain(outcome);
  else if (outcome.kind === "imported") tell("saves.imported", outcome.counts);
  else if (outcome.kind === "exported") tell("saves.exported", { name: outcome.name });
  else offer("saves.copy.ready", "saves.copy.show", () => showBackup(outcome));
}

/** @param {Backup} backup */
function showBackup(backup) {
  openDialog("saves");
  updateIn("saves", { backup });
}

/**
 * Deletes a game, or brings it back.
 * @param {string} id
 * @param {boolean} isDeleted
 * @returns {Promise<ApiError | null>} Why that could not be done.
 */
export async function setDeleted(id, isDeleted) {
  const route = isDeleted ? "games/{game_id}/delete" : "games/{game_id}/restore";
  const outcome = await orRefusal(call(route, {}, { id }));
  if (outcome instanceof ApiError) return outcome;
  updateIn("saves", { deletedGame: isDeleted ? id : null });
  return null;
}
