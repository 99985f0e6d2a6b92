"""Nothing is lost to a second tab, a frozen one, or storage that fails."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.many_games import EXPORT
from tests.support.site import PLAY_ENDLESS, game_after

HOLD_THE_LOCK = """() => new Promise((held) => {
  navigator.locks.request(`josephine ${location.pathname} saves`, () => new Promise(() => held()))
    .catch(() => {});
})"""
CLEAR = """() => new Promise((done) => {
  indexedDB.deleteDatabase(`josephine ${location.pathname} saves`).onsuccess = () => done();
})"""
# The fault comes after the first block of a commit has been put.
FAIL_WRITES = """(name) => {
  self.put ??= IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...given) {
    const request = put.apply(this, given);
    if (name) throw new DOMException("", name);
    return request;
  };
}"""
# What iOS does to the worker of a tab in the background, until the page reloads.
LOSE_THE_CONNECTION = """() => {
  IDBDatabase.prototype.transaction = () => { throw new DOMException("", "InvalidStateError"); };
  indexedDB.open = () => {
    const request = {error: new DOMException("", "UnknownError")};
    setTimeout(() => request.onerror());
    return request;
  };
}"""
HOLD_THE_TURN = """() => {
  navigator.locks.request = (...given) => new Promise(() => { self.beginTurn = given[2]; });
}"""
# A full quota makes the worker drop its memory image, which the later tests are glad of.
KEEP_THE_IMAGE = "() => { Cache.prototype.delete = async () => {}; }"
# So many calls wait at all times that a worker which put them first would do nothing else.
POLL_WITHOUT_PAUSE = """async () => {
  const {transport} = await import(new URL("js/transport/chosen.js", document.baseURI));
  const poll = () => transport.send("progress", {key: "none"}, "").then(poll);
  for (let count = 0; count < 20; count++) poll();
}"""


def in_worker(player, script, argument=None):
    player.page.workers[-1].evaluate(script, argument)


def moves_of(player, game_id):
    return player.ask("view", {"id": game_id})["moves"]


def exported_steps(player):
    player.page.click("#site-accept")
    with player.page.expect_download() as download:
        player.page.click("#saves :text('Save to a file')")
    player.page.keyboard.press("Escape")
    return [len(game["steps"]) for game in json.loads(download.value.path().read_bytes())["games"]]


@pytest.mark.parametrize("has_locks", [True, False])
def test_two_tabs_that_write_at_once_lose_no_step(revisit, has_locks):
    one = revisit()
    first = one.begin_endless()
    one.play_endless(first, 2)
    other = revisit()
    second = other.begin_endless()
    assert first != second
    for tab in () if has_locks else (one, other):
        in_worker(tab, "delete WorkerNavigator.prototype.locks")
    for tab, game_id in ((one, first), (other, second)):
        tab.page.evaluate(f"(given) => {{ playing = ({PLAY_ENDLESS})(given); }}", [game_id, 30])
    for tab in (one, other):
        tab.page.evaluate("playing")
    one.open()
    assert (moves_of(one, first), moves_of(one, second)) == (32, 30)
    assert one.page.locator("#site-notice").is_hidden()


def test_a_frozen_tab_locks_nobody_out_and_then_resumes(revisit):
    frozen = revisit("?variant=josephine&deal=7")
    frozen.tap("s")
    frozen.page.evaluate(HOLD_THE_LOCK)
    devtools = frozen.page.context.new_cdp_session(frozen.page)
    devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
    other = revisit()
    other.tap("s")
    assert other.count("w") == 2
    other.page.close()
    devtools.send("Page.setWebLifecycleState", {"state": "active"})
    frozen.page.wait_for_selector('[data-pile="w"][data-count="2"]')
    frozen.wait()
    frozen.tap("s")
    assert frozen.ask("resume", {})["moves"] == 3


def test_with_no_storage_play_goes_on(visit, host):
    remove = "for (const name of ['indexedDB', 'caches']) Object.defineProperty(self, name, {get() { throw new DOMException('', 'SecurityError'); }});"  # noqa: E501
    host.run_first_in_worker(remove)
    player = visit(script=remove)
    player.play("s", "s")
    expect(player.page.locator("#site-notice")).to_contain_text("is not saving")
    assert exported_steps(player) == [2]
    player.tap("s")
    expect(player.page.locator("#site-notice")).to_contain_text("Moves are not being saved")


def test_a_failed_write_tears_nothing_and_is_marked_until_it_is_made_up_for(revisit):
    player = revisit()
    notice, game_id = player.page.locator("#site-notice"), player.begin_endless()
    player.play_endless(game_id, 3)
    in_worker(player, KEEP_THE_IMAGE)
    in_worker(player, FAIL_WRITES, "QuotaExceededError")
    player.play_endless(game_id, 4)
    expect(notice).to_contain_text("no room")
    assert 7 in exported_steps(player)
    expect(notice).to_contain_text("Moves are not being saved")
    expect(player.page.locator("#site-close")).to_be_hidden()

    in_worker(player, FAIL_WRITES, "")
    expect(notice).to_be_hidden(timeout=30_000)
    player.play_endless(game_id, 1)
    in_worker(player, FAIL_WRITES, "QuotaExceededError")
    player.play_endless(game_id, 5)
    expect(notice).to_be_visible()
    player.open()
    assert moves_of(player, game_id) == 8
    expect(notice).to_be_hidden()


def test_polling_does_not_starve_an_export_while_storage_is_full(revisit):
    player = revisit()
    in_worker(player, KEEP_THE_IMAGE)
    in_worker(player, FAIL_WRITES, "QuotaExceededError")
    added = player.ask("import", EXPORT.read_bytes())["added"]
    player.page.evaluate(POLL_WITHOUT_PAUSE)
    assert len(json.loads(player.ask("export", {})["text"])["games"]) >= added > 0


def test_a_lost_connection_is_regained_with_every_shown_move(revisit):
    player = revisit("?variant=josephine&deal=7", script="setInterval = () => {}")
    for draws in (3, 6):
        player.tap("s")
        # Python is held until both taps have been shown.
        in_worker(player, HOLD_THE_TURN)
        in_worker(player, LOSE_THE_CONNECTION)
        for _ in range(2):
            player.page.mouse.click(*player.on_pile("s"))
        with player.page.expect_navigation():
            in_worker(player, "() => { beginTurn(); }")
        player.wait_for_python()
        player.sees(game_after(7, "s" * draws).position)
        expect(player.page.locator("#site-notice")).to_be_hidden()
    assert revisit().count("w") == 6


def test_storage_that_a_reload_does_not_mend_is_marked_and_not_called_full(revisit):
    player = revisit("?variant=josephine&deal=7")
    player.page.on("worker", lambda worker: worker.evaluate(FAIL_WRITES, "UnknownError"))
    in_worker(player, FAIL_WRITES, "UnknownError")
    with player.page.expect_navigation():
        player.page.mouse.click(*player.on_pile("s"))
    player.wait_for_python()
    player.tap("s")
    player.sees(game_after(7, "ss").position)
    expect(player.page.locator("#site-notice")).to_contain_text("has stopped saving")
    assert exported_steps(player) == [2]


def test_saves_cleared_under_an_open_tab_are_written_again(revisit):
    player = revisit()
    game_id = player.begin_endless()
    player.play_endless(game_id, 3)
    player.page.evaluate(CLEAR)
    player.play_endless(game_id, 1)
    player.open()
    assert moves_of(player, game_id) == 4


def test_a_worker_that_dies_is_replaced(revisit):
    player = revisit("?variant=josephine&deal=7")
    player.tap("s")
    with player.page.expect_worker():
        player.page.workers[0].evaluate("() => { setTimeout(() => { throw 'dead'; }); }")
    player.wait_for_python()
    player.tap("s")
    assert player.ask("resume", {})["moves"] == 2


def test_a_page_that_is_left_keeps_no_worker_and_plays_on_after_back(revisit):
    player = revisit("?variant=josephine&deal=7")
    page = player.page
    player.tap("s")
    with page.workers[0].expect_event("close"):
        page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', {persisted: true}))")
    with page.expect_worker():
        page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    player.wait_for_python()
    player.tap("s")
    assert player.ask("resume", {})["moves"] == 2
