"""Telling whether the write-ahead log has lost anything, which SQLite passes over in silence.

The log (`-wal`) is a header and then frames, each a page with the header's salt and a running
checksum. SQLite stops at the first frame that is wrong. Its index of the log (`-shm`) outlives a
kill, and counts the frames that were committed. See https://sqlite.org/walformat.html.
"""

import struct
from pathlib import Path
from typing import BinaryIO, NamedTuple

_HEADER = struct.Struct(">I4xI4x8s2I")  # mark, page size, salt, checksum
_FRAME = struct.Struct(">4xI8s2I")  # non-zero for a commit, salt, checksum
_INDEX = struct.Struct("=16xI12x8s56xI")  # frames committed, salt, frames moved to the database
_BYTE_ORDERS = {0x377F0682: "<", 0x377F0683: ">"}  # of the checksums, by the header's mark


class _Frames(NamedTuple):
    """What SQLite's log holds. A frame is one page written to it, and frames count from 1."""

    salt: bytes
    last_read: int  # the last commit that SQLite accepts
    last_written: int
    commits: list[int]


def is_log_damaged(database: Path) -> bool:
    """Tell whether the log has lost a finished commit. One cut off by a kill does not count."""
    index = _index_of(database)
    committed, salt, moved = _INDEX.unpack(index) if index else (0, b"", 0)
    try:
        with Path(f"{database}-wal").open("rb") as log:
            frames = _frames_in(log) if log.peek(1) else _Frames(salt, 0, 0, [])
    except FileNotFoundError:
        frames = _Frames(salt, 0, 0, [])
    except OSError:
        return False
    if index != _index_of(database):
        return False  # a running game is writing it
    if frames is None:
        return True
    if frames.salt != salt:
        return frames.last_written > frames.last_read
    if committed == moved and not frames.last_written:
        return False
    # After a power cut the index may be behind, but only the last commit can be a torn one.
    return max([committed, *frames.commits[:-1]]) > frames.last_read


def _index_of(database: Path) -> bytes:
    try:
        # Unbuffered, since Windows refuses a read that reaches the locked bytes after these.
        with Path(f"{database}-shm").open("rb", buffering=0) as file:
            head = file.read(_INDEX.size)
    except OSError:
        return b""
    return head if len(head) == _INDEX.size else b""


def _frames_in(log: BinaryIO) -> _Frames | None:
    """Check the log's frames against their checksums. Return None if its header is damaged."""
    header = log.read(_HEADER.size).ljust(_HEADER.size, b"\0")
    mark, page_size, salt, *checksum = _HEADER.unpack(header)
    order = _BYTE_ORDERS.get(mark)
    if order is None or _summed(header[:-8], order, [0, 0]) != checksum:
        return None
    size = _FRAME.size + page_size
    is_sound, last_read, last_written, commits = True, 0, 0, []
    for number, frame in enumerate(iter(lambda: log.read(size), b""), 1):
        is_commit, its_salt, *its_checksum = _FRAME.unpack_from(frame.ljust(size, b"\0"))
        is_sound = is_sound and its_salt == salt and len(frame) == size
        if is_sound:
            checksum = _summed(frame[:8] + frame[_FRAME.size :], order, checksum)
            is_sound = checksum == its_checksum
        # Frames of the log's earlier use differ in both halves of the salt.
        if its_salt[:4] == salt[:4] or its_salt[4:] == salt[4:]:
            last_written = number
            if is_commit:
                commits.append(number)
                last_read = number if is_sound else last_read
    return _Frames(salt, last_read, last_written, commits)


def _summed(content: bytes, order: str, checksum: list[int]) -> list[int]:
    first, second = checksum
    for even, odd in struct.iter_unpack(f"{order}2I", content):
        first = (first + even + second) & 0xFFFFFFFF
        second = (second + odd + first) & 0xFFFFFFFF
    return [first, second]
