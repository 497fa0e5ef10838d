"""CircleCI's links that name no project, and its two ways to write a project's ids."""

import pytest

from bot.ci.outcomes import NotReady, Passed, Report, Runs
from bot.ci.systems.base import Run
from tests.ci import outputs
from tests.ci.fakes import REPO, CircleCI, Job

APP, WORKFLOW = "https://app.circleci.example", f"{CircleCI.workflow}0"
PIPELINE_LINK = f"{APP}/pipeline/{CircleCI.pipeline}"
WORKFLOW_LINKS = [
    f"{APP}/workflow/{WORKFLOW}",
    f"{APP}/workflow/{WORKFLOW}/job/0a1b2c3d-0000-4000-8000-000000000100",
    f"{CircleCI.server}/workflow-run/{WORKFLOW}",
]
SHORT_ID, UUID = "8KsBMffqgArk2xVzYAC5ag", "3b524838-a95e-44eb-bc56-deb0af23ef19"
SHORT, LONG = f"{SHORT_ID}/{SHORT_ID}", f"{UUID}/{UUID}"


@pytest.fixture
def circleci(start_ci):
    circleci = start_ci(CircleCI)
    circleci.jobs = [Job("cpu", outputs.matmul())]
    return circleci


def link_in(project):
    return f"{APP}/pipelines/circleci/{project}/31/workflows/{WORKFLOW}"


@pytest.mark.parametrize("link", WORKFLOW_LINKS)
def test_a_workflows_id_leads_to_the_same_report(circleci, look, link):
    assert look(link) == look(circleci.post)


def test_a_pipeline_leads_to_the_last_try_of_each_workflow_that_has_not_passed(circleci, look):
    circleci.retries = 2
    assert look(PIPELINE_LINK) == Runs([Run("circleci", REPO, f"{CircleCI.workflow}2", vcs="gh")])
    circleci.jobs[0].state = "passed"
    assert look(PIPELINE_LINK) == Passed()


def test_a_pipeline_with_no_workflow_yet_is_awaited(circleci, look):
    circleci.pipeline_state = "pending"
    assert isinstance(look(PIPELINE_LINK), NotReady)


@pytest.mark.parametrize("link", [*WORKFLOW_LINKS, PIPELINE_LINK])
def test_a_project_that_is_not_listed_is_neither_read_nor_named(circleci, look, link):
    circleci.slug = "gh/acme/secret"
    text = look(link).text
    assert "is not in BURNERR_CI_REPOS" in text
    assert "secret" not in text
    assert (len(circleci.api.requests), circleci.blobs.requests) == (1, [])


def test_no_call_is_made_when_no_project_could_be_allowed(circleci, look, monkeypatch):
    monkeypatch.setenv("BURNERR_CI_REPOS", f"github:{REPO}")
    assert "is not in BURNERR_CI_REPOS" in look(PIPELINE_LINK).text
    assert circleci.api.requests == []


@pytest.mark.parametrize("listed", [SHORT, LONG, LONG.upper(), f"circleci:{SHORT_ID}/*"])
@pytest.mark.parametrize("answered", [SHORT, LONG])
def test_short_ids_and_uuids_name_one_project(circleci, look, monkeypatch, listed, answered):
    monkeypatch.setenv("BURNERR_CI_REPOS", listed)
    circleci.slug = f"circleci/{answered}"
    reports = [look(link) for link in (link_in(SHORT), link_in(LONG), WORKFLOW_LINKS[0])]
    assert all(isinstance(report, Report) and report.groups for report in reports)
    assert len({report.key for report in reports}) == 1


@pytest.mark.parametrize("other", [f"{SHORT_ID}/8ksBMffqgArk2xVzYAC5ag", f"{SHORT_ID}/{'z' * 22}"])
def test_a_short_id_in_another_case_is_another_project(circleci, look, monkeypatch, other):
    monkeypatch.setenv("BURNERR_CI_REPOS", SHORT)
    circleci.slug = f"circleci/{other}"
    assert "is not in BURNERR_CI_REPOS" in look(link_in(other)).text
    assert "is not in BURNERR_CI_REPOS" in look(WORKFLOW_LINKS[0]).text
    assert "no such workflow" in look(link_in(SHORT)).text
    assert circleci.blobs.requests == []
