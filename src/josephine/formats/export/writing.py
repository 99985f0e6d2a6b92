"""Writing an export file, a game to a line."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from josephine.formats.export.file import FORMAT, VERSION
from josephine.formats.saved_game import SavedGame, game_as_json
from josephine.formats.saved_puzzle import SavedPuzzle, puzzle_as_json
from josephine.formats.settings import Settings


def game_line(game: SavedGame) -> str:
    return json.dumps(game_as_json(game), separators=(",", ":"))


def export_text(
    lines: Sequence[str], settings: Settings, saved_at: str, puzzles: Sequence[SavedPuzzle] = ()
) -> str:
    """The whole file, from each game's `game_line`."""
    head = {"format": FORMAT, "version": VERSION, "saved_at": saved_at}
    progress = {"puzzles": list(map(puzzle_as_json, puzzles))} if puzzles else {}
    opening = json.dumps({**head, "settings": asdict(settings), **progress})[:-1]
    # The ends are fixed to the first and last lines, so that the long text is copied only once.
    parts = list(lines) or [""]
    parts[0] = f'{opening}, "games": [\n{parts[0]}'
    parts[-1] += "\n]}\n"
    return ",\n".join(parts)
