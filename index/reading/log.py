"""Cuts a log of any size down to the windows around its failures, in one pass and bounded memory.

Only bytes are scanned here: decoding and cleaning lines is a thousand times slower, so it waits for the
excerpt.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, zip_longest

from ahocorasick_rs import BytesAhoCorasick, MatchKind
from msgspec import Struct

from index.errors import InputError
from index.reading.binary import check_is_text

MAX_LOG_BYTES = 2_000_000_000
MAX_EXCERPT = 500_000
_WHOLE = 64_000  # a log this short is its own excerpt
_BLOCK = 256_000  # stays in the processor's cache between the copy and the scan
_BEFORE, _AFTER, _REACH = 1_500, 3_000, 24_000  # a window's sides, and how far a backtrace stretches it
_EARLIEST, _LATEST, _REPEATS = 64, 32, 3  # windows kept for each marker

# Short and few, so that the search stays on its vectorised path. A colour code may follow any word.
_FAILURES = (
    *(b"panicked", b"panic.payload", b"PanicException", b"Operation Error ="),
    *(b"error[E", b"error:", b"error\x1b", b"Error:", b"ERROR"),
    *(b"overflowed its", b"allocation of", b"(signal: ", b"STATUS_", b"unreachable"),
    *(
        b"FAIL",
        b"FLAKY",
        b"failures:",
        b"Summary",
        b"(test ",
        b"#[error]",
        b"Segmentation f",
        b"fatal runtime",
    ),
)
# Lines that say whether a failure counts: those of each kind on either side of a window are kept.
_LANDMARKS = (
    *(b"test result:", b"Running", b"Doc-tests", b"Nextest run", b" burn-", b" burn v"),
    *(b"test\n", b"tests\n", b"test\r", b"tests\r"),  # "running 2 tests", but not "running loss"
    *(b"#[group]Run ", b"[32;1m$ ", b"[Pipeline] sh", b"exited with", b"exit code"),
)
_MARKERS = BytesAhoCorasick([*_FAILURES, *_LANDMARKS], matchkind=MatchKind.LeftmostFirst)

_Piece = tuple[int, bytes]  # whole lines, and their offset in the log


class _Between(Struct):
    """The stretch between two landmarks of one kind."""

    opening: _Piece | None = None
    closing: _Piece | None = None


class _Window(Struct):
    piece: _Piece
    stretches: tuple[_Between, ...]

    def pieces(self) -> list[_Piece]:
        landmarks = (end for stretch in self.stretches for end in (stretch.opening, stretch.closing))
        return [self.piece, *filter(None, landmarks)]


class _Shortlist:
    """One marker's windows. Each marker has its own, so that a noisy one cannot crowd out another."""

    def __init__(self) -> None:
        self.earliest: dict[bytes, list[_Window]] = {}
        self.latest: dict[bytes, _Window] = {}
        self.previous = (b"", 0)

    def add(self, wording: bytes, window: _Window) -> None:
        if len(self.earliest) < _EARLIEST:
            self.earliest.setdefault(wording, [])
        if wording in self.earliest and len(self.earliest[wording]) < _REPEATS:
            self.earliest[wording].append(window)
            return
        self.latest.pop(wording, None)
        self.latest[wording] = window
        if len(self.latest) > _LATEST:
            del self.latest[next(iter(self.latest))]

    def ranked(self) -> Iterator[_Window]:
        """From both ends inwards, and every distinct wording before any repeat."""
        return _in_turn([_in_turn(self.earliest.values()), reversed(self.latest.values())])


