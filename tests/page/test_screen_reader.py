import pytest
from playwright.sync_api import expect

from tests.support.positions import TWO_TRAP, layout


@pytest.mark.journey
def test_piles_and_cards_have_names_and_a_column_can_be_read_out(visit):
    page = visit(layout("<KS> 5H TD", "JC", variant="indian", waste="2C 3C", up="2S")).page
    column = page.get_by_role("group", name="Column 1, 3 cards")
    assert column.aria_snapshot().split("\n")[1:] == [
        f'  - button "{name}"' for name in ("ten of diamonds", "five of hearts", "face-down card")
    ]
    for name in ("Stock, 96 cards", "Waste, 2 cards", "Column 3, empty", "of spades, 2 cards"):
        expect(page.get_by_role("group", name=name)).to_have_count(1)

    # A screen reader presses a button without a pointer or a key.
    column.get_by_role("button").first.dispatch_event("click")
    expect(page.locator("#announcer")).to_contain_text(
        "Holding the ten of diamonds. It can go to: Column 2"
    )
    page.keyboard.press("r")
    expect(page.locator("#announcer")).to_have_text(
        "Column 1, 3 cards: ten of diamonds, five of hearts, face-down card"
    )
    page.get_by_role("button", name="jack of clubs").dispatch_event("click")
    expect(page.get_by_role("group", name="Column 2, 2 cards")).to_have_count(1)
    expect(page.get_by_role("button", name="ten of diamonds")).to_be_focused()


@pytest.mark.parametrize(
    ("locale", "said"),
    [
        (
            "en",
            [
                "Moved 2 cards, from the queen of hearts, to column 2. 1 more card went up.",
                "Drew the nine of diamonds.",
                "Undone. Moves made: 1.",
                "jack of hearts",
            ],
        ),
        (
            "ru",
            [
                "Вы переложили в ряд 2 цепочку из 2 карт, старшая — дама червей."
                " Следом на фундамент ушла 1 карта.",
                "Из колоды: девятка бубен.",
                "Ход отменён. Сделано ходов: 1.",
                "валета червей",
            ],
        ),
    ],
)
def test_moves_and_refusals_are_announced(visit, locale, said):
    player = visit(layout("AS QH JH", "KH", "5C", stock="9D"), locale=locale)
    announcer = player.page.locator("#announcer[aria-live]")
    for act, words in zip(("1-2x2", "s", "undo"), said, strict=False):
        player.press(act) if act == "undo" else player.play(act)
        expect(announcer).to_have_text(words)
    player.play("2-3")
    expect(player.page.get_by_role("status").get_by_role("img", name=said[3])).to_be_visible()


def test_hints_and_both_endings_are_announced(visit):
    player = visit(TWO_TRAP)
    announcer = player.page.locator("#announcer")
    player.press("hint")
    expect(
        player.page.get_by_role("status").get_by_role("img", name="two of spades")
    ).to_be_visible()
    player.play("7-f")
    expect(announcer).to_contain_text("A dead end. The stock is gone")
    player.press("undo")
    player.play("w-f", "1-7", "3-8", "5-1")
    expect(announcer).to_contain_text("You won!")


def test_russian_counts_take_the_right_plural(visit):
    page = visit(layout("5H", "6C 7C", "2D 3D 4D 5D 6D", stock="9D"), locale="ru").page
    for name in ("Ряд 1, 1 карта", "Ряд 2, 2 карты", "Ряд 3, 5 карт", "Колода, 96 карт"):
        expect(page.get_by_role("group", name=name, exact=True)).to_have_count(1)
