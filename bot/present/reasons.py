"""For `ask --explain`: what was read, what was matched, what was rejected, and why."""

from collections.abc import Iterator, Sequence

from bot.present.sections import Heading, Listing, Paragraph, Section, shorten
from index.internal import Answer, Explanation, Match

_EXPLANATIONS_SHOWN = 5
_TEXT_LIMIT = 100


def reasons(answer: Answer) -> Iterator[Section]:
    yield Heading("How I got there")
    decision = "I would reply" if answer.speak else "I would keep quiet"
    yield Paragraph(f"Unasked, {decision}. {answer.reason}")
    for explanation in answer.explanations[:_EXPLANATIONS_SHOWN]:
        if explanation.is_failure or explanation.matches:
            yield Heading(f"Read as {explanation.failure.kind}: {_one_line(explanation.failure.message)}")
            yield Listing(tuple(_what_was_read(explanation)))
            yield from _matches(explanation.matches)
    if answer.matches:
        yield Heading("Read as a question")
        yield from _matches(answer.matches)


def _what_was_read(explanation: Explanation) -> Iterator[str]:
    failure, release = explanation.failure, explanation.release
    yield f"Location: {failure.location or 'none'}"
    if release.known_from:
        yield f"Burn release: {release.version}, from the {release.known_from}"
    elif release.version:
        yield f"Burn release: {release.version}, assumed"
    else:
        yield "Burn release: unknown"
    if failure.frames:
        yield f"Frames: {len(failure.frames)}. The first of your own: {failure.own_frame or 'none'}"
    for line in failure.code:
        yield f"Quoted line {line.number}: {_one_line(line.text)}"


def _matches(matches: Sequence[Match]) -> Iterator[Section]:
    used = [_name(match) for match in matches if not match.rejected_because]
    rejected = [f"{_name(match)}. {match.rejected_because}" for match in matches if match.rejected_because]
    if used:
        yield Paragraph("Matched:")
        yield Listing(tuple(used))
    else:
        yield Paragraph("Nothing matched.")
    if rejected:
        yield Paragraph("Rejected:")
        yield Listing(tuple(rejected))


def _name(match: Match) -> str:
    name = f"{match.source} {match.id}" if match.id else match.source
    if match.score is not None:
        return f"{name}, by {match.by}, with a score of {match.score:.2f}"
    if match.text:
        return f'{name}, by {match.by} "{_one_line(match.text)}"'
    return f"{name}, by {match.by}"


def _one_line(text: str) -> str:
    return shorten(" ".join(text.split()), _TEXT_LIMIT)
