"""Plays a short game in Firefox, and in WebKit, which is Safari's engine.

xvfb-run -a .venv/bin/python -m scripts.check_browsers

It needs Firefox, geckodriver and WebKitWebDriver on the path, as .ci/run installs them.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from josephine import Game, Move, Position, deal
from josephine.solver.backends.native import wait_for_kernel
from tests.support.deal_seven import WIN
from tests.support.server import Server

OPENING, ENDING = 25, 5  # moves of deal 7 that are played in the browser
DIALOGS = ("statistics", "history", "settings", "manual")

_WATCH = """window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));"""
_CARDS = """return [...document.querySelectorAll("[data-card]")]
  .map(({dataset}) => [dataset.in, Number(dataset.at), dataset.card]);"""
_POINT = """const [selector, across, down] = arguments;
const {x, y, width, height} = document.querySelector(selector).getBoundingClientRect();
return [x + width * across, y + height * down].map(Math.round);"""


def program(*names: str) -> str:
    """Find the first of these programs, or exit: given no path, Selenium would download one."""
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(f"{names[0]} is missing")


def firefox() -> Any:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit() -> Any:
    # With no graphics card, compositing makes each move several times slower.
    os.environ["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Window:
    """Plays the page with the mouse through Selenium, using only the page's stable hooks."""

    def __init__(self, driver: Any) -> None:
        self._driver = driver

    def open(self, address: str) -> None:
        self._driver.get(address)
        self._driver.execute_script(_WATCH)
        self.wait_for("body:not([data-busy])")

    def wait_for(self, selector: str) -> None:
        WebDriverWait(self._driver, 60, 0.05).until(
            lambda driver: driver.find_elements("css selector", selector), f"no {selector}"
        )
        assert self._driver.execute_script("return faults") == []

    def press(self, selector: str) -> None:
        self._driver.find_element("css selector", selector).click()
        self.wait_for("body:not([data-busy])")

    def close_dialog(self) -> None:
        self.wait_for("dialog[open]:not(#menu)")
        webdriver.ActionChains(self._driver).send_keys(webdriver.Keys.ESCAPE).perform()
        self.wait_for("body:not(:has(dialog[open]))")

    def play(self, move: Move, position: Position) -> None:
        actions = webdriver.ActionChains(self._driver, duration=30).w3c_actions
        mouse = actions.pointer_action
        if move.source == "s":
            mouse.move_to_location(*self._point('[data-pile="s"]', 0.5, 0.5)).click()
        else:
            at = len(position.face_up(move.source)) - move.count
            card = f'[data-in="{move.source}"][data-at="{at}"]'
            mouse.move_to_location(*self._point(card, 0.12, 0.07)).pointer_down()
            x, y = self._point(f'[data-pile="{move.target}"]', 0.5, 0.5)
            mouse.move_to_location(x, y + 10).move_to_location(x, y).pointer_up()
        actions.perform()
        self.wait_for("body:not([data-busy])")

    def sees(self, position: Position) -> None:
        shown = {tuple(card) for card in self._driver.execute_script(_CARDS) if card[0] != "f"}
        expected = {
            (pile, at, card)
            for pile in ("w", *position.column_names())
            for at, card in enumerate(position.waste if pile == "w" else position.face_up(pile))
        }
        assert shown == expected, shown ^ expected

    def _point(self, selector: str, across: float, down: float) -> Any:
        return self._driver.execute_script(_POINT, selector, across, down)


def play(window: Window, game: Game, moves: list[str]) -> None:
    for move in map(Move.parse, moves):
        window.play(move, game.position)
        game.play(move)
        window.sees(game.position)


def check_opening(window: Window, server: Server) -> None:
    game = Game(deal(7))
    window.open(f"{server.url}/?variant=josephine&deal=7")
    play(window, game, WIN[:OPENING])
    window.press('[data-action="undo"]')
    game.undo()
    window.sees(game.position)
    window.press('[data-action="hint"]')
    window.wait_for("[data-hinted]")
    window.open(server.url)
    window.sees(game.position)
    for name in DIALOGS:
        window.press('[data-action="menu"]')
        window.press("#menu summary")
        window.press(f'#menu [data-offer="{name}"]')
        window.close_dialog()


def check_ending(window: Window, server: Server) -> None:
    game = Game(deal(7))
    for move in WIN[:-ENDING]:
        game.play(move)
    server.lay_out(game.position)
    window.open(server.url)
    play(window, game, WIN[-ENDING:])
    window.wait_for('body[data-state="won"]')


def main() -> None:
    wait_for_kernel()
    for launch in (firefox, webkit):
        with launch() as driver:
            driver.set_window_size(1280, 900)
            for check in (check_opening, check_ending):
                with tempfile.TemporaryDirectory() as saves, Server(Path(saves)) as server:
                    check(Window(driver), server)
            name, version = (driver.capabilities[key] for key in ("browserName", "browserVersion"))
            print(f"In {name} {version}, a game is won.", flush=True)


if __name__ == "__main__":
    main()
