"""Moves on a model player's table, and what the player thinks that each gains."""

from josephine.solver.kernel.board.bags import ACES, CARDS, RANK_0, holds, next_up, put, read, take
from josephine.solver.kernel.jit import jit, lowest_bit
from josephine.solver.kernel.records import Ints
from josephine.survey.grading.model.records import HOME, UNSEEN, WASTE, Player, Rules, Table


@jit
def pack(source: int, target: int, count: int) -> int:
    return source | target << 4 | count << 8


@jit
def unpack(move: int) -> tuple[int, int, int]:
    return move & 15, move >> 4 & 15, move >> 8 & 15


@jit
def top(table: Table, pile: int) -> int:
    return table.cards[pile][table.size[pile]] + 0


@jit
def push(rules: Rules, table: Table, pile: int, card: int) -> None:
    size = table.size[pile]
    is_built = holds(rules.takes[table.cards[pile][size]], card)
    table.run[pile][size + 1] = table.run[pile][size] + 1 if is_built else 1
    table.cards[pile][size + 1] = card
    table.size[pile] = size + 1


@jit
def _note_foundations(rules: Rules, table: Table) -> None:
    table.fits_home = next_up(read(table.home))
    lowest = table.home[rules.decks - 1]
    table.safe = candidates = lowest << 1 & ~lowest & CARDS
    while candidates and not rules.is_by_suit:
        card = lowest_bit(candidates)
        candidates &= candidates - 1
        if rules.takes[card] & ~lowest & ~ACES:
            table.safe ^= 1 << card


@jit
def _cost_of_covering(player: Player, table: Table, column: int, card: int) -> int:
    cost = player.cover + 0
    for index in range(1, table.size[column] + 1):
        beneath = table.cards[column][index] + 0
        if beneath != UNSEEN:
            cost += player.cover_low * max(7 - (beneath & 15), 0)
            cost += player.cover_own_suit * (card & ~15 < beneath < card)
    return cost


@jit
def lay_out(rules: Rules, player: Player, table: Table, deck: Ints) -> None:
    table.undrawn = 52 * rules.decks - rules.columns * rules.depth
    table.size[WASTE] = table.gaps = table.played = table.progress = 0
    for column in range(rules.columns):
        table.size[column] = 0
        for row in range(rules.depth):
            card = UNSEEN if row < rules.face_down else deck[row * rules.columns + column] + 0
            table.cover_cost[column][row + 1] = _cost_of_covering(player, table, column, card)
            push(rules, table, column, card)
    for level in range(3):
        table.home[level] = RANK_0 if level < rules.decks else 0
    _note_foundations(rules, table)


@jit
def _worth_in_place(player: Player, table: Table, pile: int, index: int) -> int:
    rank = table.cards[pile][index] & 15
    if pile == WASTE:
        return -player.waste - player.low_in_waste * (7 - rank)
    if index == 1:
        return player.high_base * (rank - 7)
    if table.run[pile][index] > 1:
        return player.build
    return -table.cover_cost[pile][index]


@jit
def _worth_of_gaps(player: Player, table: Table) -> int:
    return player.gap * table.gaps + player.only_gap * (table.gaps > 0)


@jit
def _shift(rules: Rules, table: Table, source: int, target: int, count: int) -> None:
    left = table.size[source] - count
    table.gaps += (left == 0 and source != WASTE) - (table.size[target] == 0 and target != WASTE)
    for index in range(left + 1, left + count + 1):
        push(rules, table, target, table.cards[source][index] + 0)
    table.size[source] = left


@jit
def make(rules: Rules, player: Player, table: Table, move: int) -> int:
    """Make the move, and return its gain."""
    source, target, count = unpack(move)
    head = table.size[source] - count + 1
    card = table.cards[source][head] + 0
    gain = -_worth_in_place(player, table, source, head) - _worth_of_gaps(player, table)
    table.moves[table.played] = move | card << 12 | table.progress << 20
    table.played += 1
    table.progress += source == WASTE or (head > 1 and table.run[source][head] == 1)
    if target == HOME:
        gain += player.home if holds(table.safe, card) else player.unsafe_home
        table.size[source] -= 1
        table.gaps += head == 1 and source != WASTE
        table.progress += 1
        put(table.home, card)
        _note_foundations(rules, table)
    else:
        _shift(rules, table, source, target, count)
        gain += _worth_in_place(player, table, target, table.size[target] - count + 1)
    return gain + _worth_of_gaps(player, table)


@jit
def take_back(rules: Rules, table: Table, played: int) -> None:
    """Forgets the moves that were only in mind, down to this many."""
    while table.played > played:
        table.played -= 1
        move = table.moves[table.played]
        source, target, count = unpack(move)
        table.progress = move >> 20
        if target == HOME:
            table.gaps -= table.size[source] == 0 and source != WASTE
            push(rules, table, source, move >> 12 & 63)
            take(table.home, move >> 12 & 63)
            _note_foundations(rules, table)
        else:
            _shift(rules, table, target, source, count)


@jit
def _safe_pile(rules: Rules, table: Table) -> int:
    for column in range(rules.columns):
        if holds(table.safe, top(table, column)):
            return column
    return WASTE if holds(table.safe, top(table, WASTE)) else -1


@jit
def send_safe_cards_home(rules: Rules, player: Player, table: Table) -> int:
    """Send every safe card home, and return the gain."""
    gain = 0
    while True:
        pile = _safe_pile(rules, table)
        if pile < 0:
            return gain
        gain += make(rules, player, table, pack(pile, HOME, 1))
