"""Find each failure in cleaned text."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from index.model.failure import CodeLine, Failure, Location
from index.reading import markers
from index.reading.backtraces import read_frames
from index.reading.locations import FILE_AND_LINE, first_location, locate
from index.reading.messages import LIMIT, line_end, read_message

_BACKTRACE_LIMIT = 40_000
_LOOK_BACK = 400

_THREAD = re.compile(r"thread '(.{0,300})'(?: \(\d+\))?\s+$")
_OLD_ENDING = re.compile(r"',\s([^'\n]{1,400}?\.rs):(\d{1,9})(?::\d+)?")
_QUOTED_CODE = re.compile(r"^ *(\d{1,9}) +\|(?: (.*))?$", re.MULTILINE)
# The linker's command line can be far longer than a message may be, and its complaint comes after.
_LINKER_COMMAND = re.compile(r'( *error: linking with .*)\n *\|\n *= note: .*"[^"\n]+" ".*\n')
_EYRE = re.compile(r"\s*Message: +(.*?)(?:\n\s*Location: +([^\n]*)|\n\n|\Z)", re.DOTALL)

# A failure, unless the marker turned out to be none, and where it ends.
_Read = tuple[Failure | None, int]


def find_failures(text: str) -> Iterator[Failure]:
    start = markers.START.search(text)
    while start:
        failure, end = _read(text, start)
        end = max(end, start.end())
        following = markers.START.search(text, end)
        if failure:
            knock_on = bool(markers.KNOCK_ON.search(failure.message[:400]))
            failure = replace(failure, offset=start.start(), knock_on=knock_on)
            if failure.kind != "compile":
                stop = min(following.start() if following else len(text), end + _BACKTRACE_LIMIT)
                failure = replace(failure, frames=read_frames(text[end:stop]))
            yield from _by_reason(failure)
        start = following


def _read(text: str, start: re.Match[str]) -> _Read:
    begin = start.start()
    before = text[max(0, begin - _LOOK_BACK) : begin]
    line_so_far = before.rpartition("\n")[2]
    thread = found[1] if (found := _THREAD.search(line_so_far)) else None
    match start.lastgroup:
        case "panic":
            failure, end = _read_panic(text, start)
            return failure and replace(failure, thread=thread), end
        case "crash":
            end = line_end(text, begin)
            if text.startswith("\nfatal runtime error: stack overflow", end):  # the same crash's second line
                end = line_end(text, end + 1)
            return Failure(kind="crash", message=(line_so_far + text[begin:end]).strip(), thread=thread), end
        case "knock_on":
            end = line_end(text, start.end())
            message = (line_so_far + text[begin:end]).strip()
            location = _left_of(before.removesuffix(line_so_far))
            return Failure(kind="panic", message=message, location=location), end
        case "compile":
            if markers.CARGO_SUMMARY.match(text, start.end()):
                return None, start.end()
            return _read_compile(text, begin)
        case "headless":
            message, end = read_message(text, begin)
            return Failure(kind="panic", message=message, location=_left_of(before)), end
        case other:
            message, end = read_message(text, start.end())
            return Failure(kind="error" if other == "error" else "panic", message=message), end


def _left_of(before: str) -> Location | None:
    """With the header cut off, its path may still end the line before."""
    line = before.rstrip().rpartition("\n")[2]
    return first_location(line) if line.endswith(":") else None


def _read_compile(text: str, begin: int) -> _Read:
    message, end = read_message(text, begin)
    if command := _LINKER_COMMAND.match(text, begin):
        complaint, end = read_message(text, command.end())
        message = f"{command[1].strip()}\n{complaint}".strip()
    location = first_location(message.partition("-->")[2])
    code = tuple(CodeLine(int(number), line) for number, line in _QUOTED_CODE.findall(message))
    return Failure(kind="compile", message=message, location=location, code=code), end


def _read_panic(text: str, start: re.Match[str]) -> _Read:
    after, location = start.end(), None
    if start[0].startswith("The application"):  # color-eyre
        message, end = "", after
        if eyre := _EYRE.match(text, after + 1, after + LIMIT):
            message, end = eyre[1], eyre.end()
            location = first_location(eyre[2] or "")
    elif text.startswith(" '", after):  # before Rust 1.73: panicked at 'message', path
        ending = _OLD_ENDING.search(text, after, after + LIMIT)
        if ending and "panicked at" not in text[after : ending.start()]:
            message, end = text[after + 2 : ending.start()], ending.end()
            location = locate(ending[1], int(ending[2]))
        else:
            message, end = read_message(text, after + 2)
    else:
        location, begin = _read_path(text, after)
        if location is None and not re.search(r"[/\\]|^\s*:?\s*$", text[after:begin]):
            return None, after  # "it panicked at startup"
        message, end = read_message(text, begin)
    return Failure(kind="panic", message=message.strip(), location=location), end


def _read_path(text: str, start: int) -> tuple[Location | None, int]:
    """A header's path, which a terminal may have wrapped, and where the message begins."""
    lines = text[start : start + 800].split("\n")[:5]
    joined, consumed, best = "", 0, None
    for number, line in enumerate(lines):
        if number and " " in line.strip().partition(".rs:")[0]:
            break
        joined += line.strip()
        consumed += len(line) + 1
        if found := FILE_AND_LINE.search(joined):
            rest = joined[found.end() :]
            if best and rest not in ("", ":"):
                break
            end = start + consumed - 1 - len(rest.removeprefix(":"))
            best = locate(joined[: found.start()] + ".rs", int(found[1])), end
            if rest not in ("", ":") or (rest and found[0].count(":") == 2):
                break
    return best or (None, start + len(lines[0]))


def _by_reason(failure: Failure) -> Iterator[Failure]:
    """A tensor check numbers its reasons, and each is an error of its own."""
    header, marker, reasons = failure.message.partition("Reason:")
    # After a word, a number with no indentation ends a sentence that was wrapped.
    parts = re.split(r"(?:\n +|(?<![a-z,])\n)(?=\d{1,2}\. [A-Z])", reasons.lstrip())
    if "Tensor Operation Error" in header and len(parts) > 1:
        yield from (replace(failure, message=f"{header}{marker}\n    {part}".strip()) for part in parts)
    else:
        yield failure
