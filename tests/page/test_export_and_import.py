from playwright.sync_api import expect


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
        (content[:-30], "Nothing was imported: the file is damaged"),
        (content, "added: 1"),
        (content, "added: 0"),
    ):
        player.choose_file("Load from a file", file)
        expect(status).to_contain_text(words)
    player.wait()
    player.sees(played)
    expect(player.page.locator("html")).to_have_attribute("data-theme", "night")
