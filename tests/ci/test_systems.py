"""From each system's post to a report, through its API."""

import time

import pytest

from bot.ci.checks import checks
from bot.ci.inspection import MAX_LOGS
from bot.ci.outcomes import NotReady, Passed, Problem, Report, Runs
from bot.ci.posts import runs_at
from bot.ci.settings import CiSettings
from bot.present.run_reply import Cause, run_reply, without_cause
from bot.settings import load
from index import BurnerrError
from tests.ci import outputs
from tests.ci.fakes import COMMIT, REPO, TOKEN, Buildkite, CircleCI, GitHub, GitLab, Jenkins, Job
from tests.ci.fakes.base import red

LATE = 300


def summary(report):
    return [([job.name for job in group.jobs], group.tests) for group in report.groups]


def test_a_matrix_is_grouped_by_cause(ci, look):
    ci.jobs = [
        Job("lint", state="passed"),
        Job("ledger", outputs.unknown()),
        Job("python", outputs.PYTHON),
        Job("nightly", outputs.unknown("tolerated"), state="tolerated"),
        Job("cpu", outputs.matmul()),
        Job("stopped", outputs.unknown("stopped by a person"), state="cancelled"),
        Job("wgpu", outputs.matmul("model::embeds", size=7)),
    ]
    report = look(ci.post)
    assert summary(report) == [
        (["cpu", "wgpu"], ["model::projects", "model::embeds"]),
        (["ledger"], ["ledger::balances"]),
    ]
    known, unknown = report.groups
    assert (known.finding.tier, known.finding.id) == ("exact", "matmul-inner-dimensions")
    assert [job.url for job in known.jobs] == [ci.job_link(4), ci.job_link(6)]
    assert (unknown.finding.tier, unknown.finding.message) == (
        "unknown",
        "the ledger of quokkas is unbalanced",
    )
    assert (report.unread, report.problems) == (0, [])


def test_the_token_reaches_the_api_alone(ci, look):
    ci.jobs = [Job(f"cpu{n}", outputs.matmul()) for n in range(3)]
    assert len(look(ci.post).groups[0].jobs) == 3
    for path, headers in ci.blobs.requests:
        assert "sig=" in path
        assert TOKEN not in str(headers)


def test_every_link_to_an_attempt_has_one_key_and_a_retry_has_another(ci, look):
    ci.jobs = [Job("cpu", outputs.matmul())]
    key = look(ci.post).key
    assert look(ci.link).key == key
    if ci.name != "jenkins":  # where a retry is a new build
        assert look(ci.job_link(0)).key == key
        ci.retries = 1
        assert look(ci.post).key != key


def test_the_api_gives_the_verdict(ci, look):
    ci.jobs = [Job("cpu", outputs.matmul(), state="passed")]
    assert look(ci.post) == Passed()
    assert ci.blobs.requests == []


def test_a_failure_that_is_not_rusts_has_no_group(ci, look):
    ci.jobs = [Job("python", outputs.BUILD + outputs.PYTHON), Job("node", "npm test", state="timed out")]
    report = look(ci.post)
    assert (report.groups, report.problems) == ([], [])


def test_a_timeout_names_the_test_that_hung(ci, look):
    ci.jobs = [Job("train", outputs.HANGING, state="timed out")]
    [group] = look(ci.post).groups
    assert (group.jobs[0].ending, group.tests, group.finding) == ("timed out", ["train::converges"], None)


def test_a_killed_job_is_told_from_a_failed_one(ci, look):
    ci.jobs = [Job("train", outputs.BUILD + "Killed\nmake: *** [Makefile:3: check] Error 137\n")]
    assert [group.jobs[0].ending for group in look(ci.post).groups] == ["killed"]


def test_secrets_are_masked(ci, look):
    secret = "ghp" + "_" + "a1B2" * 9
    ci.jobs = [Job("cpu", outputs.unknown(f"{'cannot fetch the weights ' * 3}with \x1b[1m{secret}"))]
    report = look(ci.post)
    assert report.groups[0].finding.message.endswith("with [redacted]")
    assert secret[-8:] not in repr(report)


def test_pauses_grow_while_the_job_runs_and_then_end(ci, look):
    ci.jobs = [Job("cpu", outputs.matmul(), state="running")]
    pauses = []
    while isinstance(outcome := look(ci.post, waited=sum(pauses)), NotReady):
        pauses.append(outcome.seconds)
    assert pauses == [2, 2, 4, 8, 16, 32, 60, 60, 60, 60]
    assert outcome == Passed(so_far=True)


