"""What marks an export file, and the error that refuses one."""

from typing import Literal

FORMAT, VERSION = "josephine-saves", 1


class ExportFileError(ValueError):
    """The file cannot be imported. `game` is the place in it of the game at fault, from 1."""

    def __init__(
        self,
        message: str,
        kind: Literal["foreign", "newer", "bad"],
        game: int | None = None,
    ) -> None:
        super().__init__(f"game {game}: {message}" if game else message)
        self.kind, self.game = kind, game
