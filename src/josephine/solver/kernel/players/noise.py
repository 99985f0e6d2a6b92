"""A model player's mistakes: the cards that it overlooks, and how it misjudges each line.

There are two kinds of noise, of the same size. Deals are graded with running noise, which is one
stream of random numbers: after any difference between two games, all their later mistakes differ.

Steady noise is for comparing positions. It is a hash of the seed, the number of cards left to draw,
and the card or the line in question. So the same player makes the same mistakes in both games, and
two games that reach the same position at a draw go on alike from there.
"""

from josephine.solver.kernel.jit import jit, scramble
from josephine.solver.kernel.players.records import Mind, Player

_MOVE_AND_CARD = (1 << 18) - 1  # the bits of an entry in `Mind.moves` that hold no progress


@jit
def _roll(mind: Mind) -> int:
    """Return the next 64 bits of the running noise."""
    mind.chance += 1
    return scramble(mind.chance)


@jit
def move_blind_spot(mind: Mind) -> None:
    """Choose anew which cards are overlooked. They stay so until the next draw."""
    mind.blind_spot = scramble(mind.chance + mind.undrawn) if mind.is_steady else _roll(mind)


@jit
def is_overlooked(player: Player, mind: Mind, card: int) -> bool:
    """Tell whether the player misses this card's moves. It misses none once the stock is gone."""
    if player.overlooks == 0 or mind.undrawn == 0:
        return False
    return scramble(mind.blind_spot ^ card) & 1023 < player.overlooks


@jit
def misjudgement(player: Player, mind: Mind) -> int:
    """Return the error in judging the line in mind: up to `noise` either way, and mostly less."""
    if mind.is_steady:
        bits = mind.blind_spot
        for index in range(mind.played_before[0], mind.played):
            bits = scramble(bits ^ mind.moves[index] & _MOVE_AND_CARD)
    else:
        bits = _roll(mind)
    return ((bits & 1023) - (bits >> 10 & 1023)) * player.noise >> 10
