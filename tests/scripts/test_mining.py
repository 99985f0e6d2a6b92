from itertools import islice

from josephine.deals.puzzles.collection import numbered_puzzle
from josephine.deals.puzzles.notation import puzzle_line, read_puzzle
from josephine.survey.journal import open_journal
from scripts.mining.choosing import Graded, chosen
from scripts.mining.mine import Mined, mine
from scripts.mining.proving import proved
from tests.support.puzzles import after


def mined(path, count):
    with open_journal(path, Mined) as journal:
        return mine(journal, {"card": count}, lambda *_: None)


def test_mining_in_two_runs_gives_what_one_does(tmp_path):
    mined(tmp_path / "twice", 1)
    found = mined(tmp_path / "twice", 2)
    assert found == mined(tmp_path / "once", 2)
    assert (tmp_path / "twice").read_text() == (tmp_path / "once").read_text()
    puzzles = [read_puzzle(entry.puzzle) for entry in found]
    assert [proved(puzzle) for puzzle in puzzles] == puzzles
    assert len(puzzles) == 2


def test_two_moves_are_too_few():
    puzzles = (p for p in map(numbered_puzzle, range(1, 200)) if len(p.solution) == 3)
    for puzzle in islice(puzzles, 10):
        later = after(puzzle.position, puzzle.solution[0])
        assert proved(type(puzzle)(later, puzzle.goal, puzzle.card)) is None


def test_the_list_drops_look_alikes_and_puts_the_easiest_first():
    one, other = (puzzle_line(numbered_puzzle(number)) for number in (1, 2))
    entries = [Graded(one, 10), Graded(one, 20), Graded(other, 30)]
    assert chosen(entries, {"win": 5, "column": 5, "card": 5}) == [entries[2], entries[0]]
