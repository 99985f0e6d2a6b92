import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.forked_server import CAN_FORK, ForkedServer
from tests.support.player import Player
from tests.support.server import Server

# Loading it costs a server that is not a fork a second. Any question still wakes it.
LET_THE_SOLVER_SLEEP = """{
  const {fetch} = window;
  window.fetch = (url, options) =>
    url === "api/wake" ? new Promise(() => {}) : fetch(url, options);
}"""
# All is laid out and can be pressed, but nothing is painted, which is a third of a test's cost.
UNPAINTED = """{
  delete window.OffscreenCanvas;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    "html, dialog, ::backdrop {opacity: 0 !important} .face {background-image: none !important}");
  document.adoptedStyleSheets = [sheet];
}"""
PATIENCE_MS = 15_000

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            launched = chromium.launch(playwright, *chromium.FEWER_PROCESSES)
        except chromium.NoBrowserError as error:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
        with launched:
            yield launched


@pytest.fixture
def server(tmp_path, compiled_solver):
    with (ForkedServer if CAN_FORK else Server)(tmp_path / "saves") as running:
        yield running
        assert "Traceback" not in running.kill()


@pytest.fixture
def visit(browser, server):
    """Opens the game in a new window. A script error or a request to elsewhere fails the test.

    The page is painted only with `motion` or `prints`.
    """
    contexts, faults = [], []

    def note_console(message):
        # The policy allows no other host, and the browser reports each request that it stops.
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_window(
        position=None, query="", size=(1366, 768), motion=False, prints=False, **options
    ):
        if position:
            server.lay_out(position)
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            reduced_motion="no-preference" if motion else "reduce",
            **{"locale": "en-GB", **options},
        )
        contexts.append(context)
        context.add_init_script(LET_THE_SOLVER_SLEEP)
        if not (motion or prints):
            context.add_init_script(UNPAINTED)
        page = context.new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", faults.append)
        page.on("console", note_console)
        player = Player(page, server.url)
        player.open(query)
        return player

    yield open_window
    for context in contexts:
        context.close()
    assert faults == []
