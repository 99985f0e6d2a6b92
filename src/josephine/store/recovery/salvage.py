"""Reading all that can be read from a damaged database. The damaged files are not changed."""

import io
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from josephine.store.database import connect
from josephine.store.rows import is_usable
from josephine.store.schema import latest_version, migrate

_HEADER_SIZE, _PAGE_SIZE = 100, 4096
_PAGE_OF_ROWS = 0x0D  # its first byte: https://sqlite.org/fileformat.html#b_tree_pages
_MOST_MISSES = 10_000  # in a row, before a table is taken to have ended

# SQLite's message may quote damaged bytes, which Python then fails to decode.
_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError)
# A game with such an id could be listed, but never opened.
HAS_DAMAGED_ID = "typeof(id) != 'text' OR id GLOB '*[^ -~]*'"

# A game keeps the steps before its first lost one. A win whose moves are gone has no record.
_CUT_TO_FIT = """
    CREATE TEMP TABLE kept (game TEXT PRIMARY KEY, steps INTEGER);
    INSERT INTO kept SELECT game, min(number) FROM steps AS this
        WHERE EXISTS (SELECT 1 FROM steps WHERE game = this.game AND number = 1)
        AND NOT EXISTS (SELECT 1 FROM steps WHERE game = this.game AND number = this.number + 1)
        AND game IN (SELECT id FROM games) GROUP BY game;
    INSERT OR IGNORE INTO kept SELECT id, 0 FROM games;
    DELETE FROM steps WHERE number > coalesce((SELECT steps FROM kept WHERE game = steps.game), 0);
    DELETE FROM bookmarks
        WHERE step > coalesce((SELECT steps FROM kept WHERE game = bookmarks.game), -1);
    UPDATE games SET won_ms = NULL, won_moves = NULL
        WHERE won_moves > (SELECT steps FROM kept WHERE game = id);
    UPDATE games SET cursor = min(cursor, (SELECT steps FROM kept WHERE game = id)),
        revision = revision + 1;
    DROP TABLE kept;
"""


class _Table(NamedTuple):
    root_page: int
    sql: str


def empty_saves(version: int) -> sqlite3.Connection:
    """Create empty saves in memory, in that version of the format."""
    connection = connect(None)
    migrate(connection, 0, version)
    return connection


