"""Which run a post refers to. Nothing but ids may come out of it."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.ci.posts import MAX_RUNS, links_in, runs_at
from bot.ci.settings import CiSettings
from bot.ci.systems.base import Run
from tests.ci.fakes import COMMIT
from tests.ci.fakes.base import red

SETTINGS = CiSettings(jenkins_server_url="https://ci.example/jenkins/")
GITHUB = "https://github.com/acme/trainer"
RUN = Run("github", "acme/trainer", "41")
WORKFLOW = "0a1b2c3d-0000-4000-8000-000000004100"
LINKS = {
    f"{GITHUB}/actions/runs/41": RUN,
    f"{GITHUB}/actions/runs/41/job/7?pr=3#step:4:120": RUN,
    f"{GITHUB}/actions/runs/41/attempts/2": Run("github", "acme/trainer", "41", attempt="2"),
    f"{GITHUB}/runs/7": Run("github", "acme/trainer", "7", kind="job"),
    "https://gitlab.com/acme/ml/trainer/-/pipelines/41/failures": Run("gitlab", "acme/ml/trainer", "41"),
    "https://gitlab.com/acme/trainer/-/jobs/7": Run("gitlab", "acme/trainer", "7", kind="job"),
    "https://circleci.com/gh/acme/trainer/7": Run("circleci", "acme/trainer", "7", kind="job", vcs="gh"),
    "https://app.circleci.com/jobs/circleci/Org1/Proj2/7": Run("circleci", "Org1/Proj2", "7", kind="job", vcs="circleci"),
    f"https://app.circleci.com/pipelines/github/acme/trainer/3/workflows/{WORKFLOW}/jobs/7": Run("circleci", "acme/trainer", WORKFLOW, vcs="github"),
    f"https://app.circleci.com/workflow/{WORKFLOW}": Run("circleci", "", WORKFLOW, kind="workflow"),
    f"https://app.circleci.com/workflow/{WORKFLOW}/job/{WORKFLOW[::-1]}": Run("circleci", "", WORKFLOW, kind="workflow"),
    f"https://circleci.com/workflow-run/{WORKFLOW}": Run("circleci", "", WORKFLOW, kind="workflow"),
    f"https://app.circleci.com/pipeline/{WORKFLOW}": Run("circleci", "", WORKFLOW, kind="pipeline"),
    "https://buildkite.com/acme/trainer/builds/41#0190046e": Run("buildkite", "acme/trainer", "41"),
    "https://ci.example/jenkins/job/ml/job/my%20trainer/41/display/redirect": Run("jenkins", "ml/my trainer", "41"),
    "https://ci.example/jenkins/view/All/job/trainer/job/fix%252Fhead/41/": Run("jenkins", "trainer/fix%2Fhead", "41"),
    "https://github.com.example/acme/trainer/actions/runs/41": Run("github", "acme/trainer", "41", is_foreign=True),
    "https://github.com@other.example/acme/trainer/actions/runs/41": Run("github", "acme/trainer", "41", is_foreign=True),
}  # fmt: skip


def runs_in(message):
    return runs_at(links_in(message), SETTINGS)


@pytest.mark.parametrize("form", ["<{}>", "<{}|CI #3> failed", "see {}.", "({})", "*{}*"])
@pytest.mark.parametrize(("link", "run"), LINKS.items())
def test_a_link_gives_its_ids(link, run, form):
    assert runs_in({"text": form.format(link)}) == [run]


@pytest.mark.parametrize(
    "link",
    [
        f"{GITHUB}/pull/41",
        f"https://automation.example/workflow/{WORKFLOW}",
        f"{GITHUB}/actions/runs/41x",
        "https://github.com/acme/../actions/runs/41",
        "https://gitlab.com/acme/trainer/../secret/-/pipelines/41",
        "https://ci.example/jenkins/job/trainer/job/%2e%2e/41/",
        "https://ci.example/jenkins/job/trainer%2Fjob%2Fsecret/41/",
    ],
)
def test_other_links_give_nothing(link):
    assert runs_in({"text": f"failed: <{link}>"}) == []


@pytest.mark.parametrize(
    "post",
    [
        red(footer=f"<{GITHUB}/actions/runs/41|run>", fields=[{"value": f"<{GITHUB}/commit/{COMMIT}/checks|CI>"}]),
        {"attachments": [{"color": "2eb886", "title_link": f"{GITHUB}/actions/runs/41"}]},
        {"blocks": [{"type": "section", "accessory": {"type": "button", "url": f"{GITHUB}/actions/runs/41"}}]},
        {"attachments": [{"blocks": [{"elements": [{"type": "link", "url": f"{GITHUB}/actions/runs/41"}]}]}]},
    ],
)  # fmt: skip
def test_the_link_is_found_in_any_field_whatever_the_colour(post):
    assert runs_in(post) == [RUN]


def test_a_commit_counts_only_in_a_post_that_may_be_about_a_failure():
    link = f"<{GITHUB}/commit/{COMMIT}|7be0c55>"
    assert runs_in(red(text=link)) == [Run("github", "acme/trainer", COMMIT, kind="commit")]
    assert runs_in({"attachments": [{"color": "24292f", "text": f"1 new commit {link}"}]}) == []


def test_a_link_that_names_its_project_is_preferred():
    text = f"https://circleci.com/workflow-run/{WORKFLOW} https://circleci.com/gh/acme/trainer/7"
    assert runs_in({"text": text}) == [Run("circleci", "acme/trainer", "7", kind="job", vcs="gh")]


def test_a_post_of_many_links_leads_to_few_runs():
    text = " ".join(f"{GITHUB}/actions/runs/{n}" for n in range(1000))
    assert len(runs_in({"text": text})) == MAX_RUNS


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sampled_from(list(LINKS)), st.integers(8, 70), st.text("./%2eF?#@\\:;-a \ud800", max_size=6))
def test_a_mangled_link_never_gives_a_path(link, at, insert):
    for run in runs_in({"text": link[:at] + insert + link[at:]}):
        assert re.fullmatch(r"[0-9a-f-]+", run.id)
        assert run.kind in ("workflow", "pipeline") or all(part.strip(".") for part in run.repo.split("/"))


@pytest.mark.parametrize(
    ("entries", "is_allowed"),
    [
        ("acme/trainer", True),
        (" other/x , ACME/Trainer/ ,", True),
        ("acme/*", True),
        ("GitHub: acme/trainer", True),
        ("gitlab:acme/trainer", False),
        ("acme/train", False),
        ("acme", False),
        ("", False),
    ],
)
def test_the_allow_list(entries, is_allowed):
    assert CiSettings(burnerr_ci_repos=entries).allows("github", "acme/trainer") is is_allowed
