/** The static site's transport. Until Python is up, it answers for the first table by itself. */

import { Connection } from "./connection.js";
import { askToKeepSaves, keepOffline } from "./keeping.js";
import { showFailure, showProgress, showTrouble } from "./notices.js";
import { readPreview } from "./storage.js";

/** @import {Transport} from "../js/transport/transport.js" */
/** @import {Build, Preview, Report} from "./types.js" */

// Safari has been known never to answer a first request for IndexedDB.
const PREVIEW_MS = 1500;

/** @type {Build} */
const build = JSON.parse(document.getElementById("build")?.textContent ?? "");
const connection = new Connection(build, follow);
const preview = firstTable();
const unasked = new Set(["setup", "resume"]);
let isReady = false;

// Pyodide needs a browser of about the same age as this.
if (typeof DecompressionStream === "function") connection.start();
else showFailure("old");
showProgress({ kind: "starting" });

/** @type {Transport} */
export const transport = {
  async send(name, body, key) {
    if (body instanceof Blob) {
      const bytes = await body.arrayBuffer().catch(() => null);
      return bytes && connection.call(name, bytes, key);
    }
    const early = !isReady && unasked.delete(name) && (await answerEarly(name, body));
    if (early) return { status: 200, body: early };
    const answer = await connection.call(name, JSON.stringify(body ?? null), key);
    if (isWorthKeeping(name, answer.body)) askToKeepSaves(warn);
    return answer;
  },
};

/**
 * @param {string} name
 * @param {{id?: string | null}} [body]
 */
async function answerEarly(name, body) {
  const shown = await preview;
  if (!shown) return null;
  if (name === "setup") return shown.setup;
  const { game } = shown;
  if (!game || (body?.id && body.id !== game.id)) return null;
  // Python makes the same game the one in hand, before it sees any gesture.
  connection.call(shown.isWelcome ? "welcome" : "resume", JSON.stringify({ id: game.id }), "");
  return game;
}

/** @returns {Promise<(Preview & {isWelcome?: boolean}) | null>} */
async function firstTable() {
  const { setup, game } = build.welcome;
  /** @type {Promise<null>} */
  const late = new Promise((resolve) => setTimeout(resolve, PREVIEW_MS, null));
  const kept = await Promise.race([readPreview().catch(() => undefined), late]);
  if (kept === undefined) return { setup, game: { ...game, id: newGameId() }, isWelcome: true };
  if (kept?.shape !== build.shape) return null;
  return { setup: { ...kept.setup, variants: setup.variants }, game: kept.game };
}

function newGameId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Whether the player now has something to lose.
 * @param {string} name
 * @param {any} answer
 */
const isWorthKeeping = (name, answer) => name.endsWith("/play") && answer.begun && !answer.lesson;

/** @param {Report} report */
function follow(report) {
  if (report.kind === "trouble") warn(report.trouble);
  else if (report.kind !== "failure") showProgress(report);
  // A tab of a newer version has migrated the saves. All is stored, so this one can follow it.
  else if (report.failure === "newer" && isReady) location.reload();
  else showFailure(report.failure);
  if (report.kind === "starting") keepOffline();
  if (report.kind === "ready") isReady = true;
}

/** @param {Parameters<typeof showTrouble>[0]} trouble */
function warn(trouble) {
  showTrouble(trouble, () => connection.call("export", "{}", ""));
}
