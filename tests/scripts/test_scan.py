from dataclasses import replace

import numpy as np
import pytest

from josephine.deals.catalogue import FIRST_DEAL, catalogue
from josephine.rules.variants import VARIANTS
from josephine.solver.players.styles import population
from josephine.survey.journal import open_journal
from scripts.grading import gathering, sieve
from scripts.grading import grades as grading
from scripts.grading.gathering import Gathering
from scripts.grading.scan import Block, Check, check_deal, numbers_of, scan_block


def test_the_sieve_passes_deals_that_are_won_far_more_often():
    deals, players = range(50_000, 80_000), population(4)
    passed = sieve.most_promising("josephine", deals, 300, sieve.fitted_weights("josephine"))
    assert len(passed) == 300
    blind = grading.wins("josephine", np.array(deals[:300]), players, 0).sum()
    assert grading.wins("josephine", passed, players, 0).sum() > 5 * max(blind, 1)


def test_a_block_finds_the_catalogues_deals_again():
    task = "josephine", "easy", 0
    block = scan_block(task)
    listed = {number for number in catalogue(task[0])["easy"] if number in numbers_of(*task)}
    found = zip(block.deals, block.grades, strict=True)
    assert set() < listed <= {number for number, grade in found if grade >= 40}


@pytest.mark.parametrize(
    ("level", "number", "is_passed"),
    [("easy", FIRST_DEAL, True), ("hard", 1, False), ("hard", 7, True), ("easy", 7, False)],
)
def test_a_deal_must_be_solved_and_an_easy_one_won_by_the_hints(level, number, is_passed):
    assert check_deal(("josephine", level, number)).is_passed is is_passed


class Scan:
    """Block n holds easy deals 10n and 10n + 1, and a medium one. Deal 10 fails its check."""

    def __init__(self, folder):
        self.folder, self.done = folder, []

    def each(self, work, tasks):
        for variant, level, n in tasks:
            if work is gathering.scan_block:
                self.done.append(f"block {n}")
                yield Block(variant, level, n, [10 * n, 10 * n + 1, 10 * n + 2], [48, 40, 20])
            else:
                self.done.append(f"deal {n}")
                yield Check(variant, level, n, n != 10)

    def deals(self, wanted, seconds=60, variant="josephine", excluded=()):
        self.done.clear()
        with (
            open_journal(self.folder / "blocks.jsonl", Block) as blocks,
            open_journal(self.folder / "checks.jsonl", Check) as checks,
        ):
            return Gathering(variant, "easy", blocks, checks, self, excluded).deals(wanted, seconds)


def test_the_scan_goes_on_until_enough_deals_have_passed(tmp_path):
    assert Scan(tmp_path).deals(4, excluded={1}) == [0, 11, 20, 21]


def test_a_scan_that_is_run_again_does_only_what_is_new(tmp_path):
    scan = Scan(tmp_path)
    assert scan.deals(3) == [0, 1, 11]
    assert scan.deals(4) == [0, 1, 11, 20]
    assert scan.done == ["block 2", "deal 20"]
    assert scan.deals(1, variant="maria") == [0]
    assert scan.done == ["block 0", "deal 0"]


def test_when_time_is_up_the_deals_found_are_still_checked(tmp_path):
    scan = Scan(tmp_path)
    scan.deals(1)
    assert scan.deals(100, seconds=0) == [0, 1]
    assert scan.done == ["deal 1"]


def test_a_new_variant_is_scanned_like_the_most_alike(monkeypatch):
    monkeypatch.setitem(VARIANTS, "eleven", replace(VARIANTS["josephine-classic"], columns=11))
    assert numbers_of("eleven", "medium", 0) == numbers_of("josephine-classic", "medium", 0)
    block = scan_block(("eleven", "medium", 0))
    graded = zip(block.deals, block.grades, strict=True)
    number = next(n for n, grade in graded if grade in grading.grades_for("eleven", "medium"))
    assert check_deal(("eleven", "easy", number)).is_passed
