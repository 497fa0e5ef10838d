"""Decides why a job failed, and groups the jobs that failed for one reason."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import re2
from msgspec.structs import replace

from bot.ci.outcomes import Group
from bot.ci.systems.base import CiJob
from index.internal import (
    Answer,
    Explanation,
    Failure,
    clean,
    redact,
    shows_other_language,
    to_finding,
)

T = TypeVar("T")
AskAboutLog = Callable[[str], Answer]

_ENDING_LENGTH = 12_000
_USES_CARGO = re2.compile(
    r"(?m)^\s*(?:(?:Compiling|Checking) \S+ v\d|Running (?:unittests |tests[/\\]|`target)|Nextest run ID"
    r"|running \d+ tests?$|test \S+ \.\.\. ok$)|\bcargo (?:\+\S+ )?(?:test|nextest|run|build|bench)\b"
)
_BUILD_FAILED = re2.compile(r"(?i)error: (?:could not compile `|failed to run custom build command)")
_RUST_CRASH = re2.compile(r"didn't exit successfully|has overflowed its stack|memory allocation of \d")
_RAN_A_BINARY = re2.compile(r"Running `\S*target[/\\]")
_TIMED_OUT = re2.compile(
    r"has timed out after|Timeout has been exceeded|Build timed out|Too long with no output"
    r"|execution took longer than|exceeded the maximum execution time|exit (?:code|status):? 124\b"
)
_KILLED = re2.compile(
    r"(?:code|status|Error):? (?:137|143)\b|received a shutdown signal|OOMKilled|signal: killed"
)
_SLOW_TEST = re2.compile(r"test (\S+) has been running for over|SLOW \[>[^\]]*\] (?:\(.*\) )?\S+ (\S+)")


def explain(job: CiJob, excerpt: str, ask: AskAboutLog) -> list[Group]:
    """A group of this job alone for each of its causes. A failure that is not Rust's has none."""
    text = redact(clean(excerpt))
    ending = text[-_ENDING_LENGTH:]
    if _TIMED_OUT.search(ending):
        job = replace(job, ending="timed out")
    elif job.ending == "failed" and _KILLED.search(ending):
        job = replace(job, ending="killed")
    if job.ending == "cancelled":
        return []
    job = replace(job, name=redact(job.name))
    if roots := _roots([each for each in ask(text).explanations if _is_rusts(each, text)]):
        return [_group(job, root) for root in roots]
    if job.ending != "failed" and _USES_CARGO.search(text):
        slow = _distinct(cargo or nextest for cargo, nextest in _SLOW_TEST.findall(ending))
        return [Group([job], [test for test in slow if not _finished(test, ending)])]
    return []


def merge(groups: Iterable[Group]) -> list[Group]:
    """Join the groups with one cause. Those with an answer come first, then those that more jobs share."""
    merged: dict[str, Group] = {}
    for group in groups:
        first = merged.get(group.identity, group)
        jobs, tests = _distinct(first.jobs + group.jobs), _distinct(first.tests + group.tests)
        merged[group.identity] = replace(first, jobs=jobs, tests=tests)
    return sorted(
        merged.values(), key=lambda each: (not (each.finding and each.finding.solutions), -len(each.jobs))
    )


def _roots(explanations: list[Explanation]) -> list[Explanation]:
    """The job's root failure, and that of each other test. The rest follow from those."""
    roots = {each.failure.test: each for each in explanations[:1]}
    for explanation in explanations:
        if explanation.failure.test and not explanation.failure.knock_on:
            roots.setdefault(explanation.failure.test, explanation)
    return list(roots.values())


def _group(job: CiJob, root: Explanation) -> Group:
    tests = [root.failure.test] if root.failure.test else []
    return Group([job], tests, to_finding(root), root.failure)


def _is_rusts(explanation: Explanation, log: str) -> bool:
    """Git, Node and C compilers print `error:` and `Error:` too, and PyTorch shares LibTorch's messages."""
    failure = explanation.failure
    if failure.kind == "text":
        return explanation.confident and _follows_a_rust_program(failure, log)
    if failure.test or (failure.location and failure.location.path.endswith(".rs")):
        return True
    if failure.kind == "panic" and explanation.confident:
        return True
    if failure.kind == "compile":
        return failure.message.startswith("error[E") or bool(_BUILD_FAILED.search(log))
    return bool(_RUST_CRASH.search(failure.message)) or _follows_a_rust_program(failure, log)


def _follows_a_rust_program(failure: Failure, log: str) -> bool:
    """In the same step, and with no other language's traceback since."""
    end = len(log) if failure.kind == "text" else log.rfind(failure.message.partition("\n")[0])
    step = log[: max(end, 0)].rpartition("##[group]")[2].rpartition("\n$ ")[2]
    *before, output = _RAN_A_BINARY.split(step)
    return bool(before) and not shows_other_language(output)


def _finished(test: str, log: str) -> bool:
    return f"test {test} ... ok" in log or bool(re2.search(rf"(?m)PASS \[.* {re2.escape(test)}$", log))


def _distinct(items: Iterable[T]) -> list[T]:
    return list(dict.fromkeys(items))
