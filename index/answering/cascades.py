"""One mistake makes the compiler report many errors. Keep one of each, and note where the rest are."""

import re
from collections.abc import Hashable

from msgspec.structs import replace

from index.answering.titles import title_of
from index.model.answer import Explanation
from index.model.failure import Failure

_PLACES_SHOWN = 3
_COMPARED = re.compile(r"\b(?:expected|found) .*")
_QUOTED_CODE = re.compile(r"^ *\d+ +[|+~-].*", re.MULTILINE)
_FAILED_DERIVE = re.compile(
    r"error: (?:cannot find derive macro `Module`|proc-macro derive panicked.*#\[derive\([^)]*\bModule\b)",
    re.DOTALL,
)
# A type lacks a trait that `#[derive(Module, Debug)]` gives it, or one of that trait's methods.
_LACKS_DERIVE = re.compile(
    r"error\[E0277\]: (?:(?:the trait bound|`\?` couldn't convert the error:) "
    r"`&?(?P<bound>[\w:]+)[^`]*: [\w:]*(?:Module|Clone\b)"
    r"|`&?(?P<printed>[\w:]+)[^`]*` doesn't implement `[\w:]*(?:Display|Debug)`)"
    r"|error\[E0599\]: no method named `\w+` found for [a-z ]+ `(?:&mut |&)?(?P<receiver>[\w:]+)"
    r"(?s:.*)candidate #\d+: `[\w:]*Module`"
)


def grouped(explanations: list[Explanation]) -> list[Explanation]:
    """Each compile error stands for its repeats, and for the errors that follow from it."""
    causes = _causes_of_missing_traits(explanations)
    groups: dict[Hashable, list[Explanation]] = {}
    for position, explanation in enumerate(explanations):
        key = causes.get(position, _repeat_key(explanation) or position)
        group = groups.setdefault(key, [])
        is_first_known = explanation.is_identified and not any(each.is_identified for each in group)
        if causes.get(position) == position or (is_first_known and position not in causes):
            group.insert(0, explanation)
        else:
            group.append(explanation)
    return [_with_places(leader, followers) for leader, *followers in groups.values()]


def _repeat_key(explanation: Explanation) -> Hashable:
    """What the repeats of a compile error share. Other failures have none."""
    failure = explanation.failure
    if failure.kind != "compile" or failure.location is None:
        return None
    headline = failure.message.partition("\n")[0]
    if headline.startswith("error[E0277]"):
        return failure.test, headline  # it names the type and the trait, whichever call needs them
    # Every type error is "mismatched types", so the types that it compares count too.
    details = _COMPARED.findall(_QUOTED_CODE.sub("", failure.message))
    if not details and "`" not in headline and not explanation.is_identified:
        details = [line.text for line in failure.code]
    return failure.test, headline, *details, *((each.id, each.title) for each in explanation.advice)


def _causes_of_missing_traits(explanations: list[Explanation]) -> dict[int, int]:
    """A type that is no module fails wherever it is used. Maps each such error's position to its cause's."""
    failures = dict(enumerate(each.failure for each in explanations))
    lacking = {at: name for at, failure in failures.items() if (name := _type_that_lacks_derive(failure))}
    failed_derive = next((at for at, each in failures.items() if _FAILED_DERIVE.match(each.message)), None)
    causes: dict[int, int] = {}
    for name in dict.fromkeys(lacking.values()):
        own = [at for at in lacking if lacking[at] == name and "Module" in failures[at].message]
        known = [at for at in own if explanations[at].is_identified and at not in causes]
        if own and failed_derive is not None:
            cause = failed_derive
        elif known:
            # Most of them only show that a trait is missing. One may show that the derive is.
            cause = next((at for at in known if "#[derive(" in title_of(explanations[at])), known[0])
        else:
            continue
        causes[cause] = cause
        for at in lacking:
            # An optimiser that holds the model lacks a trait too, and its error names the model.
            is_holder = lacking[at] != name and "Module" not in failures[at].message.partition("\n")[0]
            if lacking[at] == name or (is_holder and _names(failures[at], name)):
                causes.setdefault(at, cause)
    return causes


def _type_that_lacks_derive(failure: Failure) -> str | None:
    found = _LACKS_DERIVE.match(failure.message)
    if found is None:
        return None
    return (found["bound"] or found["printed"] or found["receiver"]).rpartition("::")[2]


def _names(failure: Failure, name: str) -> bool:
    return bool(re.search(rf"required for `[^`]*\b{name}\b", failure.message))


def _with_places(leader: Explanation, followers: list[Explanation]) -> Explanation:
    locations = dict.fromkeys(each.failure.location for each in followers)
    places = [str(each) for each in locations if each and each != leader.failure.location]
    if not places:
        return leader
    shown = ", ".join(places[:_PLACES_SHOWN])
    if len(places) > _PLACES_SHOWN:
        shown += f" and {len(places) - _PLACES_SHOWN} more"
    return replace(leader, notes=(*leader.notes, f"The same mistake also gives errors at {shown}."))
