"""A model player's game, from any position to its end. The unseen cards come out only here."""

from josephine.solver.kernel.board.bags import CARDS, common, read, write
from josephine.solver.kernel.jit import jit, scramble
from josephine.solver.kernel.players.look_ahead import choose_line
from josephine.solver.kernel.players.mind import (
    can_turn_stock,
    card_of,
    make,
    note_foundations,
    pack,
    send_safe_cards_home,
    show,
    top,
)
from josephine.solver.kernel.players.noise import move_blind_spot
from josephine.solver.kernel.players.records import (
    LONGEST_GAME,
    STOCK,
    UNSEEN,
    WASTE,
    Mind,
    Player,
    Rules,
    Start,
)

MOVED, WOULD_DRAW, OVER = range(3)
_MOST_DITHERING = 4  # choices without progress, after which any player sticks to its line


@jit
def begin(rules: Rules, player: Player, mind: Mind, start: Start, seed: int) -> None:
    """Show the player the face-up cards of the start, and seed its noise."""
    mind.gaps = mind.played = mind.progress = mind.dithering = 0
    for pile in range(WASTE + 1):
        mind.size[pile] = 0
        mind.gaps += pile < rules.columns and start.size[pile] == 0
        for index in range(start.size[pile]):
            card = UNSEEN if index < start.hidden[pile] else start.cards[pile][index] + 0
            show(rules, player, mind, pile, card)
    write(mind.home, read(start.home))
    note_foundations(rules, mind)
    mind.undrawn, mind.chance = start.size[STOCK], scramble(seed) >> 2
    mind.redeals = start.redeals
    move_blind_spot(mind)


@jit
def _turn_over(rules: Rules, player: Player, mind: Mind, start: Start) -> bool:
    """Turn up each face-down card that has been uncovered, and tell whether there was one."""
    is_turned = False
    for column in range(rules.columns if rules.face_down else 0):
        if top(mind, column) == UNSEEN:
            mind.size[column] -= 1
            show(rules, player, mind, column, start.cards[column][mind.size[column]] + 0)
            is_turned = True
    return is_turned


@jit
def take_turn(rules: Rules, player: Player, mind: Mind, start: Start) -> int:
    """Let the player think once and move. Return MOVED, or else WOULD_DRAW or OVER."""
    if mind.played >= LONGEST_GAME:
        return OVER
    send_safe_cards_home(rules, player, mind)
    if _turn_over(rules, player, mind, start):
        return MOVED
    progress, length = mind.progress, choose_line(rules, player, mind)
    if length == 0:
        return WOULD_DRAW if can_turn_stock(mind) else OVER
    if not player.plays_whole_line and mind.dithering < _MOST_DITHERING:
        length = 1
    for index in range(length):
        make(rules, player, mind, mind.best_line[index])
        if player.foresees_safe_moves:
            send_safe_cards_home(rules, player, mind)
    mind.dithering = mind.dithering + 1 if mind.progress == progress else 0
    return MOVED


@jit
def stock_card(mind: Mind, start: Start, index: int) -> int:
    """Return a card of the stock, counting from its bottom."""
    return (mind.redealt[index] if mind.redeals < start.redeals else start.cards[STOCK][index]) + 0


@jit
def _redeal(mind: Mind) -> None:
    mind.undrawn, mind.size[WASTE] = mind.size[WASTE], 0
    mind.redeals -= 1
    for index in range(mind.undrawn):
        mind.redealt[index] = card_of(mind.cells[WASTE][mind.undrawn - index])


@jit
def draw(rules: Rules, player: Player, mind: Mind, start: Start) -> None:
    """Draw a card, or redeal if the stock is empty. A player does not remember the order."""
    mind.moves[mind.played] = pack(STOCK, WASTE if mind.undrawn else STOCK, 1)
    if mind.undrawn:
        mind.undrawn -= 1
        show(rules, player, mind, WASTE, stock_card(mind, start, mind.undrawn))
    else:
        _redeal(mind)
    mind.played += 1
    mind.dithering = 0
    move_blind_spot(mind)


@jit
def cards_home(mind: Mind) -> int:
    return common(read(mind.home), CARDS)
