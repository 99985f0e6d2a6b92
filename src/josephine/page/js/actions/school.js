/** Ways into the school's chapters, and out of them to a friendly deal. */

import { state } from "../state/state.js";
import { openDialog } from "./dialogs.js";
import { tell } from "./notices.js";
import { openGame } from "./play/opening.js";

/** @import {ChapterView} from "../wire.js" */

/** @param {ChapterView["idea"] | "first"} idea */
export const openChapter = (idea) => openDialog("school", idea);

/**
 * Deals a chapter's game, with a reminder of its idea.
 * @param {ChapterView} chapter
 */
export async function openFriendlyDeal({ idea, variant, deal }) {
  await openGame("deal", { variant, deal });
  if (state.game?.deal === deal) tell(`idea.${idea}.text`);
}
