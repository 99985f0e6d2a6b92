"""How a model player chooses its moves: it tries every line of a few, on the cards that it sees.

For speed, the last move of a line is listed only if it could gain enough to be chosen, given the
most favourable noise. That changes no choice. A set of piles is a mask, with a bit for each.
"""

from josephine.solver.kernel.board.bags import CARDS, holds
from josephine.solver.kernel.jit import bit_length, inlined, jit, lowest_bit
from josephine.solver.kernel.players.mind import (
    can_turn_stock,
    card_of,
    cell_at,
    gain_of_filling_gap,
    gain_of_lifting,
    is_progress,
    make,
    pack,
    run_of,
    send_safe_cards_home,
    take_back,
    top,
    unpack,
)
from josephine.solver.kernel.players.noise import is_overlooked, misjudgement
from josephine.solver.kernel.players.records import HOME, WASTE, Mind, Player, Rules

_ANYTHING = -(1 << 40)


@jit
def _new_targets(mind: Mind, step: int, source: int, count: int) -> int:
    """Return the piles to which moving these cards does not just repeat another line.

    It does if the last move carried the same cards, or if the two moves could change places, and
    would then be in the order of their piles.
    """
    if step == 0 or mind.played != mind.played_before[step - 1] + 1:
        return -1
    last_source, last_target, last_count = unpack(mind.moves[mind.played - 1])
    if source == last_target:
        return 0 if count == last_count else -1
    return 1 << last_source | 1 << last_target if source < last_source else -1


@jit
def _parents_of(mind: Mind, card: int) -> int:
    found = 0
    for column in range(WASTE):
        found |= (mind.wanted_by[column] >> card & 1) << column
    return found


@inlined
def _may_gain(
    player: Player, mind: Mind, source: int, count: int, wanted: int, bars: tuple[int, int]
) -> bool:
    """Tell whether moving these cards to a column is possible, and may be worth trying.

    It is worth trying if it gains more than the bar, or uncovers a safe card, which adds an unknown
    gain. The first of `bars` is for a move that makes progress, and the second for any other.
    """
    card = card_of(cell_at(mind, source, count))
    builds = holds(wanted, card)
    fills_gap = (mind.gaps > 0) & ((mind.size[source] > count) | (source == WASTE))
    gain = gain_of_lifting(player, mind, source, count)
    gain += player.build if builds else gain_of_filling_gap(player, mind, card)
    bar = bars[0] if is_progress(mind, source, count) else bars[1]
    frees = holds(mind.safe, card_of(cell_at(mind, source, count + 1)))
    return (builds | fills_gap) & ((gain > bar) | frees & player.foresees_safe_moves)


@jit
def _offer(mind: Mind, step: int, source: int, targets: int, count: int) -> None:
    while targets:
        mind.choices[step][mind.choices_left[step]] = pack(source, lowest_bit(targets), count)
        mind.choices_left[step] += 1
        targets &= targets - 1


@inlined
def _list_choices(
    rules: Rules, player: Player, mind: Mind, step: int, bars: tuple[int, int]
) -> None:
    """List the moves that the player thinks of at this step of a line. See `_may_gain` for bars."""
    mind.choices_left[step] = wanted = gaps = sources = 0
    for column in range(rules.columns):
        mind.wanted_by[column] = rules.takes[top(mind, column)]
        wanted |= mind.wanted_by[column]
        gaps |= (mind.size[column] == 0) << column
    playable = CARDS if gaps else wanted | mind.fits_home
    for pile in range(WASTE + 1):
        cell = mind.cells[pile][mind.size[pile]]
        sources |= (holds(playable, card_of(cell)) | rules.runs_move & (run_of(cell) > 1)) << pile
    # A run that moves as one is split only to free a card that is of use at once.
    useful = mind.fits_home | 2 << top(mind, WASTE)
    while sources:
        source, sources = lowest_bit(sources), sources & sources - 1
        last = top(mind, source)
        if holds(mind.fits_home, last) and not is_overlooked(player, mind, last):
            _offer(mind, step, source, 1 << HOME & _new_targets(mind, step, source, 1), 1)
        longest = run_of(cell_at(mind, source, 1)) if rules.runs_move else 1
        whole = 1 << longest - 1
        counts = useful >> last + 1 & whole - 1 | whole
        while counts:
            count, counts = lowest_bit(counts) + 1, counts & counts - 1
            if _may_gain(player, mind, source, count, wanted, bars):
                card = card_of(cell_at(mind, source, count))
                targets = _parents_of(mind, card) or 1 << bit_length(gaps) - 1
                targets &= _new_targets(mind, step, source, count)
                if targets and not is_overlooked(player, mind, card):
                    _offer(mind, step, source, targets, count)


@jit
def choose_line(rules: Rules, player: Player, mind: Mind) -> int:
    """Put the line that seems best in `mind.best_line`, and return its length: 0 means a draw.

    A line must make progress or truly gain, so that playing such lines always ends.
    """
    best = 0 if can_turn_stock(mind) else _ANYTHING
    length, step, gain, progress = 0, -1, 0, mind.progress
    while True:
        if step + 1 < player.look_ahead:
            step += 1
            mind.gain_before[step], mind.played_before[step] = gain - player.move, mind.played
            bar = other_bar = _ANYTHING
            if step + 1 == player.look_ahead:
                bar = best - player.noise - mind.gain_before[step]
                other_bar = bar if mind.progress > progress else max(bar, -mind.gain_before[step])
            _list_choices(rules, player, mind, step, (bar, other_bar))
            mind.effort += 1
        while step and not mind.choices_left[step]:
            step -= 1
        take_back(rules, mind, mind.played_before[step])
        if not mind.choices_left[step]:
            return length
        mind.choices_left[step] -= 1
        move = mind.choices[step][mind.choices_left[step]]
        gain = mind.gain_before[step] + make(rules, player, mind, move)
        source, target, _ = unpack(move)
        if player.foresees_safe_moves and (target == HOME or holds(mind.safe, top(mind, source))):
            gain += send_safe_cards_home(rules, player, mind)
        if gain + player.noise > best and (gain > 0 or mind.progress > progress):
            judged = gain + misjudgement(player, mind)
            if judged > best:
                best, length = judged, step + 1
                for index in range(length):
                    mind.best_line[index] = mind.choices[index][mind.choices_left[index]]
