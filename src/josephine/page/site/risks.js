/** How this browser may lose the player's saves, though it stores them now. */

import { isInsideApp } from "../js/game/in-app.js";

/** @typedef {"app" | "insecure" | "iphone" | "safari" | "unpromised"} Risk */

/** Tells whether the game was opened from an icon on Apple's home screen, which has its own saves. */
export const isOnAppleHomeScreen = () => "standalone" in navigator && navigator.standalone === true;

/** @returns {Promise<Risk | null>} */
export async function riskToSaves() {
  if (isInsideApp()) return "app";
  if (isOnAppleHomeScreen()) return null;
  // WebKit, which is every browser on an iPhone, erases a site after seven days without a visit.
  const { userAgent, maxTouchPoints } = navigator;
  if (/iPhone|iPad|Macintosh.*Version\/.*Safari/.test(userAgent)) {
    return maxTouchPoints > 0 ? "iphone" : "safari";
  }
  if (!isSecureContext) return "insecure";
  return (await navigator.storage?.persisted?.().catch(() => false)) ? null : "unpromised";
}

/** Asks the browser never to erase the saves. One that refused may agree once the game is in use. */
export const askToKeepSaves = async () => navigator.storage?.persist?.().catch(() => false);
