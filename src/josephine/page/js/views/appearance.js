/** The language, the theme and the other settings that the whole page shows. */

import { changeWatch, find } from "../dom.js";
import { language } from "../state/selectors.js";
import { state } from "../state/state.js";
import { setLanguage } from "../words/messages.js";

export function appearanceView() {
  const hasChanged = changeWatch();
  return () => {
    const { settings } = state;
    if (!hasChanged(settings)) return;
    setLanguage(language());
    document.documentElement.dataset.theme = settings.theme;
    const bar = getComputedStyle(document.documentElement).getPropertyValue("--night");
    find('[name="theme-color"]').setAttribute("content", bar);
    document.body.classList.toggle("four-colour", settings.four_colour);
    document.body.classList.toggle("left-handed", settings.left_handed);
    find("#time").hidden = !settings.clock;
  };
}
