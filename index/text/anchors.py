"""Narrow many templates to the few worth matching, by a literal from each that is called its anchor."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Generic, TypeVar

from ahocorasick_rs import AhoCorasick, Implementation

from index.text import templates
from index.text.flat_text import FlatText
from index.text.patterns import CUT_SHORT_MINIMUM

T = TypeVar("T")
_SHORTEST_ANCHOR = 6
# With more templates than this on one anchor, it narrows them too little.
_CROWDED = 200
# What one search costs beyond its text, and what building the automaton costs, in characters searched.
_SCAN_OVERHEAD = 500
_WORTH_AN_AUTOMATON = 5_000


def anchor(template: str) -> str:
    """A literal that the text must hold. It is near the start, so a message that was cut short has it."""
    pieces, room = [], CUT_SHORT_MINIMUM
    for literal in _literals(template):
        pieces.append(literal[:room])
        room = max(0, room - len(literal))
    longest = max(pieces, key=len)
    if len(longest) >= _SHORTEST_ANCHOR:
        return longest
    return max(_literals(template), key=len)[:CUT_SHORT_MINIMUM]


def spread_anchors(texts: Sequence[str]) -> list[str]:
    """Anchors for a whole collection. Templates that all start alike use their rarest literal instead."""
    heads = [anchor(text) for text in texts]
    crowds = Counter(heads)
    crowded = {n: _literals(text) for n, text in enumerate(texts) if crowds[heads[n]] > _CROWDED}
    uses = Counter(literal for literals in crowded.values() for literal in set(literals))
    for number, literals in crowded.items():
        heads[number] = min(filter(None, literals), key=lambda each: (uses[each], -len(each)), default="")
    return heads


def _literals(template: str) -> list[str]:
    return [templates.squeeze(literal).strip(".!:") for literal in templates.parse(template).literals]


class Anchors(Generic[T]):
    """An item whose anchor is empty is a candidate for every text."""

    def __init__(self, items: Iterable[tuple[str, T]]) -> None:
        self._items: dict[str, list[T]] = defaultdict(list)
        for key, item in items:
            self._items[key].append(item)
        self._always = self._items.pop("", [])
        self._scanned = 0

    @cached_property
    def _automaton(self) -> AhoCorasick:
        return AhoCorasick(
            list(self._items), store_patterns=True, implementation=Implementation.NoncontiguousNFA
        )

    def candidates(self, text: FlatText) -> list[T]:
        """One `ask` is quicker trying each anchor than building the automaton, which pays off after that."""
        self._scanned += len(text.squeezed) + _SCAN_OVERHEAD
        if self._scanned < _WORTH_AN_AUTOMATON:
            found = {key for key in self._items if key in text.squeezed}
        else:
            found = set(self._automaton.find_matches_as_strings(text.squeezed, overlapping=True))
        return self._always + [item for key in sorted(found) for item in self._items[key]]
