"""Joining the copies of one game that are here with those in a file, so that no move is lost.

A copy is dropped only if another holds all its steps. The result depends on what the two sides
hold, and not on which of them is imported into which, so devices that swap files come to agree.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

from josephine.formats.saved_game import SavedGame

# A joined game has the highest of its copies' values.
_ONLY_GROW = ("undos", "hints", "assisted", "restarted", "best_score")


@dataclass(slots=True)
class Branch:
    """One way in which the game was played: the copy to keep, and the copies that it stands for."""

    game: SavedGame
    here: list[SavedGame]
    arriving: list[SavedGame]


def joined(here: Sequence[SavedGame], arriving: Sequence[SavedGame]) -> list[Branch]:
    """Return the branches of a game, given its copies on both sides. They must share one start."""
    if sorted(here, key=attrgetter("id")) == sorted(arriving, key=attrgetter("id")):
        return [Branch(copy, [copy], [copy]) for copy in here]
    branches = _branches(here, arriving)
    most_here, most_arriving = _highest(here), _highest(arriving)
    for branch in branches:
        copies = [*branch.here, *branch.arriving]
        lead = min(copies, key=_precedence)
        marks = [_highest(copies)]
        # Help that was taken on a device marks every branch that is new to that device.
        for side, most in ((branch.here, most_here), (branch.arriving, most_arriving)):
            if not any(_is_same_play(copy, lead) for copy in side):
                marks.append(most)
        mistakes = [copy.mistake for copy in copies if copy.mistake and _is_same_play(copy, lead)]
        branch.game = replace(
            lead,
            bookmarks=sorted({step for copy in copies for step in copy.bookmarks}),
            mistake=max(mistakes, default=None),
            ended_at=min((copy.ended_at for copy in copies if copy.ended_at), default=None),
            **{name: max(mark[name] for mark in marks) for name in _ONLY_GROW},
        )
    if not all(copy.practice for copy in (*here, *arriving)):
        counted = min(branches, key=_claim_to_count)
        for branch in branches:
            branch.game = replace(branch.game, practice=branch is not counted)
    return branches


def _branches(here: Sequence[SavedGame], arriving: Sequence[SavedGame]) -> list[Branch]:
    """Put each copy with one that holds it."""
    copies = [(copy, True) for copy in here] + [(copy, False) for copy in arriving]
    # In this order, a copy comes straight after those that begin with its steps.
    copies.sort(key=lambda pair: (pair[0].steps, bool(pair[0].won_at)), reverse=True)
    branches: list[Branch] = []
    for copy, is_here in copies:
        if not (branches and _holds(branches[-1].game, copy)):
            branches.append(Branch(copy, [], []))
        (branches[-1].here if is_here else branches[-1].arriving).append(copy)
    return branches


def _holds(game: SavedGame, other: SavedGame) -> bool:
    """Tell whether the game has all the other's steps, and a win if the other has one."""
    return game.steps[: len(other.steps)] == other.steps and bool(game.won_at or not other.won_at)


def _is_same_play(game: SavedGame, other: SavedGame) -> bool:
    return game.steps == other.steps and bool(game.won_at) == bool(other.won_at)


def _highest(copies: Sequence[SavedGame]) -> dict[str, Any]:
    return {name: max((getattr(copy, name) for copy in copies), default=0) for name in _ONLY_GROW}


def _precedence(copy: SavedGame) -> tuple[Any, ...]:
    """Rank the copies of a branch. The first gives the joined game its cursor, clock and win.

    That is the one with most steps, then the earliest win, then the one played longest.
    The other terms only settle ties, in the same way on every device.
    """
    win = not copy.won_at, copy.won_ms is None, copy.won_at or "", copy.won_ms or 0
    ties = copy.step_ms, copy.created_at, copy.started_at or "never", copy.watched_from or 0
    return -len(copy.steps), win, -copy.elapsed_ms, -copy.cursor, ties


def _claim_to_count(branch: Branch) -> tuple[Any, ...]:
    """Rank the branches for the statistics: the earliest win, or else the one played longest."""
    game = branch.game
    return not game.won_at, game.won_at or "", -game.elapsed_ms, -len(game.steps)
