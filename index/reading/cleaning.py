"""Undo what terminals, CI systems, mail and chat do to a program's output."""

from index.reading.structured import unpack
from index.text import noise
from index.text.edited import Edited

_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


def clean(text: str) -> str:
    if not text.isascii():
        text = text.translate(_QUOTES)
    text = noise.without_layout(noise.without_markup(Edited(text))).text
    return "\n".join(unpack(line).rstrip() for line in text.split("\n"))
