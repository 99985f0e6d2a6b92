"""Plays, reviews, exports and imports through `App`, with all that a browser lacks forbidden.

Run as `python -m tests.support.app_alone FOLDER`. The kernel is the solver's own source, left to
the interpreter, which is quick enough for an ending.
"""

import ctypes
import sys
from pathlib import Path

FORBIDDEN = ("starlette", "uvicorn", "numba", "llvmlite", "numpy", "pydantic", "asyncio")


def forbid(event, arguments):
    is_import = event == "import" and arguments[0].partition(".")[0] in FORBIDDEN
    if is_import or event.startswith(("_thread.start", "socket.", "subprocess.")):
        # Not raised, because App would catch the error and hide it.
        print("forbidden:", event, arguments[:1], file=sys.stderr)


sys.addaudithook(forbid)

from josephine.solver.backends.interface import Kernel  # noqa: E402
from josephine.solver.kernel import advice, beam, proof  # noqa: E402
from josephine.solver.kernel.board import moves  # noqa: E402
from josephine.solver.kernel.players import rounds  # noqa: E402
from josephine.solver.kernel.records import Context  # noqa: E402
from josephine.store.database import Database  # noqa: E402
from tests.support.client import Client  # noqa: E402

# Sending up the two in column 7 loses the game: its twin in the waste needs that place.
ENDING = """
foundations: JC JC JD JD JH JH AS
1: QH KH
2: QH KH
3: QD KD
4: QD KD
5: QC KC
6: QC KC
7: KS 2S
8: KS
waste: QS QS JS JS TS TS 9S 9S 8S 8S 7S 7S 6S 6S 5S 5S 4S 4S 3S 3S AS 2S
"""


class Indexable:
    """Wraps a ctypes record or array so that `array[row, column]` works, as it does in numba."""

    def __init__(self, inner):
        vars(self)["_inner"] = inner

    def __getattr__(self, name):
        return indexable(getattr(self._inner, name))

    def __setattr__(self, name, value):
        setattr(self._inner, name, value)

    def __getitem__(self, index):
        return self._inner[index[0]][index[1]] if isinstance(index, tuple) else self._inner[index]


def indexable(value):
    has_rows = isinstance(value, ctypes.Array) and issubclass(value._type_, ctypes.Array)
    return Indexable(value) if has_rows or isinstance(value, Context) else value


class Interpreted:
    def kernel(self):
        def interpreted(function):
            return lambda *arguments: function(*map(indexable, arguments))

        searches = beam.search, proof.prove, proof.copy_seen, advice.choose, moves.spell_out
        functions = *searches, rounds.play_on
        return Kernel(*map(interpreted, functions), allocate=lambda size, _: bytearray(size))


def main(folder):
    here, there = (Client(Database(folder / name), Interpreted()) for name in ("here", "there"))
    here.choose(auto_moves="off")
    game = here.turn(here.get("layout", text=ENDING), "play", source="7", target="f")
    review = here.turn(game, "review")
    assert (review["chances"][-1], review["lost_from"]) == (0, 1)
    assert review["moments"][0]["better"][0]["move"]["source"] == "w"
    exported = here.get("export")["text"].encode()
    assert there.post("import", exported)[1]["added"] == 1
    assert there.get("resume")["piles"] == game["piles"]
    print("played, reviewed, exported, imported")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
