"""Joining a file's copies of one game with the copies that are here."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import compress, count
from operator import ne
from typing import Literal, TypeAlias

from josephine.formats.saved_game import SavedGame
from josephine.store.copies import id_for_a_copy, one_that_counts
from josephine.store.saved_games import start_text
from josephine.work import Work

Outcome: TypeAlias = Literal["added", "updated", "known"]

_ONLY_GROW = ("undos", "hints", "assisted", "best_score")


def joining(
    here: Sequence[SavedGame], arriving: Sequence[SavedGame], damaged_ids: Collection[str]
) -> Work[tuple[dict[str, SavedGame], list[Outcome]]]:
    """Return the copies to keep, by id, and what became of each that arrived.

    `damaged_ids` are of other copies here, which are left alone.
    """
    kept = {game.id: game for game in here}
    own_ids, outcomes = list(kept), []
    for game in arriving:
        outcomes.append(_join_one(kept, own_ids, game, damaged_ids))
        yield len(outcomes) / len(arriving)
    by_start = defaultdict(list)
    for game in kept.values():
        by_start[start_text(game.start)].append(game)
    for start in {start_text(game.start) for game in (*here, *arriving) if not game.practice}:
        if copies := by_start[start]:
            counted = one_that_counts(copies)
            kept |= {game.id: replace(game, practice=game is not counted) for game in copies}
    return kept, outcomes


def _join_one(
    kept: dict[str, SavedGame], own_ids: list[str], game: SavedGame, damaged_ids: Collection[str]
) -> Outcome:
    copies = [kept[each] for each in dict.fromkeys((game.id, *own_ids)) if each in kept]
    pairs = [(copy, _steps_shared(copy, game)) for copy in copies]
    for copy, shared in sorted(pairs, key=lambda pair: -pair[1]):
        if _supersedes(copy, game, shared):
            kept[copy.id] = replace(copy, bookmarks=_bookmarks(copy, game, shared))
            return "known"
        if _supersedes(game, copy, shared):
            grown = {name: max(getattr(game, name), getattr(copy, name)) for name in _ONLY_GROW}
            grown["mistake"] = game.mistake or copy.mistake
            marks = _bookmarks(game, copy, shared)
            kept[copy.id] = replace(
                game, id=copy.id, practice=copy.practice, bookmarks=marks, **grown
            )
            return "updated"
    new_id = id_for_a_copy(game.id, {*kept, *damaged_ids}) if game.id in kept else game.id
    kept[new_id] = replace(game, id=new_id)
    return "added"


def _supersedes(later: SavedGame, earlier: SavedGame, shared: int) -> bool:
    """Whether `later` has the win of `earlier`, and all its steps but those that were undone."""
    if later.start != earlier.start or (earlier.won_at and not later.won_at):
        return False
    if shared == len(earlier.steps):
        return True
    if shared == len(later.steps) or earlier.won_moves:
        return False
    # They part. That is one game, undone and played on, only if its undos and its clock say so.
    # In doubt both are kept: an extra copy does less harm than lost moves.
    undos, parted_at = later.undos - earlier.undos, later.step_ms[shared]
    if undos >= max(earlier.cursor - shared, 0):
        return parted_at >= earlier.step_ms[-1]
    # Going back many steps at once counts as one undo.
    return undos > 0 and parted_at > max(earlier.elapsed_ms, earlier.step_ms[-1])


def _steps_shared(one: SavedGame, other: SavedGame) -> int:
    differences = compress(count(), map(ne, one.steps, other.steps))
    return next(differences, min(len(one.steps), len(other.steps)))


def _bookmarks(game: SavedGame, other: SavedGame, shared: int) -> list[int]:
    """Its own, and the other's on the steps that they share."""
    return sorted({*game.bookmarks, *(step for step in other.bookmarks if step <= shared)})
