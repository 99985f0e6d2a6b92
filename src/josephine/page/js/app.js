/** Puts the page together, and starts it. */

import { wakeSolver } from "./actions/coach/coach.js";
import { loadSetup, openFirstGame, showLastTable } from "./actions/play/opening.js";
import { onGameOpened, saveTime } from "./actions/play/queue.js";
import { followOpening } from "./actions/play/way-back.js";
import { keepInStep, noteVisibility, react } from "./actions/reactions.js";
import { changeWatch } from "./dom.js";
import { openingOf } from "./game/links.js";
import { isExercise } from "./game/outcome.js";
import { state } from "./state/state.js";
import { redrawNow, requestRedraw, startRedrawing } from "./state/store.js";
import { transport } from "./transport/chosen.js";
import { pageView } from "./views/page.js";
import { loadMessages } from "./words/messages.js";

const KEEP_IN_STEP_MS = 2000;
// The solver loads once the cards are dealt, so that it does not compete with them.
const WAKE_MS = 3000;
const INPUT_EVENTS = ["pointerdown", "pointerup", "click", "keydown", "input", "change", "submit"];

const { start } = transport;
const tableHasChanged = changeWatch();
let hasStarted = false;

const words = loadMessages();
words.catch(() => dispatchEvent(new Event("lost-file")));
const setup = loadSetup();
if (start?.lastTable) showLastTable(start.lastTable);
await Promise.all([words, start?.lastTable ?? setup]);
const drawPage = pageView();

onGameOpened(followOpening);
// What the player does is drawn within its own event, so `body[data-busy]` is never late.
for (const type of INPUT_EVENTS) addEventListener(type, redrawNow);
startRedrawing(redraw);

// On the site a link comes from a friend, so a newcomer is still offered the tutorial. On a local
// server it comes from the player's own command, which asked for that game.
const offersTutorial = (await setup) && Boolean(start || !openingOf(location));
await openFirstGame(location, history.state?.game, offersTutorial);
hasStarted = true;
start?.finish();
document.addEventListener("visibilitychange", followVisibility);
if (document.hidden !== state.device.isHidden) followVisibility();
requestRedraw();
setTimeout(wakeSolver, WAKE_MS);
setInterval(() => document.hidden || keepInStep(), KEEP_IN_STEP_MS);
addEventListener("pagehide", saveTime);

function followVisibility() {
  noteVisibility(document.hidden);
  redrawNow();
}

function redraw() {
  if (start?.lastTable && !hasStarted) {
    // The last table is only a picture: nothing acts on it, and it stays until the game replaces it.
    if (state.game) drawPage();
    document.body.toggleAttribute("data-busy", true);
    return;
  }
  react();
  drawPage();
  const { game, settings } = state;
  if (!game || isExercise(game) || state.play.isViewing) return;
  if (tableHasChanged(game, settings)) start?.keepTable({ game, settings });
}
