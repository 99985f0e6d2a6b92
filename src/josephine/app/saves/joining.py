"""Joining a file's copies of one game with the copies that are here."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Literal, TypeAlias

from josephine.app.saves.archive import mended
from josephine.store.copies import id_for_a_copy, one_that_counts
from josephine.store.saved_games import SavedGame

Outcome: TypeAlias = Literal["added", "updated", "known"]

_ONLY_GROW = ("undos", "hints", "assisted", "best_score")


def join(
    here: Sequence[SavedGame], arriving: Sequence[SavedGame]
) -> tuple[dict[str, SavedGame], list[Outcome]]:
    """The copies to keep, by id, and what became of each that arrived."""
    kept = {game["id"]: game for game in here}
    own_ids = list(kept)
    outcomes = [_join_one(kept, own_ids, game) for game in arriving]
    for start in {game["start"] for game in (*here, *arriving) if not game["practice"]}:
        if copies := [game for game in kept.values() if game["start"] == start]:
            counted = one_that_counts(copies)
            kept |= {game["id"]: {**game, "practice": game is not counted} for game in copies}
    return kept, outcomes


def _supersedes(later: SavedGame, earlier: SavedGame) -> bool:
    """Whether `later` has the win of `earlier`, and all its steps but those that were undone."""
    if later["start"] != earlier["start"] or (earlier["won_at"] and not later["won_at"]):
        return False
    shared = _steps_shared(later, earlier)
    if shared == len(earlier["steps"]):
        return True
    if shared == len(later["steps"]) or earlier["won_moves"]:
        return False
    # They part. That is one game, undone and played on, only if its undos and its clock say so.
    # In doubt both are kept: an extra copy does less harm than lost moves.
    undos, parted_at = later["undos"] - earlier["undos"], later["step_ms"][shared]
    if undos >= max(earlier["cursor"] - shared, 0):
        return bool(parted_at >= earlier["step_ms"][-1])
    # Going back many steps at once counts as one undo.
    return bool(undos > 0 and parted_at > max(earlier["elapsed_ms"], earlier["step_ms"][-1]))


def _join_one(kept: dict[str, SavedGame], own_ids: list[str], game: SavedGame) -> Outcome:
    game_id, was_damaged = game["id"], False
    if game_id in kept and kept[game_id] != game:
        sound = mended(kept[game_id], game)
        was_damaged, kept[game_id] = sound != kept[game_id], sound
    copies = [kept[each] for each in (game_id, *own_ids) if each in kept]
    for copy in sorted(copies, key=lambda copy: -_steps_shared(copy, game)):
        if _supersedes(copy, game):
            kept[copy["id"]] = {**copy, "bookmarks": _bookmarks(copy, game)}
            return "updated" if was_damaged else "known"
        if _supersedes(game, copy):
            helps = {name: max(game[name], copy[name]) for name in _ONLY_GROW}
            same = {"id": copy["id"], "practice": copy["practice"]}
            kept[copy["id"]] = {**game, **helps, **same, "bookmarks": _bookmarks(game, copy)}
            return "updated"
    new_id = id_for_a_copy(game_id, kept) if game_id in kept else game_id
    kept[new_id] = {**game, "id": new_id}
    return "added"


def _steps_shared(one: SavedGame, other: SavedGame) -> int:
    pairs = zip(one["steps"], other["steps"], strict=False)
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def _bookmarks(game: SavedGame, other: SavedGame) -> list[int]:
    """Its own, and the other's on the steps that they share."""
    shared = _steps_shared(game, other)
    return sorted({*game["bookmarks"], *(step for step in other["bookmarks"] if step <= shared)})
