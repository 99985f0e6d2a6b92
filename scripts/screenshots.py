"""Takes the pictures in docs/images: `.venv/bin/python -m scripts.screenshots`."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.deal_seven import WIN
from tests.support.player import Player
from tests.support.server import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
VIEWS = (("table", 1366, 768, 1.25, "en"), ("phone", 360, 640, 2, "ru"))
MOVES_PLAYED = 96


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
    ):
        for index, (name, width, height, scale, locale) in enumerate(VIEWS):
            page = browser.new_page(
                viewport={"width": width, "height": height},
                device_scale_factor=scale,
                locale=locale,
            )
            player = Player(page, server.url)
            player.open("?deal=7")
            if index == 0:
                player.play(*WIN[:MOVES_PLAYED])
            page.screenshot(path=IMAGES / f"{name}.jpg", quality=86)
            page.close()


if __name__ == "__main__":
    main()
