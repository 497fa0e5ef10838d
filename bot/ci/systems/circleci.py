"""CircleCI. A workflow is the run; API v2 lists its jobs, and only v1.1 leads to their output."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import ClassVar, Generic, TypeVar
from urllib.parse import quote

import re2
from msgspec import Struct
from msgspec.structs import replace

from bot.ci.api import CiError, MissingError, UnavailableError
from bot.ci.systems.base import END, NAME, NUMBER, Attempt, CiJob, Ending, Run, System
from bot.ci.systems.circleci_ids import with_uuids
from index.internal import excerpt

T = TypeVar("T")

_PROJECT = rf"(?P<vcs>gh|github|bb|bitbucket|circleci)/(?P<repo>{NAME}/{NAME})"
_UUID = r"[0-9a-f-]{36}"
_LONG = {"gh": "github", "bb": "bitbucket"}
_UNSETTLED = ("running", "queued", "not_running")
_ENDINGS: dict[str, Ending] = {"failed": "failed", "timedout": "timed out", "infrastructure_fail": "killed"}


class _Action(Struct):
    failed: bool | None = None
    status: str | None = None
    output_url: str | None = None


class _Step(Struct):
    actions: list[_Action]


class _WorkflowOfJob(Struct):
    workflow_id: str


class _Details(Struct):
    workflows: _WorkflowOfJob
    steps: list[_Step] = []


class _Job(Struct):
    name: str
    status: str
    project_slug: str = ""
    job_number: int | None = None  # an approval has none


class _Workflow(Struct):
    id: str
    name: str
    status: str
    created_at: str = ""


class _Pipeline(Struct):
    project_slug: str
    state: str = "created"


class _Page(Struct, Generic[T]):
    items: list[T]
    next_page_token: str | None = None

    def following(self) -> str:
        return f"?page-token={quote(self.next_page_token, safe='')}" if self.next_page_token else ""


class _Output(Struct):
    message: str


class CircleCI(System):
    name, title = "circleci", "CircleCI"
    access = "a personal API token of someone who can see the project"
    links: ClassVar = {
        "run": rf"/pipelines/{_PROJECT}/{NUMBER}/workflows/(?P<id>{_UUID}){END}",
        "job": rf"(?:/jobs)?/{_PROJECT}/(?P<id>{NUMBER}){END}",
        "workflow": rf"/workflow(?:-run)?/(?P<id>{_UUID}){END}",
        "pipeline": rf"/pipeline/(?P<id>{_UUID}){END}",
    }

    def default_api(self) -> str:
        return f"{self.server}/api"

    def credentials(self) -> dict[str, str]:
        return {"Circle-Token": self.token, "Accept": "application/json"}

    def locate(self, run: Run) -> Run:
        if run.kind == "pipeline":
            return _in_project(run, self.api.get(f"/v2/pipeline/{run.id}", _Pipeline).project_slug)
        jobs = self.api.get(f"/v2/workflow/{run.id}/job", _Page[_Job]).items
        if not jobs:
            raise UnavailableError("CircleCI lists no job in this workflow.")
        return _in_project(run, jobs[0].project_slug)

    def repo_key(self, run: Run) -> str:
        if run.vcs == "circleci":
            return with_uuids(run.repo).lower()
        return super().repo_key(run)

    def is_allowed(self, run: Run) -> bool:
        if run.vcs != "circleci":
            return super().is_allowed(run)
        patterns = (with_uuids(pattern).lower() for pattern in self.settings.patterns(self.name))
        return any(fnmatchcase(self.repo_key(run), pattern) for pattern in patterns)

    def attempt(self, run: Run) -> Attempt | list[Run]:
        if run.kind == "pipeline":
            return self._workflows(run)
        workflow = quote(self._details(run, run.id).workflows.workflow_id if run.kind == "job" else run.id)
        pages = self.api.pages(f"/v2/workflow/{workflow}/job", _Page[_Job], _Page.following)
        jobs = [job for page in pages for job in page.items]
        # A workflow's id is global, so a link could pair an allowed project with another's workflow.
        if run.kind != "job" and any(
            self.repo_key(_in_project(run, job.project_slug)) != self.repo_key(run) for job in jobs
        ):
            raise MissingError(f"{run.repo} has no such workflow.")
        web = f"{self.server}/{run.vcs}/{run.repo}"
        return Attempt(
            id=workflow,
            title=run.repo,
            url=f"{self.server}/workflow-run/{workflow}",
            is_running=any(job.status in _UNSETTLED for job in jobs),
            failed=[
                CiJob(str(job.job_number), job.name, f"{web}/{job.job_number}", _ENDINGS[job.status])
                for job in jobs
                if job.status in _ENDINGS and job.job_number
            ],
        )

    def excerpt(self, run: Run, job: CiJob) -> str:
        return excerpt(self._output(self._details(run, job.id)))

    def probe(self, repo: str) -> str:
        self.api.get("/v2/me", dict[str, object])  # the allow-list does not say where a project is hosted
        return "CircleCI accepts the token."

    def _workflows(self, pipeline: Run) -> Attempt | list[Run]:
        """Those that have not passed. A rerun is a new workflow with the same name."""
        path = f"/v2/pipeline/{pipeline.id}"
        is_starting = self.api.get(path, _Pipeline).state in ("setup-pending", "setup", "pending")
        pages = self.api.pages(f"{path}/workflow", _Page[_Workflow], _Page.following)
        tries = sorted((each for page in pages for each in page.items), key=lambda each: each.created_at)
        latest = {each.name: each for each in tries}
        workflows = [each for each in latest.values() if each.status != "success"]
        if is_starting and not workflows:
            return Attempt(pipeline.id, pipeline.repo, self.server, is_running=True, failed=[])
        workflows.sort(key=lambda each: each.status not in ("failed", "failing"))
        return [replace(pipeline, kind="run", id=each.id) for each in workflows]

    def _details(self, run: Run, number: str) -> _Details:
        return self.api.get(f"/v1.1/project/{_LONG.get(run.vcs, run.vcs)}/{run.repo}/{number}", _Details)

    def _output(self, job: _Details) -> Iterator[bytes]:
        """The output of the failed steps alone."""
        for action in (action for step in job.steps for action in step.actions):
            if action.output_url and (action.failed or action.status in _ENDINGS):
                for output in self.api.decode(self.api.download(action.output_url, {}), list[_Output]):
                    yield output.message.encode()
                yield b"\n"


def _in_project(run: Run, slug: str) -> Run:
    project = re2.fullmatch(_PROJECT, slug)
    if project is None:
        raise CiError("CircleCI does not say which project this run belongs to.")
    return replace(run, vcs=project["vcs"], repo=project["repo"])
