"""Which failure leads, once each is explained. Reading has put them in the order that their kinds suggest."""

import re

from msgspec.structs import replace

from index.answering import speaking
from index.model.answer import Explanation

_EXIT_STATUS = re.compile(r"exit (?:status|code): \d|ExitStatus\(")


def cause_first(explanations: list[Explanation]) -> list[Explanation]:
    first = explanations[0]
    inner = _inner_error(explanations)
    lead = inner or _known_compile_error(explanations) or _known_test(explanations) or first
    others = [each for each in explanations if each is not lead]
    if lead.is_identified:
        others = [each for each in others if each.is_identified or not each.failure.may_be_noise]
    place = first.failure.location
    if inner:  # it has no place in Rust's source but that of its wrapper
        lead = replace(lead, failure=replace(lead.failure, location=place))
    elif lead is not first and first.failure.kind == "compile" and place:
        note = f"The compiler's first error is another, at {place}. This one may only follow from it."
        lead = replace(lead, notes=(*lead.notes, note))
    return [lead, *others]


def _inner_error(explanations: list[Explanation]) -> Explanation | None:
    """A known error that was logged, or that another program printed, beats a failure that only wraps it."""
    outer = explanations[0].failure
    if not _says_little(explanations[0]):
        return None
    for each in explanations:
        failure = each.failure
        # Cargo reports that a build script failed, and then what it printed.
        could_be_cause = failure.offset < outer.offset or outer.kind == "compile" or outer.may_be_noise
        if failure.may_be_noise and each.is_identified and could_be_cause and failure.test == outer.test:
            return each
    return None


def _says_little(explanation: Explanation) -> bool:
    failure = explanation.failure
    if failure.knock_on or failure.kind == "crash" or _EXIT_STATUS.search(failure.message):
        return True
    is_generic = explanation.fingerprint.scope is not None
    return not explanation.is_identified and (is_generic or failure.may_be_noise)


def _known_compile_error(explanations: list[Explanation]) -> Explanation | None:
    """The compiler reports by phase and by file, so its first error is seldom the cause of the others."""
    first = explanations[0]
    if first.failure.kind != "compile" or first.failure.knock_on:
        return None
    candidates = [each for each in explanations if not each.failure.knock_on and each.is_identified]
    confident = [each for each in candidates if speaking.should_speak(each)[0]]
    return next(iter(confident + candidates), None)


def _known_test(explanations: list[Explanation]) -> Explanation | None:
    """Tests fail independently, so among them one that can be explained leads."""
    if explanations[0].is_identified or not explanations[0].failure.test:
        return None
    tests_seen = set()
    for explanation in explanations:
        test = explanation.failure.test
        is_first_of_test = test and test not in tests_seen
        if is_first_of_test and explanation.is_identified and not explanation.failure.knock_on:
            return explanation
        tests_seen.add(test)
    return None
