from playwright.sync_api import expect

from tests.support.many_games import EXPORT


def test_saves_are_exported_and_imported_in_the_page(visit, server):
    server.choose(theme="night")
    player = visit(query="?deal=7")
    player.play("s")
    played = server.saved_position()
    player.press("saves")
    with player.page.expect_download() as download:
        player.page.get_by_role("button", name="Save to a file").click()
    content = download.value.path().read_bytes()

    server.kill()
    server.folder = server.folder.with_name("another computer")
    server.start()
    player.open()
    player.press("saves")
    status = player.page.locator("#saves-status")
    for file, words in (
        (content[:-30], "Nothing was imported: the file is cut short or damaged"),
        (content, "added: 1"),
        (content, "added: 0"),
    ):
        player.choose_file("Load from a file", file)
        expect(status).to_contain_text(words)
    player.wait()
    player.sees(played)
    expect(player.page.locator("html")).to_have_attribute("data-theme", "night")


def test_a_game_that_went_two_ways_is_listed_twice_and_one_copy_is_labelled(visit):
    player = visit()
    player.press("saves")
    for side in "ab":
        player.choose_file(
            "Load from a file", EXPORT.with_name(f"two-ways-{side}.json").read_bytes()
        )
        expect(player.page.locator("#saves-status")).to_contain_text("added: 1")
        player.wait()
    player.page.keyboard.press("Escape")
    player.press("history")
    rows = player.page.locator("#history li")
    expect(rows).to_have_count(2)
    expect(rows.filter(has_text="A second copy")).to_have_count(1)
    expect(rows.filter(has_text="A second copy")).to_contain_text("not counted")
