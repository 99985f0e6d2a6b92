/** Joins the game, the table and the controls. */

import { announceOpening, announceTurn } from "./access/announcer.js";
import { Keyboard } from "./access/keyboard.js";
import { Coach } from "./coach/coach.js";
import { Timeline } from "./dock/timeline.js";
import { Tracker } from "./dock/tracker.js";
import { reportTrouble } from "./dock/trouble.js";
import { Tutorial } from "./dock/tutorial.js";
import { find } from "./dom.js";
import { Api, ApiError } from "./game/api.js";
import { openingOf } from "./game/links.js";
import { Lookback } from "./game/lookback.js";
import { dealingFrames } from "./game/piles.js";
import { Session } from "./game/session.js";
import { Ghosts, hintedMove } from "./table/ghosts.js";
import { Kin } from "./table/kin.js";
import { dealingPace, setSpeed } from "./table/motion.js";
import { Pointer } from "./table/pointer.js";
import { Selection } from "./table/selection.js";
import { Stage } from "./table/stage.js";
import { bindCommands, showGame, showTime, showUsable } from "./ui/bar.js";
import { dismissibleDialog } from "./ui/dialog.js";
import { DoubleTapGuard } from "./ui/double-tap.js";
import { Ending, stateOf } from "./ui/ending.js";
import { LevelOffer } from "./ui/level-offer.js";
import { loadMessages, setLanguage, text } from "./ui/messages.js";
import { Notice } from "./ui/notice.js";
import { Picker } from "./ui/picker.js";
import { Preferences } from "./ui/settings.js";
import { Sounds } from "./ui/sounds.js";
import { offerWasteViewer } from "./ui/waste.js";
import { WayBack } from "./ui/way-back.js";

/** @import {Context, Level, Piles, Snapshot} from "./game/types.js" */

const KEEP_IN_STEP_MS = 2000;
const CLOCK_TICK_MS = 250;
// The solver loads once the cards are dealt, so that it does not compete with them.
const WAKE_MS = 3000;
const BECKON_MS = 300;

/** While the page is being put together, or the table is between two games. */
let isChanging = true;
/** @type {Snapshot | null} The game being played, even while a past one is looked at. */
let inHand = null;

const table = find("#table");
const api = new Api(refresh);
const [setup] = await Promise.all([api.request("setup"), loadMessages()]);

const settings = new Preferences(setup.settings, api, applySettings, explain);
const stage = new Stage(table, refresh);
const notice = new Notice();
const sounds = new Sounds();
const listener = {
  onFrames: (/** @type {Piles[]} */ frames) => stage.play(frames),
  onError: explain,
  onChange: refresh,
};
const session = new Session(api, {
  ...listener,
  onOpened: showOpened,
  onDeleted: (id) => wayBack.noteDeleted(id),
  onTurn: (before, game) => {
    announceTurn(before, game);
    sounds.turn(game);
    coach.noteMove();
    if (game.score) levelOffer.ask();
  },
});
const lookback = new Lookback(api, session, listener);
const wayBack = new WayBack(
  notice,
  (id) => openGame("resume", { id }),
  (steps) => travel("redo", { steps }),
);
const coach = new Coach(api, session, lookback, stage, settings, notice, refresh);
const selection = new Selection(stage, session, refuse, refresh);
const pointer = new Pointer(table, stage, session, selection, reach, refresh);
pointer.onFelt = () => coach.withdrawHint();
const doubleTap = new DoubleTapGuard(refresh);
const ghosts = new Ghosts(stage);
const kin = new Kin(stage);
const ending = new Ending(stage);
const tracker = new Tracker(stage);
const timeline = new Timeline(session, lookback, () => {
  if (session.isLooking && !isChanging) session.open("resume", { id: inHand?.id }).then(explain);
});
const tutorial = new Tutorial(session, settings, openGame);
const picker = new Picker(setup.variants, settings, (action, body) => session.open(action, body));
const levelOffer = new LevelOffer(api, session, changeLevel, refresh);
const menu = dismissibleDialog("#menu");
const wordTrouble = reportTrouble(setup.trouble);

