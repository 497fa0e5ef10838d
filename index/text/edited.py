"""A text after substitutions, which can still tell where each of its parts was in the original."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

Span = tuple[int, int]
Replacement = Callable[[re.Match[str]], str]


class _Change(NamedTuple):
    start: int
    end: int
    old_start: int
    old_end: int


class Edited:
    def __init__(self, text: str, step: "tuple[Edited, re.Pattern[str], Replacement] | None" = None) -> None:
        self.text = text
        self._step = step

    def sub(self, pattern: re.Pattern[str], replacement: Replacement) -> "Edited":
        text = pattern.sub(replacement, self.text)
        if text == self.text:
            return self
        return Edited(text, (self, pattern, replacement))

    def without(self, pattern: re.Pattern[str]) -> "Edited":
        return self.sub(pattern, lambda _: "")

    def original_span(self, start: int, end: int) -> Span:
        """What was replaced counts as a whole. What was removed just before or after the span is left out."""
        if self._step is None:
            return start, end
        if index := bisect_right(self._changes, start, key=lambda each: each.start):
            change = self._changes[index - 1]
            start = change.old_start if start < change.end else change.old_end + start - change.end
        if index := bisect_left(self._changes, end, key=lambda each: each.start):
            change = self._changes[index - 1]
            end = change.old_end + max(0, end - change.end)
        return self._step[0].original_span(start, end)

    @cached_property
    def _changes(self) -> list[_Change]:
        """Few texts are ever traced back, so the substitution is repeated for those that are."""
        if self._step is None:
            return []
        source, pattern, replacement = self._step
        changes, shift = [], 0
        for found in pattern.finditer(source.text):
            new = replacement(found)
            if new != found[0]:
                start = found.start() + shift
                changes.append(_Change(start, start + len(new), *found.span()))
                shift += len(new) - len(found[0])
        return changes
