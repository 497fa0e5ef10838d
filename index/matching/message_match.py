"""A known message that a text holds, and how several of them rank."""

from collections.abc import Iterable
from typing import NamedTuple

from index.catalog.lookup import Origin
from index.model.record import Message, Record
from index.text import boilerplate
from index.text.patterns import TemplateMatch

# A wrapper's words and the error inside it are at most this many characters apart, as in `: "`.
_WRAPPER_GAP = 3


class MessageMatch(NamedTuple):
    """The message is a record's, or else it is the catalog's and has an origin."""

    found: TemplateMatch
    message: Message
    record: Record | None = None
    origin: Origin | None = None
    # The failure was raised in a crate that is known to print this message.
    is_raised_here: bool = False
    # Why it is no more than a hint, which any other match outranks.
    doubt: str | None = None
    rejected_because: str | None = None

    @property
    def is_foreign(self) -> bool:
        """A program without Burn can print it too."""
        return self.origin.is_dependency if self.origin else self.message.foreign

    @property
    def is_distinctive(self) -> bool:
        return boilerplate.is_distinctive(self.found.literal)

    @property
    def has_jargon(self) -> bool:
        return boilerplate.has_jargon(self.found.literal)

    @property
    def specificity(self) -> tuple[int, ...]:
        """A sort key: the greater, the more the match proves."""
        return (
            self.doubt is None,
            self.found.literal_letters,
            not self.found.cut_short,
            sum(end - start for start, end in self.found.literal_spans),
            self.is_raised_here,
            not self.is_foreign,
        )

    def overlaps(self, other: "MessageMatch") -> bool:
        return self is other or self.found.overlaps(other.found)


def most_specific(matches: Iterable[MessageMatch]) -> MessageMatch | None:
    return max(matches, key=lambda each: each.specificity, default=None)


def without_overlaps(matches: Iterable[MessageMatch]) -> list[MessageMatch]:
    """Where messages claim the same words, the most specific has them. The rest keep the text's order."""
    kept: list[MessageMatch] = []
    for match in sorted(matches, key=lambda each: each.specificity, reverse=True):
        if not any(map(match.overlaps, kept)):
            kept.append(match)
    return sorted(kept, key=lambda each: each.found.start)


def innermost_of(nested: list[MessageMatch]) -> MessageMatch | None:
    """The error itself: start at the most specific message, and go inwards while it wraps another."""
    sure = [each for each in nested if not each.doubt]
    error = most_specific(sure)
    if error is None:
        return None
    for match in sure:
        is_inside = error.found.start < match.found.start <= error.found.end + _WRAPPER_GAP
        if is_inside and match.is_distinctive:
            error = match
    return error
