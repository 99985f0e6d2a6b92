import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.forked_server import CAN_FORK, ForkedServer
from tests.support.joined_page import joined_page
from tests.support.player import PAGE_FOLDER, Player
from tests.support.server import Server

# The page asks the server to load the solver ahead of need, which most tests would not use.
# A question to the coach still loads it.
LET_THE_SOLVER_SLEEP = """{
  const {fetch} = window;
  window.fetch = (url, options) =>
    url === "api/wake" ? new Promise(() => {}) : fetch(url, options);
}"""
PATIENCE_MS = 15_000

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            launched = chromium.launch_light(playwright)
        except chromium.NoBrowserError as error:
            pytest.skip(str(error))
        with launched:
            yield launched


@pytest.fixture(scope="session")
def quick_page(tmp_path_factory):
    return joined_page(tmp_path_factory.mktemp("joined"))


@pytest.fixture
def server(request, tmp_path, compiled_solver):
    can_join = "visit" in request.fixturenames and not request.node.get_closest_marker("journey")
    page = request.getfixturevalue("quick_page") if can_join else PAGE_FOLDER
    saves = tmp_path / "saves"
    with ForkedServer(saves, page) if CAN_FORK else Server(saves) as running:
        yield running
        assert "Traceback" not in running.kill()


@pytest.fixture
def visit(browser, server):
    """Give a function that opens the game in a new window, and returns its `Player`.

    A script error, or a request to another host, fails the test. The page is painted only with
    `motion` (cards glide) or `prints` (cards have their faces).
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
            context.add_init_script(chromium.UNPAINTED)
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
