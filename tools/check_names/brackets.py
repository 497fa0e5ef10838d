"""Read the lists in a fragment of Rust. Advice is seldom whole enough for a parser."""

import re

# Their brackets and commas would be miscounted.
_STRING_OR_ARROW = re.compile(r'"[^"]*"|->|=>| [<>]=? ')
_CLOSURE_PARAMETERS = re.compile(r"(?<=[(,]) ?\|[^|]*\|")


def plain(code: str) -> str:
    return _CLOSURE_PARAMETERS.sub("", _STRING_OR_ARROW.sub(" 0 ", code))


def read_list(code: str, start: int) -> tuple[tuple[str, ...], int]:
    """The parts of the list whose bracket opens at `start`, and where it ends. One left open has none."""
    parts, depth, part_start = [], 0, start + 1
    for position in range(start, len(code)):
        character = code[position]
        if character in "([{<":
            depth += 1
        elif character in ")]}>":
            depth -= 1
        if depth == 0 or (depth == 1 and character == ","):
            parts.append(code[part_start:position].strip())
            part_start = position + 1
        if depth == 0:
            return tuple(filter(None, parts)), position + 1
    return (), len(code)
