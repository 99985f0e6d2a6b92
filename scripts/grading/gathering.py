"""Runs the scan until a level has enough deals, going on from what its two journals hold."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import count
from time import monotonic

from josephine.survey.journal import Journal
from josephine.survey.workers import Workers
from scripts.grading.decks import SHUFFLED
from scripts.grading.grades import grades_for
from scripts.grading.scan import Block, Check, check_deal, numbers_of, scan_block


@dataclass
class Gathering:
    variant: str
    level: str
    blocks: Journal[Block]
    checks: Journal[Check]
    workers: Workers
    excluded: Container[int] = ()

    def __post_init__(self) -> None:
        self._scanned: set[int] = set()  # blocks
        self._candidates: set[int] = set()  # of the right grade, and not known to fail the checks
        self._checked: set[int] = set()
        for block in filter(self._is_ours, self.blocks.earlier):
            self._note_block(block)
        for check in filter(self._is_ours, self.checks.earlier):
            self._note_check(check)

    @property
    def scanned(self) -> int:
        """Count the deals that have been scanned."""
        return len(self._scanned) * len(numbers_of(self.variant, self.level, 0))

    def deals(self, wanted: int, seconds: float) -> list[int]:
        """Return the lowest deal numbers that pass, and fewer than wanted if the time runs out."""
        deadline = monotonic() + seconds
        while True:
            for block in self.workers.each(scan_block, self._blocks_to_scan(wanted, deadline)):
                self.blocks.add(block)
                self._note_block(block)
            lowest = sorted(self._candidates)[:wanted]
            tasks = [(self.variant, self.level, n) for n in lowest if n not in self._checked]
            if not tasks:
                return lowest
            for check in self.workers.each(check_deal, tasks):
                self.checks.add(check)
                self._note_check(check)

    def _blocks_to_scan(self, wanted: int, deadline: float) -> Iterator[tuple[str, str, int]]:
        """Yield blocks until there are enough candidates, which come in meanwhile."""
        for index in count():
            task = self.variant, self.level, index
            is_over = monotonic() >= deadline or numbers_of(*task).stop > SHUFFLED.stop
            if is_over or len(self._candidates) >= wanted:
                return
            if index not in self._scanned:
                yield task

    def _is_ours(self, line: Block | Check) -> bool:
        return (line.variant, line.level) == (self.variant, self.level)

    def _note_block(self, block: Block) -> None:
        self._scanned.add(block.index)
        self._candidates.update(
            number
            for number, grade in zip(block.deals, block.grades, strict=True)
            if grade in grades_for(self.variant, self.level) and number not in self.excluded
        )

    def _note_check(self, check: Check) -> None:
        self._checked.add(check.deal)
        if not check.is_passed:
            self._candidates.discard(check.deal)
