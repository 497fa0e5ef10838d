"""A team's votes hold back one answer to one failure, unless someone asks. The other answers stay."""

from collections.abc import Iterable

from index.matching.message_match import MessageMatch
from index.model.answer import Advice
from index.model.failure import Fingerprint
from index.model.request import Request


def judge_lessons(lessons: list[MessageMatch], failure: Fingerprint, request: Request) -> list[MessageMatch]:
    """A lesson that is held back is rejected, so that the failure is explained as if it were not there."""
    if request.asked or request.team is None:
        return lessons
    judged = []
    for match in lessons:
        if match.record and request.team.is_voted_wrong(failure.identity, match.record.id):
            judged.append(match._replace(rejected_because="The team voted it wrong for this failure."))
        else:
            judged.append(match)
    return judged


def voted_wrong(advice: Iterable[Advice], failure: Fingerprint, request: Request) -> set[str]:
    """The ids of the advice that is held back."""
    team = request.team
    return {each.id for each in advice if team and team.is_voted_wrong(failure.identity, each.id)}
