/** Keeps open the dialog that the state names, and no other. */

import { closeDialog } from "../actions/dialogs.js";
import { explain } from "../actions/notices.js";
import { coachDialog } from "../dialogs/coach.js";
import { menuDialog } from "../dialogs/menu.js";
import { pickerDialog } from "../dialogs/picker.js";
import { pileViewer } from "../dialogs/pile-viewer.js";
import { changeWatch, find } from "../dom.js";
import { ApiError, orRefusal } from "../game/api-error.js";
import { language } from "../state/selectors.js";
import { state } from "../state/state.js";
import { redrawNow } from "../state/store.js";
import { onDismiss } from "../widgets/dialog.js";

/** @import {Dialog} from "../widgets/dialog.js" */

/** @type {Record<string, () => Promise<Dialog>>} These load when wanted, and are built each time. */
const BUILT = {
  settings: async () => (await import("../dialogs/settings.js")).settingsDialog(),
  statistics: async () => (await import("../dialogs/statistics/statistics.js")).statisticsDialog(),
  history: async () => (await import("../dialogs/history.js")).historyDialog(),
  manual: async () => (await import("../dialogs/manual/manual.js")).manualDialog(),
  keys: async () => (await import("../dialogs/manual/manual.js")).keysDialog(),
  layout: async () => (await import("../dialogs/layout.js")).layoutDialog(),
  share: async () => (await import("../dialogs/sharing/share.js")).shareDialog(),
  phone: async () => (await import("../dialogs/sharing/phone.js")).phoneDialog(),
  today: async () => (await import("../dialogs/today/today.js")).todayDialog(),
  saves: async () => (await import("../dialogs/saves.js")).savesDialog(),
  school: async () => (await import("../dialogs/school.js")).schoolDialog(),
};

export function dialogsView() {
  /** @type {Record<string, Dialog>} These are in index.html. */
  const fixed = {
    menu: menuDialog(),
    coach: coachDialog(),
    pick: pickerDialog(),
    waste: pileViewer("waste"),
    stock: pileViewer("stock"),
  };
  const [isAnother, languageIsAnother] = [changeWatch(), changeWatch()];
  /** @type {Dialog | null} */
  let shown = null;

  /** @param {Dialog} dialog */
  function makeDismissible(dialog) {
    onDismiss(dialog.element, () => {
      if (shown !== dialog) return;
      closeDialog();
      redrawNow();
    });
  }

  /** @param {Dialog} dialog */
  function show(dialog) {
    shown = dialog;
    dialog.draw?.();
    dialog.element.showModal();
    dialog.onOpened?.();
  }

  function hide() {
    const dialog = shown;
    shown = null;
    dialog?.element.close();
    dialog?.onClosed?.();
    if (dialog && !Object.values(fixed).includes(dialog)) dialog.element.remove();
  }

  /** @param {{name: string}} wanted */
  async function build(wanted) {
    const dialog = await orRefusal(BUILT[wanted.name]()).catch((fault) => {
      // Its script could not be fetched. Left open in the state, it would swallow the keys.
      if (state.dialog === wanted) closeDialog();
      throw fault;
    });
    if (state.dialog !== wanted) return;
    if (dialog instanceof ApiError) {
      closeDialog();
      return explain(dialog);
    }
    const focusedRadio = shown?.element.querySelector("[type=radio]:focus")?.getAttribute("name");
    hide();
    document.body.append(dialog.element);
    makeDismissible(dialog);
    show(dialog);
    if (focusedRadio) find(`[name="${focusedRadio}"]:checked`, dialog.element).focus();
  }

  Object.values(fixed).forEach(makeDismissible);

  return () => {
    const { dialog } = state;
    const [isNew, isReworded] = [isAnother(dialog), languageIsAnother(language())];
    if (isNew) hide();
    if (dialog && dialog.name in BUILT && (isNew || isReworded)) build(dialog);
    else if (dialog && isNew) show(fixed[dialog.name]);
    else shown?.draw?.();
  };
}
