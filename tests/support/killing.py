"""Kills a server in the middle of play, and checks what it has saved."""

import random
import threading
from contextlib import closing
from copy import copy
from http.client import HTTPException
from pathlib import Path

from josephine import Game, deal
from josephine.store.database import Database
from josephine.store.games import GameStore
from tests.support.server import Server

LONGEST_LIFE = 0.15  # seconds of play


def kill_once(folder: Path, seed: int) -> tuple[int, bool]:
    """Play until a kill at a random moment, and assert that every answered turn was saved.

    Returns the number of answered turns, and whether the unanswered one was saved as well.
    """
    chance = random.Random(seed)
    with Server(folder) as server:
        snapshot = server.post("deal", {"deal": str(seed + 1)})[1]
        acknowledged = in_flight = Game(deal(seed + 1))
        killer = threading.Timer(chance.uniform(0, LONGEST_LIFE), server.process.kill)
        killer.start()
        try:
            while True:
                in_flight, moves = copy(acknowledged), acknowledged.position.legal_moves()
                if not moves or (acknowledged.can_undo and chance.random() < 0.3):
                    in_flight.undo()
                    snapshot = server.turn(snapshot, "undo")
                else:
                    in_flight.play(move := chance.choice(moves))
                    redone = copy(acknowledged)
                    if redone.redo() and redone.position == in_flight.position:
                        in_flight = redone
                    target = None if move.source == "s" else move.target
                    snapshot = server.turn(
                        snapshot, "play", source=move.source, count=move.count, target=target
                    )
                acknowledged = in_flight
        except (OSError, HTTPException):
            killer.join()

    with closing(Database(folder)) as database:
        assert database.execute("PRAGMA integrity_check") == [("ok",)]
        record, saved = GameStore(database).latest(), GameStore(database).replay(snapshot["id"])
    assert record
    expected = {snapshot["revision"]: acknowledged, snapshot["revision"] + 1: in_flight}
    game = expected[record.revision]
    assert (saved.steps, saved.cursor) == (game.steps, game.cursor), f"seed {seed}"
    return snapshot["revision"], record.revision > snapshot["revision"]
