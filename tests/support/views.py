"""Walks through every view and dialog of the page."""

from playwright.sync_api import expect

from tests.support.positions import TWO_TRAP, layout

DIALOGS = ("menu", "pick", "coach", "settings", "statistics", "history", "keys", "saves", "school")
CHAPTERS = ("rules", "controls", "strategy", "questions", "history")


def every_view(player):
    """Open each view in turn, beginning with a first visit, and yield its name while it shows."""
    page = player.page

    def shown(selector):
        expect(page.locator(selector).first).to_be_visible(timeout=15_000)
        player.wait()
        return selector

    yield shown("#welcome")
    page.click("#welcome .primary")
    yield shown("#tutorial")
    page.click("#tutorial-skip")
    player.wait()
    player.tap("s")
    for panel in ("tracker", "timeline"):
        player.press(panel)
        if panel == "timeline":
            page.click("#timeline-mark")
            shown("#timeline .bookmark")
        yield shown(f"#{panel}")
        page.click(f"#{panel} .close")
    player.press("hint")
    yield shown(".ghost")
    player.consult("watch")
    page.click("#playback-run")
    yield shown("#playback")

    player.lay_out(layout("KH QH JH TH 9H 8H 7H 6H 5H 4H", rest="waste").to_text())
    yield shown("#browse")
    page.click("#browse")
    yield shown("#waste-viewer")
    page.keyboard.press("Escape")
    player.lay_out(TWO_TRAP.to_text())
    player.play("7-f")
    yield shown("#dead-end")
    page.click('#dead-end [data-offer="review"]')
    yield shown(".ghost.played")
    page.click("#timeline-main")
    yield shown("#timeline .task")
    page.click("#timeline-other")
    yield shown("#timeline .caption")
    while not page.locator("#timeline .gain").count():
        page.locator("#timeline-main").press("Enter")
    yield shown("#timeline .gain")
    page.locator("#timeline-main").press("Enter")
    yield shown("#timeline .aside")
    page.click("#timeline-other")
    player.wait()
    for name in (*DIALOGS, "share", "phone", "layout", "manual"):
        player.press(name)
        shown("dialog[open]")
        if name == "menu":
            page.click("#menu summary")
        if name == "school":
            yield "the school's front page"
            page.click("#school .chapter")
            shown("#school .demonstration")
        if name == "layout":
            page.fill("#layout textarea", "1: KH KH KH")
            page.click("#layout .primary")
            shown("#layout-error b")
        for chapter in CHAPTERS if name == "manual" else (None,):
            if chapter:
                page.check(f'#manual [value="{chapter}"]')
            yield f"{name} {chapter or ''}".strip()
        page.keyboard.press("Escape")
    player.play("w-f", "1-7", "3-8", "5-1")
    yield shown("#win")
    player.press("today")
    yield shown("#today .puzzle-offer")
    page.keyboard.press("Escape")
