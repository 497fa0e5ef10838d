"""Whether to reply without being asked. A confident wrong answer is worse than none."""

from index.answering.signs import fits_release
from index.catalog.lookup import Catalog
from index.matching.by_message import MessageMatches
from index.matching.message_match import MessageMatch
from index.model.answer import Evidence, Explanation, Release
from index.model.failure import Failure
from index.reading.context import Context
from index.reading.locations import RUST_CRATES
from index.text import boilerplate
from index.versions import releases


def should_speak(explanation: Explanation | None) -> tuple[bool, str]:
    """The decision, and its reason. It holds for a paste and for each failure of a CI run."""
    if explanation is None or not explanation.is_failure:
        return False, "The text holds no failure."
    evidence = explanation.evidence
    if explanation.tier == "unknown":
        return False, "Nothing known fits the failure."
    if explanation.tier == "similar":
        return False, "Similarity alone is too weak a ground."
    if evidence.is_voted_wrong:
        return False, "The team voted this answer wrong for this failure."
    if any(advice.source == "team" for advice in explanation.advice):
        return True, "The team taught an answer to this failure."
    if evidence.is_for_other_release:
        return False, "The advice is for another release of Burn."
    is_prose = explanation.failure.kind == "text"
    if is_prose and not evidence.is_in_own_crate and not evidence.has_distinctive_message:
        return False, "These few words could be chat."
    if not shows_burn(evidence):
        return False, "Other programs print this too, and nothing in the text shows Burn."
    return True, "The failure is a known one, and it is Burn's or the team's."


def shows_burn(evidence: Evidence) -> bool:
    if evidence.is_in_own_crate or evidence.text_shows_burn:
        return True
    if evidence.text_shows_other_language:
        return False
    return evidence.user_points_to_burn or (evidence.has_own_message and not evidence.is_in_other_crate)


def evidence_of(
    failure: Failure, messages: MessageMatches, context: Context, release: Release, catalog: Catalog
) -> Evidence:
    """Own code is Burn's, CubeCL's and whatever the team has catalogued."""
    sure = [each for each in [*messages.nested, messages.advice_match] if each and not each.doubt]
    foreign = [each for each in sure if each.is_foreign]
    own = [each for each in sure if not any(map(each.overlaps, foreign))]
    crate = failure.crate
    is_teams = crate in catalog.crates and not releases.is_dependency(crate)
    is_own_crate = releases.is_first_party(crate) or is_teams
    return Evidence(
        has_distinctive_message=any(each.is_distinctive for each in sure),
        has_own_message=any(map(_is_unmistakable, own)),
        is_in_own_crate=is_own_crate,
        is_in_other_crate=bool(crate) and not is_own_crate and crate not in RUST_CRATES,
        text_shows_burn=context.shows_burn,
        user_points_to_burn=not is_own_crate and _user_points_to_burn(failure, messages, context, release),
        text_shows_other_language=context.shows_other_language,
    )


def _user_points_to_burn(
    failure: Failure, messages: MessageMatches, context: Context, release: Release
) -> bool:
    crate = failure.crate
    is_listed = crate is None or crate in RUST_CRATES or crate in releases.listed_names()
    if not is_listed and failure.kind != "compile":
        return False  # it was raised in a library that has nothing to do with Burn
    if context.names_burn:
        return True
    return bool(release.known_from and release.version and fits_release(failure, messages, release.version))


def _is_unmistakable(match: MessageMatch) -> bool:
    """A record's author vouches for its message. The catalog takes whatever the source holds."""
    if match.record or match.is_raised_here:
        return match.is_distinctive
    return boilerplate.is_unmistakable(match.found.literal)
