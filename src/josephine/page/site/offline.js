/** Has the browser keep the game's files, and follows the host to its newest release. */

import { SITE_FOLDER, VERSION_FOLDER, VERSION_NAME } from "./names.js";

// An installed game may stay open for weeks.
const UPDATE_MS = 6 * 3600 * 1000;

let isKeeping = false;
let isLookingForRelease = false;

// While any tab holds this, the service worker keeps the files of its version.
navigator.locks
  ?.request(VERSION_NAME, { mode: "shared" }, () => new Promise(() => {}))
  .catch(() => {});

/** Has the service worker store this version, and fetch the next when there is one. */
export function keepOffline() {
  if (isKeeping) return;
  isKeeping = true;
  register();
  setInterval(register, UPDATE_MS);
  addEventListener("online", register);
}

/**
 * Reloads the page if the host now has another release, and so has deleted the files of this one.
 * Call it when a download fails.
 */
export async function followRelease() {
  if (isLookingForRelease) return;
  isLookingForRelease = true;
  // A service worker answers for the index, so it has to hear of the release first.
  if (navigator.serviceWorker?.controller) await register();
  const index = await fetch(SITE_FOLDER, { cache: "reload", signal: AbortSignal.timeout(20_000) })
    .then((response) => response.text())
    .catch(() => "");
  const folder = index.match(/\bv-[0-9a-f]{12}\//)?.[0];
  if (folder && !VERSION_FOLDER.href.endsWith(folder)) location.reload();
  else isLookingForRelease = false;
}

/** Registers anew each time, since a browser forgets a first service worker that failed to install. */
async function register() {
  try {
    const script = new URL("service-worker.js", SITE_FOLDER);
    const registration = await navigator.serviceWorker.register(script, { updateViaCache: "none" });
    registration.active?.postMessage(VERSION_NAME);
    if (!registration.installing) await registration.update();
  } catch {
    // Without one, as in some private windows, the game plays but needs the network to start.
  }
}
