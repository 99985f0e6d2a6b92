"""First and later visits, with the network and without."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from josephine import deal
from josephine.app.app import App
from josephine.deals.catalogue import FIRST_DEAL
from josephine.rules.variants import VARIANTS
from tests.support.deal_seven import WIN
from tests.support.many_games import EXPORT
from tests.support.site import SUB_PATH, game_after, link_after


def played(number, *moves):
    return game_after(number, moves).position


def test_the_table_shows_before_python_and_early_gestures_are_kept(visit, host):
    host.lets_python_through.clear()
    player = visit()
    player.sees(deal(FIRST_DEAL))
    expect(player.page.locator("#site-loading progress")).to_be_visible()
    for _ in range(2):
        player.page.mouse.click(*player.on_pile("s"))
    assert player.page.locator("body[data-busy]").count() == 1
    player.page.reload()
    player.page.wait_for_selector('[data-pile="s"][data-count="70"]')
    host.lets_python_through.set()
    player.wait()
    player.sees(played(FIRST_DEAL, "s", "s"))
    player.wait_until_kept_offline()

    later = visit(script="Worker = class { postMessage() {} }")
    later.sees(played(FIRST_DEAL, "s", "s"))


def test_a_first_download_that_breaks_is_repeated(visit, host):
    host.altered["game.packed"] = (host.version / "python/game.packed").read_bytes()[:-100]
    player = visit()
    expect(player.page.locator("#site-loading")).to_contain_text("connection", timeout=60_000)
    host.altered.clear()
    player.tap("s")
    player.sees(played(FIRST_DEAL, "s"))


@pytest.mark.long
def test_all_works_and_a_game_is_won_with_the_host_stopped(visit, host):
    first = visit()
    first.wait_for_python()
    first.wait_until_kept_offline()
    large = [path for path in host.asked if path.endswith(".packed")]
    assert len(large) == len(set(large)), "a file was downloaded twice"
    devtools = first.page.context.new_cdp_session(first.page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == f"{host.url}/"
    devtools.send("Network.clearBrowserCache")
    first.page.close()
    host.close()

    player = visit(link_after(7, WIN[:3]))
    player.sees(played(7, *WIN[:3]))
    assert urlsplit(player.page.url)[2:] == (f"{SUB_PATH}/", "", "")
    for address in ("../licences.txt", "../icons/512.png"):
        assert player.page.evaluate("async (url) => (await fetch(url)).ok", address)
    for name in ("manual", "statistics", "history", "settings"):
        player.press(name)
        player.page.wait_for_selector(f"dialog#{name}[open]")
        player.page.keyboard.press("Escape")
    assert player.ask("statistics", {"variant": "josephine", "zone": "Europe/Moscow"})
    assert player.ask("daily", {"date": "2026-12-26", "level": "hard"})["daily"] == "2026-12-26"
    for variant in VARIANTS:
        game = player.ask("deal", {"variant": variant})
        assert answer_to(player, game, "hint")["move"]
        assert answer_to(player, game, "ask", question="outlook")["verdict"] == "winnable"
    assert answer_to(player, game, "ask", question="review")

    player.open("?variant=josephine&deal=7")
    player.press("hint")
    player.page.wait_for_selector("[data-hinted]")
    player.play(*WIN)
    assert player.state == "won"


def answer_to(player, game, route, **body):
    body |= {"revision": game["revision"], "elapsed_ms": 0}
    while (reply := player.ask(f"games/{game['id']}/{route}", body))["state"] != "done":
        body["again"] = True
    return reply["answer"]


def test_each_start_from_the_memory_image_deals_afresh(visit):
    player = visit()
    player.wait_for_python()
    player.wait_until_kept_offline()
    games = []
    for _ in range(3):
        player.open()
        player.wait_for_python()
        games += [player.ask("deal", {"variant": variant}) for variant in ("maria", "indian")]
        for game in games[-2:]:
            player.ask(f"games/{game['id']}/delete", {})
    assert len({game["id"] for game in games}) == 6
    assert len({game["deal"] for game in games}) > 4


def test_an_export_moves_both_ways(visit, database):
    local = App(database, None)

    def call(name, body):
        reply = local.call(name, body)
        while not reply.is_done:
            local.work()
        assert reply.status == 200
        return reply.body

    call("import", EXPORT.read_bytes())
    from_local = call("export", {})["text"]
    player = visit("?variant=josephine&deal=9")
    player.tap("s")
    player.press("saves")
    file = {"name": "saves.json", "mimeType": "application/json", "buffer": from_local.encode()}
    player.page.set_input_files('#saves input[type="file"]', file)
    # The file's settings are in Russian.
    player.page.wait_for_selector("#saves :text('Добавлено партий: 2')")
    with player.page.expect_download() as download:
        player.page.click("#saves :text('Сохранить в файл')")
    from_site = download.value.path().read_bytes()

    assert call("import", from_site)["added"] == 1
    assert games_in(call("export", {})["text"]) == games_in(from_site)
    assert games_in(from_local).items() < games_in(from_site).items()


def games_in(export):
    return {game["id"]: json.dumps(game) for game in json.loads(export)["games"]}


def test_over_plain_http_it_plays_and_saves_and_says_what_is_lacking(visit, context, host):
    def serve(route):
        path = urlsplit(route.request.url).path.lstrip("/") or "index.html"
        route.fulfill(path=host.folder / path)

    context.route("http://home.test/**", serve)
    player = visit(script="", url="http://home.test")
    player.tap("s")
    expect(player.page.locator("#site-notice")).to_contain_text("needs the network")
    player.open()
    player.tap("s")
    player.sees(played(FIRST_DEAL, "s", "s"))
