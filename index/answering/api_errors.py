"""Answer a compile error from the API, where no guide covers it."""

import re
from functools import partial

from msgspec.structs import replace

from index.answering import advice
from index.answering.api_advice import tell
from index.answering.api_missing import Told
from index.answering.situation import Situation
from index.catalog.api import listing
from index.catalog.api.database import ApiMissingError
from index.catalog.api.lookup import Api
from index.matching.by_api import ApiMatch, match_by_api, names_burn
from index.matching.compiler_help import helps
from index.matching.complaints import Complaint, MissingPath, read_complaints, read_missing_features
from index.model.answer import Advice, Explanation, Match, Recognised, Release
from index.model.api import last_name
from index.versions import releases
from index.versions.resolving import known_or_assumed

_SOLUTIONS_LIMIT = 5
_HEADLINE_LIMIT = 300


def with_api(explanation: Explanation, situation: Situation) -> Explanation:
    if explanation.failure.kind not in ("compile", "text"):
        return explanation
    if releases.is_first_party(explanation.failure.crate):
        return explanation  # Burn's own code fails to compile, and no edit of the user's would mend that
    message = explanation.failure.message
    complaints = read_complaints(message)
    # What was assumed for a guide need not hold for the API.
    users = explanation.release if explanation.release.known_from else Release()
    if not complaints and "feature" in message:
        complaints, version = read_missing_features(message)
        if version:
            users = Release(version, "build output")
    wanted = listing.standing_for(users.version) if complaints else None
    if wanted is None:
        return explanation
    try:
        situation.indexes.api.current().require(wanted)
        uses_burn = users.version is not None or situation.context.shows_burn
        tell_for = partial(_tell_each, complaints, message, situation.indexes.api.current(), uses_burn)
        users = known_or_assumed(users, lambda version: bool(tell_for(version)))
        told = tell_for(users.version) if users.version else []
    except ApiMissingError as error:
        if _is_advised(explanation) or not any(map(names_burn, complaints)):
            return explanation
        return replace(explanation, notes=(*explanation.notes, str(error)), uncatalogued_api=wanted)
    if not told:
        return explanation
    match, first = told[0]
    reason = _why_not(explanation, match, first)
    traced = Match(by="name", source="api", text=match.name, rejected_because=reason)
    explanation = replace(explanation, matches=(*explanation.matches, traced))
    if reason:
        return explanation
    return _led_by(_advice(told, message), explanation, users, situation, is_sure=match.is_sure)


def _tell_each(
    complaints: list[Complaint], message: str, api: Api, uses_burn: bool, version: str
) -> list[tuple[ApiMatch, Told]]:
    release = listing.standing_for(version)
    if release is None or release not in api.releases:
        return []
    found = []
    for complaint in complaints:
        match = match_by_api(complaint, message, api, release, uses_burn=uses_burn)
        if match and (told := tell(match, message, api, release)):
            found.append((match, told))
    return found


def _is_advised(explanation: Explanation) -> bool:
    return explanation.is_identified and any(each.solutions for each in explanation.advice)


def _why_not(explanation: Explanation, match: ApiMatch, told: Told) -> str | None:
    """A guide comes first, unless it is one for any missing name and the API knows where this one went."""
    if not _is_advised(explanation):
        return None
    if not match.is_sure:
        return "Nothing shows that the name is Burn's."
    written = [each for each in explanation.advice if each.source in ("guide", "record")]
    if not written or explanation.evidence.is_for_other_release:
        return None
    if "/" in match.name and told.guesses:
        return None  # it is a misspelt feature
    if told.is_newer and not re.search(r"\b0\.\d\d\b", f"{written[0].title} {written[0].cause}"):
        return None  # the guide is not about a change between releases, so its fix cannot bring the name
    guide_words = " ".join([*explanation.recognised.templates, *written[0].solutions])
    names = [last_name(match.name)]
    if isinstance(match.complaint, MissingPath):  # a guide may cover a whole module
        names += [f"{parent}(?!::)" for parent in match.name.split("::")[1:-1] if parent.islower()]
    if told.is_traced and not re.search(rf"\b(?:{'|'.join(names)})\b", guide_words):
        return None
    return f"{written[0].id} covers this error."


def _advice(told: list[tuple[ApiMatch, Told]], message: str) -> Advice:
    match, first = told[0]
    solutions = [solution for _, each in told for solution in each.solutions]
    hints = helps(message)
    if solutions:  # the very name is better than a like one
        hints = [hint for hint in hints if "similar name" not in hint]
    solutions += [f"rustc's help: {hint}" for hint in hints]
    solutions += [guess for _, each in told for guess in each.guesses]
    caveats: tuple[str, ...] = ()
    if not match.is_sure:
        caveats = (f"This holds only if your `{match.name.split('::')[-2]}` is Burn's.",)
    return Advice(
        source="api",
        id=f"api/{match.name}",
        title=first.title,
        cause=" ".join(each.cause for _, each in told),
        solutions=tuple(dict.fromkeys(solutions))[:_SOLUTIONS_LIMIT],
        caveats=caveats,
    )


def _led_by(
    leading: Advice, explanation: Explanation, release: Release, situation: Situation, *, is_sure: bool
) -> Explanation:
    """Only the team's lessons come before it."""
    team = situation.request.team
    lessons = [each for each in explanation.advice if each.source == "team"]
    evidence = replace(explanation.evidence, is_for_other_release=False)
    if not lessons:
        is_voted_wrong = bool(team and team.is_voted_wrong(explanation.fingerprint.identity, leading.id))
        evidence = replace(evidence, is_voted_wrong=is_voted_wrong)
    if is_sure:
        evidence = replace(evidence, text_shows_burn=True, has_distinctive_message=True)
    notes = [note for note in explanation.notes if note != explanation.release.assumption]
    return replace(
        explanation,
        tier="exact" if is_sure else "similar",
        advice=advice.rank([*lessons, leading], ()),
        release=release,
        recognised=_recognised(explanation.failure.message),
        notes=tuple(filter(None, [*notes, release.assumption])),
        evidence=evidence,
    )


def _recognised(message: str) -> Recognised:
    """The compiler's first line as a template, whose values are the names in backticks."""
    headline = re.sub(r"^[ `]*error(?:\[\w+\])?: ", "", message.partition("\n")[0][:_HEADLINE_LIMIT])
    return Recognised(
        templates=(re.sub(r"`[^`]*`", "`{}`", headline),), captures=tuple(re.findall(r"`([^`]*)`", headline))
    )
