"""What is searched."""

from typing import NamedTuple


class Document(NamedTuple):
    # Each is embedded by itself. There is at least one.
    passages: list[str]
    # These count in the word match only.
    other_words: list[str]
