from pathlib import Path

import pytest

from tests.support.screens import NO_INSETS, Screen, use_screen
from tests.support.views import every_view

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations.flatMap(
  ({id, nodes}) => nodes.map(({target, failureSummary}) => `${id} ${target} ${failureSummary}`))"""

MISFITS = """(insets) => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const shown = (selector) => [...root.querySelectorAll(selector)]
    .filter((e) => e.checkVisibility({visibilityProperty: true}));
  const name = (element) => element.outerHTML.slice(0, 90);
  const faults = [];
  for (const control of shown("button:not([data-handle]), input, select, textarea")) {
    const box = (control.closest("label") ?? control).getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.9) faults.push(`small: ${name(control)}`);
    const isOut = box.left < insets.left || box.right > innerWidth - insets.right + 0.5 ||
      (!control.closest(".scrolls") &&
        (box.top < insets.top || box.bottom > innerHeight - insets.bottom + 0.5));
    if (isOut) faults.push(`off the screen: ${name(control)}`);
    if (control.closest(".scrolls") || control.disabled) continue;
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!control.contains(hit) && !hit?.closest("label, #win, .ending"))
      faults.push(`out of reach: ${name(control)} under ${hit && name(hit)}`);
  }
  for (const element of shown("*")) {
    const hasWords = element.matches("textarea, select, input:not([type])") ||
      [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    const scale = element.getScreenCTM?.().a ?? 1;
    if (hasWords && parseFloat(getComputedStyle(element).fontSize) * scale < 11.95)
      faults.push(`small text: ${name(element)}`);
  }
  const boxes = ".sheet, .scrolls, #dock > *, #overlay > *, header, nav, #rules, button, label";
  for (const box of shown(boxes)) {
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`too wide: ${name(box)}`);
  }
  for (const box of shown(".sheet, #dock > *, nav, #rules")) {
    if (box.scrollHeight > box.clientHeight + 1) faults.push(`too tall: ${name(box)}`);
  }
  if (/undefined|\\{\\w+\\}|NaN/.test(root.innerText)) faults.push("a word is missing");
  return faults;
}"""

# At an ending the stock is gone and the waste cannot play, so a panel may lie on those two.
OVERLAPS = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((e) => e.checkVisibility({visibilityProperty: true}));
  const meet = (one, other) => {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  };
  const panels = shown("#overlay > section, #notice p, #dock > *, nav");
  const inTray = `[data-in="w"], [data-pile="w"], [data-pile="s"], #browse`;
  const needed = shown("[data-card], [data-pile], #browse")
    .filter((e) => !(shown(".ending").length && e.matches(inTray)));
  return panels.flatMap((panel, index) => {
    const under = [...panels.slice(index + 1), ...needed].find((other) => meet(panel, other));
    return under ? [`${panel.outerHTML.slice(0, 40)} covers ${under.outerHTML.slice(0, 60)}`] : [];
  });
}"""

LAPTOP = [Screen(1366, 768)]
UPRIGHT = [
    Screen(360, 640),
    Screen(320, 568),
    Screen(375, 812, NO_INSETS | {"top": 47, "bottom": 34}),
]
EVERY_KIND = [Screen(360, 640), Screen(640, 360), Screen(1024, 768), Screen(1366, 768)]
SIDEWAYS = [Screen(640, 360), Screen(812, 375, {"top": 0, "left": 47, "right": 47, "bottom": 21})]


@pytest.mark.parametrize(
    ("screens", "locale", "theme", "large_text"),
    [
        (LAPTOP, "en", "green", False),
        (UPRIGHT, "ru", "night", False),
        (SIDEWAYS, "ru", "contrast", False),
        (EVERY_KIND, "ru", "green", True),
    ],
    ids=["laptop", "upright", "sideways", "larger text"],
)
@pytest.mark.long
def test_every_view_fits_is_large_enough_covers_nothing_and_passes_axe(
    visit, server, screens, locale, theme, large_text
):
    if not AXE.exists():
        pytest.skip("axe-core needs `npm install`")
    server.choose(theme=theme, large_text=large_text)
    # The other three cases check each theme's colours. This one changes size so often that
    # printing the deck for each would take most of its time.
    player, faults = visit(size=screens[0][:2], locale=locale, prints=not large_text), []
    page = player.page
    for view in every_view(player):
        for screen in reversed(screens):
            use_screen(player, screen)
            found = page.evaluate(MISFITS, screen.insets) + page.evaluate(OVERLAPS)
            faults += [f"{view} at {screen[:2]}: {fault}" for fault in found]
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text("utf-8"))
        faults += [f"{view}: {fault}" for fault in page.evaluate(VIOLATIONS)]
    assert not faults, "\n".join(faults)
