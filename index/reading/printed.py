"""Errors that a logger or another program printed among Rust's output: the linker, Cargo, Python.

Nothing marks them as fatal, so they may be the real error inside a wrapper, or only noise.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from index.model.failure import Failure, Kind
from index.reading import markers
from index.reading.messages import LIMIT, read_message

_COUNT_LIMIT = 20
_SCAN_LIMIT = 500

# The level and then a Rust module, as `tracing`, `env_logger` and Burn's own log write them.
_LOG_LINE = r"(?:\[[^\]\n]{0,40}?)?\bERROR(?: {1,3}|\]\[)[a-z_][\w:]{0,200}(?::|\]| +>) "
_LINKER = (
    r"(?:= note: )?(?:\S{0,200}[/\\-])?(?:ld|lld|ld\.\w+|mold)(?:\.exe)?: (?!warning)"
    r"|(?:= note: )?(?:LINK|\S{1,300}) : (?:fatal )?error LNK\d|Undefined symbols for architecture "
)
_RESOLVER = r"failed to select a version for |no matching package named "
_LOADER = r"\S{1,300}: error while loading shared libraries: |dyld(?:\[\d+\])?: "
_C_COMPILER = r"(?:cargo:warning=|warning: \S+@\S+: )\S{1,300}: (?:fatal )?error: "
# Burn's loader runs importer.py, with a Python of its own in the burn-dataset folder.
_IMPORTER = r'File "[^"\n]{0,400}(?:burn-dataset[/\\]|importer\.py", line \d+, in download_and_export)'
_START = re.compile(
    rf"^ {{0,12}}(?:(?P<build>{_LINKER}|{_RESOLVER}|{_C_COMPILER})|{_LOG_LINE}|{_LOADER}"
    rf"|(?P<script>--- stderr$)|(?P<importer>{_IMPORTER}))",
    re.MULTILINE,
)
_EXCEPTION = re.compile(r"^ {0,12}((?:\w+\.)*[A-Z]\w*(?:Error|Exception|Interrupt)(?::|$))", re.MULTILINE)


def with_printed(text: str, failures: list[Failure]) -> list[Failure]:
    """The failures that have a header, and after them the printed errors that are no part of one."""
    offsets = [failure.offset for failure in failures]
    printed: dict[str, Failure] = {}
    for failure in islice(_find_printed(text), _SCAN_LIMIT):
        previous = bisect_right(offsets, failure.offset) - 1
        first_line = failure.message.partition("\n")[0]
        if previous < 0 or first_line not in failures[previous].message:
            printed.setdefault(re.sub(r"\d+", "", first_line), failure)
    return [*_mark_survived(text, failures), *islice(printed.values(), _COUNT_LIMIT)]


def _find_printed(text: str) -> Iterator[Failure]:
    start = _START.search(text)
    while start:
        begin = _beginning(text, start)
        message, end = read_message(text, begin)
        # Burn logs each panic, and a build script's errors may be Rust's. Those have been read.
        if message and not _has_header(message, start):
            kind: Kind = "compile" if start["build"] else "error"
            yield Failure(kind=kind, message=message, offset=begin, may_be_noise=True)
        start = _START.search(text, max(end, start.end()))


def _beginning(text: str, start: re.Match[str]) -> int:
    """A traceback's error is its last line."""
    if start["script"]:
        return start.end()
    if start["importer"]:
        exception = _EXCEPTION.search(text, start.end(), start.end() + 3 * LIMIT)
        return exception.start(1) if exception else len(text)
    return start.start()


def _has_header(message: str, start: re.Match[str]) -> bool:
    return not start["importer"] and bool(markers.START.search(message.partition("\n")[0]))


def _mark_survived(text: str, failures: list[Failure]) -> Iterator[Failure]:
    """A driver prints `error:` too. If the program went on to panic, it was not the compiler's."""
    deaths = [failure.offset for failure in failures if failure.kind in ("panic", "crash")]
    for failure in failures:
        following = bisect_right(deaths, failure.offset)
        if _is_bare(failure) and following < len(deaths):
            did_compile = text.find("could not compile", failure.offset, deaths[following]) < 0
            if did_compile:
                yield replace(failure, kind="error", may_be_noise=True)
                continue
        yield failure


def _is_bare(failure: Failure) -> bool:
    """It has neither an error code nor a place."""
    is_uncoded = failure.kind == "compile" and failure.message.startswith("error: ")
    return is_uncoded and failure.location is None and not failure.knock_on
