"""A first visit: what the wait looks like, and all that can go wrong before Python is up."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from josephine import deal
from josephine.deals.catalogue import FIRST_DEAL
from josephine.hosts.browser.folder import LISTING
from tests.support.site import PATIENCE, game_after, next_release

# As an iPad's worker sees itself. It has no maxTouchPoints.
NOTE_HELPERS_ON_A_MAC = """{
  Object.defineProperty(navigator, "platform", {value: "MacIntel"});
  const noting = (target, [bytes]) => {
    const helper = new TextDecoder().decode(bytes).match(/trampoline_call|JsvError_Check/);
    if (helper) console.info(`compiled ${helper}`);
  };
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (target, given) => (noting(target, given), new target(...given)),
  });
  WebAssembly.compile = new Proxy(WebAssembly.compile, {
    apply: (target, _, given) => (noting(target, given), target(...given)),
  });
}"""


def loading_says(player, words):
    screen = player.page.locator("#site-loading")
    expect(screen).to_contain_text(words, use_inner_text=True, timeout=PATIENCE)


def test_the_whole_download_is_under_six_megabytes(site):
    files = [path for path in site.rglob("*") if path.is_file() and path.name != LISTING]
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) < 6e6


def test_the_wait_names_the_coming_game_and_fits_the_screen(visit, host):
    player = visit(script="Worker = class { postMessage() {} }", waits=False)
    for link, *words in (
        ("", "Josephine", "an easy deal", "same suit"),
        ("?variant=maria&deal=12", "Maria", "deal 12", "alternating colours"),
        ("?variant=josephine&deal=5&daily=2026-12-26", "daily deal of 26 December"),
        ("?puzzle=3", "puzzle 3"),
        ("?deal=7#challenge=<i>Ann-1074s143m2h0u-won", "<i>Ann won this in 17:54", "2 hints"),
        ("?variant=constructor&deal=<b>&daily=x", "Josephine", "the game from your link"),
    ):
        player.page.goto(f"{host.url}/{link}", wait_until="commit")
        for expected in words:
            loading_says(player, expected)
    player.page.goto(f"{host.url}/?variant=forty-thieves-8&deal=31217288")
    player.page.click("text=Русский")
    loading_says(player, "Вас ждёт расклад")
    for width, height in ((360, 640), (640, 360), (1366, 768)):
        player.page.set_viewport_size({"width": width, "height": height})
        for part in player.page.locator("#site-loading > :visible").all():
            expect(part).to_be_in_viewport(ratio=0.99)


def test_no_webassembly_is_named_before_anything_is_downloaded(visit, host):
    loading_says(visit(script="delete window.WebAssembly", waits=False), "Lockdown Mode")
    assert not any(path.endswith(".packed") for path in host.asked)


def test_webassembly_that_fails_gets_its_true_cause(visit, host):
    for error, words in (
        ("WebAssembly.CompileError('bad opcode')", "could not run the game’s WebAssembly"),
        ("RangeError('Out of memory')", "not enough memory"),
    ):
        host.run_first_in_worker(
            f"WebAssembly.instantiateStreaming = async () => {{ throw new {error}; }};"
        )
        player = visit(script="delete Navigator.prototype.serviceWorker", waits=False)
        loading_says(player, words)
        expect(player.page.locator("#site-failure button")).to_be_in_viewport()


@pytest.mark.parametrize(("touch_points", "helpers"), [(0, 2), (5, 0)], ids=["Mac", "iPad"])
def test_an_ipad_is_spared_the_code_that_crashes_ios_18(visit, host, touch_points, helpers):
    # Both helpers are made before Python starts, so there is no need to wait for it.
    host.run_first_in_worker(
        NOTE_HELPERS_ON_A_MAC + "Object.defineProperty(Object.prototype, 'finalizeBootstrap',"
        " {set() {}, get: () => () => { console.info('past both'); close(); throw 0; }});"
    )
    touch = f"Object.defineProperty(navigator, 'maxTouchPoints', {{value: {touch_points}}})"
    page, lines = visit(script=touch, waits=False).page, []
    page.on("console", lambda line: lines.append(line.text))
    page.wait_for_event("console", lambda line: line.text == "past both")
    assert len({line for line in lines if line.startswith("compiled")}) == helpers


def test_a_first_download_outlasts_cuts_and_a_release(visit, host, tmp_path):
    host.altered["site/storage.js"] = None  # of the worker itself
    player = visit("?variant=josephine&deal=7", waits=False)
    loading_says(player, "Waiting for a connection")
    player.page.click("text=Русский")

    host.altered.clear()
    host.bytes_left = sum(path.stat().st_size for path in host.version.rglob("*.packed")) * 6 // 100
    player.page.wait_for_function("() => document.querySelector('#site-status progress').value")
    loading_says(player, "Ждём подключения")

    host.folder = next_release(host.version, tmp_path)
    host.bytes_left = None
    player.wait_for_python()
    assert host.version.name in player.page.evaluate("document.baseURI")
    player.sees(deal(7))
    assert player.ask("setup")["settings"]["language"] == "ru"
    # Someone who came by a link is offered the tutorial too, and then gets that deal back.
    player.page.click("#welcome .primary")
    player.page.click("#tutorial-skip")
    expect(player.page.locator("#tutorial")).to_be_hidden()
    player.wait()
    player.sees(deal(7))


def test_over_plain_http_it_plays_and_saves_and_says_what_is_lacking(visit, context, host):
    def serve(route):
        path = re.sub(r"http://home.test/|\?.*", "", route.request.url) or "index.html"
        route.fulfill(path=host.folder / path)

    context.route("http://home.test/**", serve)
    player = visit(url="http://home.test")
    player.tap("s")
    player.open()
    player.sees(game_after(FIRST_DEAL, ["s"]).position)
    player.win_a_game()
    expect(player.page.locator("#site-notice")).to_contain_text("needs the network")
