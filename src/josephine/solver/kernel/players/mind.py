"""Moves on the table that a model player has in mind, and what it thinks that each gains."""

from josephine.solver.kernel.board.bags import ACES, CARDS, holds, next_up, put, read, take
from josephine.solver.kernel.jit import jit, lowest_bit
from josephine.solver.kernel.players.records import HOME, UNSEEN, WASTE, Mind, Player, Rules


@jit
def pack(source: int, target: int, count: int) -> int:
    return source | target << 4 | count << 8


@jit
def unpack(move: int) -> tuple[int, int, int]:
    return move & 15, move >> 4 & 15, move >> 8 & 15


@jit
def top(mind: Mind, pile: int) -> int:
    return mind.cards[pile][mind.size[pile]] + 0


@jit
def push(rules: Rules, mind: Mind, pile: int, card: int) -> None:
    size = mind.size[pile]
    is_built = holds(rules.takes[mind.cards[pile][size] & 63], card)
    mind.run[pile][size + 1] = mind.run[pile][size] + 1 if is_built else 1
    mind.cards[pile][size + 1] = card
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
def cost_of_covering(player: Player, mind: Mind, column: int, card: int) -> int:
    """Return what the player holds against this card for lying on all that is in the column."""
    cost = player.cover + 0
    for index in range(1, mind.size[column] + 1):
        beneath = mind.cards[column][index] + 0
        if beneath != UNSEEN:
            cost += player.cover_low * max(7 - (beneath & 15), 0)
            cost += player.cover_own_suit * (card & ~15 < beneath < card)
    return cost


@jit
def _worth_in_place(player: Player, mind: Mind, pile: int, index: int) -> int:
    rank = mind.cards[pile][index] & 15
    if pile == WASTE:
        return -player.waste - player.low_in_waste * (7 - rank)
    if index == 1:
        return player.high_base * (rank - 7)
    if mind.run[pile][index] > 1:
        return player.build
    return -mind.cover_cost[pile][index]


@jit
def _worth_of_gaps(player: Player, gaps: int) -> int:
    return player.gap * gaps + player.only_gap * (gaps > 0)


@jit
def gain_of(player: Player, mind: Mind, move: int) -> int:
    """Return what the player thinks that the move would gain, without making it."""
    source, target, count = unpack(move)
    head = mind.size[source] - count + 1
    card = mind.cards[source][head] + 0
    gaps = mind.gaps + (head == 1 and source != WASTE)
    if target == HOME:
        worth = player.home if holds(mind.safe, card) else player.unsafe_home
    elif mind.size[target]:
        worth = player.build
    else:
        worth, gaps = player.high_base * ((card & 15) - 7), gaps - 1
    worth += _worth_of_gaps(player, gaps) - _worth_of_gaps(player, mind.gaps)
    return worth - _worth_in_place(player, mind, source, head)


@jit
def _shift(rules: Rules, mind: Mind, source: int, target: int, count: int) -> None:
    left = mind.size[source] - count
    mind.gaps += (left == 0 and source != WASTE) - (mind.size[target] == 0 and target != WASTE)
    for index in range(left + 1, left + count + 1):
        push(rules, mind, target, mind.cards[source][index] + 0)
    mind.size[source] = left


@jit
def make(rules: Rules, mind: Mind, move: int) -> None:
    """Make the move, and note it with the card and the progress that `take_back` must restore."""
    source, target, count = unpack(move)
    head = mind.size[source] - count + 1
    card = mind.cards[source][head] + 0
    mind.moves[mind.played] = move | card << 12 | mind.progress << 20
    mind.played += 1
    mind.progress += source == WASTE or (head > 1 and mind.run[source][head] == 1)
    if target == HOME:
        mind.size[source] -= 1
        mind.gaps += head == 1 and source != WASTE
        mind.progress += 1
        put(mind.home, card)
        note_foundations(rules, mind)
    else:
        _shift(rules, mind, source, target, count)


@jit
def take_back(rules: Rules, mind: Mind, played: int) -> None:
    """Take back the moves that were only in mind, until `played` moves are left."""
    while mind.played > played:
        mind.played -= 1
        move = mind.moves[mind.played]
        source, target, count = unpack(move)
        mind.progress = move >> 20
        if target == HOME:
            mind.gaps -= mind.size[source] == 0 and source != WASTE
            push(rules, mind, source, move >> 12 & 63)
            take(mind.home, move >> 12 & 63)
            note_foundations(rules, mind)
        else:
            _shift(rules, mind, target, source, count)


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
        gain += gain_of(player, mind, pack(pile, HOME, 1))
        make(rules, mind, pack(pile, HOME, 1))
