"""How far a value reaches when it starts or ends a message, so that no literal marks its edge."""

import re

from index.text.flat_text import FlatText

_VALUE_LIMIT = 2_000
_OPENING_BRACKETS = "([{"
_CLOSING_BRACKETS = ")]}"
_PUNCTUATION = re.compile(r"[^A-Za-z0-9 ]")
_REST_OF_WORD = re.compile(r"\w{1,40}")
_RUST_VALUE = re.compile(
    r"(?:\[[^\]]*\]|-?\d+(?:\.\d+)?|[A-Z]\w*\([^)]*\)|[A-Z]+\w*\d|Bool)(?=[?!.,]?(?: [a-zA-Z-]|$))"
)


def value_start(text: FlatText, end: int, opening: str) -> int:
    """Go back to the opening punctuation, the line's start, or the start of the wrapper around it."""
    flat, depth = text.flat, 0
    earliest = max(0, end - _VALUE_LIMIT)
    if opening.strip() and (start := flat.rfind(opening, earliest, end)) >= 0:
        return start
    for position in reversed(range(earliest, end)):
        character = flat[position]
        if character in _CLOSING_BRACKETS:
            depth += 1
        elif character in _OPENING_BRACKETS:
            depth -= 1
        is_break = character == "\n" or (character == " " and (text.is_prose or flat[position - 1] in ":."))
        if depth < 0 or (is_break and depth == 0 and position < end - 1):
            value = flat[position + 1 : end]
            if value.startswith('"') and value.count('"') == 1:  # the quote is the wrapper's
                return position + 2
            return position + 1
    return earliest


def value_end(text: FlatText, start: int, closing: str) -> int:
    """Go on to the closing punctuation, the line's end, or the end of the wrapper around it."""
    flat, depth = text.flat, 0
    latest = min(len(flat), start + _VALUE_LIMIT)
    if text.is_prose and (typical := _RUST_VALUE.match(flat, start, latest)):
        return typical.end()
    for mark in _PUNCTUATION.finditer(flat, start, latest):
        position, character = mark.start(), mark[0]
        ends_line = (
            character == "\n" and position > start and not _closes_on_next_line(flat, position, closing)
        )
        if depth == 0 and (ends_line or _is_closing(flat, position, closing)):
            return position
        if character in _OPENING_BRACKETS:
            depth += 1
        elif character in _CLOSING_BRACKETS:
            depth -= 1
        if depth < 0:
            value = flat[start:position].rstrip()
            if value.count('"') % 2:  # a last quote without a partner is the wrapper's
                value = value.removesuffix('"')
            return start + len(value)
    return latest


def _closes_on_next_line(flat: str, line_end: int, closing: str) -> bool:
    """The rest of a wrapped word stands before the closing punctuation."""
    rest = _REST_OF_WORD.match(flat, line_end + 1)
    return rest is not None and closing not in ".!" and _is_closing(flat, rest.end(), closing)


def _is_closing(flat: str, position: int, closing: str) -> bool:
    if not closing or not flat.startswith(closing, position):
        return False
    following = flat[position + len(closing) : position + len(closing) + 1]
    return not following.isalnum()
