"""Random play on two devices that swap exports: no move and no mark of help is ever lost."""

import random
from contextlib import closing
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import pytest

from josephine import Game, Position
from josephine.store.database import Database, connect
from josephine.store.games import GameStore
from tests.support.client import Client
from tests.support.many_games import export, saved_games, send, take_in
from tests.support.positions import layout

# Few moves, so that the devices often play the same ones, and often win.
START = layout("JS QS KS", "QH KH", up="KC KC KD KD KH JH KS TS")
ACTIONS = ["move"] * 6 + ["undo", "undo", "redo", "restart", "hint", "coach", "bookmark"]


def new_saves():
    return Database(Path("nowhere"), connect(None))


def act(database, chance):
    """Do one thing in any of the device's copies."""
    client, games = Client(database, None), GameStore(database)
    saved = chance.choice(saved_games(database))
    game, action = client.get("resume", id=saved.id), chance.choice(ACTIONS)
    clock = {"elapsed_ms": saved.elapsed_ms + chance.randrange(3) * 1000}
    position = Game(Position.from_dict(saved.start), saved.steps, saved.cursor).position
    if saved.won_at:
        return
    if action == "move":
        move = chance.choice(position.legal_moves()[:3] + position.legal_moves()[-1:])
        client.turn(game, "play", source=move.source, count=move.count, target=move.target, **clock)
    elif action == "hint":
        database.execute("UPDATE games SET hints = hints + 1 WHERE id = ?", saved.id)
    elif action == "coach":
        games.mark_assisted(saved.id)
    elif action == "bookmark":
        games.put_bookmark(saved.id, saved.cursor, True)
    else:
        client.turn(game, action, **clock)


def contents(database, **ignored):
    """Each device names a new copy in its own way, so the ids are left out."""
    games = (replace(game, id="", **ignored) for game in saved_games(database))
    return sorted(games, key=lambda game: game.steps)


def imported(*files, **ignored):
    with closing(new_saves()) as database:
        for file in files:
            take_in(database, file)
        return contents(database, **ignored)


def assert_nothing_is_lost(before, after):
    for old in before:
        assert any(
            new.steps[: len(old.steps)] == old.steps
            and set(new.bookmarks) >= set(old.bookmarks)
            and (new.won_at or not old.won_at)
            and new.hints >= old.hints
            and new.undos >= old.undos
            and new.assisted >= old.assisted
            for new in after
        )
    [counted] = [game for game in after if not game.practice]
    assert counted.won_at or not any(game.won_at for game in after)
    for one, other in permutations(after, 2):
        assert one.steps[: len(other.steps)] != other.steps


@pytest.mark.parametrize("seed", range(12))
def test_devices_that_swap_files_keep_every_move_and_come_to_agree(seed):
    chance = random.Random(seed)
    with closing(new_saves()) as phone, closing(new_saves()) as desk:
        Client(phone, None).choose(auto_moves="off")
        Client(phone, None).lay_out(START)
        phone.execute("UPDATE games SET deal = NULL")
        send(phone, desk)
        for _ in range(3):
            backup = export(phone)
            for device in (phone, desk):
                for _ in range(chance.randrange(8)):
                    act(device, chance)
            files, before = [export(phone), export(desk)], contents(phone) + contents(desk)

            after = imported(*files)
            assert_nothing_is_lost(before, after)
            assert imported(*reversed(files)) == imported(*files, *files) == after
            # With an old backup too. A bookmark on shared steps may then be on either copy.
            orders = [imported(*order, bookmarks=[]) for order in permutations([*files, backup])]
            assert orders == orders[:1] * 6

            source, target = chance.sample([phone, desk], 2)
            send(source, target)
            assert_nothing_is_lost(before, contents(target))
            if chance.random() < 0.5:
                send(target, source)
                agreed = contents(phone)
                assert contents(desk) == agreed == imported(export(phone))
                for pair in ((source, target), (target, source), (source, source)):
                    counts = send(*pair)
                    assert (counts["added"], counts["updated"], contents(pair[1])) == (0, 0, agreed)
