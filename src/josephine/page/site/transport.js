/** The static site's transport. Until Python is up, it answers for the first table by itself. */

import { readFromTab, writeToTab } from "../js/game/tab-storage.js";
import { build, connection } from "./connection.js";
import { askToKeepSaves, keepOffline } from "./keeping.js";
import { SITE_FOLDER } from "./names.js";
import { showFailure, showProgress, showTrouble } from "./notices.js";
import { readPreview } from "./storage.js";

/** @import {Transport} from "../js/transport/transport.js" */
/** @import {Preview, Report} from "./types.js" */

// Safari has been known never to answer a first request for IndexedDB.
const PREVIEW_MS = 1500;
const WELCOME_ID = "welcome-id";

const preview = firstTable();
const unasked = new Set(["setup", "resume"]);
let isReady = false;

showProgress({ kind: "starting" });
connection.listen(follow);

/** @type {Transport} */
export const transport = {
  async send(name, body, key) {
    if (!isReady) {
      const early = await beforePython(name, body);
      if (early) return { status: 200, body: early };
    }
    const content =
      body instanceof Blob
        ? await body.arrayBuffer().catch(() => null)
        : JSON.stringify(body ?? null);
    if (content === null) return null;
    const answer = await connection.call(name, content, key);
    writeToTab(WELCOME_ID, null);
    if (isWorthKeeping(name, answer.body)) askToKeepSaves(showTrouble);
    return answer;
  },
  site: async () => SITE_FOLDER.href,
};

/**
 * The preview's answer, if it has one. Python is then told which game is on the table.
 * @param {string} name
 * @param {any} body
 */
async function beforePython(name, body) {
  const shown = await preview;
  const isFirst = unasked.delete(name);
  if (name === "setup") return isFirst && shown?.setup;
  if (!shown?.game) return null;
  const { id } = shown.game;
  const isResumed = isFirst && (body.id ?? id) === id;
  // After a reload, the page sends its unsaved gestures before it resumes anything.
  if (isResumed || name.startsWith(`games/${id}/`)) {
    if (shown.isWelcome) connection.call("welcome", JSON.stringify({ id }), "");
    else if (isResumed) connection.call("resume", JSON.stringify({ id, defer_status: true }), "");
    shown.isWelcome = false;
  }
  return isResumed && shown.game;
}

/** @returns {Promise<(Preview & {isWelcome?: boolean}) | null>} */
async function firstTable() {
  const { setup, game } = build.welcome;
  /** @type {Promise<null>} */
  const late = new Promise((resolve) => setTimeout(resolve, PREVIEW_MS, null));
  const kept = await Promise.race([readPreview().catch(() => undefined), late]);
  if (kept === undefined) return { setup, game: { ...game, id: welcomeId() }, isWelcome: true };
  if (kept?.shape !== build.shape) return null;
  return { setup: { ...kept.setup, variants: setup.variants }, game: kept.game };
}

/** It outlasts a reload until Python is up, as the gestures that name it do. */
function welcomeId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  const digits = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0"));
  const id = readFromTab(WELCOME_ID) ?? digits.join("");
  writeToTab(WELCOME_ID, id);
  return id;
}

/**
 * Whether the player now has something to lose.
 * @param {string} name
 * @param {any} answer
 */
const isWorthKeeping = (name, answer) => name.endsWith("/play") && answer.begun && !answer.lesson;

/** @param {Report} report */
function follow(report) {
  if (report.kind === "trouble") showTrouble(report.trouble);
  else if (report.kind !== "failure") showProgress(report);
  // A tab of a newer version has migrated the saves. All is stored, so this one can follow it.
  else if (report.failure === "newer" && isReady) location.reload();
  else showFailure(report.failure);
  if (report.kind === "starting") keepOffline();
  if (report.kind === "ready") isReady = true;
}
