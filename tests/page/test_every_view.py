import os
from pathlib import Path

import pytest

from tests.support.views import every_view

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations.flatMap(
  ({id, nodes}) => nodes.map(({target, failureSummary}) => `${id} ${target} ${failureSummary}`))"""

MISFITS = """() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const shown = (selector) => [...root.querySelectorAll(selector)]
    .filter((e) => e.checkVisibility());
  const name = (element) => element.outerHTML.slice(0, 90);
  const faults = [];
  for (const control of shown("button:not([data-handle]), input, select, textarea")) {
    const box = (control.closest("label") ?? control).getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.9) faults.push(`small: ${name(control)}`);
    const isOut = box.left < 0 || box.right > innerWidth + 0.5 ||
      (!control.closest(".scrolls") && (box.top < 0 || box.bottom > innerHeight + 0.5));
    if (isOut) faults.push(`off the screen: ${name(control)}`);
  }
  const boxes = ".sheet, .scrolls, #dock > *, #overlay > *, nav, button:not(#browse), label";
  for (const box of shown(boxes)) {
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`too wide: ${name(box)}`);
  }
  for (const box of shown(".sheet, #dock > *, nav")) {
    if (box.scrollHeight > box.clientHeight + 1) faults.push(`too tall: ${name(box)}`);
  }
  if (/undefined|\\{\\w+\\}|NaN/.test(root.innerText)) faults.push("a word is missing");
  return faults;
}"""


@pytest.mark.parametrize(
    ("size", "locale", "theme"),
    [((1366, 768), "en", "green"), ((360, 640), "ru", "night"), ((640, 360), "ru", "contrast")],
    ids=str,
)
@pytest.mark.long
def test_every_view_fits_has_large_controls_and_passes_axe(visit, server, size, locale, theme):
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("axe-core needs `npm install`")
    server.choose(theme=theme)
    player, faults = visit(size=size, locale=locale), {}
    for view in every_view(player):
        if not player.page.evaluate("'axe' in window"):
            player.page.evaluate(AXE.read_text("utf-8"))
        faults[view] = player.page.evaluate(MISFITS) + player.page.evaluate(VIOLATIONS)
    report = "\n".join(f"{view}: {fault}" for view, found in faults.items() for fault in found)
    assert not report, report
