"""Moves on the table that a model player has in mind, and what it thinks that each gains.

Each card lies in a cell: one number that holds the card, the length of the run that ends in it, and
what the player thinks that it is worth where it lies. A move gains the card's new worth less its
old, and the worth of any gap that it opens, less that of any that it fills.
"""

from josephine.solver.kernel.board.bags import ACES, CARDS, holds, next_up, put, read, take
from josephine.solver.kernel.jit import inlined, jit, lowest_bit
from josephine.solver.kernel.players.records import HOME, UNSEEN, WASTE, Mind, Player, Rules

_RUN, _WORTH = 8, 16  # where those begin in a cell


@jit
def pack(source: int, target: int, count: int) -> int:
    return source | target << 4 | count << 8


@jit
def unpack(move: int) -> tuple[int, int, int]:
    return move & 15, move >> 4 & 15, move >> 8 & 15


@jit
def card_of(cell: int) -> int:
    return cell & 63


@jit
def run_of(cell: int) -> int:
    return cell >> _RUN & 255


@jit
def cell_at(mind: Mind, pile: int, count: int) -> int:
    """Return the cell of the deepest of the pile's last `count` cards."""
    return mind.cells[pile][mind.size[pile] + 1 - count]


@jit
def top(mind: Mind, pile: int) -> int:
    return card_of(mind.cells[pile][mind.size[pile]])


@jit
def can_turn_stock(mind: Mind) -> bool:
    """Tell whether a draw or a redeal is possible."""
    return mind.undrawn > 0 or (mind.redeals > 0 and mind.size[WASTE] > 0)


@jit
def _cost_of_covering(player: Player, mind: Mind, column: int, card: int) -> int:
    cost = player.cover + 0
    for index in range(1, mind.size[column] + 1):
        beneath = card_of(mind.cells[column][index])
        if beneath != UNSEEN:
            cost += player.cover_low * max(7 - (beneath & 15), 0)
            cost += player.cover_own_suit * (card & ~15 < beneath < card)
    return cost


@jit
def show(rules: Rules, player: Player, mind: Mind, pile: int, card: int) -> None:
    """Put on the pile a card that the player has not moved there: one dealt, drawn or turned up."""
    size, run = mind.size[pile], 1
    if pile == WASTE:
        worth = -player.waste - player.low_in_waste * (7 - (card & 15))
    elif size == 0:
        worth = player.high_base * ((card & 15) - 7)
    elif holds(rules.takes[top(mind, pile)], card):
        worth, run = player.build + 0, run_of(mind.cells[pile][size]) + 1
    else:
        worth = -_cost_of_covering(player, mind, pile, card)
    mind.cells[pile][size + 1] = card | run << _RUN | worth << _WORTH
    mind.size[pile] = size + 1


@jit
def note_foundations(rules: Rules, mind: Mind) -> None:
    """Work out which cards fit a foundation, and which of those are safe to send there."""
    mind.fits_home = next_up(read(mind.home))
    lowest = mind.home[rules.decks - 1]
    mind.safe = candidates = lowest << 1 & ~lowest & CARDS
    while candidates and not rules.is_by_suit:
        card = lowest_bit(candidates)
        candidates &= candidates - 1
        if rules.takes[card] & ~lowest & ~ACES:
            mind.safe ^= 1 << card


@jit
def gain_of_lifting(player: Player, mind: Mind, source: int, count: int) -> int:
    """Return the gain from taking the cards off their pile, before they are put anywhere."""
    opens_gap = (mind.size[source] == count) & (source != WASTE)
    gap = player.gap + player.only_gap * (mind.gaps == 0)
    return opens_gap * gap - (cell_at(mind, source, count) >> _WORTH)


@jit
def gain_of_filling_gap(player: Player, mind: Mind, card: int) -> int:
    """Return the gain from putting a card in a gap. It must not have left a gap behind it."""
    return player.high_base * ((card & 15) - 7) - player.gap - player.only_gap * (mind.gaps == 1)


@jit
def is_progress(mind: Mind, source: int, count: int) -> bool:
    """Tell whether lifting these cards shortens the waste, or digs out the card beneath them."""
    digs = (mind.size[source] > count) & (run_of(cell_at(mind, source, count)) == 1)
    return digs | (source == WASTE)


@inlined
def make(rules: Rules, player: Player, mind: Mind, move: int) -> int:
    """Make the move, noting what `take_back` must restore, and return its gain."""
    source, target, count = unpack(move)
    head, gain = cell_at(mind, source, count), gain_of_lifting(player, mind, source, count)
    card, left = card_of(head), mind.size[source] - count
    mind.moves[mind.played] = move | card << 12 | mind.progress << 20
    mind.lifted[mind.played] = head
    mind.played += 1
    mind.progress += is_progress(mind, source, count) + (target == HOME)
    mind.size[source] = left
    mind.gaps += (left == 0) & (source != WASTE)
    if target == HOME:
        gain += player.home if holds(mind.safe, card) else player.unsafe_home
        put(mind.home, card)
        note_foundations(rules, mind)
        return gain
    size = mind.size[target]
    run = run_of(mind.cells[target][size])
    worth = player.build if size else player.high_base * ((card & 15) - 7)
    gain += player.build if size else gain_of_filling_gap(player, mind, card)
    mind.gaps -= size == 0
    mind.cells[target][size + 1] = card | run + 1 << _RUN | worth << _WORTH
    _carry_rest(mind, source, target, count)
    return gain


@jit
def _carry_rest(mind: Mind, source: int, target: int, count: int) -> None:
    """Move the rest of a run, whose first card has been written just past the target's end."""
    left, size, index = mind.size[source], mind.size[target], 2
    longer = run_of(mind.cells[target][size + 1]) - run_of(mind.cells[source][left + 1])
    # Mostly there is no rest, and a `range` would be made ready for vector instructions first.
    while index <= count:
        mind.cells[target][size + index] = mind.cells[source][left + index] + (longer << _RUN)
        index += 1
    mind.size[target] = size + count


@inlined
def take_back(rules: Rules, mind: Mind, played: int) -> None:
    """Take back the moves that were only in mind, until `played` moves are left."""
    while mind.played > played:
        mind.played -= 1
        move, head = mind.moves[mind.played], mind.lifted[mind.played]
        source, target, count = unpack(move)
        mind.progress = move >> 20
        mind.gaps -= (mind.size[source] == 0) & (source != WASTE)
        mind.cells[source][mind.size[source] + 1] = head
        if target == HOME:
            mind.size[source] += 1
            take(mind.home, card_of(head))
            note_foundations(rules, mind)
        else:
            mind.size[target] -= count
            mind.gaps += mind.size[target] == 0
            _carry_rest(mind, target, source, count)


@jit
def _safe_pile(rules: Rules, mind: Mind) -> int:
    for column in range(rules.columns):
        if holds(mind.safe, top(mind, column)):
            return column
    return WASTE if holds(mind.safe, top(mind, WASTE)) else -1


@jit
def send_safe_cards_home(rules: Rules, player: Player, mind: Mind) -> int:
    """Send every safe card home, and return the gain."""
    gain = 0
    while True:
        pile = _safe_pile(rules, mind)
        if pile < 0:
            return gain
        gain += make(rules, player, mind, pack(pile, HOME, 1))