def test_a_run_is_reported_before_it_ends_and_later_jobs_are_added(ci, look):
    ci.jobs = [Job("cpu", outputs.matmul()), Job("wgpu", outputs.matmul(), state="running")]
    first = look(ci.post)
    assert (summary(first), first.is_running) == ([(["cpu"], ["model::projects"])], True)
    assert isinstance(look(ci.post, earlier=first), NotReady)
    ci.jobs[0].log_status, ci.jobs[1].state = 500, "failed"  # the first log is not read again
    second = look(ci.post, earlier=first)
    assert (summary(second), second.key) == ([(["cpu", "wgpu"], ["model::projects"])], first.key)


def test_a_late_log_is_awaited_and_then_called_expired(ci, look):
    ci.jobs = [Job("cpu", log_status=404), Job("wgpu", outputs.matmul())]
    assert isinstance(look(ci.post), NotReady)
    report = look(ci.post, waited=60)
    assert (summary(report), report.unread) == ([(["wgpu"], ["model::projects"])], 1)
    assert "expired" in report.problems[0]


def test_a_log_that_cannot_be_read_is_explained(ci, look, monkeypatch):
    monkeypatch.setattr("index.reading.log.MAX_LOG_BYTES", 300_000)
    ci.jobs = [Job("ledger", ("chatter " * 10 + "\n") * 4_000)]
    assert "log was not read. This log is over" in str(without_cause(look(ci.post)))
    ci.jobs.append(Job("train", outputs.HANGING, state="timed out"))
    report = look(ci.post)
    assert "log was not read. This log is over" in str(run_reply(report, [Cause(report.groups[0])]))


def test_no_call_is_made_until_a_rate_limit_resets(ci, look):
    ci.jobs, ci.throttle = [Job("cpu", outputs.matmul())], 40
    assert 35 < look(ci.post).seconds <= 42
    assert 30 < look(ci.link).seconds <= 42
    assert len(ci.api.requests) == 1


def test_an_outage_is_waited_out(ci, look):
    ci.jobs, ci.outage = [Job("cpu", outputs.matmul())], 2
    assert isinstance(look(ci.post), NotReady)
    assert "HTTP 502" in look(ci.post, waited=LATE).text
    assert isinstance(look(ci.post), Report)


@pytest.mark.parametrize(
    ("variable", "value", "words"),
    [
        ("{}_TOKEN", "", "{}_TOKEN must be"),
        ("BURNERR_CI_REPOS", "acme/other", "acme/trainer is not in BURNERR_CI_REPOS"),
    ],
)
def test_a_refusal_makes_no_call(ci, look, monkeypatch, variable, value, words):
    monkeypatch.setenv(variable.format(ci.name.upper()), value)
    assert words.format(ci.name.upper()) in look(ci.post).text
    assert ci.api.requests == []


def test_a_link_to_another_server_is_not_followed(start_ci, look):
    ci = start_ci(GitHub)
    assert "GITHUB_SERVER_URL" in look(ci.link.replace(ci.server, ci.blobs.url)).text
    assert ci.api.requests == ci.blobs.requests == []


def test_a_wrong_token_is_explained_here_and_by_doctor(ci, look, monkeypatch):
    assert [check.ok for check in checks()] == [True]
    monkeypatch.setenv(f"{ci.name.upper()}_TOKEN", "stale")
    [check] = checks()
    assert not check.ok
    assert check.detail == look(ci.post).text
    assert f"refused the token (HTTP 401). {ci.name.upper()}_TOKEN must be" in check.detail


@pytest.mark.parametrize(
    ("variable", "value", "words"),
    [
        ("GITHUB_TOKEN", "", "has no token"),
        ("BURNERR_CI_REPOS", "", "BURNERR_CI_REPOS is empty"),
        ("BURNERR_CI_REPOS", "acme/typo", "hides it from the token"),
        ("BURNERR_CI_REPOS", "https://github.example/acme/trainer", "not an address"),
    ],
)
def test_doctor_names_a_wrong_setting(start_ci, monkeypatch, variable, value, words):
    start_ci(GitHub)
    monkeypatch.setenv(variable, value)
    [check] = checks()
    assert not check.ok
    assert words in check.detail


def test_a_malformed_token_is_not_quoted(monkeypatch):
    monkeypatch.setenv("GITLAB_TOKEN", "two words")
    with pytest.raises(BurnerrError, match="GITLAB_TOKEN") as error:
        load(CiSettings)
    assert "two words" not in str(error.value)


def test_logs_past_the_limit_are_counted(start_ci, look):
    ci = start_ci(GitHub)
    ci.jobs = [Job(f"shard{n}", outputs.panic("main", "down")) for n in range(MAX_LOGS + 3)]
    report = look(ci.post)
    assert (len(report.groups[0].jobs), report.unread, len(ci.blobs.requests)) == (MAX_LOGS, 3, MAX_LOGS)