/** @type {Record<string, () => unknown>} */
const commands = {
  undo: () => travel("undo"),
  redo: () => travel("redo"),
  restart: () => travel("restart"),
  new: dealAgain,
  pick: () => api.online && session.game && picker.open(session.game.variant),
  menu: () => menu.showModal(),
  language: () => settings.change({ language: settings.language === "ru" ? "en" : "ru" }),
  tracker: () => {
    tracker.toggle();
    if (tracker.isCrowdedOut) closePanels();
  },
  timeline: () => {
    putDown();
    coach.dismiss();
    timeline.toggle();
  },
  tutorial: () => openGame("lesson", { number: 1 }),
  keys: page("manual", "openKeys"),
  ...Object.fromEntries(
    ["settings", "statistics", "history", "manual", "layout", "share", "saves"].map((name) => [
      name,
      page(name),
    ]),
  ),
  ...coach.commands(closePanels),
};
const keyboard = new Keyboard(stage, session, selection, commands, reach, refuse);
bindCommands(commands);
offerWasteViewer(stage);
isChanging = false;
applySettings();
await openFirstGame();
setTimeout(() => coach.wake(), WAKE_MS);

setInterval(() => showTime(session.clock.elapsed), CLOCK_TICK_MS);
setInterval(() => document.hidden || keepInStep(), KEEP_IN_STEP_MS);
addEventListener("pagehide", () => session.keepTime());
addEventListener("focusin", refresh);
addEventListener("keydown", ({ key }) => key === "Escape" && coach.withdrawHint());
document.addEventListener("visibilitychange", () => {
  refresh();
  keepInStep();
});

function keepInStep() {
  session.keepTime();
  settings.catchUp();
}

async function openFirstGame() {
  const linked = openingOf(location);
  const linkError = linked && (await session.open(...linked));
  const error = session.game ? null : await session.open("resume", { id: history.state?.game });
  if (!session.game) await session.open("deal", {});
  const isNew = !setup.has_played && !settings.chosen.tutorial_seen;
  if (isNew && !linked && session.game?.level) tutorial.offer();
  explain(error ?? linkError);
  refresh();
}

/**
 * A command that opens one of `pages/`, which load only when they are wanted.
 * @param {string} name
 * @param {string} [opener]
 */
function page(name, opener = "open") {
  return async () => {
    if (!api.online || !session.game) return;
    timeline.pause();
    // What is shared is the game's own position, so that is what the table should show.
    if (name === "share" && timeline.isReplaying) lookback.leave();
    else if (name === "share" && lookback.isAway) closePanels();
    const { variants } = setup;
    const { variant } = session.game;
    const parts = { api, session, stage, settings, coach, notice, wayBack };
    /** @type {Context} */
    const context = { ...parts, variants, variant, openGame };
    try {
      await (await import(`./pages/${name}.js`))[opener](context);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      explain(error);
    }
  };
}

/**
 * @param {string} action
 * @param {object} body
 */
async function openGame(action, body) {
  if (api.online) explain(await session.open(action, body));
}

async function dealAgain() {
  await openGame("deal", { variant: session.game?.variant });
  levelOffer.ask();
}

/** @param {Level} level */
async function changeLevel(level) {
  await settings.change({ level });
  dealAgain();
}

/**
 * @param {"undo" | "redo" | "restart"} action
 * @param {{steps?: number}} [body]
 */
function travel(action, body) {
  if (!api.online) return;
  putDown();
  if (isLookingBack()) {
    timeline.pause();
    lookback.look({ undo: lookback.step - 1, redo: lookback.step + 1, restart: 0 }[action]);
    return;
  }
  coach.standBack();
  session.travel(action, body);
}

/** The history's buttons then move the view, and not the game. */
function isLookingBack() {
  return lookback.isAway || timeline.isReplaying;
}

function closePanels() {
  putDown();
  timeline.close();
  coach.dismiss();
}

function putDown() {
  notice.clear();
  pointer.cancel();
  selection.clear();
}

/** The player reaches for the cards. False if they are only being looked at. */
function reach() {
  notice.clear();
  if (isLookingBack()) {
    const playFromHere = find(":is(#timeline, #review):not([hidden]) .primary");
    playFromHere.animate({ scale: [1, 1.08, 1] }, BECKON_MS);
    refuse("looking");
    return false;
  }
  coach.standBack();
  return true;
}

