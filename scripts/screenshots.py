"""Takes the README's pictures: `.venv/bin/python -m scripts.screenshots`."""

import io
import tempfile
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from benchmarks.solver.beginner import beginners_game
from josephine import Game, advise, deal
from josephine.deals.catalogue import daily_deal
from josephine.formats.links import link_to
from tests.support import chromium
from tests.support.deal_seven import WIN
from tests.support.player import Player
from tests.support.server import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
MOVES_PLAYED = 90
REVIEWED = 2406627  # a deal that the model beginner loses in two steps
DAYS_PLAYED = 13, 12, 11, 9, 8, 7, 6, 5, 4, 2, 1, 0  # before today
GAP = 24  # pixels


def visit(browser: Browser, server: Server, size: tuple[int, int], locale: str) -> Player:
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=1.25,
        locale=locale,
        reduced_motion="reduce",
    )
    player = Player(page, server.url)
    player.open("?deal=7")
    return player


def follow_hints(server: Server, day: date) -> None:
    """Win that day's easy deal by playing every hint."""
    snapshot = server.post("daily", {"date": str(day), "level": "easy"})[1]
    game = Game(deal(daily_deal(day, "easy")))
    while move := advise(game.position):
        game.play(move)
        gesture = {"source": move.source, "count": move.count, "elapsed_ms": 5000 * game.cursor}
        target = None if move.source == "s" else move.target
        snapshot = server.turn(snapshot, "play", target=target, **gesture)


def phone_views(player: Player, server: Server) -> Iterator[None]:
    page = player.page
    player.press("hint")
    page.wait_for_selector(".ghost")
    yield
    link = link_to(beginners_game("josephine", REVIEWED), str(REVIEWED))
    server.choose(theme="night")
    player.open(f"?deal={REVIEWED}#moves={link['moves']}")
    player.consult("review")
    page.wait_for_selector(".ghost.played")
    yield
    server.choose(theme="green")
    for back in DAYS_PLAYED:
        follow_hints(server, date.today() - timedelta(back))
    player.open("?resume")
    page.wait_for_selector("#win .medal")
    yield
    player.press("today")
    page.wait_for_selector("#today .puzzle-offer")
    page.locator("#today .scrolls").evaluate("(list) => list.scrollBy(0, 282)")
    yield


def picture_of(player: Player) -> Image.Image:
    player.page.mouse.move(0, 0)
    player.page.wait_for_timeout(1000)
    return Image.open(io.BytesIO(player.page.screenshot())).convert("RGB")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
    ):
        laptop = visit(browser, server, (1366, 768), "en")
        laptop.play(*WIN[:MOVES_PLAYED])
        laptop.press("hint")
        laptop.page.wait_for_selector(".ghost")
        picture_of(laptop).save(IMAGES / "table.jpg", quality=86)
        laptop.page.close()

        phone = visit(browser, server, (360, 640), "ru")
        views = [picture_of(phone) for _ in phone_views(phone, server)]
    width, height = views[0].size
    strip = Image.new("RGB", (len(views) * (width + GAP) - GAP, height), "white")
    for index, view in enumerate(views):
        strip.paste(view, (index * (width + GAP), 0))
    strip.save(IMAGES / "phones.jpg", quality=86)


if __name__ == "__main__":
    main()
