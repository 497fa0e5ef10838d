"""Which failures in a test run's output count, and the tests that they belong to.

A failure is dropped only on evidence: its test passed, a retry passed, or its CI step succeeded.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from index.model.failure import Failure
from index.reading.steps import survived
from index.reading.suites import Suite, libtest_suites, nextest_suites

_SILENT_LIMIT = 200
_HASH = re.compile(r"-[0-9a-f]{16}\b")
_DID_NOT_PANIC = re.compile(r"test did not panic as expected.{0,300}")
_NEXTEST_NOTE = re.compile(r"^[ (]{0,16}(test (?:aborted with .{1,200}?|timed out))\)?$", re.MULTILINE)


def judge(text: str, failures: list[Failure]) -> list[Failure]:
    """Name each failure's test, drop those that failed nothing, and add tests that died without a word."""
    libtest = libtest_suites(text)
    nextest = nextest_suites(text)
    is_in_passed_step = survived(text)
    reruns = {suite.binary: suite for suite in libtest if suite.result == "ok" and _HASH.search(suite.binary)}
    names = {run.start: run.by_name() for run in nextest}
    silent = (
        Failure(kind="error", message=note[0], offset=note.start()) for note in _DID_NOT_PANIC.finditer(text)
    )
    counted: list[Failure] = []
    for failure in sorted([*failures, *islice(silent, _SILENT_LIMIT)], key=lambda each: each.offset):
        run, suite = _at(nextest, failure.offset), _at(libtest, failure.offset)
        # After a gap in the excerpt, only the thread's name says whose output this is.
        if test := run.owner(failure.offset) or names[run.start].get(failure.thread or ""):
            failure = replace(failure, test=test.partition(" ")[2])
            counts = run.outcomes.get(test) != "passed"
        else:
            test = _test(failure, suite)
            if failure.kind == "crash" and not test and counted and _is_aftermath(counted[-1], suite):
                test = counted[-1].test
            failure = replace(failure, test=test)
            rerun = reruns.get(suite.binary)
            counts = not (_passed(failure, suite) or _passed_later(failure, suite, rerun))
        if counts:
            counted.append(failure)
    explained = {failure.test for failure in counted}
    counted += islice(_silent_deaths(text, libtest, nextest, explained), _SILENT_LIMIT)
    return _tests_first([failure for failure in counted if not is_in_passed_step[failure.offset]], libtest)


def _at(suites: list[Suite], offset: int) -> Suite:
    return suites[bisect_right(suites, offset, key=lambda suite: suite.start) - 1]


def _test(failure: Failure, suite: Suite) -> str | None:
    """A test's thread bears its name, but the threads that it spawns do not."""
    thread, owner = failure.thread or "", suite.owner(failure.offset)
    if thread in suite.outcomes:
        return thread
    is_last_word = failure.kind == "crash" and suite.has_header and thread not in ("main", "<unknown>")
    if owner:
        return owner
    if thread and ("::" in thread or is_last_word):
        return thread
    return None


def _is_aftermath(previous: Failure, suite: Suite) -> bool:
    """One crash is reported by the thread, then by the runtime, then by Cargo."""
    return previous.offset >= suite.start and (previous.kind == "crash" or previous.knock_on)


def _passed(failure: Failure, suite: Suite) -> bool:
    if outcome := suite.outcomes.get(failure.test or ""):
        return outcome == "passed" or (outcome == "should panic" and failure.kind == "panic")
    if suite.result == "ok":
        return bool(suite.has_header or suite.binary or failure.test)
    # An excerpt lacks most lines that say "ok", but the list of failures is as good when it is whole.
    return bool(failure.test) and 0 < suite.failed_count <= len(suite.failed())


def _passed_later(failure: Failure, suite: Suite, rerun: Suite | None) -> bool:
    """A binary's name holds a hash of its features, so the same name is the same tests."""
    if rerun is None or rerun.start < suite.start or not suite.has_header:
        return False
    return not rerun.is_filtered or rerun.outcomes.get(failure.test or "") == "passed"


def _tests_first(failures: list[Failure], suites: list[Suite]) -> list[Failure]:
    """Output that no failed test owns goes last, unless it may be what the tests tripped over."""
    owned = [failure for failure in failures if failure.test]
    are_explained = not any(failure.knock_on for failure in owned)

    def is_stray(failure: Failure) -> bool:
        if failure.kind == "panic":
            return are_explained and _at(suites, failure.offset).result == "FAILED"
        return not failure.location

    if not owned:
        return failures
    return sorted(failures, key=lambda each: not each.test and is_stray(each))


def _silent_deaths(
    text: str, libtest: list[Suite], runs: list[Suite], explained: set[str | None]
) -> Iterator[Failure]:
    """Tests that nextest saw die. Its note says how, and else its status line does."""
    for note in _NEXTEST_NOTE.finditer(text):
        run = _at(runs, note.start())
        test = run.owner(note.start()) or ""
        name = test.partition(" ")[2] or _at(libtest, note.start()).owner(note.start())
        if name and name not in explained and run.outcomes.get(test) != "passed":
            explained.add(name)
            yield Failure(kind="crash", message=note[1], offset=note.start(), test=name)
    for run in runs:
        for test in run.failed():
            name, start = test.partition(" ")[2], run.status_at[test]
            status = text[start : start + 700].partition("\n")[0]
            if name not in explained and "FAIL" not in status.partition("[")[0]:
                yield Failure(kind="crash", message=" ".join(status.split()), offset=start, test=name)
