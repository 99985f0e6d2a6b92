/** Joins the game, the table and the controls. */

import { Coach } from "./coach/coach.js";
import { find } from "./dom.js";
import { Api } from "./game/api.js";
import { dealingFrames } from "./game/piles.js";
import { Session } from "./game/session.js";
import { dealingPace } from "./table/motion.js";
import { Pointer } from "./table/pointer.js";
import { Stage } from "./table/stage.js";
import { bindCommands, showGame, showHistory, showTime } from "./ui/bar.js";
import { Ending, stateOf } from "./ui/ending.js";
import { loadMessages, setLanguage, text } from "./ui/messages.js";
import { Notice } from "./ui/notice.js";
import { Picker } from "./ui/picker.js";
import { SettingsPanel } from "./ui/settings.js";
import { offerWasteViewer } from "./ui/waste.js";

/** @import {ApiError} from "./game/api.js" */
/** @import {Snapshot} from "./game/types.js" */

const KEEP_TIME_MS = 2000;
const CLOCK_TICK_MS = 250;
// The solver loads once the cards are dealt, so that it does not compete with them.
const WAKE_MS = 3000;

/** @type {Snapshot | null} The last unfinished game that this tab turned away from. */
let lastLeft = null;

const table = find("#table");
const api = new Api(refresh);
const stage = new Stage(table, refresh);
const notice = new Notice();
const ending = new Ending(stage);
const session = new Session(api, {
  onFrames: (frames) => stage.play(frames),
  onOpened: showOpened,
  onError: explain,
  onChange: refresh,
});
const coach = new Coach(api, session, stage, notice, refresh);
const pointer = new Pointer(table, stage, session, refresh);

const [setup] = await Promise.all([api.request("setup"), loadMessages()]);
const settings = new SettingsPanel(setup.settings, api, applySettings, explain);
const picker = new Picker(setup.levels, settings, deal);
coach.offerMenu(settings);
applySettings();
offerWasteViewer(stage);
bindCommands({
  undo: () => travel("undo"),
  redo: () => travel("redo"),
  restart: () => travel("restart"),
  new: () => api.online && deal("deal", { variant: session.game?.variant }).then(explain),
  pick: () => api.online && session.game && picker.open(session.game.variant),
  settings: () => settings.open(),
  ...coach.commands,
});
table.addEventListener("pointerdown", (event) => {
  if (event.target instanceof Element && event.target.closest("#overlay")) return;
  notice.clear();
  coach.standBack();
});
await openFirstGame();
setTimeout(() => coach.wake(), WAKE_MS);

setInterval(() => showTime(session.clock.elapsed), CLOCK_TICK_MS);
setInterval(() => document.hidden || session.keepTime(), KEEP_TIME_MS);
addEventListener("pagehide", () => session.keepTime());
document.addEventListener("visibilitychange", () => {
  refresh();
  session.keepTime();
});

async function openFirstGame() {
  const link = new URLSearchParams(location.search);
  const wanted = { variant: link.get("variant") || null, deal: link.get("deal") || null };
  const linked = wanted.variant !== null || wanted.deal !== null;
  const linkError = linked ? await session.open("deal", wanted) : null;
  const error = session.game ? null : await session.open("resume", { id: history.state?.game });
  if (!session.game) await session.open("deal", {});
  explain(error ?? linkError);
}

/**
 * @param {"deal" | "daily"} action
 * @param {object} body
 */
function deal(action, body) {
  session.keepTime();
  return session.open(action, body);
}

/**
 * @param {"undo" | "redo" | "restart"} action
 * @param {{steps?: number}} [body]
 */
function travel(action, body) {
  if (!api.online) return;
  notice.clear();
  pointer.cancel();
  coach.standBack();
  session.travel(action, body);
}

/**
 * @param {Snapshot} game
 * @param {Snapshot | null} before
 */
function showOpened(game, before) {
  // The tab remembers its game, and drops the link so that a reload does not deal again.
  history.replaceState({ game: game.id }, "", "/");
  notice.clear();
  pointer.cancel();
  coach.dismiss();
  if (game.moves === 0) stage.play(dealingFrames(game.piles), dealingPace);
  else stage.play([game.piles]);
  if (before?.moves) lastLeft = before.status === "won" ? null : before;
  if (lastLeft) offerWayBack(lastLeft, game);
}

/**
 * New game and Restart ask no questions, so a slip of the hand must cost nothing.
 * @param {Snapshot} left
 * @param {Snapshot} game
 */
function offerWayBack(left, game) {
  if (left.id !== game.id) {
    notice.offer(text("notice.kept", { number: left.deal ?? "" }), text("notice.return"), () =>
      session.open("resume", { id: left.id }).then(explain),
    );
  } else if (game.moves === 0 && game.can_redo) {
    notice.offer(text("notice.restarted"), text("notice.redo"), () =>
      travel("redo", { steps: left.moves }),
    );
  }
}

/** @param {ApiError | null} error */
function explain(error) {
  if (error) notice.explain(error, stage.style.russian);
}

function applySettings() {
  setLanguage(settings.language);
  document.body.classList.toggle("four-colour", settings.deck.fourColour);
  stage.restyle(settings.deck);
  notice.clear();
  refresh();
}

function refresh() {
  const { game, clock } = session;
  find("#offline").hidden = api.online;
  table.inert = !api.online;
  if (!game) return;

  const landed = !session.saving && !stage.moving;
  const begun = game.moves > 0 || clock.elapsed > 0;
  const attending = api.online && !document.hidden && !coach.reviewing;
  clock.run(begun && game.status === "playing" && attending);
  showGame(game);
  showHistory(session);
  showTime(clock.elapsed);
  coach.update(landed);
  ending.update(game, landed, coach.hasPanel);
  document.body.dataset.state = stateOf(game);
  document.body.toggleAttribute("data-busy", !landed || pointer.active);
}
