"""Every address in the page is relative, so that it works in any folder of any host."""

import re

from playwright.sync_api import expect

from tests.support.player import PAGE_FOLDER

# A quoted or url() address that starts at the root. "//" would name another host.
FROM_THE_ROOT = re.compile(r"""(?:[=:(,]\s*["'`]|url\()/[\w?"'`$]|location\.origin""")
# Text that is being searched, and paths in Pyodide's own file system.
NO_ADDRESSES = re.compile(r'\.(split|lastIndexOf|endsWith)\("/|"/(kernel\.wasm|saves)"')


def test_no_address_starts_at_the_root():
    kinds = {".html", ".css", ".js", ".svg", ".webmanifest"}
    files = [path for path in PAGE_FOLDER.rglob("*") if path.suffix in kinds]
    assert len(files) > 50
    found = [
        f"{path.name}: {line.strip()}"
        for path in files
        for line in path.read_text("utf-8").splitlines()
        if FROM_THE_ROOT.search(NO_ADDRESSES.sub("", line))
    ]
    assert found == []


def test_the_page_plays_and_shares_under_a_sub_path(visit, server):
    player = visit()
    page, folder = player.page, f"{server.url}/games/cards"
    strays = []

    def serve(route):
        url = route.request.url
        if url.startswith(f"{folder}/"):
            route.continue_(url=url.replace(folder, server.url))
        else:
            strays.append(url)
            route.abort()

    page.goto("about:blank")
    page.route("http://**/*", serve)
    player.url = folder
    player.open("?variant=josephine&deal=7")
    player.tap("s")
    assert page.url == f"{folder}/"
    player.press("share")
    expect(page.locator("#share-link")).to_have_value("Josephine, deal 7: can you win it?")
    page.keyboard.press("Escape")
    player.press("manual")
    expect(page.locator("#manual figure").first).to_be_visible()
    assert strays == []
