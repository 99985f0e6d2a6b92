"""Prints the home-screen icons from icon.svg: `.venv/bin/python -m scripts.icons`."""

from playwright.sync_api import sync_playwright

from josephine.hosts.server.asgi import PAGE
from tests.support import chromium

SIZES = (180, 192, 512)
# Phones cut their own shape out of an icon, so the letter keeps to the middle of a full square.
HTML = """<body style="margin: 0; height: 100vh; display: grid; place-items: center;
background: #86142a"><div style="display: grid; width: 72vw">{icon}</div>"""


def main() -> None:
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        for size in SIZES:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(HTML.format(icon=(PAGE / "icon.svg").read_text(encoding="utf-8")))
            page.screenshot(path=PAGE / "icons" / f"{size}.png")


if __name__ == "__main__":
    main()