def test_each_cause_in_a_job_has_its_own_tests(start_ci, look):
    ci = start_ci(GitHub)
    ci.jobs = [Job("cpu", outputs.unknown() + outputs.matmul() + outputs.matmul("model::embeds"))]
    assert summary(look(ci.post)) == [
        (["cpu"], ["model::projects", "model::embeds"]),
        (["cpu"], ["ledger::balances"]),
    ]


@pytest.mark.parametrize(
    ("output", "is_rusts"),
    [
        ("     Running `target/debug/train`\nError: no dataset\n", True),
        ("error: linking with `cc` failed\n\nerror: could not compile `trainer`\n", True),
        ("memory allocation of 8000000000 bytes failed\n", True),
        ("Error: Cannot find module 'left-pad'\n", False),
        ("./load.sh: line 3: 41 Segmentation fault python load.py\n", False),
        ("     Running `target/debug/export`\n" + outputs.PYTHON, False),
    ],
)
def test_an_error_with_no_location_is_rusts_only_on_evidence(start_ci, look, output, is_rusts):
    ci = start_ci(GitHub)
    ci.jobs = [Job("cpu", outputs.BUILD + output)]
    assert bool(look(ci.post).groups) is is_rusts


def test_github_finds_the_failed_runs_of_a_commit(start_ci, look):
    ci = start_ci(GitHub)
    ci.jobs = [Job("cpu", outputs.matmul())]
    assert look(red(text=f"{ci.server}/{REPO}/commit/{COMMIT}")) == Runs(runs_at([ci.link], load(CiSettings)))
    assert look(red(text=f"{ci.server}/{REPO}/commit/{COMMIT[::-1]}")) == Passed()


def test_github_skips_a_step_that_was_allowed_to_fail(start_ci, look):
    ci = start_ci(GitHub)
    ci.earlier_step = outputs.matmul() + "##[error]Process completed with exit code 101."
    ci.jobs = [Job("python", outputs.PYTHON)]
    assert look(ci.post).groups == []


def test_github_needs_no_access_to_checks(start_ci, look):
    ci = start_ci(GitHub)
    ci.may_read_checks, ci.jobs = False, [Job("cpu", outputs.matmul()), Job("wgpu", state="cancelled")]
    assert summary(look(ci.post)) == [(["cpu"], ["model::projects"])]


def test_github_says_at_once_that_a_log_has_expired(start_ci, look):
    ci = start_ci(GitHub)
    ci.jobs = [Job("cpu", log_status=410)]
    assert "expired" in look(ci.post).problems[0]


@pytest.mark.parametrize("route", ["trigger_jobs", "bridges"])
def test_gitlab_reads_child_pipelines_of_the_same_project_only(start_ci, look, route):
    ci = start_ci(GitLab)
    ci.jobs, ci.triggers_route, ci.in_child_of_project = [Job("cpu", outputs.matmul())], route, 7
    assert summary(look(ci.post)) == [(["cpu"], ["model::projects"])]
    ci.in_child_of_project = 8
    assert look(ci.post) == Passed()


def test_gitlab_skips_a_try_whose_retry_passed(start_ci, look):
    ci = start_ci(GitLab)
    ci.jobs, ci.retries = [Job("cpu", state="passed"), Job("ledger", outputs.unknown())], 1
    assert summary(look(ci.post)) == [(["ledger"], ["ledger::balances"])]


@pytest.mark.parametrize(
    ("reason", "ending"),
    [
        ("job_execution_server_timeout", "timed out"),
        ("server_timeout_running", "timed out"),
        ("server_timeout_canceling", "timed out"),
        ("runner_system_failure", "killed"),
        ("runner_interrupted", "killed"),
        ("no_updates_running", "killed"),
        ("no_updates_canceling", "killed"),
    ],
)
def test_gitlab_says_why_a_job_ended(start_ci, look, reason, ending):
    ci = start_ci(GitLab)
    ci.jobs, ci.failure_reason = [Job("train", outputs.HANGING)], reason
    assert [group.jobs[0].ending for group in look(ci.post).groups] == [ending]


def test_circleci_refuses_another_projects_workflow(start_ci, look):
    ci = start_ci(CircleCI)
    ci.jobs, ci.slug = [Job("cpu", outputs.matmul())], "gh/acme/secret"
    assert isinstance(look(ci.link), Problem)
    assert ci.blobs.requests == []


def test_buildkite_is_called_again_once_its_limit_resets(start_ci, look):
    ci = start_ci(Buildkite)
    ci.jobs, ci.throttle = [Job("cpu", outputs.matmul())], 1
    time.sleep(look(ci.post).seconds)
    assert isinstance(look(ci.post), Report)


def test_a_jenkins_pipeline_is_one_job(start_ci, look):
    ci = start_ci(Jenkins)
    ci.jobs, ci.is_matrix = [Job("cpu", outputs.matmul())], False
    [group] = look(ci.post).groups
    assert [(job.name, job.url) for job in group.jobs] == [(REPO, f"{ci.link}console")]
