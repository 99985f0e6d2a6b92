/** Saving a change of settings, and following those made on other devices. */

import { call } from "../connection/api.js";
import { ApiError, orRefusal } from "../game/api-error.js";
import { state } from "../state/state.js";
import { update, updateIn } from "../state/store.js";
import { explain } from "./notices.js";

/** @import {Settings} from "../wire.js" */

/** @type {Promise<void> | null} */
let saving = null;
let isFetching = false;

/**
 * @param {Partial<Settings>} changes
 * @returns {Promise<void>} Resolves once they are saved.
 */
export function changeSettings(changes) {
  update({ settings: { ...state.settings, ...changes } });
  updateIn("saves", { unsentSettings: { ...state.saves.unsentSettings, ...changes } });
  saving ??= save();
  return saving;
}

/** Takes up what was changed in another tab, or on another device. */
export async function refreshSettings() {
  if (saving || isFetching) return;
  const { settings } = state;
  isFetching = true;
  // Ignore a failure: a device that has lost its access is told so at its next move.
  const setup = await call("setup", undefined).catch(() => null);
  isFetching = false;
  if (!setup || state.settings !== settings) return;
  if (JSON.stringify(setup.settings) !== JSON.stringify(settings)) {
    update({ settings: setup.settings });
  }
}

/** Saves the changes one call at a time, so that an earlier choice never overwrites a later one. */
async function save() {
  do {
    const changes = state.saves.unsentSettings;
    updateIn("saves", { unsentSettings: {} });
    const outcome = await orRefusal(call("settings", changes));
    if (outcome instanceof ApiError) explain(outcome);
  } while (Object.keys(state.saves.unsentSettings).length > 0);
  saving = null;
}
