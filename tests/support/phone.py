"""A phone's visit, as a program to run inside the phone's network: `-m tests.support.phone LINK`.

It prints what it saw, as JSON.
"""

import json
import sys
from urllib.parse import urljoin

from playwright.sync_api import Browser, sync_playwright

from tests.support import chromium
from tests.support.player import Player


def visit(browser: Browser, link: str) -> dict[str, object]:
    faults: list[str] = []

    def new_window() -> Player:
        """Open a window that has no cookies."""
        page = browser.new_page(
            viewport={"width": 360, "height": 640},
            has_touch=True,
            is_mobile=True,
            reduced_motion="reduce",
        )
        page.route("**/api/wake", lambda route: None)
        page.on("pageerror", lambda error: faults.append(str(error)))
        return Player(page, urljoin(link, "/").rstrip("/"))

    stranger = new_window()
    refusal = stranger.page.goto(stranger.url)
    assert refusal

    player = new_window()
    player.page.goto(link)
    player.wait()
    player.open("?variant=josephine&deal=7")
    player.page.touchscreen.tap(*player.on_pile("s"))
    player.wait()
    # The home-screen icon starts from the manifest as the browser fetched it, cookie and all.
    manifest = player.page.context.new_cdp_session(player.page).send("Page.getAppManifest")

    icon = stranger
    icon.page.goto(manifest["manifest"]["startUrl"])
    icon.wait()
    return {
        "without the link": refusal.status,
        "stock after a tap": player.count("s"),
        "stock from the icon": icon.count("s"),
        "faults": faults,
    }


if __name__ == "__main__":
    with sync_playwright() as playwright, chromium.launch(playwright) as launched:
        print(json.dumps(visit(launched, sys.argv[1])))
