/** Applies the language, the theme and the other settings that the whole page shows. */

import { changeWatch, find, setText, withAttributes } from "../dom.js";
import { languageAfter } from "../game/languages.js";
import { language } from "../state/selectors.js";
import { state } from "../state/state.js";
import { setLanguage, textIn } from "../words/messages.js";

const LARGER_TEXT = 1.25;

export function appearanceView() {
  const hasChanged = changeWatch();
  return () => {
    const { settings } = state;
    if (!hasChanged(settings)) return;
    setLanguage(language());
    drawLanguageButton();
    document.documentElement.dataset.theme = settings.theme;
    const bar = getComputedStyle(document.documentElement).getPropertyValue("--night");
    find('[name="theme-color"]').setAttribute("content", bar);
    document.body.classList.toggle("four-colour", settings.four_colour);
    document.body.classList.toggle("left-handed", settings.left_handed);
    sizeText(settings.large_text);
    find("#time").hidden = !settings.clock;
  };
}

/**
 * Sets the root font size, from which all text takes its own. It starts from the size chosen in the
 * system or the browser, and stops where the words would crowd out the cards.
 * @param {boolean} isLarger
 */
function sizeText(isLarger) {
  const root = document.documentElement;
  root.style.fontSize = "";
  const wanted = Number.parseFloat(getComputedStyle(root).fontSize) * (isLarger ? LARGER_TEXT : 1);
  root.style.fontSize = `clamp(16px, ${wanted}px, max(20px, 3vmin))`;
}

/** Offers the next language in its own words, for someone who cannot read the present one. */
function drawLanguageButton() {
  const lang = languageAfter(language());
  const label = `${lang.toUpperCase()}: ${textIn(lang, "language.switch")}`;
  const button = withAttributes(find("#language"), { lang, title: label, "aria-label": label });
  setText(button, lang.toUpperCase());
}
