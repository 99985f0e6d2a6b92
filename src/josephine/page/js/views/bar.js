/** Draws the bars: what is being played, the move count, the clock, and every button with a command. */

import { COMMANDS } from "../actions/commands.js";
import { closeDialog } from "../actions/dialogs.js";
import { find, setText } from "../dom.js";
import { isAmongFirstGames, notePlayed } from "../game/first-games.js";
import { isExercise } from "../game/outcome.js";
import { WASTE } from "../game/piles.js";
import { formatTime } from "../game/time.js";
import { canCoach, canRedo, canReview, canUndo, elapsedMs, shownStep } from "../state/selectors.js";
import { state } from "../state/state.js";
import { text } from "../words/messages.js";
import { gameDetails, gameTitle } from "../words/titles.js";
import { variantLine, variantName } from "../words/variants.js";

const CLOCK_TICK_MS = 250;
const USABLE = { undo: canUndo, restart: canUndo, redo: canRedo, hint: canCoach, coach: canReview };

export function barView() {
  // A button names its command in `data-action`, or in `data-offer` outside the bar.
  for (const button of document.querySelectorAll("[data-action], [data-offer]")) {
    const name = button.getAttribute("data-action") ?? button.getAttribute("data-offer") ?? "";
    button.addEventListener("click", () => {
      if (button.closest("dialog")) closeDialog();
      COMMANDS[name]();
    });
  }
  setInterval(drawClock, CLOCK_TICK_MS);

  return () => {
    const { game } = state;
    if (!game) return;
    const variant = state.variants[game.variant];
    const mark = game.practice ? "bar.practice" : game.assisted && "bar.assisted";
    setText(find("title"), gameTitle(game, variant));
    setText(find("#game-name"), variantName(variant));
    setText(find("#game-deal"), gameDetails(game, mark ? text(mark) : undefined));
    // A phone's header names a graded deal by its level. Its number is under Share.
    const isGraded = game.level && !game.daily && !isExercise(game);
    const level = isGraded ? [text("bar.level", { level: text(`level.${game.level}`) })] : [];
    setText(find("#game-level"), (isGraded && mark ? [...level, text(mark)] : level).join(" · "));
    find("#game").classList.toggle("graded", Boolean(isGraded));
    setText(find("#game-rule"), variantLine(game.variant, variant));
    setText(find("#moves"), String(shownStep()));
    if (game.moves && !isExercise(game)) notePlayed(game.id);
    const isNewcomer = isAmongFirstGames(game.id);
    const isUntouched =
      !game.moves && !shownStep() && !isExercise(game) && !game.piles[WASTE].length;
    find("#rules").hidden = !(isNewcomer && isUntouched);
    find("#language").hidden = !(isNewcomer && (!game.moves || game.lesson));
    for (const [action, isUsable] of Object.entries(USABLE)) {
      const buttons = `[data-action="${action}"], #menu [data-offer="${action}"]`;
      for (const button of document.querySelectorAll(buttons))
        button.toggleAttribute("disabled", !isUsable());
    }
    find('[data-action="today"]').classList.toggle("due", state.rewards.isDailyDue);
    drawClock();
  };
}

const drawClock = () => state.game && setText(find("#clock"), formatTime(elapsedMs()));
