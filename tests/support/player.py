"""Plays the page with a real mouse, through the hooks that the page promises to keep."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import Locator, Page, Route

import josephine
from josephine import Move, Position
from josephine.rules.cards import SUITS, foundation_cards

PAGE_FOLDER = Path(josephine.__file__).parent / "page"

Point = tuple[float, float]

# Returns JSON text, because Playwright is slow to carry nested values.
_READ_TABLE = """() => {
  const table = {};
  for (const {dataset} of document.querySelectorAll("[data-pile]")) {
    table[dataset.pile] ??= {count: 0, cards: []};
    table[dataset.pile].count += Number(dataset.count);
  }
  for (const {dataset} of document.querySelectorAll("[data-card]"))
    table[dataset.in].cards.push([Number(dataset.at), dataset.card]);
  return JSON.stringify(table);
}"""

_READ_BOXES = """() => [...document.querySelectorAll("[data-card]")].map((card) => {
  const {x, y, width, height} = card.getBoundingClientRect();
  return [card.dataset.in, Number(card.dataset.at), x, y, width, height];
})"""

# Finds the point in one call to the browser, where a locator would take four.
_READ_POINT = """([pile, depth, across, down]) => {
  const place = document.querySelector(`[data-pile="${pile}"]`);
  const card = document.querySelector(
    `[data-in="${pile}"][data-at="${place.dataset.count - depth}"]`);
  const {x, y, width, height} = (depth ? card : place).getBoundingClientRect();
  return [x + width * across, y + height * down];
}"""


class Player:
    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        self.url = url

    def open(self, query: str = "") -> None:
        self.page.goto(f"{self.url}/{query}")
        self.wait()

    def wait(self) -> None:
        self.page.wait_for_function("() => !document.body.hasAttribute('data-busy')")

    @property
    def state(self) -> str | None:
        return self.page.get_attribute("body", "data-state")

    @property
    def notice(self) -> Locator:
        return self.page.locator("#notice")

    def count(self, pile: str) -> int:
        return int(self._table()[pile]["count"])

    def card(self, pile: str, depth: int = 1) -> Locator:
        """Find a pile's card, counting from 1 at the playable end."""
        return self.page.locator(f'[data-in="{pile}"][data-at="{self.count(pile) - depth}"]')

    def on_card(self, pile: str, depth: int = 1) -> Point:
        """Return a point on the card's corner, which stays uncovered in any fan."""
        return tuple(self.page.evaluate(_READ_POINT, [pile, depth, 0.12, 0.07]))

    def on_pile(self, pile: str) -> Point:
        return tuple(self.page.evaluate(_READ_POINT, [pile, 0, 0.5, 0.5]))

    def hold(self, start: Point, end: Point) -> None:
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)

    def drag(self, source: str, target: str, count: int = 1) -> None:
        self.hold(self.on_card(source, count), self.on_pile(target))
        self.page.mouse.up()
        self.wait()

    def tap(self, pile: str, depth: int = 1) -> None:
        self.page.mouse.click(*(self.on_pile(pile) if pile == "s" else self.on_card(pile, depth)))
        self.wait()

    def play(self, *moves: Move | str) -> None:
        for move in (Move.parse(str(move)) for move in moves):
            if move.source == "s":
                self.tap("s")
            else:
                self.drag(move.source, move.target, move.count)

    def press(self, action: str) -> None:
        """Press a control in the bar or, if it is not there, in the menu."""
        if self.page.locator(f'[data-action="{action}"]').is_visible():
            self.page.click(f'[data-action="{action}"]')
        else:
            self.page.click('[data-action="menu"]')
            entry = self.page.locator(f'#menu [data-offer="{action}"]')
            # Opened without a click, since the entry may appear under the pointer.
            entry.evaluate("entry => entry.closest('details')?.setAttribute('open', '')")
            entry.click()
        self.page.mouse.move(0, 0)  # else the page waits to see whether it is a double click
        self.wait()

    def consult(self, service: str) -> None:
        """Ask for one of the coach's services."""
        self.press("coach")
        self.page.click(f'#coach [data-offer="{service}"]')

    def choose_file(self, button: str, content: bytes) -> None:
        self.wait()  # or the click could be ignored as the second of a double click
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_role("button", name=button).click()
        chooser.value.set_files({"name": "file.txt", "mimeType": "text/plain", "buffer": content})

    def lay_out(self, text: str) -> None:
        self.press("layout")
        self.page.fill("#layout textarea", text)
        self.page.click("#layout .primary")
        self.wait()

    def stall(self, action: str) -> Callable[[], None]:
        """Keep the next such request from the server until the function returned is called."""
        held: list[Route] = []
        self.page.route(f"**/{action}", lambda route: held.append(route), times=1)

        def release() -> None:
            for _ in range(500):
                if held:
                    return held[0].continue_()
                self.page.wait_for_timeout(20)
            raise AssertionError(f"the page never asked to {action}")

        return release

    def sees(self, position: Position) -> None:
        """Assert that the table shows this position, and no face that the position hides."""
        up = [
            (at, card)
            for suit in SUITS
            for height in position.heights(suit)
            for at, card in enumerate(foundation_cards(suit, height))
        ]
        expected = {
            "s": (len(position.stock), []),
            "w": (len(position.waste), list(enumerate(position.waste))),
            "f": (len(up), sorted(up)),
        }
        for index, name in enumerate(position.column_names()):
            column = position.columns[index]
            expected[name] = (len(column), list(enumerate(column))[position.hidden[index] :])
        shown = {
            pile: (entry["count"], sorted(map(tuple, entry["cards"])))
            for pile, entry in self._table().items()
        }
        assert shown == expected

    def boxes(self) -> list[tuple[Any, ...]]:
        """List each face-up card's pile, index, x, y, width and height on the screen."""
        return sorted(map(tuple, self.page.evaluate(_READ_BOXES)))

    def _table(self) -> Any:
        return json.loads(self.page.evaluate(_READ_TABLE))
