/** Hands the player a file. */

import { make, withAttributes } from "../dom.js";

const DOWNLOAD_MS = 60_000;

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  withAttributes(make("a", ""), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