/** @param {Snapshot} game */
function showOpened(game) {
  const before = inHand;
  // The link is dropped, so that a reload does not deal again.
  history.replaceState(history.state, "", location.pathname);
  isChanging = true;
  closePanels();
  if (game.moves === 0 && !session.isLooking) stage.play(dealingFrames(game.piles), dealingPace);
  else stage.play([game.piles]);
  isChanging = false;
  announceOpening(game);
  if (session.isLooking) timeline.replay();
  else wayBack.offer(game, before);
  const cameWithMoves = !game.deal && !game.begun && !game.lesson && !game.moves && game.steps > 0;
  if (cameWithMoves && !session.isLooking && !game.played_on && before?.id !== game.id) {
    notice.offer(text("notice.solution"), text("notice.solution.open"), () => timeline.replay());
  }
}

/** @param {string} code A reason that the page knows without asking the server. */
function refuse(code) {
  notice.tell([text(`refusal.${code}`)]);
  sounds.refusal();
}

/** @param {ApiError | null} error */
function explain(error) {
  if (error) notice.explain(error, stage.style.russian);
  if (error?.reason) sounds.refusal();
}

function applySettings() {
  const { chosen, language, deck } = settings;
  setLanguage(language);
  setSpeed(chosen.speed);
  document.documentElement.dataset.theme = chosen.theme;
  const bar = getComputedStyle(document.documentElement).getPropertyValue("--night");
  find('[name="theme-color"]').setAttribute("content", bar);
  document.body.classList.toggle("four-colour", chosen.four_colour);
  document.body.classList.toggle("left-handed", chosen.left_handed);
  find("#time").hidden = !chosen.clock;
  selection.asksTarget = chosen.ask_target;
  sounds.enabled = chosen.sounds;
  stage.restyle(deck, chosen.left_handed);
  wordTrouble();
  notice.clear();
  refresh();
}

function refresh() {
  if (isChanging) return;
  const { game, clock } = session;
  find("#offline").hidden = api.online;
  table.inert = !api.online;
  if (!game) return;
  if (!session.isLooking) inHand = game;
  // The tab remembers its own game through a reload.
  if (history.state?.game !== inHand?.id) history.replaceState({ game: inHand?.id }, "");
  lookback.update();

  const landed = !session.saving && !stage.moving;
  const begun = game.moves > 0 || clock.elapsed > 0;
  const isLooking = coach.reviewing || lookback.isAway || session.isLooking;
  clock.run(begun && game.status === "playing" && api.online && !document.hidden && !isLooking);
  coach.isOnCall = game.status !== "won" && !game.lesson && !session.isLooking;
  const canUndo = isLookingBack() ? lookback.step > 0 : session.canUndo;
  const canRedo = isLookingBack() ? lookback.step < game.steps : session.canRedo;
  const { isOnCall } = coach;
  showGame(game, lookback.away ?? game.moves);
  showUsable({ undo: canUndo, restart: canUndo, redo: canRedo, hint: isOnCall, coach: isOnCall });
  showTime(clock.elapsed);
  timeline.update();
  coach.update(landed, lookback.isAway);
  tutorial.update(!coach.hasPanel);
  levelOffer.update(landed && !coach.hasPanel && !lookback.isAway);
  tracker.update();
  selection.update();
  const { handles } = keyboard;
  const hasCursor = handles.hasFocus && document.activeElement?.matches(":focus-visible");
  const regarded = selection.hand ?? pointer.regarded ?? (hasCursor ? handles.hand : null);
  kin.show(landed && settings.chosen.light_kin ? regarded : null, setup.variants[game.variant]);
  const pointedOut = [...coach.ghosts, ...(lookback.isAway ? [] : tutorial.ghosts)];
  session.hinted = hintedMove(pointedOut);
  ghosts.show(landed ? pointedOut : []);
  notice.keepClearOf(document.querySelector(".ghost-origin.hint"));
  ending.update(game, landed, coach.hasPanel || session.isLooking, lookback.isAway);
  keyboard.update();
  table.classList.toggle("looking", lookback.isAway);
  document.body.dataset.state = stateOf(game);
  document.body.toggleAttribute("data-busy", !landed || pointer.active || doubleTap.active);
}
