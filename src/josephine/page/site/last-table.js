/** The table as it was last seen, which the next visit shows while Python starts. */

import { openingOf } from "../js/game/links.js";
import { build } from "./connection.js";
import { readNote, writeNote } from "./notes.js";

/** @import {KeptTable, LastTable} from "../js/transport/transport.js" */

const NAME = "last table";

/** @type {KeptTable & {shape: string} | null} */
const kept = readNote(NAME);

/** The settings of the last visit, or null on a first one. */
export const lastSettings = kept?.settings ?? null;

/** @type {LastTable | null} It is null unless that is the game which is about to open. */
export const lastTable =
  kept?.shape === build.shape &&
  !openingOf(location) &&
  (history.state?.game ?? kept.game.id) === kept.game.id
    ? { settings: kept.settings, game: kept.game, variants: build.variants }
    : null;

/** @param {KeptTable} table */
export const keepTable = (table) => writeNote(NAME, { ...table, shape: build.shape });
