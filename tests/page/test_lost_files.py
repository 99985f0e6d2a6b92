"""A file of the page that does not arrive, as when a phone changes network while it loads."""

import pytest
from playwright.sync_api import expect

from tests.support.player import Player


@pytest.mark.parametrize("lost", ["js/state/store.js", "css/table.css", "messages/ru.json"])
def test_the_player_is_offered_to_load_the_page_again(browser, server, lost):
    with browser.new_page(viewport={"width": 360, "height": 640}, reduced_motion="reduce") as page:
        page.route(f"**/{lost}", lambda route: route.abort("internetdisconnected"), times=1)
        page.goto(f"{server.url}/?deal=7")
        expect(page.locator('p[lang="ru"] button')).to_be_in_viewport(ratio=1)
        with page.expect_navigation():
            page.get_by_role("button", name="Try again").click()
        player = Player(page, server.url)
        player.wait()
        assert player.count("s") == 72
