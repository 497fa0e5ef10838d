"""Join the lines of a failure that a terminal or a mail program wrapped.

A terminal breaks a line at its last column, even inside a word: a hard wrap. Mail breaks it between words: a
soft wrap. A message's own line breaks must stay, so lines are joined only on evidence, the best of which is a
break in words that Rust prints on one line.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from index.text.edited import Edited
from index.text.known_lines import Break, known_breaks

_NARROWEST_UNPROVEN = 60
# A soft wrap seldom fills this many lines to their last column.
_BEYOND_CHANCE = 3
_LINE_LIMIT = 400
_LINE_BREAK = re.compile(r"\n")
_HEADER = re.compile(r"thread '|panicked at |Error: |error\[E")
_HEADER_END = re.compile(r"\.rs:\d+:\d+:$")
_LAST_LINE = re.compile(r"\s*(?:note: run|stack backtrace:)")
_OWN_LINE = re.compile(
    r"\s*(?:note: |stack backtrace:|thread '|=== Tensor|Operation: '|Reason:|Caused by|error(?:\[E\d+\])?: )"
    r"|\s{2,}\S|\s*(?:left|right): |\s*(?:-->|\d* ?\|)"
)
# The last character of a line and the first two of the next, where no message would break its own line.
_INSIDE_A_WORD = re.compile(r"\d\n\d(?!\. )|\w\n(?:_|[,.:)\]](?![.:]))|[\w\])]\n[,.](?!\.)|_\n\w|\[\n\d")


class _Line(NamedTuple):
    text: str
    # As it was shown, with any prefix.
    width: int
    # Where its line break is in the whole text, and what is known about that.
    end: int
    known: Break | None


def rejoin(text: Edited, widths: list[int]) -> Edited:
    """`widths` are the lengths that the lines had before their prefixes were removed."""
    known = known_breaks(text.text)
    glue = {position: each.glue for position, each in known.items()}
    for block in _blocks(text.text, widths, known):
        glue.update(_glue_in(block))
    if not glue:
        return text
    return text.sub(_LINE_BREAK, lambda found: glue.get(found.start(), "\n"))


def _blocks(text: str, widths: list[int], known: dict[int, Break]) -> Iterator[list[_Line]]:
    """The lines of each failure, from its header to the next failure or the end of its code block."""
    headers = [found.start() for found in _HEADER.finditer(text)] or list(known)[:1]
    if not headers:
        return
    texts = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in texts)]
    numbers = sorted({bisect_right(starts, position) - 1 for position in headers})
    firsts = [number for number in numbers if starts[number] - 1 not in known]
    for first, following in zip(firsts, [*firsts[1:], len(texts)], strict=False):
        block = []
        for number in range(first, min(following, first + _LINE_LIMIT)):
            if texts[number] == "```":
                break
            end = starts[number + 1] - 1
            block.append(_Line(texts[number], widths[number], end, known.get(end)))
        yield block


def _glue_in(block: list[_Line]) -> dict[int, str]:
    """What takes the place of each line break that wrapping made."""
    message = _through_message(block)
    broken = [line for line in message if line.known]
    # A soft wrap may leave a long word whole.
    width = max((line.width for line in message if line.known or " " in line.text.strip()), default=0)
    in_doubt = list(_breaks_in_doubt(message))
    is_hard_possible = all(_fills(line, width) for line in broken)
    if is_hard_possible and _shows_hard_wrap(broken, in_doubt, width):
        return {
            line.end: " " * (width - line.width)
            for line, _ in _breaks_in_doubt(block)
            if width - 1 <= line.width <= width  # a space at the end of a line is often lost
        }
    if not broken:
        return {}
    full = [(line, rest) for line, rest in in_doubt if line.width + len(rest.split()[0]) >= width]
    if is_hard_possible:
        # Either kind could have made a full line, and matching reads a line break as a space or as nothing.
        full = [(line, rest) for line, rest in full if line.width < width]
    return {line.end: _soft_glue(line, rest, width) for line, rest in full}


def _through_message(block: list[_Line]) -> list[_Line]:
    """Up to the end of Rust's note, or without one, of the first paragraph."""
    for number, line in enumerate(block):
        if _LAST_LINE.match(line.text):
            last = next((n for n in range(number, len(block)) if not block[n].known), number)
            return block[: last + 1]
    return block[: next((n for n, line in enumerate(block) if not line.text.strip()), len(block))]


def _breaks_in_doubt(lines: list[_Line]) -> Iterator[tuple[_Line, str]]:
    """Each line that the next may continue, with that next line."""
    so_far = ""
    for line, following in pairwise(lines):
        so_far = so_far[-20:] + line.text
        if line.known or not line.text.strip() or not following.text.strip():
            continue
        if not _HEADER_END.search(so_far) and not _OWN_LINE.match(following.text):
            yield line, following.text


def _fills(line: _Line, width: int) -> bool:
    """Whether a terminal of this width would have made this known break."""
    lost_space = line.known.glue if line.known else ""
    return line.width + len(lost_space) == width


def _shows_hard_wrap(broken: list[_Line], in_doubt: list[tuple[_Line, str]], width: int) -> bool:
    if len(broken) >= _BEYOND_CHANCE or any(_no_soft_wrap_makes(line) for line in broken):
        return True
    if not broken and width < _NARROWEST_UNPROVEN:
        return False
    full = [(line, rest) for line, rest in in_doubt if line.width == width]
    if broken and any(rest.startswith(" ") for _, rest in full):
        return True
    return any(_INSIDE_A_WORD.match(f"{line.text[-1]}\n{rest[:3]}") for line, rest in full)


def _no_soft_wrap_makes(line: _Line) -> bool:
    """That splits only a word that is longer than a line, and then at a hyphen if there is one."""
    if line.known is None or not line.known.word_length:
        return line.text.endswith(" ")
    return line.known.word_length <= len(line.text) or "-" in line.text.rpartition(" ")[2]


def _soft_glue(line: _Line, rest: str, width: int) -> str:
    """A soft wrap also breaks after a hyphen, and inside a word that is longer than a line."""
    if line.text.endswith(" ") or rest.startswith(" ") or re.search(r"\w-$", line.text):
        return ""
    last = line.text.split()[-1]
    if line.width < width or len(last + rest.split()[0]) <= len(line.text):
        return " "
    if re.search(r"[_/]\w*$", last):  # a name or a path
        return ""
    return "\n"  # it may be one word or two
