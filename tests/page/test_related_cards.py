import pytest
from playwright.sync_api import expect

from tests.support.positions import layout


@pytest.mark.parametrize(
    ("variant", "kin"),
    [
        ("josephine", {"8H": "twin", "9H": "parent", "7H": "child"}),
        ("maria", {"8H": "twin", "9S": "parent", "7C": "child"}),
    ],
)
def test_hovering_lights_up_a_cards_relations_in_the_waste_too(visit, variant, kin):
    player = visit(layout("8H", "9H 9S 9D", "8H 2C", variant=variant, waste="7H 7C 7D"))
    player.page.mouse.move(*player.on_card("1"))
    lit = player.page.locator(".face[data-kin]")
    expect(lit).to_have_count(3)
    pairs = lit.evaluate_all(
        "faces => faces.map((f) => [f.parentNode.dataset.card, f.dataset.kin])"
    )
    assert dict(pairs) == kin
    player.page.mouse.move(700, 700)
    expect(lit).to_have_count(0)


def test_a_relation_too_deep_in_the_waste_to_be_shown_lights_the_button_over_it(visit):
    over = " ".join(f"{rank}{suit}" for suit in "CDS" for rank in "23456789TJ")
    player = visit(layout("8H", waste=f"9H {over} {over}"), size=(640, 360))
    player.page.mouse.move(*player.on_card("1"))
    expect(player.page.locator("#browse")).to_have_class("hides-kin")
