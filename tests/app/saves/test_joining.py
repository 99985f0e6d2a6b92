"""One game, played on two computers that swap exports."""

from pathlib import Path

import pytest

from josephine.app.saves.exporting import exporting
from josephine.app.table.table import Table
from josephine.work import finish
from tests.support.deal_seven import WIN
from tests.support.many_games import export, saved_games, send, take_in
from tests.support.play import play, statistics, turn, win

ASSORTED = Path(__file__).with_name("export_1_assorted.json")


def played_and_won(database):
    figures = statistics(database, "josephine")["figures"]["all"]
    return len(saved_games(database)), figures["played"], figures["won"]


def steps_of(database):
    return sorted(game.steps for game in saved_games(database))


@pytest.fixture
def parted(table, database, other):
    """Deal 7: here it has a draw, and on the other computer the first two moves of its win."""
    game = table.open_deal(None, "7")
    send(database, other)
    here = play(table, game, "s", elapsed_ms=1000)
    return here, play(Table(other), Table(other).resume(), *WIN[:2])


@pytest.mark.parametrize(
    ("swaps_before_the_win", "swaps_after"), [("", "<>"), ("", "><"), ("<", "><"), ("><", "<>")]
)
def test_the_won_copy_is_the_one_that_counts_on_both(
    database, other, parted, swaps_before_the_win, swaps_after
):
    def swap(arrows):
        for arrow in arrows:
            send(*((database, other) if arrow == ">" else (other, database)))

    swap(swaps_before_the_win)
    play(Table(other), parted[1], *WIN[2:])
    swap(swaps_after * 2)
    assert played_and_won(database) == played_and_won(other) == (2, 1, 1)
    assert steps_of(database) == steps_of(other)


def test_a_copy_that_is_won_after_its_import_takes_over_the_count(table, database, other, parted):
    send(other, database)
    [copy] = [game for game in saved_games(database) if game.practice]
    play(table, table.resume(copy.id), *WIN[2:])
    assert played_and_won(database) == (2, 1, 1)


def test_a_copy_that_is_played_on_is_updated_and_not_added_again(database, other, parted):
    send(other, database)
    play(Table(other), parted[1], "s")
    assert send(other, database) == {"added": 0, "updated": 1, "known": 0}
    assert played_and_won(database) == (2, 1, 0)


def test_moves_that_were_undone_come_back_from_a_backup_as_a_labelled_copy(client, table, database):
    game = play(table, table.open_deal(None, "7"), *"ssss", elapsed_ms=4000)
    backup = export(database)
    play(table, table.playing.undo(turn(game), 3), "5-2", elapsed_ms=6000)
    assert [take_in(database, backup)["added"] for _ in range(2)] == [1, 0]
    listed = [(each["moves"], each["spare_copy"]) for each in client.get("history")]
    assert listed == [(2, False), (4, True)]
    assert played_and_won(database) == (2, 1, 0)


def take_in_both(database, name, order):
    for side in order:
        take_in(database, ASSORTED.with_name(f"{name}-{side}.json").read_bytes())
    return saved_games(database)


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_a_later_undo_elsewhere_does_not_throw_thirty_moves_away(database, order):
    games = take_in_both(database, "two-ways", order)
    assert sorted(len(game.steps) for game in games) == [5, 33]
    assert played_and_won(database) == (2, 1, 0)


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_copies_with_the_same_steps_keep_the_longer_play_and_the_help(database, order):
    [game] = take_in_both(database, "same-steps", order)
    assert (game.cursor, game.elapsed_ms // 1000, game.assisted) == (16, 99, True)


def test_help_taken_on_one_device_marks_a_win_on_the_other(table, database, other, parted):
    play(Table(other), parted[1], *WIN[2:])
    database.execute("UPDATE games SET hints = 2, assisted = 1")
    send(other, database)
    [counted] = [game for game in saved_games(database) if not game.practice]
    assert (bool(counted.won_at), counted.hints, counted.assisted) == (True, 2, True)


def test_ones_own_backup_changes_nothing_though_the_spare_copy_was_played_on(
    table, database, other, parted
):
    send(other, database)
    [spare] = [game for game in saved_games(database) if game.practice]
    play(table, table.resume(spare.id), "s", elapsed_ms=90_000)
    database.execute("UPDATE games SET hints = 1 WHERE practice")
    before = saved_games(database)
    send(database, database)
    assert saved_games(database) == before


def test_a_deal_that_was_never_played_moves_over_but_is_not_counted(table, database, other):
    play(table, table.open_deal(None, "7"), "s")
    table.open_deal(None, "8")
    assert finish(exporting(database))["games"] == 1
    assert send(database, other) == {"added": 1, "updated": 0, "known": 0}
    assert send(database, other) == {"added": 0, "updated": 0, "known": 1}
    assert Table(other).resume()["deal"] == "8"


def test_an_undo_here_does_not_wipe_out_moves_that_were_made_elsewhere(table, database, other):
    game = play(table, table.open_deal(None, "7"), "s", elapsed_ms=1000)
    send(database, other)
    play(Table(other), Table(other).resume(), "s", "s", elapsed_ms=60_000)
    play(table, table.playing.undo(turn(game)), "5-2", elapsed_ms=3000)
    assert send(database, other)["added"] == 1
    assert sorted(map(len, steps_of(other))) == [1, 3]


def test_a_copy_that_release_0_1_made_is_known_as_one(database, other):
    for each in (database, other):
        take_in(each, ASSORTED.read_bytes())
    _, played, won = played_and_won(database)
    [copy] = [game for game in saved_games(other) if game.steps[0].startswith("5-2")]
    assert copy.practice
    win(Table(other), Table(other).playing.restart(turn(Table(other).resume(copy.id))))
    send(other, database)
    assert played_and_won(database)[1:] == (played, won + 1)
