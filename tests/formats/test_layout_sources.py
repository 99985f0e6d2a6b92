"""Layouts from other programs, and Indian's face-down cards."""

import json
from dataclasses import replace
from random import Random

import pytest

from josephine import Position, PositionError, deal
from josephine.formats.links import (
    game_linked_in,
    link_to,
    linked_layout,
    solution_text,
    typed_game,
)
from josephine.rules.cards import SUITS, foundation_cards
from josephine.rules.variants import VARIANTS
from tests.support.grids import mid_game
from tests.support.positions import REFERENCE, TWO_TRAP, layout

INDIAN = deal(3, "indian")
FACE_UP = replace(INDIAN, hidden=(0,) * 10)


def as_solvitaire(position, nested=False):
    def spelt(cards, hidden=0):
        cards = [card.replace("T", "10") for card in cards]
        return [card.lower() for card in cards[:hidden]] + cards[hidden:]

    up = [spelt(foundation_cards(s, height)) for s in SUITS for height in position.heights(s)]
    data = {
        "tableau piles": list(map(spelt, position.columns, position.hidden)),
        "stock": spelt(position.stock[::-1]),
        "waste": spelt(position.waste),
        "foundations": up if nested else [card for pile in up for card in pile],
    }
    return json.dumps(data, indent=1)


def as_board(position, mark=": "):
    clean = [line for line in position.to_text().splitlines() if "redeals" not in line]
    tops = [f"{s}-{'0A23456789TJQK'[height]}" for s in "HCDS" for height in position.heights(s)]
    columns = [mark + line.partition(":")[2].strip() for line in clean[2:-2]]
    head = [clean[-1], f"Foundations: {' '.join(tops)}", clean[-2].replace("stock", "Talon")]
    return "\n".join(head + columns)


@pytest.mark.parametrize("variant", VARIANTS)
def test_other_programs_forms_read_for_every_variant(variant):
    random = Random(variant)
    for position in (deal(5, variant), *(mid_game(random, variant) for _ in range(5))):
        for text in (as_solvitaire(position), as_solvitaire(position, True), as_board(position)):
            assert Position.from_text(text, variant) == position
            assert Position.from_text(f"variant: {variant}\n{text}") == position
    assert Position.from_text(as_board(deal(5, variant), ""), variant) == deal(5, variant)


@pytest.mark.parametrize("write", [as_solvitaire, as_board])
def test_a_layout_of_another_width_asks_for_its_variant(write):
    with pytest.raises(PositionError, match=r"has 10 columns.*classic or forty-thieves or indian"):
        Position.from_text(write(deal(5, "forty-thieves")))


def test_solvitaires_foundations_must_be_whole():
    with pytest.raises(PositionError, match="foundations must list every card"):
        Position.from_text(as_solvitaire(TWO_TRAP).replace('"5C",', "", 1))


def test_json_may_be_quoted_in_a_mail():
    lines = json.dumps(TWO_TRAP.to_dict(), indent=1).split("\n")
    text = "\n".join(["Hello,", "here it is:", *(f"> {line}" for line in lines), "Anna"])
    assert Position.from_text(text) == TWO_TRAP


@pytest.mark.parametrize(
    ("change", "fault", "word"),
    [
        ({"stock": "AS"}, "json_key", "stock"),
        ({"columns": [3] * 8}, "json_key", "columns"),
        ({"hidden": [1] * 8}, "json_key", "hidden"),
        ({"foundations": {"S": [14, 0]}}, "json_key", "foundations"),
        ({"waste": ["ZZ"]}, "not_a_card", "ZZ"),
        ({"cells": []}, "unknown_key", "cells"),
    ],
)
def test_a_fault_in_json_has_a_cause_that_the_page_can_translate(change, fault, word):
    with pytest.raises(PositionError) as caught:
        Position.from_text(json.dumps(TWO_TRAP.to_dict() | change))
    assert (caught.value.fault, caught.value.details) == (fault, {"word": word})


