"""A model player's game, from the deal to its end. Only this module reads unseen cards."""

from josephine.solver.kernel.board.bags import CARDS, common, read
from josephine.solver.kernel.jit import jit, scramble
from josephine.solver.kernel.records import Ints, Rows
from josephine.survey.grading.model.look_ahead import choose_line, roll
from josephine.survey.grading.model.records import (
    LONGEST_GAME,
    STOCK,
    UNSEEN,
    WASTE,
    Player,
    Rules,
    Table,
)
from josephine.survey.grading.model.table import (
    lay_out,
    make,
    pack,
    push,
    send_safe_cards_home,
    top,
)

_MOST_DITHERING = 4  # choices without progress, after which any player sticks to its line


@jit
def _turn_over(rules: Rules, table: Table, deck: Ints) -> bool:
    """Whether a face-down card had been uncovered."""
    is_turned = False
    for column in range(rules.columns if rules.face_down else 0):
        if top(table, column) == UNSEEN:
            table.size[column] -= 1
            push(rules, table, column, deck[table.size[column] * rules.columns + column] + 0)
            is_turned = True
    return is_turned


@jit
def _draw(rules: Rules, table: Table, deck: Ints) -> None:
    push(rules, table, WASTE, deck[52 * rules.decks - table.undrawn] + 0)
    table.undrawn -= 1
    table.moves[table.played] = pack(STOCK, WASTE, 1)
    table.played += 1
    table.blind_spot = roll(table)


@jit
def _play(rules: Rules, player: Player, table: Table, deck: Ints, seed: int) -> int:
    lay_out(rules, player, table, deck)
    table.chance = scramble(seed) >> 2
    table.blind_spot = roll(table)
    dithering = 0
    while table.played < LONGEST_GAME:
        send_safe_cards_home(rules, player, table)
        if _turn_over(rules, table, deck):
            continue
        progress, length = table.progress, choose_line(rules, player, table)
        if length == 0:
            if table.undrawn == 0:
                break
            _draw(rules, table, deck)
        elif not player.plays_whole_line and dithering < _MOST_DITHERING:
            length = 1
        for index in range(length):
            make(rules, player, table, table.best_line[index])
            if player.foresees_safe_moves:
                send_safe_cards_home(rules, player, table)
        dithering = dithering + 1 if length and table.progress == progress else 0
    return common(read(table.home), CARDS)


@jit
def play_decks(
    rules: Rules, player: Player, table: Table, decks: Rows, seeds: Ints, cards_home: Ints
) -> None:
    """Plays each deck once. The table is left with the moves of the last game."""
    for index in range(len(decks)):
        cards_home[index] = _play(rules, player, table, decks[index], seeds[index])
