/** The static site's transport: carries calls to the worker, and acts on what the worker reports. */

import { isExercise, isOwnWin } from "../js/game/outcome.js";
import { readFromTab, writeToTab } from "../js/game/tab-storage.js";
import { connection } from "./connection.js";
import { keepTable, lastTable } from "./last-table.js";
import { closeLoading, showFailure, showProgress, takeChosenLanguage } from "./loading.js";
import { SITE_FOLDER } from "./names.js";
import { showDamage, showRisk, showTrouble } from "./notices.js";
import { followRelease, keepOffline } from "./offline.js";
import { askToKeepSaves, isOnAppleHomeScreen, riskToSaves } from "./risks.js";

/** @import {Transport} from "../js/transport/transport.js" */
/** @import {Report, StorageReport} from "./types.js" */

// Set from a reload that was made to regain the storage, until a write has succeeded.
const RECOVERING = "recovering-storage";

let isPlaying = false;
let isStoring = true;
/** The home screen's game has no saves yet, and the player may look for the browser's in it. */
let isEmptyOnHomeScreen = false;
let announceReady = () => {};
const ready = new Promise((resolve) => {
  announceReady = () => resolve(null);
}).then(saveChosenLanguage);

connection.listen(follow);
connection.start();

/** @type {Transport} */
export const transport = {
  async send(name, body, key) {
    await ready;
    const content =
      body instanceof Blob
        ? await body.arrayBuffer().catch(() => null)
        : JSON.stringify(body ?? null);
    if (content === null) return null;
    const answer = await connection.call(name, content, key);
    if (answer.status === 200) noteAnswer(name, answer.body);
    return answer;
  },
  site: async () => SITE_FOLDER.href,
  async risk() {
    return isEmptyOnHomeScreen ? "empty" : riskToSaves();
  },
  start: {
    lastTable,
    keepTable: (table) => isStoring && keepTable(table),
    finish() {
      isPlaying = true;
      closeLoading();
      if (isEmptyOnHomeScreen) showRisk("empty");
    },
  },
};

async function saveChosenLanguage() {
  const language = takeChosenLanguage();
  if (language) await connection.call("settings", JSON.stringify({ language }), "");
}

/**
 * Warns of what may become of the saves, once the player has a win to lose.
 * @param {string} name
 * @param {any} answer
 */
async function noteAnswer(name, answer) {
  if (name === "setup") isEmptyOnHomeScreen = isOnAppleHomeScreen() && !answer.has_played;
  if (!/\/(play|finish)$/.test(name) || !isOwnWin(answer) || isExercise(answer)) return;
  await askToKeepSaves();
  showRisk(await riskToSaves());
}

/** @param {Report} report */
function follow(report) {
  switch (report.kind) {
    case "storage":
      return followStorage(report);
    case "damaged":
      return showDamage();
    case "failure":
      // A tab of a newer version has migrated the saves. All is stored, so this one can follow it.
      if (report.failure === "newer" && isPlaying) return location.reload();
      return showFailure(report);
    case "ready":
      announceReady();
      return isPlaying && closeLoading();
    case "starting":
      keepOffline();
      return showProgress(report);
    case "disconnected":
      followRelease();
      return showProgress(report);
    case "downloading":
      return showProgress(report);
  }
}

/**
 * Shows whether moves are being stored, or reloads the page to regain the storage.
 *
 * On iOS, a connection that was lost in the background stays lost until the page reloads. The
 * report comes before the answer to the call that failed. So that move is still in the page's
 * queue, which outlasts a reload, and is then played again.
 * @param {StorageReport} report
 */
function followStorage({ trouble, mayReload, hasWritten }) {
  isStoring = !trouble;
  if (isStoring && hasWritten) writeToTab(RECOVERING, null);
  if (trouble !== "lost" || !mayReload || !claimReload()) return showTrouble(trouble);
  connection.stop();
  showProgress({ kind: "starting" });
  location.reload();
}

/** Returns whether a reload is worth trying: the page would load again, and none has just failed. */
function claimReload() {
  const canLoad = navigator.onLine || navigator.serviceWorker?.controller;
  if (!canLoad || readFromTab(RECOVERING)) return false;
  writeToTab(RECOVERING, true);
  // Where the tab's storage is blocked, the queue would be lost too.
  return readFromTab(RECOVERING) === true;
}
