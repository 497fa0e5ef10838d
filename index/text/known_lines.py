"""Words that Rust and Burn always print on one line, so that a break in them is a wrap."""

import re
from functools import cache
from typing import Any, NamedTuple

import re2

from index.text.flat_text import as_ascii

_PHRASES = (
    "=== Tensor Operation Error ===",
    "Shape { dims: [",
    "called `Result::unwrap()` on an `Err` value:",
    "called `Option::unwrap()` on a `None` value",
    "assertion `left == right` failed",
    "assertion `left != right` failed",
    "index out of bounds: the len is",
    "note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace",
)
# The only groups in the patterns are spaces.
_SPACE = r"( \n|\n ?| )"
_NUMBER = r"\n?\d(?:\n?\d)*\n?"
_WORD_REACH = 400


class Break(NamedTuple):
    # The space that was lost with it, if any.
    glue: str
    # The length of the word that it splits, or 0 where a soft wrap could have made it too.
    word_length: int


def known_breaks(text: str) -> dict[int, Break]:
    """The line breaks inside known words, by their position."""
    breaks = {}
    for found in _pattern().finditer(as_ascii(text)):
        start, end = found.span()
        if text.find("\n", start, end) < 0:
            continue
        spaces = [found.span(group) for group in range(1, found.re.groups + 1)]
        for position in (start + each.start() for each in re.finditer("\n", text[start:end])):
            if (position, position + 1) in spaces:
                breaks[position] = Break(" ", 0)
            elif text[position - 1] in " -":
                breaks[position] = Break("", 0)
            else:
                before = text[max(start, position - _WORD_REACH) : position].rpartition(" ")[2]
                after = text[position : min(end, position + _WORD_REACH)].partition(" ")[0]
                breaks[position] = Break("", len((before + after).replace("\n", "")))
    return breaks


@cache
def _pattern() -> Any:
    thread = _breakable("thread '") + rf"[^' ]*'(?:{_SPACE}\({_NUMBER}\))?{_SPACE}"
    place = rf"[^' ]*?{_breakable('.rs:')}{_NUMBER}:{_NUMBER}:"
    header = f"(?:{thread})?{_breakable('panicked at ')}{place}"
    operation = _breakable("Operation: '") + r"[\w\n]*'"
    return re2.compile("|".join([header, operation, *map(_breakable, _PHRASES)]).encode())


def _breakable(phrase: str) -> str:
    return _SPACE.join(r"\n?".join(map(re2.escape, word)) for word in phrase.split(" "))
