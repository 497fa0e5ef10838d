"""Message templates: Rust format strings, and the flat form in which texts are compared with them."""

import re
from functools import lru_cache
from typing import NamedTuple

_PIECE = re.compile(r"\{\{|\}\}|\{([\w.]*)(?::[^{}]{0,20})?\}")
_ESCAPED_QUOTE = re.compile(r"""\\{1,8}(["'])""")
# A doubled backslash before a small letter is more likely a Windows path than a nested line break.
_ESCAPED_BREAK = re.compile(r"(?<!\\)\\[nt]|\\{2,8}n(?![a-z])")


class Template(NamedTuple):
    """Literal text around the values: there is one literal more than there are names."""

    literals: tuple[str, ...]
    names: tuple[str, ...]

    @property
    def shape(self) -> str:
        """Equal for templates that differ only in how they name and format their values."""
        return "{}".join(map(escape, self.literals))


@lru_cache(maxsize=20_000)
def parse(text: str) -> Template:
    literals, names, position = [""], [], 0
    text = " ".join(flatten(text).split())
    for piece in _PIECE.finditer(text):
        literals[-1] += text[position : piece.start()]
        position = piece.end()
        if piece[1] is None:
            literals[-1] += piece[0][0]
        else:
            names.append(piece[1])
            literals.append("")
    literals[-1] += text[position:]
    return Template(tuple(literals), tuple(names))


def escape(literal: str) -> str:
    return literal.replace("{", "{{").replace("}", "}}")


def flatten(text: str) -> str:
    """Drop what chat and `Debug` add or lose: backticks, escapes, indentation and empty lines."""
    text = text.replace("`", "")
    if "\\" in text and '"' in text:
        text = _ESCAPED_QUOTE.sub(r"\1", _ESCAPED_BREAK.sub("\n", text))
    return "\n".join(" ".join(words) for line in text.split("\n") if (words := line.split()))


def squeeze(text: str) -> str:
    """Without any white space, so that it does not matter where a terminal wrapped the text."""
    return "".join(text.split())