def excerpt(chunks: Iterable[bytes]) -> str:
    """Return the parts of a log that show its failures, or all of a short one.

    Raises InputError for one that is too large, or is not text.
    """
    shortlists = [_Shortlist() for _ in _FAILURES]
    stretches = [_Between() for _ in _LANDMARKS]
    data, offset = b"", 0
    for data, offset, start, stop in _blocks(chunks):
        if offset == 0:
            check_is_text(data)
        if offset == 0 and stop == len(data) <= _WHOLE:
            return _text(data)
        for marker, at, _ in _MARKERS.find_matches_as_indexes(memoryview(data)[start : stop + 32]):
            at += start
            if at >= stop:
                break
            if (kind := marker - len(_FAILURES)) >= 0:
                line = stretches[kind].closing = _lines(data, offset, at, at, reach=400)
                stretches[kind] = _Between(line)
                continue
            shortlist, wording = shortlists[marker], _wording(data, at)
            if wording == shortlist.previous[0] and offset + at < shortlist.previous[1] + _AFTER // 2:
                continue  # a repeat inside the last window
            shortlist.previous = wording, offset + at
            traced = (
                data.find(b"backtrace:", at, at + _AFTER) >= 0
                or data.find(b" BACKTRACE ", at, at + _AFTER) >= 0
            )
            piece = _lines(data, offset, at - _BEFORE, at + (_REACH if traced else _AFTER), reach=_REACH)
            shortlist.add(wording, _Window(piece, tuple(stretches)))
    ending = _Window(_lines(data, offset, len(data) - _REACH // 2, len(data), reach=400), tuple(stretches))
    return _assemble(chain([ending], _in_turn(shortlist.ranked() for shortlist in shortlists)))


def _blocks(chunks: Iterable[bytes]) -> Iterator[tuple[bytes, int, int, int]]:
    """Yield bytes, their offset in the log, and the range to scan, which leaves room for a window."""
    parts: list[bytes | memoryview] = []
    size = offset = start = 0
    for chunk in chunks:
        if offset + size + len(chunk) > MAX_LOG_BYTES:
            raise InputError("This log is over 2 GB. Pass the failing step's output instead.")
        for at in range(0, len(chunk), _BLOCK):
            parts.append(memoryview(chunk)[at : at + _BLOCK])
            size += len(parts[-1])
            if size >= _BLOCK:
                data, stop = b"".join(parts), size - _REACH - _BEFORE
                yield data, offset, start, stop
                done = stop - _REACH
                parts, size, offset, start = [memoryview(data)[done:]], size - done, offset + done, _REACH
    yield b"".join(parts), offset, start, size


def _wording(data: bytes, at: int) -> bytes:
    """What makes two failures the same: the rest of the line and the next, less counters and times."""
    return b"".join(data[at : at + 300].split(b"\n", 2)[:2]).translate(None, b"0123456789")[:160]


def _lines(data: bytes, offset: int, start: int, end: int, *, reach: int) -> _Piece:
    """Widen a range to whole lines, but by no more than `reach` on either side."""
    start, floor = max(start, 0), max(start - reach, 0)
    start = data.rfind(b"\n", floor, start) + 1 or floor
    end = data.find(b"\n", end, end + reach) + 1 or end + reach
    return offset + start, data[start:end]


def _in_turn(queues: Iterable[Iterable[_Window]]) -> Iterator[_Window]:
    return (window for turn in zip_longest(*queues) for window in turn if window)


def _assemble(windows: Iterable[_Window]) -> str:
    """Take windows while they fit, and join them in the log's order."""
    kept: list[_Piece] = []
    for window in windows:
        merged = _merge([*kept, *window.pieces()])
        if sum(len(data) + 3 for _, data in merged) > MAX_EXCERPT:
            break
        kept = merged
    # Blank lines end a message, so that it cannot run on into the next window.
    return _text(b"\n\n\n".join(data.removesuffix(b"\n") for _, data in kept))


def _merge(pieces: list[_Piece]) -> list[_Piece]:
    merged: list[_Piece] = []
    for start, data in sorted(pieces):
        if merged and (overlap := merged[-1][0] + len(merged[-1][1]) - start) >= 0:
            merged[-1] = merged[-1][0], merged[-1][1] + data[overlap:]
        else:
            merged.append((start, data))
    return merged


def _text(data: bytes) -> str:
    return data.decode("utf-8-sig", errors="replace")
