"""What the matches say about the failure itself: its templates, the user's values, and the code."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from index.catalog.lookup import Catalog
from index.matching.by_message import MessageMatches
from index.matching.message_match import MessageMatch
from index.model.answer import Recognised, Statement
from index.model.failure import Failure
from index.model.source import Place
from index.text import templates
from index.text.flat_text import FlatText

# Stands for a value that the paste broke off before.
UNSEEN = "…"
_TEMPLATE_LIMIT = 3
_SHAPE = re.compile(r"Shape \{ dims: (\[[\d, ]*\]) \}")


class FailingCode(NamedTuple):
    place: Place
    is_at_pasted_line: bool
    # The releases of its crate that print the message.
    releases: tuple[str, ...]
    # How many functions could as well have printed it.
    function_count: int


def recognise(
    failure: Failure, text: FlatText, messages: MessageMatches, burn_version: str | None
) -> Recognised:
    error = messages.innermost
    if messages.advice_match and not messages.advice_match.doubt:
        error = messages.advice_match
    shown = _error_and_wrappers(messages.nested, error)
    spellings = tuple(_spelling(each, failure, burn_version)[0] for each in shown)
    if error is None:
        return Recognised(templates=spellings)
    found = error.found
    _, names = _spelling(error, failure, burn_version)
    return Recognised(
        templates=spellings,
        captures=tuple(found.captures),
        values=tuple(named_values(names, found.captures).items()),
        headline=text.flat[found.start : found.end] if error.is_distinctive else None,
    )


def named_values(names: Iterable[str], captures: Iterable[str]) -> dict[str, str]:
    """Values as people write them: a shape is its list of sizes."""
    pairs = zip(names, captures, strict=False)
    return {name: _SHAPE.sub(r"\1", value) for name, value in pairs if name and value not in ("", UNSEEN)}


def find_source(
    failure: Failure, at_line: Place | None, match: MessageMatch | None, burn_version: str | None
) -> FailingCode | None:
    """The code at the pasted line if that version is catalogued, or else the message's in the closest."""
    if match is None or match.origin is None:
        return FailingCode(at_line, True, (), 1) if at_line else None
    closest = match.origin.closest(failure.location, burn_version)
    releases = match.origin.releases(closest.crate.name)
    if at_line:
        return FailingCode(at_line, True, releases, 1)
    return FailingCode(closest, False, releases, match.origin.function_count(closest, failure.location))


def statement_of(source: FailingCode, catalog: Catalog) -> Statement:
    site = source.place.site
    return Statement(
        code=catalog.statement(source.place),
        function=site.function or None,
        url=source.place.url,
        is_at_pasted_line=source.is_at_pasted_line,
        supported_dtypes=site.dtypes if source.function_count == 1 else (),
        releases=source.releases,
    )


def _error_and_wrappers(nested: list[MessageMatch], error: MessageMatch | None) -> list[MessageMatch]:
    """A doubtful match is shown only as a wrapper. Of many, the outermost, the error and the last stay."""
    if error:
        nested = [each for each in nested if not each.doubt or each.found.start < error.found.start]
    if len(nested) <= _TEMPLATE_LIMIT:
        return nested
    middle = next((each for each in nested[1:-1] if error and each.overlaps(error)), nested[-2])
    return [nested[0], middle, nested[-1]]


def _spelling(match: MessageMatch, failure: Failure, burn_version: str | None) -> tuple[str, tuple[str, ...]]:
    """The template as its source has it, and the names of its values."""
    if match.origin is None:
        return match.message.text, templates.parse(match.message.text).names
    site = match.origin.closest(failure.location, burn_version).site
    template = site.template or match.message.text
    return template, site.names or templates.parse(template).names
