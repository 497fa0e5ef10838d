"""Explain one failure by its message and its line."""

from collections.abc import Iterator

from msgspec.structs import replace

from index.answering import advice, recognising, speaking, voting
from index.answering.assuming import release_for
from index.answering.choosing import Choice, choose_record, trace
from index.answering.situation import Situation
from index.matching.by_line import guide_for_site, locate_site
from index.matching.by_message import MessageMatches, match_by_message
from index.matching.message_match import MessageMatch
from index.matching.record_messages import lesson_matches
from index.model.answer import IDENTIFIED, Advice, Explanation, Recognised, Tier
from index.model.failure import Failure
from index.model.source import Place
from index.reading.context import Context
from index.records import tailoring
from index.text import templates
from index.text.boilerplate import MIN_LETTERS
from index.text.fingerprints import fingerprint
from index.text.flat_text import FlatText
from index.versions.resolving import resolve_version


def explain(failure: Failure, situation: Situation) -> Explanation:
    context, indexes, team = situation.context, situation.indexes, situation.request.team
    release = resolve_version(failure, context.mentions, situation.project)
    version = release.version
    stated_version = None if release.known_from == "lock file" else version
    line = locate_site(failure, stated_version, situation.project, indexes.catalog)

    text = FlatText(failure.message, is_prose=failure.kind == "text")
    messages = match_by_message(failure, text, indexes, burn_version=version, shows_burn=context.shows_burn)
    completed = None if messages.innermost else _complete_message(text, line.place)
    if completed:
        text = completed
        messages = match_by_message(failure, text, indexes, burn_version=version, shows_burn=True)
    elif text.is_prose and messages.innermost:
        failure = replace(failure, message=_without_chat(text, messages))
    choice = choose_record(messages, guide_for_site(failure, text, line.place, indexes), line.place)
    tier = "location" if completed else _tier(messages, line.place, choice, context)

    if tier != "unknown":
        release = release_for(release, choice.record, messages.catalog_match, indexes.catalog)
        version = release.version

    recognised, statement, candidates = Recognised(), None, []
    if tier in IDENTIFIED:
        recognised = recognising.recognise(failure, text, messages, version)
        source = recognising.find_source(failure, line.place, messages.catalog_match, version)
        if source:
            statement = recognising.statement_of(source, indexes.catalog)
            candidates.append(advice.from_catalog(source))
    notes = [line.note]
    if tier != "unknown":
        notes += [release.assumption, line.assumption]

    identity = fingerprint(failure)
    lessons = lesson_matches(failure, text, indexes.lessons, team) if team and indexes.lessons else []
    lessons = voting.judge_lessons(lessons, identity, situation.request)
    taught = sorted(
        (each for each in lessons if not each.rejected_because),
        key=lambda each: -each.found.literal_letters,
    )
    # A guess is worth nothing beside a lesson for this very message.
    if choice.record and not (taught and tier == "similar"):
        is_guess = tier == "similar"
        matched = advice.what_matched(choice, failure, statement)
        candidates.append(
            advice.from_record(
                choice.record,
                failure,
                choice.values,
                version,
                is_guess=is_guess,
                matched=matched,
                also_matched=[
                    each.message.text
                    for each in messages.nested
                    if each.record is choice.record and not each.doubt
                ],
            )
        )
    if taught:
        tier = "exact"
        recognised = replace(recognised, templates=recognised.templates or (taught[0].message.text,))
        candidates += _advice_of(taught)

    voted_wrong = voting.voted_wrong(candidates, identity, situation.request)
    if taught and not situation.request.asked:
        candidates = [each for each in candidates if each.id not in voted_wrong]
    ranked = advice.rank(candidates, voted_wrong)
    evidence = replace(
        speaking.evidence_of(failure, messages, context, release, indexes.catalog),
        is_voted_wrong=bool(ranked) and ranked[0].id in voted_wrong,
        is_for_other_release=bool(choice.record and tailoring.release_mismatch(choice.record, version)),
    )
    return Explanation(
        failure=failure,
        fingerprint=identity,
        tier=tier,
        release=release,
        recognised=recognised,
        statement=statement,
        advice=ranked,
        notes=tuple(filter(None, notes)),
        matches=tuple(trace(messages, lessons, line.place, choice, version)),
        evidence=evidence,
    )


def _tier(messages: MessageMatches, place: Place | None, choice: Choice, context: Context) -> Tier:
    error = messages.innermost
    if error and error.found.literal_letters >= MIN_LETTERS:
        # PyTorch prints LibTorch's words too, but advice on Burn is then no more than a hint.
        is_other_program = context.shows_other_language and not context.shows_burn
        if not (is_other_program and error.is_foreign):
            return "exact"
    if place:
        return "location"
    if choice.record:
        return "similar"
    return "unknown"


def _complete_message(text: FlatText, place: Place | None) -> FlatText | None:
    """The message of the pasted line, when the paste breaks off before enough of it."""
    if place is None or place.site.kind != "panic" or place.site.template is None:
        return None
    literals = templates.parse(place.site.template).literals
    if not templates.squeeze(literals[0]).startswith(text.squeezed.rstrip(".…")):
        return None
    return FlatText(recognising.UNSEEN.join(literals))


def _without_chat(text: FlatText, messages: MessageMatches) -> str:
    """The lines of a prose text that hold its known messages."""
    sure = [each.found for each in messages.nested if not each.doubt]
    start = text.flat.rfind("\n", 0, sure[0].start) + 1
    end = text.flat.find("\n", max(found.end for found in sure))
    return text.flat[start:] if end < 0 else text.flat[start:end]


def _advice_of(taught: list[MessageMatch]) -> Iterator[Advice]:
    for match in taught:
        if match.record:
            yield advice.from_lesson(match.record, is_guess=False)