def unmarked(position):
    text = position.to_text().replace("<", "").replace(">", "")
    return text.replace("foundations:\n", "")


def test_a_fresh_indian_deal_is_laid_face_down_without_marks():
    assert Position.from_text(unmarked(INDIAN)) == INDIAN
    assert Position.from_text(as_solvitaire(FACE_UP), "indian") == INDIAN
    assert typed_game(FACE_UP.to_text(), None).position == INDIAN


def test_an_indian_game_under_way_is_read_as_it_is_marked():
    assert Position.from_text(unmarked(INDIAN.play("s"))) == FACE_UP.play("s")


def test_indian_with_every_card_turned_reads():
    turned = layout("9S 8H 7S", "KD", "5C 4D", variant="indian", waste="2H")
    assert Position.from_text(unmarked(turned)) == turned
    for position in (turned, FACE_UP, FACE_UP.play("s")):
        assert Position.from_text(position.to_text()) == position
        game = typed_game(solution_text(position, position.legal_moves()[:1]), None)
        assert game.position == position
        assert linked_layout(link_to(game, None)["layout"], "indian") == position


@pytest.mark.parametrize(
    "around",
    [
        "{}",
        "Can the 6♥ go up? {}. Thanks!",
        "See [my game]({}), twice: <{}>",
        "> Смотри: «{}»",
        "_{}_",
    ],
)
def test_a_link_is_found_among_words(around):
    link = "http://localhost:8104/?variant=maria&deal=7#moves=s.s"
    game = game_linked_in(around.replace("{}", link), None)
    assert game.position == deal(7, "maria").play("s").play("s")


@pytest.mark.parametrize(
    "ending",
    [
        "#challenge=%D0%90%3Fdeal%3D8%26moves%3Ds-1074s143m0h0u-won).",
        "#challenge=Анна К-87c-stuck",
        "%23challenge%3DAnna-87c-stuck",
        "#challenge=%D",
    ],
)
def test_a_link_with_a_challenge_gives_its_deal(ending):
    game = game_linked_in(f"Won in 17:54\nhttp://localhost/?variant=maria&deal=7{ending}", None)
    assert (game.position, game.cursor) == (deal(7, "maria"), 0)


def test_links_to_two_games_are_refused():
    with pytest.raises(PositionError, match="links to several games"):
        game_linked_in("/?deal=7 or /?deal=8", None)


def test_a_solution_may_have_a_sign_off():
    text = f"{deal(7).to_text()}moves: 3-f 4-7\n5-2 s\n\nGood luck,\nAnna"
    assert len(typed_game(text, None).steps) == 4


def test_a_solution_is_never_taken_for_a_sign_off():
    clean = deal(7).to_text()
    assert len(typed_game(f"{clean}moves:\n1. 3-f\n2. s\n3. s", None).steps) == 3
    with pytest.raises(PositionError, match=r"^line 13: '3-f' is not a card"):
        typed_game(f"{clean}3-f 4-7 5-2", None)


def shared(name):
    path = REFERENCE.with_name("layouts") / name
    if not path.exists():
        pytest.skip(f"{name} is developers' reference data, and ../shared is not here")
    return path.read_bytes()


@pytest.mark.parametrize(
    ("name", "number"), [("solvitaire.json", 29), ("board.txt", 41), ("from-zero.txt", 81)]
)
def test_the_reference_files_of_other_programs(name, number):
    assert Position.from_text(shared(name), "forty-thieves") == deal(number, "forty-thieves")


def test_the_reference_files_as_people_type_them():
    assert Position.from_text(shared("rows.txt")) == Position.from_text(shared("rows-meant.txt"))
    position = deal(7)
    for move in ("3-f", "4-7", "5-2", "s", "s", "s"):
        position = position.play(move)
    assert Position.from_text(shared("bullets.txt")) == position
    for variant in (None, "forty-thieves"):
        with pytest.raises(PositionError, match="the stock is missing"):
            Position.from_text(shared("no-stock.txt"), variant)
    assert game_linked_in(shared("indian-52.txt"), None).status == "no_progress"
