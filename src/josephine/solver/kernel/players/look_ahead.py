"""How a model player chooses its moves: it tries every line of a few, on the cards that it sees."""

from josephine.solver.kernel.board.bags import holds
from josephine.solver.kernel.jit import jit
from josephine.solver.kernel.players.mind import (
    gain_of,
    make,
    pack,
    send_safe_cards_home,
    take_back,
    top,
    unpack,
)
from josephine.solver.kernel.players.noise import is_overlooked, misjudgement
from josephine.solver.kernel.players.records import HOME, UNSEEN, WASTE, Mind, Player, Rules

_ANYTHING = -(1 << 40)


@jit
def _is_repetition(mind: Mind, step: int, move: int) -> bool:
    """Tell whether another line, no longer than this one, comes to the same position.

    That is so if the move carries the same cards as the last one, or if the two moves could change
    places, and would then be in the order of their piles.
    """
    if step == 0 or mind.played != mind.played_before[step - 1] + 1:
        return False
    source, target, count = unpack(move)
    last_source, last_target, last_count = unpack(mind.moves[mind.played - 1])
    if source == last_target and count == last_count:
        return True
    return (
        source < last_source
        and source != last_target
        and target != last_source
        and target != last_target
    )


@jit
def _offer(mind: Mind, step: int, move: int) -> None:
    if not _is_repetition(mind, step, move):
        mind.choices[step][mind.choices_left[step]] = move
        mind.choices_left[step] += 1


@jit
def _list_choices(rules: Rules, player: Player, mind: Mind, step: int) -> None:
    mind.choices_left[step] = 0
    wanted, gap = 0, -1
    for column in range(rules.columns):
        wanted |= rules.takes[top(mind, column)]
        if mind.size[column] == 0:
            gap = column
    # A run that moves as one is split only to free a card that is of use at once.
    useful = mind.fits_home | 2 << top(mind, WASTE)
    for index in range(rules.columns + 1):
        source = index if index < rules.columns else WASTE
        size, last = mind.size[source], top(mind, source)
        if size == 0 or last == UNSEEN:
            continue
        if holds(mind.fits_home, last) and not is_overlooked(player, mind, last):
            _offer(mind, step, pack(source, HOME, 1))
        longest = mind.run[source][size] + 0 if rules.runs_move and source != WASTE else 1
        splits = useful >> last + 1 & (1 << longest - 1) - 1
        for count in range(1 if splits else longest, longest + 1):
            card = mind.cards[source][size - count + 1] + 0
            if (count < longest and not holds(splits, count - 1)) or (
                (gap < 0 and not holds(wanted, card)) or is_overlooked(player, mind, card)
            ):
                continue
            if holds(wanted, card):
                for target in range(rules.columns):
                    if holds(rules.takes[top(mind, target)], card):
                        _offer(mind, step, pack(source, target, count))
            elif count < size or source == WASTE:
                _offer(mind, step, pack(source, gap, count))


@jit
def _may_free_safe_card(mind: Mind, move: int) -> bool:
    source, target, count = unpack(move)
    return target == HOME or holds(mind.safe, mind.cards[source][mind.size[source] - count] + 0)


@jit
def choose_line(rules: Rules, player: Player, mind: Mind) -> int:
    """Put the line that seems best in `mind.best_line`, and return its length: 0 means a draw.

    A line must make progress or truly gain, so that playing such lines always ends.
    """
    best = 0 if mind.undrawn else _ANYTHING
    length, step, progress = 0, 0, mind.progress
    mind.gain_before[0], mind.played_before[0] = 0, mind.played
    _list_choices(rules, player, mind, step)
    while step >= 0:
        take_back(rules, mind, mind.played_before[step])
        if mind.choices_left[step] == 0:
            step -= 1
            continue
        mind.effort += 1
        mind.choices_left[step] -= 1
        move = mind.choices[step][mind.choices_left[step]]
        gain = mind.gain_before[step] - player.move + gain_of(player, mind, move)
        has_more = player.foresees_safe_moves and _may_free_safe_card(mind, move)
        if step + 1 == player.look_ahead and not has_more and gain + player.noise <= best:
            continue
        make(rules, mind, move)
        if has_more:
            gain += send_safe_cards_home(rules, player, mind)
        if gain + player.noise > best and (gain > 0 or mind.progress > progress):
            judged = gain + misjudgement(player, mind)
            if judged > best:
                best, length = judged, step + 1
                for index in range(length):
                    mind.best_line[index] = mind.choices[index][mind.choices_left[index]]
        if step + 1 < player.look_ahead:
            step += 1
            mind.gain_before[step], mind.played_before[step] = gain, mind.played
            _list_choices(rules, player, mind, step)
    return length
