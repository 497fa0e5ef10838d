"""GitHub calls a job that timed out cancelled, and a fine-grained token cannot read why."""

from datetime import UTC, datetime, timedelta

import pytest

from bot.ci.outcomes import NotReady, Passed
from bot.present.run_reply import without_cause
from tests.ci import outputs
from tests.ci.fakes import GitHub, Job


@pytest.fixture
def github(start_ci):
    github = start_ci(GitHub)
    github.may_read_checks = False
    return github


def hung(name="train", state="timed out", **times):
    return Job(name, outputs.HANGING, state=state, **times)


def reported(report):
    return [
        (job.name, job.minutes) for group in report.groups for job in group.jobs if job.ending != "failed"
    ]


@pytest.mark.parametrize(
    "others",
    [
        [],
        [Job("lint", state="passed", ended=1510)],
        [Job("cpu", outputs.matmul()), hung("stopped by cpu", "cancelled")],
        [Job("all green", "exit 1", started=1516, ended=1520)],
    ],
    ids=["alone", "one passed", "one failed long before", "one failed because of it"],
)
def test_a_job_that_was_cancelled_by_itself_is_reported(github, look, others):
    github.jobs = [hung(), *others]
    assert reported(look(github.post)) == [("train", 25)]


def test_jobs_that_ran_out_at_different_times_are_each_reported(github, look):
    github.jobs = [hung("cpu"), hung("wgpu", started=200, ended=3810)]
    assert reported(look(github.post)) == [("cpu", 25), ("wgpu", 60)]
    assert sum("annotations" in path for path, _ in github.api.requests) == 1


def test_a_cancelled_run_is_explained_only_to_whoever_asks(github, look):
    github.jobs = [hung("cpu", "cancelled", ended=600), hung("wgpu", "cancelled", ended=611)]
    outcome = look(github.post)
    assert isinstance(outcome, Passed)
    assert github.blobs.requests == []
    assert "cancelled after 10 minutes" in str(without_cause(outcome))
    assert "no failed job" not in str(without_cause(outcome))


@pytest.mark.parametrize("job", [Job("node", "npm test", "timed out"), Job("cpu", "", "timed out", 410)])
def test_whoever_asks_is_told_whatever_the_log_holds(github, look, job):
    github.jobs = [job]
    assert "cancelled after 25 minutes" in str(without_cause(look(github.post)))


def test_no_time_limit_is_under_a_minute(github, look):
    github.jobs = [hung(state="cancelled", ended=40)]
    assert look(github.post) == Passed()


def test_the_first_job_of_a_run_that_is_being_cancelled_is_not_reported(github, look):
    github.jobs = [hung("cpu", "cancelled", ended=600), hung("wgpu", "running")]
    github.began = datetime.now(UTC) + timedelta(hours=1)
    assert isinstance(look(github.post), NotReady)
    github.began = GitHub.began
    assert reported(look(github.post)) == [("cpu", 10)]


def test_annotations_decide_where_they_can_be_read(github, look):
    github.may_read_checks, github.jobs = True, [hung(state="cancelled")]
    assert look(github.post) == Passed()
    github.jobs = [*(hung(f"shard{n}", "cancelled") for n in range(12)), hung("cpu"), hung("wgpu")]
    [group] = look(github.post).groups
    assert [(job.name, job.ending) for job in group.jobs] == [("cpu", "timed out"), ("wgpu", "timed out")]
