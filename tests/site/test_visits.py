"""Later visits, all with no network."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from josephine import deal
from josephine.rules.variants import VARIANTS
from tests.support.client import Client
from tests.support.deal_seven import WIN
from tests.support.many_games import EXPORT
from tests.support.site import SUB_PATH, game_after, link_after

HOLD_PYTHON = """{
  const {postMessage} = Worker.prototype;
  const held = new Promise((resolve) => { window.release = resolve; });
  Worker.prototype.postMessage = function (message) {
    held.then(() => postMessage.call(this, message));
  };
}"""


def test_the_last_table_shows_at_once_and_takes_no_move(revisit):
    first, last = revisit("?variant=josephine&deal=7"), game_after(7, ["s"]).position
    first.tap("s")
    first.page.close()

    player = revisit(script=HOLD_PYTHON, waits=False)
    player.page.wait_for_selector('[data-pile="w"][data-count="1"]')
    expect(player.page.locator("#site-progress")).to_have_text("Getting ready…")
    player.fumble()
    player.sees(last)
    assert player.page.locator("body[data-busy]").count() == 1
    player.page.evaluate("release()")
    player.wait_for_python()
    player.sees(last)
    assert player.ask("resume", {})["moves"] == 1

    linked = revisit("?variant=maria&deal=9", script=HOLD_PYTHON, waits=False)
    expect(linked.page.locator("#site-coming")).to_contain_text("deal 9")
    assert linked.page.locator("[data-card]").count() == 0


@pytest.mark.long
def test_every_part_of_the_game_works(revisit):
    player = revisit(link_after(7, WIN[:3]))
    player.sees(game_after(7, WIN[:3]).position)
    assert urlsplit(player.page.url)[2:] == (f"{SUB_PATH}/", "", "")
    for address in ("../licences.txt", "../icons/512.png"):
        assert player.page.evaluate("async (url) => (await fetch(url)).ok", address)
    for name in ("manual", "statistics", "history", "settings", "today", "school"):
        player.press(name)
        player.page.wait_for_selector(f"dialog#{name}[open]")
        player.page.keyboard.press("Escape")
    assert player.ask("today", {"date": "2027-03-10", "zone": "Europe/Moscow"})
    assert player.ask("daily", {"date": "2026-12-26", "level": "hard"})["daily"] == "2026-12-26"
    assert player.ask("puzzle", {"id": "1"})["puzzle"]
    assert player.ask("lesson", {"number": 1})["lesson"]
    layout = f"# Расклад, который прислала бабушка\n{deal(7).to_text()}"
    for encoding in ("utf-8", "utf-16", "cp1251"):
        assert player.ask("decode", layout.encode(encoding))["text"] == layout
    for variant in VARIANTS:
        game = player.ask("deal", {"variant": variant})
        turn = {"revision": game["revision"], "elapsed_ms": 0}
        assert player.ask(f"games/{game['id']}/hint", turn)["move"]
        assert player.ask(f"games/{game['id']}/winning", turn)["move"]
    assert player.ask(f"games/{game['id']}/solution", turn)["text"]


def test_each_start_from_the_memory_image_deals_afresh(revisit):
    player, games = revisit(), []
    for _ in range(3):
        player.open()
        games += [player.ask("deal", {"variant": variant}) for variant in ("maria", "indian")]
        for game in games[-2:]:
            player.ask(f"games/{game['id']}/delete", {})
    assert len({game["id"] for game in games}) == 6
    assert len({game["deal"] for game in games}) > 4


def test_an_export_moves_both_ways(revisit, database):
    local = Client(database, None)
    local.post("import", EXPORT.read_bytes())
    from_local = local.get("export")["text"]
    player = revisit("?variant=josephine&deal=9")
    player.tap("s")
    player.press("saves")
    player.choose_file("Load from a file", from_local.encode())
    # The file's settings are in Russian.
    player.page.wait_for_selector("#saves :text('Добавлено партий: 2')")
    with player.page.expect_download() as download:
        player.page.click("#saves :text('Сохранить в файл')")
    from_site = download.value.path().read_bytes()

    assert local.post("import", from_site)[1]["added"] == 1
    assert games_in(local.get("export")["text"]) == games_in(from_site)
    assert games_in(from_local).items() < games_in(from_site).items()


def games_in(export):
    return {game["id"]: json.dumps(game) for game in json.loads(export)["games"]}
