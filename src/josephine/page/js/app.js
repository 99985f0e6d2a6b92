/** Puts the page together, and starts it. */

import { wakeSolver } from "./actions/coach/coach.js";
import { loadSetup, openFirstGame } from "./actions/play/opening.js";
import { onGameOpened, saveTime } from "./actions/play/queue.js";
import { followOpening } from "./actions/play/way-back.js";
import { keepInStep, noteVisibility, react } from "./actions/reactions.js";
import { redrawNow, startRedrawing } from "./state/store.js";
import { pageView } from "./views/page.js";
import { loadMessages } from "./words/messages.js";

const KEEP_IN_STEP_MS = 2000;
// The solver loads once the cards are dealt, so that it does not compete with them.
const WAKE_MS = 3000;
const INPUT_EVENTS = ["pointerdown", "pointerup", "click", "keydown", "input", "change", "submit"];

const words = loadMessages();
words.catch(() => dispatchEvent(new Event("lost-file")));
const [isNewcomer] = await Promise.all([loadSetup(), words]);
const drawPage = pageView();

onGameOpened(followOpening);
// What the player does is drawn within its own event, so `body[data-busy]` is never late.
for (const type of INPUT_EVENTS) addEventListener(type, redrawNow);
document.addEventListener("visibilitychange", () => {
  noteVisibility(document.hidden);
  redrawNow();
});
startRedrawing(() => {
  react();
  drawPage();
});

await openFirstGame(location, history.state?.game, isNewcomer);
setTimeout(wakeSolver, WAKE_MS);
setInterval(() => document.hidden || keepInStep(), KEEP_IN_STEP_MS);
addEventListener("pagehide", saveTime);
