/**
 * Opens this version's cache, and keeps "shortcuts" in it: unpacked files and the image of Python's
 * memory, which make the next start quicker.
 */

import { VERSION_FOLDER, VERSION_NAME } from "./names.js";

const SHORTCUTS = new URL("shortcuts/", VERSION_FOLDER).href;

/** Resolves to null where the browser keeps no files, as over plain http. */
export const cache = Promise.resolve()
  .then(() => caches.open(VERSION_NAME))
  .catch(() => null);

/** @param {string} name */
export async function readShortcut(name) {
  try {
    return await (await (await cache)?.match(SHORTCUTS + name))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/**
 * Keeps a shortcut, if there is room.
 * @param {string} name
 * @param {BufferSource} content
 */
export async function keepShortcut(name, content) {
  await (await cache)?.put(SHORTCUTS + name, new Response(content)).catch(() => {});
}

export async function forgetShortcuts() {
  const opened = await cache;
  const requests = (await opened?.keys().catch(() => [])) ?? [];
  const shortcuts = requests.filter(({ url }) => url.startsWith(SHORTCUTS));
  await Promise.allSettled(shortcuts.map((request) => opened?.delete(request)));
}
