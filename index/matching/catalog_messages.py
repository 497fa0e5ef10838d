"""The catalog's messages that fit a text. It takes whatever the source holds, so many fit by chance."""

import re
from collections.abc import Iterator

from index.catalog.lookup import Catalog, Origin
from index.matching import boundaries
from index.matching.message_match import MessageMatch
from index.model.failure import Failure, Location
from index.text import boilerplate, patterns
from index.text.boilerplate import MIN_LETTERS
from index.text.flat_text import FlatText
from index.versions import releases

# Libraries have variants named like the kinds of an I/O error, such as NotFound.
_IO_KIND = re.compile(r"kind: \w+, (?:message|error): |Kind\(\w+\)")
_ONLY_A_WRAPPER = "It only wraps the real error."


def catalog_matches(
    failure: Failure, text: FlatText, catalog: Catalog, *, shows_burn: bool
) -> Iterator[MessageMatch]:
    is_known_crate = failure.crate in catalog.crates or failure.crate in releases.listed_names()
    io_kinds = [range(*kind.span()) for kind in _IO_KIND.finditer(text.flat)]
    for template_id, message in catalog.anchors.candidates(text):
        found = patterns.match(message, text)
        if found is None or not found.literal_letters:
            continue
        origin = catalog.origin(template_id)
        if not origin.places:
            continue  # its crate has been removed
        is_raised_here = _is_raised_at(origin, failure.location)
        match = MessageMatch(found, message, origin=origin, is_raised_here=is_raised_here)
        is_raised_elsewhere = bool(failure.location) and not is_known_crate and not is_raised_here
        if any(found.start in kind and found.end in kind for kind in io_kinds):
            yield match._replace(rejected_because="It is the kind of an I/O error here.")
        elif is_raised_elsewhere and not origin.is_error_value and not _is_unmistakable(match):
            yield match._replace(rejected_because="The panic is in other code, which has the same words.")
        elif failure.kind == "compile" and not failure.knock_on and not _is_from_macro(match, origin):
            yield match._replace(rejected_because="The compiler only quotes these words from some code.")
        elif match.is_distinctive and not _is_fragment_in_prose(match, text):
            yield match
        elif is_raised_here and boundaries.starts_message(found, text):
            is_wrapper = found.literal_letters < MIN_LETTERS * 2 and boundaries.wraps_sentence(found, text)
            yield match._replace(doubt=_ONLY_A_WRAPPER if is_wrapper else None)
        elif found.literal_letters < MIN_LETTERS or not boundaries.is_whole_message(found, text):
            yield match._replace(rejected_because="Its few words are only a part of the message.")
        elif not is_known_crate and not _is_likely(match, failure, shows_burn=shows_burn):
            yield match._replace(doubt="Its words are common, and nothing points to its crate.")
        elif boundaries.wraps_sentence(found, text):
            yield match._replace(doubt=_ONLY_A_WRAPPER)
        else:
            yield match


def _is_raised_at(origin: Origin, location: Location | None) -> bool:
    if location is None:
        return False
    if location.crate:
        return location.crate in origin.crates
    return any(place.crate.folder and location.path.endswith(place.path) for place in origin.places)


def _is_unmistakable(match: MessageMatch) -> bool:
    return boilerplate.is_unmistakable(match.found.literal)


def _is_from_macro(match: MessageMatch, origin: Origin) -> bool:
    """Of a library's messages, only those of its macros reach the compiler's output."""
    return match.is_distinctive and any(crate.endswith(("-macros", "-derive")) for crate in origin.crates)


def _is_fragment_in_prose(match: MessageMatch, text: FlatText) -> bool:
    if not (match.found.cut_short and text.is_prose):
        return False
    return not boundaries.fills_line_or_quotation(match.found, text)


def _is_likely(match: MessageMatch, failure: Failure, *, shows_burn: bool) -> bool:
    """Whether a few words are the library's, though the failure's path names no crate that we know."""
    if match.found.literal_letters < MIN_LETTERS * 2:
        return False
    if shows_burn:
        return match.has_jargon or not match.is_foreign
    return match.has_jargon and failure.crate is None
