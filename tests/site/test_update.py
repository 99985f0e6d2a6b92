"""A release replaces another while a game is being played."""

import gzip
import json

import pytest

from josephine.hosts.browser.build import site_files
from josephine.hosts.browser.folder import write_site
from josephine.hosts.browser.page_files import page_files

TRY_TO_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => { worker.onstatechange = changed; });
  }
  return worker.state;
}"""
FELT = "async () => (await fetch('felt.svg')).text()"
MARK = "<!-- second -->"


@pytest.fixture
def second(host, tmp_path):
    """A release with a changed page, and a migration of the saves."""
    page = page_files()
    page["felt.svg"] += MARK.encode()
    python = {path.name: path.read_bytes() for path in (host.version / "python").iterdir()}
    game = json.loads(gzip.decompress(python["game.packed"]))
    migration = "UPDATE games SET deal = '777' WHERE deal = '7'"
    game["josephine/store/schema.py"] += f"\nMIGRATIONS = (*MIGRATIONS, [{migration!r}])\n"
    python["game.packed"] = gzip.compress(json.dumps(game).encode())
    write_site(tmp_path, site_files(page, python))
    return tmp_path


@pytest.mark.long
def test_an_update_is_used_whole_at_the_next_start(visit, host, second):
    player = visit("?variant=josephine&deal=7")
    player.tap("s")
    player.wait_until_kept_offline()
    host.folder = second

    host.altered["felt.svg"] = page_files()["felt.svg"]
    assert player.page.evaluate(TRY_TO_UPDATE) == "redundant"
    player.open()
    player.tap("s")
    assert MARK not in player.page.evaluate(FELT)
    player.page.evaluate("window.isUninterrupted = true")
    player.page.wait_for_function("async () => !(await navigator.serviceWorker.ready).installing")

    host.altered.clear()
    assert player.page.evaluate(TRY_TO_UPDATE) == "activated"
    assert not any(
        path.endswith(f"{host.version.name}/python/runtime.packed") for path in host.asked
    )
    host.close()
    player.tap("s")
    player.press("manual")
    player.page.wait_for_selector("dialog#manual[open]")
    assert MARK not in player.page.evaluate(FELT)
    assert player.page.evaluate("isUninterrupted")

    # The old tab follows once a new one has migrated the saves.
    with player.page.expect_navigation():
        newer = visit()
        assert newer.count("w") == 3
        assert MARK in newer.page.evaluate(FELT)
        newer.wait_for_python()
        player.page.bring_to_front()
    newer.page.close()
    player.wait()
    player.tap("s")
    game = player.ask("resume", {})
    assert (game["deal"], game["moves"]) == ("777", 4)
    player.open()
    player.wait_for_python()
    [kept] = player.page.evaluate("caches.keys()")
    assert kept.endswith(host.version.name)
