"""A release replaces another while a game is being played."""

import pytest

from tests.support.site import RELEASE_MARK, next_release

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
MIGRATION = "UPDATE games SET deal = '777' WHERE deal = '7'"


@pytest.mark.long
def test_an_update_is_used_whole_at_the_next_start(visit, host, tmp_path):
    player = visit("?variant=josephine&deal=7")
    player.tap("s")
    player.wait_until_kept_offline()
    host.altered["felt.svg"] = (host.version / "felt.svg").read_bytes()
    host.folder = next_release(host.version, tmp_path, MIGRATION)
    assert player.page.evaluate(TRY_TO_UPDATE) == "redundant"
    player.open()
    player.tap("s")
    assert RELEASE_MARK not in player.page.evaluate(FELT)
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
    assert RELEASE_MARK not in player.page.evaluate(FELT)
    assert player.page.evaluate("isUninterrupted")

    # The old tab follows once a new one has migrated the saves.
    with player.page.expect_navigation():
        newer = visit()
        assert newer.count("w") == 3
        assert RELEASE_MARK in newer.page.evaluate(FELT)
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
