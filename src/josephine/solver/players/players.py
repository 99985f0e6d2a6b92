"""`Players`: model players who play on from a position, to show how good the chances are there."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from ctypes import c_int64
from functools import cached_property, partial
from typing import Any

from josephine.rules.cards import DECK
from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.solver.backends.interface import Kernel
from josephine.solver.kernel.players.records import MOST_DRAWS, Entry, Mind, Player, Round, Start
from josephine.solver.players.codec import encode_rules, encode_start, encode_style, moves_made
from josephine.solver.players.styles import PANEL, Style
from josephine.solver.support import require_solver
from josephine.work import Work, finish

_EFFORT_A_SLICE = 12_000  # about 2 ms
_STORED_SCORES = 1 << 18


class Playout:
    """One model player's game, from a position to its end."""

    def __init__(self, score: int, is_won: bool, replay: Callable[[int], tuple[Move, ...]]) -> None:
        self.score = score  # cards home at the end
        self.is_won = is_won
        self._replay = replay

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """Return every move, safe ones included. The game is played again for them, in one go."""
        return self._replay(MOST_DRAWS)

    def moves_before_draw(self, draw: int = 1) -> tuple[Move, ...]:
        """Return the moves before the first draw, or a later one. A redeal counts as a draw."""
        if draw < 1:
            raise ValueError(f"draws are counted from 1, not {draw}")
        return self._replay(draw)


class Players:
    """Model players, numbered as their `styles` are. None of them ever reads an unseen card.

    A game depends only on its position, its player and its seed. Keep one `Players` for all the
    positions of a review: it remembers its games, and cuts short any that runs into one of them.
    """

    def __init__(self, kernel: Kernel, styles: Sequence[Style] = PANEL) -> None:
        self._kernel = kernel
        self._players = (Player * len(styles))(*map(encode_style, styles))
        self._scores: dict[str, Any] = defaultdict(c_int64 * _STORED_SCORES)  # for each variant

    def __len__(self) -> int:
        return len(self._players)

    def play_on(self, position: Position, player: int, seed: int) -> Playout:
        """Play one game, in one go."""
        return finish(self.playing(position, seed, [player]))[0]

    def playing(
        self, position: Position, seed: int, players: Iterable[int] | None = None
    ) -> Work[list[Playout]]:
        """Play a game for each of these players, or for all, and return them in that order."""
        require_solver(position.variant)
        everyone = range(len(self))
        chosen = everyone if players is None else [everyone[player] for player in players]
        start, pack = encode_start(position), len(DECK) * position.rules.decks
        entries = (Entry * len(chosen))(*(Entry(player, seed) for player in chosen))
        yield from self._running(position, start, entries, Round(), Mind())
        replay = partial(self._replay, position, start, seed)
        return [Playout(e.score, e.score == pack, partial(replay, e.player)) for e in entries]

    def _replay(
        self, position: Position, start: Start, seed: int, player: int, last_draw: int
    ) -> tuple[Move, ...]:
        entries, mind = (Entry * 1)(Entry(player, seed)), Mind()
        finish(self._running(position, start, entries, Round(last_draw=last_draw), mind))
        return moves_made(mind)

    def _running(
        self, position: Position, start: Start, entries: Any, round: Round, mind: Mind
    ) -> Work[None]:
        rules, scores = encode_rules(position.rules), self._scores[position.variant]
        while round.finished < len(entries):
            self._kernel.play_on(
                rules, self._players, start, entries, round, mind, scores, _EFFORT_A_SLICE
            )
            yield round.finished / len(entries)
