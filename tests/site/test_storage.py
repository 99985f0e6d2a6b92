"""Nothing is lost to a second tab, a frozen one, or storage that fails."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.site import PLAY_ENDLESS

HOLD_THE_LOCK = """() => new Promise((held) => {
  navigator.locks.request(`josephine ${location.pathname} saves`, () => new Promise(() => held()))
    .catch(() => {});
})"""
CLEAR = """() => new Promise((done) => {
  indexedDB.deleteDatabase(`josephine ${location.pathname} saves`).onsuccess = () => done();
})"""
# The fault comes after the first block of a commit has been put.
FAIL_ON_DEMAND = """{
  let isFull = false;
  new BroadcastChannel("full").onmessage = ({data}) => { isFull = data; };
  const {put} = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...given) {
    const request = put.apply(this, given);
    if (isFull) throw new DOMException("", "QuotaExceededError");
    return request;
  };
}"""


def moves_of(player, game_id):
    return player.ask("view", {"id": game_id})["moves"]


def exported_steps(player):
    with player.page.expect_download() as download:
        player.page.click("#site-accept")
    return [len(game["steps"]) for game in json.loads(download.value.path().read_bytes())["games"]]


@pytest.mark.parametrize("has_locks", [True, False])
def test_two_tabs_that_write_at_once_lose_no_step(visit, host, has_locks):
    if not has_locks:
        host.run_first_in_worker("delete WorkerNavigator.prototype.locks;")
    one = visit()
    first = one.begin_endless()
    one.play_endless(first, 2)
    other = visit()
    second = other.begin_endless()
    assert first != second
    for tab, game_id in ((one, first), (other, second)):
        tab.page.evaluate(f"(given) => {{ playing = ({PLAY_ENDLESS})(given); }}", [game_id, 30])
    for tab in (one, other):
        tab.page.evaluate("playing")
    one.open()
    assert (moves_of(one, first), moves_of(one, second)) == (32, 30)
    assert one.page.locator("#site-notice").is_hidden()


def test_a_frozen_tab_locks_nobody_out_and_then_resumes(visit, context):
    frozen = visit("?variant=josephine&deal=7")
    frozen.tap("s")
    frozen.page.evaluate(HOLD_THE_LOCK)
    devtools = context.new_cdp_session(frozen.page)
    devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
    other = visit()
    other.tap("s")
    assert other.count("w") == 2
    other.page.close()
    devtools.send("Page.setWebLifecycleState", {"state": "active"})
    frozen.page.wait_for_selector('[data-pile="w"][data-count="2"]')
    frozen.wait()
    frozen.tap("s")
    assert frozen.ask("resume", {})["moves"] == 3


def test_a_refusal_to_keep_the_saves_is_told_once_with_the_export(visit):
    refuse = "navigator.storage.persist = async () => { window.asked = true; return false; }"
    player = visit(script=refuse)
    player.tap("s")
    expect(player.page.locator("#site-notice")).to_contain_text("may clear your games")
    assert exported_steps(player) == [1]
    player.open()
    player.play("s", "s")
    assert player.page.evaluate("asked")
    assert player.page.locator("#site-notice").is_hidden()


def test_with_no_storage_play_goes_on(visit, host):
    remove = "for (const name of ['indexedDB', 'caches']) Object.defineProperty(self, name, {get() { throw new DOMException('', 'SecurityError'); }});"  # noqa: E501
    host.run_first_in_worker(remove)
    player = visit(script=remove)
    player.play("s", "s")
    expect(player.page.locator("#site-notice")).to_contain_text("is not saving")
    assert exported_steps(player) == [2]
    player.tap("s")
    assert player.page.locator("#site-notice").is_hidden()


def test_a_failed_write_tears_nothing_and_is_made_up_for(visit, host):
    host.run_first_in_worker(FAIL_ON_DEMAND)
    player = visit()
    game_id = player.begin_endless()

    def play(count, is_full):
        player.page.evaluate("(full) => new BroadcastChannel('full').postMessage(full)", is_full)
        player.page.wait_for_timeout(300)
        player.play_endless(game_id, count)

    play(3, is_full=False)
    play(4, is_full=True)
    expect(player.page.locator("#site-notice")).to_contain_text("no room")
    assert 7 in exported_steps(player)
    play(1, is_full=False)
    play(5, is_full=True)
    assert player.page.locator("#site-notice").is_hidden()
    player.open()
    assert moves_of(player, game_id) == 8
    assert player.page.locator("#site-notice").is_hidden()


def test_saves_cleared_under_an_open_tab_are_written_again(visit):
    player = visit()
    game_id = player.begin_endless()
    player.play_endless(game_id, 3)
    player.page.evaluate(CLEAR)
    player.play_endless(game_id, 1)
    player.open()
    assert moves_of(player, game_id) == 4


def test_a_worker_that_dies_is_replaced(visit):
    player = visit("?variant=josephine&deal=7")
    player.tap("s")
    with player.page.expect_worker():
        player.page.workers[0].evaluate("() => { setTimeout(() => { throw 'dead'; }); }")
    player.tap("s")
    assert player.ask("resume", {})["moves"] == 2