def columns_of(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    return set(connection.execute(query))


def salvaged(path: Path) -> sqlite3.Connection:
    """Return sound saves in memory, in the present format, with every row that can be read."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, path.name)
        copy.touch()
        for suffix in ("", "-wal"):
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{path}{suffix}", f"{copy}{suffix}")
        version = _rebuild_first_page(copy)
        saves = empty_saves(version)
        saves.execute("BEGIN")
        for table in _tables_of(saves):
            _copy_table(copy, saves, table)
        saves.commit()
    migrate(saves, version, latest_version())
    saves.execute(f"DELETE FROM games WHERE {HAS_DAMAGED_ID} OR {is_usable()} IS NOT TRUE")
    saves.executescript(_CUT_TO_FIT)
    return saves


def _rebuild_first_page(path: Path) -> int:
    """Rewrite the page that holds the header and the list of tables. Returns the format."""
    # The first format's tables begin at the same pages in every file that the game has made.
    with closing(empty_saves(1)) as first:
        usual = _tables_of(first)
    _write_start(path, _first_page(path, 1, usual)[:_HEADER_SIZE])
    with closing(_opened_leniently(path)) as damaged:
        found = _tables_of(damaged)
    version = _format_of(found) if "games" in found else latest_version()
    _write_start(path, _first_page(path, version, usual | found))
    return version


def _first_page(beside: Path, version: int, tables: dict[str, _Table]) -> bytes:
    """Build the first page of saves that have no indexes, and whose tables begin where these do."""
    scratch = beside.with_name("model")
    scratch.unlink(missing_ok=True)
    with closing(connect(scratch)) as model:
        model.execute("PRAGMA synchronous = OFF")
        migrate(model, 0, version)
        model.execute("PRAGMA writable_schema = ON")
        model.execute("UPDATE sqlite_master SET rootpage = NULL")
        for name, table in tables.items():
            model.execute(
                "UPDATE sqlite_master SET rootpage = ? WHERE name = ?", (table.root_page, name)
            )
        model.execute("DELETE FROM sqlite_master WHERE rootpage IS NULL")
    page = bytearray(scratch.read_bytes()[:_PAGE_SIZE])
    # SQLite reads nothing of a file that has fewer pages than this says. Zero allows any number.
    page[28:32] = bytes(4)
    return bytes(page)


def _write_start(path: Path, content: bytes) -> None:
    with path.open("r+b") as file:
        file.write(content)
        file.truncate(max(file.seek(0, io.SEEK_END), _PAGE_SIZE))


def _opened_leniently(path: Path) -> sqlite3.Connection:
    connection = connect(path)
    with suppress(*_UNREADABLE):
        # With this, a definition that makes no sense does not stop the rest from being read.
        connection.execute("PRAGMA writable_schema = ON")
        connection.execute("PRAGMA synchronous = OFF")
    return connection


def _tables_of(connection: sqlite3.Connection) -> dict[str, _Table]:
    query = "SELECT name, rootpage, sql FROM sqlite_master WHERE type = 'table'"
    rows = _readable(connection, f"{query} AND typeof(rootpage) = 'integer' AND rootpage > 1")
    return {name: _Table(root_page, str(sql)) for name, root_page, sql in rows}


def _format_of(found: dict[str, _Table]) -> int:
    """Return the version whose tables share most words with these, and add fewest of their own."""

    def words(tables: dict[str, _Table]) -> set[tuple[str, str]]:
        return {(name, word) for name, table in tables.items() for word in table.sql.split()}

    def likeness(version: int) -> tuple[int, int]:
        with closing(empty_saves(version)) as model:
            wanted = words(_tables_of(model))
        return len(wanted & words(found)), -len(wanted - words(found))

    return max(range(1, latest_version() + 1), key=likeness)


def _copy_table(path: Path, saves: sqlite3.Connection, table: str) -> None:
    columns = [name for each, name in columns_of(saves) if each == table]
    names, places = ", ".join(columns), ", ".join("?" * len(columns))
    insert = f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({places})"
    query = f"SELECT {names} FROM {table}"
    with closing(_opened_leniently(path)) as damaged:
        with suppress(*_UNREADABLE):
            saves.executemany(insert, damaged.execute(query))
            return
        # The rest is sought piece by piece, so that a bad page hides no others.
        if "WITHOUT ROWID" not in _tables_of(saves)[table].sql:
            saves.executemany(insert, _by_rowid(damaged, table, columns))
        elif "game" in columns:
            for (game_id,) in saves.execute("SELECT id FROM games").fetchall():
                saves.executemany(insert, _readable(damaged, f"{query} WHERE game = ?", game_id))
    # No other table's rows have enough columns to be taken for games.
    if table == "games":
        saves.executemany(insert, _by_page(path, table, query))


def _by_page(path: Path, table: str, query: str) -> Iterator[Any]:
    """Yield a table's rows by reading each page alone, in case the page that lists them is lost."""
    with path.open("rb") as file:
        kinds = [page[0] for page in iter(lambda: file.read(_PAGE_SIZE), b"")]
    for number in (number for number, kind in enumerate(kinds, 1) if kind == _PAGE_OF_ROWS):
        with suppress(*_UNREADABLE), closing(_opened_leniently(path)) as damaged:
            damaged.execute("UPDATE sqlite_master SET rootpage = ? WHERE name = ?", (number, table))
        with closing(_opened_leniently(path)) as damaged:
            yield from _readable(damaged, query)


def _readable(damaged: sqlite3.Connection, query: str, *values: object) -> Iterator[Any]:
    """Yield the query's rows up to the first damage."""
    count = 0
    try:
        for row in damaged.execute(query, values):
            yield row
            count += 1
    except _UNREADABLE:
        # Python reads one row ahead, and drops the row in hand when that fails.
        with suppress(*_UNREADABLE):
            yield from damaged.execute(f"{query} LIMIT 1 OFFSET {count}", values)


def _by_rowid(damaged: sqlite3.Connection, table: str, columns: list[str]) -> Iterator[Any]:
    """Yield the table's rows one by one, stepping over what cannot be read in growing strides."""
    query = f"SELECT rowid, {', '.join(columns)} FROM {table} WHERE rowid >= ? LIMIT 1"
    rowid = misses = 0
    while misses < _MOST_MISSES:
        try:
            row = damaged.execute(query, [rowid]).fetchone()
        except _UNREADABLE:
            misses += 1
            rowid += 1 + misses // 1000
            continue
        if row is None:
            return
        # A damaged rowid may be huge: going on from there would pass over every other row.
        is_near = 0 <= row[0] - rowid < _MOST_MISSES
        rowid, misses = (row[0] + 1, 0) if is_near else (rowid + 1, misses + 1)
        yield row[1:]
