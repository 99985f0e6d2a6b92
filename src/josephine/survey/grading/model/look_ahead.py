"""How a model player chooses its moves, from the table alone."""

from josephine.solver.kernel.board.bags import holds
from josephine.solver.kernel.jit import jit, scramble
from josephine.survey.grading.model.records import HOME, UNSEEN, WASTE, Player, Rules, Table
from josephine.survey.grading.model.table import (
    make,
    pack,
    send_safe_cards_home,
    take_back,
    top,
    unpack,
)

_ANYTHING = -(1 << 40)


@jit
def roll(table: Table) -> int:
    """64 random bits."""
    table.chance += 1
    return scramble(table.chance)


@jit
def _blur(player: Player, table: Table) -> int:
    """A random error of up to `noise` either way, and mostly much less."""
    bits = roll(table)
    return ((bits & 1023) - (bits >> 10 & 1023)) * player.noise >> 10


@jit
def _is_repetition(table: Table, step: int, move: int) -> bool:
    """Whether another line, no longer than this one, comes to the same position."""
    if step == 0 or table.played != table.played_before[step - 1] + 1:
        return False
    source, target, count = unpack(move)
    last_source, last_target, last_count = unpack(table.moves[table.played - 1])
    if source == last_target and count == last_count:
        return True
    return (
        source < last_source
        and source != last_target
        and target != last_source
        and target != last_target
    )


@jit
def _offer(table: Table, step: int, move: int) -> None:
    if not _is_repetition(table, step, move):
        table.choices[step][table.choices_left[step]] = move
        table.choices_left[step] += 1


@jit
def _is_overlooked(player: Player, table: Table, card: int) -> bool:
    """Whether the player misses this card's moves. None does once the stock is gone."""
    return table.undrawn > 0 and scramble(table.blind_spot ^ card) & 1023 < player.overlooks


@jit
def _list_choices(rules: Rules, player: Player, table: Table, step: int) -> None:
    table.choices_left[step] = 0
    wanted, gap = 0, -1
    for column in range(rules.columns):
        wanted |= rules.takes[top(table, column)]
        if table.size[column] == 0:
            gap = column
    # A run that moves as one is split only to free a card that is of use at once.
    useful = table.fits_home | 2 << top(table, WASTE)
    for index in range(rules.columns + 1):
        source = index if index < rules.columns else WASTE
        size, last = table.size[source], top(table, source)
        if size == 0 or last == UNSEEN:
            continue
        if holds(table.fits_home, last) and not _is_overlooked(player, table, last):
            _offer(table, step, pack(source, HOME, 1))
        longest = table.run[source][size] + 0 if rules.runs_move and source != WASTE else 1
        splits = useful >> last + 1 & (1 << longest - 1) - 1
        for count in range(1 if splits else longest, longest + 1):
            card = table.cards[source][size - count + 1] + 0
            if (count < longest and not holds(splits, count - 1)) or (
                (gap < 0 and not holds(wanted, card)) or _is_overlooked(player, table, card)
            ):
                continue
            if holds(wanted, card):
                for target in range(rules.columns):
                    if holds(rules.takes[top(table, target)], card):
                        _offer(table, step, pack(source, target, count))
            elif count < size or source == WASTE:
                _offer(table, step, pack(source, gap, count))


@jit
def choose_line(rules: Rules, player: Player, table: Table) -> int:
    """Fills `table.best_line` and returns its length, which is 0 if a draw seems better.

    A line must make progress or truly gain, so that playing such lines always ends.
    """
    best = 0 if table.undrawn else _ANYTHING
    length, step, progress = 0, 0, table.progress
    table.gain_before[0], table.played_before[0] = 0, table.played
    _list_choices(rules, player, table, step)
    while step >= 0:
        take_back(rules, table, table.played_before[step])
        if table.choices_left[step] == 0:
            step -= 1
            continue
        table.choices_left[step] -= 1
        move = table.choices[step][table.choices_left[step]]
        gain = table.gain_before[step] - player.move + make(rules, player, table, move)
        if player.foresees_safe_moves:
            gain += send_safe_cards_home(rules, player, table)
        if gain + player.noise > best and (gain > 0 or table.progress > progress):
            judged = gain + _blur(player, table)
            if judged > best:
                best, length = judged, step + 1
                for index in range(length):
                    table.best_line[index] = table.choices[index][table.choices_left[index]]
        if step + 1 < player.look_ahead:
            step += 1
            table.gain_before[step], table.played_before[step] = gain, table.played
            _list_choices(rules, player, table, step)
    return length
