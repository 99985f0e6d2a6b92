import hashlib

import pytest

from josephine import DealNumberError, PositionError, deal
from josephine.rules.variants import VARIANTS

NUMBERS = (1, 7, 31999, 32000, 2**64 + 1, 10**20 - 1)
# Never update these: players share deals by number.
FINGERPRINTS = {
    "josephine": "4cd8d0bb777f0a72",
    "josephine-classic": "fafab63b8ab32ec2",
    "forty-thieves-8": "4cd8d0bb777f0a72",
    "forty-thieves": "fafab63b8ab32ec2",
    "sixty-thieves": "c4b50684b0ebfbef",
    "maria": "db4e40e2222e898e",
    "indian": "56dce51d4d6b0b63",
    "forty-and-eight": "4cd8d0bb777f0a72",
    "lucas": "85d5aad7ab031cac",
    "limited": "ffb6bf00eb64e44b",
    "emperor": "fafab63b8ab32ec2",
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_deal_number_never_gives_other_cards(variant):
    deals = [deal(number, variant) for number in NUMBERS]
    cards = [card for dealt in deals for pile in (*dealt.columns, dealt.stock) for card in pile]
    assert hashlib.sha256(" ".join(cards).encode()).hexdigest()[:16] == FINGERPRINTS[variant]


@pytest.mark.parametrize(
    ("variant", "columns", "depth", "stock", "hidden"),
    [
        ("josephine", 8, 4, 72, 0),
        ("josephine-classic", 10, 4, 64, 0),
        ("forty-thieves-8", 8, 4, 72, 0),
        ("forty-thieves", 10, 4, 64, 0),
        ("sixty-thieves", 12, 5, 96, 0),
        ("maria", 9, 4, 68, 0),
        ("indian", 10, 3, 74, 1),
        ("forty-and-eight", 8, 4, 72, 0),
        ("lucas", 13, 3, 57, 0),
        ("limited", 12, 3, 68, 0),
        ("emperor", 10, 4, 64, 3),
    ],
)
def test_the_shape_of_a_deal(variant, columns, depth, stock, hidden):
    position = deal(5, variant=variant)
    assert [len(column) for column in position.columns] == [depth] * columns
    assert position.hidden == (hidden,) * columns
    assert (len(position.stock), position.waste) == (stock, ())


def test_a_number_may_be_text():
    assert deal(" 12345678901234567890\x1c") == deal(12345678901234567890)


@pytest.mark.parametrize(
    "copied",
    [
        *("12,345", "12 345", "12\u202f345", "12.345", "12'345", "# 0012345", "№\xa012 345"),
        *("ms12345", "# MS12345", "Deal 12345", "Game #12,345", "Расклад № 12345", "No. 12345"),
    ],
)
def test_a_number_reads_as_people_copy_it(copied):
    assert deal(copied) == deal(12345)


def test_an_ms_deal_is_ours_only_below_32000():
    assert deal("ms31999") == deal(31999)
    with pytest.raises(DealNumberError, match=r"^ms32000 is not deal 32000: .*PySolFC"):
        deal("ms32000")


@pytest.mark.parametrize("number", ["1,5", "7 8", "1.0", "1,234.567", "1234,567", "#", "ms0"])
def test_digits_that_may_not_be_one_number_are_refused(number):
    with pytest.raises(DealNumberError, match="a whole number"):
        deal(number)


@pytest.mark.parametrize(
    "number", [0, -1, 10**20, 1.0, True, None, "", "7a", "1_0", "٧", "9" * 5000]
)
def test_a_bad_number_is_refused(number):
    with pytest.raises(DealNumberError, match="from 1 to 99999999999999999999"):
        deal(number)


def test_an_unknown_variant_is_refused_with_the_choices():
    with pytest.raises(PositionError, match=r"unknown variant 'spider'.*maria"):
        deal(1, "spider")
