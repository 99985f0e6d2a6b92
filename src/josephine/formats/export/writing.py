"""Writing an export file, a game to a line."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from josephine.formats.export.file import FORMAT, VERSION
from josephine.formats.saved_game import SavedGame, game_as_json
from josephine.formats.saved_puzzle import SavedPuzzle, puzzle_as_json
from josephine.formats.settings import Settings
from josephine.work import Work

_LINES_A_SLICE = 200


def game_line(game: SavedGame) -> str:
    return json.dumps(game_as_json(game), separators=(",", ":"))


def writing_export(
    lines: Sequence[str], settings: Settings, saved_at: str, puzzles: Sequence[SavedPuzzle] = ()
) -> Work[str]:
    """Return the text of the whole file, given each game's `game_line`."""
    head = {"format": FORMAT, "version": VERSION, "saved_at": saved_at}
    progress = {"puzzles": list(map(puzzle_as_json, puzzles))} if puzzles else {}
    opening = json.dumps({**head, "settings": asdict(settings), **progress})[:-1]
    # It grows in place, a little at a time: taking up tens of megabytes at once holds up a move.
    text = f'{opening}, "games": [\n'
    for start in range(0, len(lines), _LINES_A_SLICE):
        text += (",\n" if start else "") + ",\n".join(lines[start : start + _LINES_A_SLICE])
        yield start / len(lines)
    text += "\n]}\n"
    return text
