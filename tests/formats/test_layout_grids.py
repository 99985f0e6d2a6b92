"""Layouts written as grids, a column to a line or a row to a line."""

from collections import Counter
from random import Random

import pytest

from josephine import Position, PositionError, deal
from josephine.formats.errors import LayoutError
from josephine.rules.variants import VARIANTS
from tests.support.grids import FORMS, Form, mid_game
from tests.support.positions import layout

# As many rows as there are columns, and the last column empty.
SQUARE = layout(
    *("4D", "2C 7H KS QS JS TS 9S 8S", "5H 9D 3C", "AD 6C", "KD QD JD TD 9D", "2H", "7C 4S"),
    waste="3H",
)
SHEET = Form(by_rows=True, between="\t", gap="", is_padded=True, label="")


def read(text):
    try:
        return Position.from_text(text)
    except LayoutError as error:
        return error.fault


def looks_like_clean_text(form):
    """Numbered lines of cards alone are columns, whatever was meant."""
    return form.by_rows and (form.between, form.gap, form.label) == (" ", "", "{}")


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_grid_is_misread_and_most_are_read(variant):
    random, outcomes = Random(variant), Counter()
    forms = [form for form in FORMS if not looks_like_clean_text(form)]
    for _ in range(20):
        position = mid_game(random, variant)
        for form in random.sample(forms, 10):
            result = read(text := form.write(position))
            assert result in (position, "across", "gaps", "column_count", "few_columns"), text
            outcomes[result == position] += 1
    assert outcomes[True] > 3 * outcomes[False]


@pytest.mark.parametrize("by_rows", [True, False])
@pytest.mark.parametrize("label", ["", "{}", "Row {}:"])
@pytest.mark.parametrize(("between", "gap"), [("\t", ""), (";", ""), (" | ", ""), (" ", "-")])
def test_a_square_grid_is_read_the_way_it_was_written(by_rows, label, between, gap):
    assert read(Form(by_rows, between, gap, True, label).write(SQUARE)) == SQUARE


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_fresh_deal_reads_row_by_row(variant):
    assert read(Form(True, " ", "", True, "").write(deal(9, variant))) == deal(9, variant)


def test_empty_columns_keep_their_places():
    position = layout("", "KS QS", "", "5H", "", "", "2C 9D", waste="3H")
    for by_rows in (True, False):
        assert read(Form(by_rows, ";", "", True, "").write(position)) == position


@pytest.mark.parametrize("heading", ["{}", "Column {}", "ряд {}"])
def test_a_grid_may_have_a_heading(heading):
    lines = Form(True, " | ", "", True, "").write(SQUARE).split("\n")
    lines[2:2] = ["".join(f"| {heading.format(n)} " for n in range(1, 9)) + "|", "|---" * 8 + "|"]
    assert read("\n".join(lines)) == SQUARE


def test_every_pile_may_be_a_column_of_a_spreadsheet():
    piles = {**dict(enumerate(SQUARE.columns, 1)), "Stock": SQUARE.stock, "Waste": SQUARE.waste}
    rows = [
        ["".join(pile[depth : depth + 1]) for pile in piles.values()]
        for depth in range(len(SQUARE.stock))
    ]
    assert read("\n".join(";".join(map(str, row)) for row in [piles, *rows])) == SQUARE


def test_rows_may_follow_the_stock():
    lines = SHEET.write(SQUARE).split("\n")
    assert read("\n".join(lines[-2:] + lines[2:-2])) == SQUARE


def test_rows_whose_gaps_are_not_marked_are_refused():
    with pytest.raises(PositionError, match=r"^line 3: .* Give every line 8 places, with '-'"):
        Position.from_text(Form(True, " ", "  ", True, "").write(SQUARE))


def test_a_card_under_a_gap_is_refused_on_its_line():
    text = SHEET.write(SQUARE).replace("\t9S\t\t\t\t", "\t9S\t\t\t\t8S").replace("\n\t8S", "\n\t")
    with pytest.raises(PositionError, match=r"^line 9: .* unclear which column"):
        Position.from_text(text)


def test_a_mistyped_card_is_named_on_its_row():
    with pytest.raises(PositionError, match=r"^line 6: 'Q\?' is not a card"):
        Position.from_text(SHEET.write(SQUARE).replace("QS", "Q?", 1))
    with pytest.raises(PositionError, match=r"^line 3: 'or' is not a card"):
        Position.from_text(SHEET.write(SQUARE).replace("4D", "4D or 4H", 1))


def test_a_grid_that_fits_play_both_ways_is_refused():
    position = layout("KS QS JS TS 9S 8S 7S 6S", "KD QD", waste="3H")
    assert read(Form(True, " ", "", False, "").write(position)) == "across"


def test_the_rows_of_a_narrower_game_are_not_padded_out():
    assert read(SHEET.write(SQUARE).replace("josephine", "maria")) == "few_columns"
