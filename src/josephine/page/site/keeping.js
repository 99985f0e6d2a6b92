/** Asks the browser to keep the game's files and the player's saves. */

import { ownName, SITE_FOLDER, VERSION_NAME } from "./names.js";

// An installed game may stay open for weeks.
const UPDATE_MS = 6 * 3600 * 1000;

let isRegistered = false;
let hasAsked = false;

// While any tab holds this, the service worker keeps the files of its version.
navigator.locks
  ?.request(VERSION_NAME, { mode: "shared" }, () => new Promise(() => {}))
  .catch(() => {});

/** Has the service worker store this version, and fetch the next when there is one. */
export async function keepOffline() {
  if (isRegistered) return;
  isRegistered = true;
  try {
    const script = new URL("service-worker.js", SITE_FOLDER);
    const registration = await navigator.serviceWorker.register(script, { updateViaCache: "none" });
    const update = () => registration.update().catch(() => {});
    registration.active?.postMessage(VERSION_NAME);
    if (!registration.installing) update();
    setInterval(update, UPDATE_MS);
    addEventListener("online", update);
  } catch {
    // Without one, as in some private windows, the game plays but needs the network to start.
  }
}

/**
 * Tells of a refusal once on each device.
 * @param {(trouble: "refused" | "insecure") => void} warn
 */
export async function askToKeepSaves(warn) {
  if (hasAsked) return;
  hasAsked = true;
  const note = ownName("refusal told");
  const isTold = attempt(() => localStorage.getItem(note));
  // Asked on every visit, since a browser may relent once the game is installed or often played.
  if ((await navigator.storage?.persist?.().catch(() => false)) || isTold) return;
  attempt(() => localStorage.setItem(note, "yes"));
  warn(isSecureContext ? "refused" : "insecure");
}

/**
 * @template T
 * @param {() => T} use Of `localStorage`, which throws where it is blocked or full.
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
