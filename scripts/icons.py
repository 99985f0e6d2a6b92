"""Draws the home-screen icons and the picture for links: `.venv/bin/python -m scripts.icons`."""

from playwright.sync_api import Page, sync_playwright

from josephine.hosts.server.asgi import PAGE
from tests.support import chromium

SIZES = (180, 192, 512)
# Phones cut their own shape out of an icon, so the letter keeps to the middle of a full square.
HTML = """<body style="margin: 0; height: 100vh; display: grid; place-items: center;
background: #86142a"><div style="display: grid; width: 72vw">{icon}</div>"""

# Messengers may crop the picture to its middle square, so all that matters lies within that.
PREVIEW_HTML = """<meta charset="utf-8"><link rel="stylesheet" href="css/themes.css">
<link rel="stylesheet" href="css/base.css"><link rel="stylesheet" href="site/site.css">
<div id="site-loading" data-look="title"
  style="--fan: 250px; --nap: none; grid-template-columns: 1fr">
<div id="site-title"><div id="site-fan"></div><h1 style="font-size: 104px">Josephine</h1>"""
DRAW_FAN = """async () => {
  const {backSvg, faceSvg} = await import("./art/deck.js");
  const back = backSvg("crimson");
  for (const svg of [back, ...["KS", "QH", "JC"].map((card) => faceSvg(card, {})), back]) {
    const image = document.getElementById("site-fan").appendChild(new Image());
    image.src = URL.createObjectURL(new Blob([svg], {type: "image/svg+xml"}));
    await image.decode();
  }
}"""


def draw_link_preview(page: Page) -> None:
    page.route("**/*", lambda route: route.fulfill(path=PAGE / route.request.url.split("/", 3)[3]))
    page.route(
        "**/preview", lambda route: route.fulfill(body=PREVIEW_HTML, content_type="text/html")
    )
    page.goto("http://localhost/preview")
    page.evaluate(DRAW_FAN)
    page.screenshot(path=PAGE / "site/link-preview.jpg", quality=80, animations="disabled")


def main() -> None:
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        for size in SIZES:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(HTML.format(icon=(PAGE / "icon.svg").read_text(encoding="utf-8")))
            page.screenshot(path=PAGE / "icons" / f"{size}.png")
        draw_link_preview(browser.new_page(viewport={"width": 1200, "height": 630}))


if __name__ == "__main__":
    main()
