"""Firefox and WebKit, which need a screen and their drivers, as for scripts/check_browsers.py."""

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from josephine import Game, deal
from josephine.deals.catalogue import FIRST_DEAL
from scripts.check_browsers import Window, firefox, play, webkit
from tests.support.deal_seven import WIN
from tests.support.site import IS_KEPT_OFFLINE, game_after, link_after

OPENING, ENDING = 10, 5
# Firefox would ask the player.
GRANT_PERSISTENCE = 'Object.defineProperty(navigator, "storage", {value: {persist: async () => 1}})'


@pytest.mark.long
@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_game_is_played_kept_and_won(host, launch):
    with launch() as driver:
        driver.set_window_size(1280, 900)
        window = Window(driver)
        window.open(f"{host.url}/")
        window.sees(deal(FIRST_DEAL))
        window.press("#welcome .button:not(.primary)")
        WebDriverWait(driver, 120).until(
            lambda _: driver.execute_script(f"return ({IS_KEPT_OFFLINE})()")
        )
        host.close()

        game = Game(deal(7))
        window.open(f"{host.url}/?variant=josephine&deal=7")
        play(window, game, WIN[:OPENING])
        window.open(f"{host.url}/")
        window.sees(game.position)
        window.press('[data-action="hint"]')
        window.wait_for("[data-hinted]")

        game = game_after(7, WIN[:-ENDING])
        window.open(f"{host.url}/{link_after(7, WIN[:-ENDING])}")
        driver.execute_script(GRANT_PERSISTENCE)
        play(window, game, WIN[-ENDING:])
        window.wait_for('body[data-state="won"]')
