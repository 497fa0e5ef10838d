"""Choose the one guide or record that speaks for a failure, and note why each other does not."""

from collections.abc import Iterator
from typing import NamedTuple

from index.answering.recognising import named_values
from index.matching.by_message import MessageMatches
from index.matching.message_match import MessageMatch
from index.model.answer import Match
from index.model.record import Record
from index.model.source import Place
from index.records import tailoring
from index.text import templates
from index.text.boilerplate import MIN_LETTERS


class Choice(NamedTuple):
    record: Record | None
    # The match of its message, or None if it was chosen by its site.
    match: MessageMatch | None
    # The guide for the code at the failure's line, chosen or not.
    site_guide: Record | None

    @property
    def values(self) -> dict[str, str]:
        if self.match is None:
            return {}
        return named_values(templates.parse(self.match.message.text).names, self.match.found.captures)


def choose_record(messages: MessageMatches, site_guide: Record | None, place: Place | None) -> Choice:
    """Prefer a message that is surely Burn's, then the guide for the failing line, then any other message."""
    match = messages.advice_match
    if match is None or match.record is None:
        return Choice(site_guide, None, site_guide)
    is_weak = match.doubt or match.found.literal_letters < MIN_LETTERS or (match.is_foreign and place)
    if site_guide and is_weak and site_guide.id != match.record.id:
        return Choice(site_guide, None, site_guide)
    if match.doubt and not match.record.wrapper and (messages.innermost or place):
        return Choice(None, None, site_guide)  # a hint must not be sent as if it were identified
    return Choice(match.record, match, site_guide)


def trace(
    messages: MessageMatches,
    lessons: list[MessageMatch],
    place: Place | None,
    choice: Choice,
    burn_version: str | None,
) -> Iterator[Match]:
    """Everything that fitted the failure, with the reason for each that was not used."""
    for match in lessons:
        yield _as_match(match, match.rejected_because)
    for match in messages.considered:
        reason = match.rejected_because or _why_unused(match, messages, choice, burn_version)
        yield _as_match(match, reason)
    if place:
        where = f"{place.crate.name} {place.crate.label}, {place.path}:{place.site.line}"
        yield Match(by="line", source="catalog", text=where)
    if guide := choice.site_guide:
        reason = None if guide is choice.record else "The message says more than the line."
        yield Match(by="line", source=guide.source, id=guide.id, rejected_because=reason)


def _why_unused(
    match: MessageMatch, messages: MessageMatches, choice: Choice, burn_version: str | None
) -> str | None:
    if match is choice.match or match is messages.catalog_match:
        return None
    if match.doubt:
        return match.doubt
    if match.record is None:
        if messages.catalog_match and match.overlaps(messages.catalog_match):
            return "Another message has more of the same words."
        return "It is a wrapper or a detail of the error."
    if mismatch := tailoring.release_mismatch(match.record, burn_version):
        return mismatch
    if choice.record is None:
        return "Nothing else points to it."
    if match.record is choice.record:
        return "Another of its messages fits better."
    return f"{choice.record.id} fits better."


def _as_match(match: MessageMatch, reason: str | None) -> Match:
    record, text = match.record, match.message.text
    if record is None:
        return Match(by="message", source="catalog", text=text, rejected_because=reason)
    return Match(by="message", source=record.source, id=record.id, text=text, rejected_because=reason)
