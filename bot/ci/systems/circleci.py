"""CircleCI. A workflow is the run; API v2 lists its jobs, and only v1.1 leads to their output."""

from collections.abc import Iterator
from typing import ClassVar
from urllib.parse import quote

from msgspec import Struct

from bot.ci.api import MissingError
from bot.ci.systems.base import END, NAME, NUMBER, Attempt, CiJob, Ending, Run, System
from index.internal import excerpt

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


class _Workflow(Struct):
    workflow_id: str


class _Details(Struct):
    workflows: _Workflow
    steps: list[_Step] = []


class _Job(Struct):
    name: str
    status: str
    project_slug: str = ""
    job_number: int | None = None  # an approval has none


class _Jobs(Struct):
    items: list[_Job]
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
    }

    def default_api(self) -> str:
        return f"{self.server}/api"

    def credentials(self) -> dict[str, str]:
        return {"Circle-Token": self.token, "Accept": "application/json"}

    def attempt(self, run: Run) -> Attempt:
        workflow = quote(self._details(run, run.id).workflows.workflow_id if run.kind == "job" else run.id)
        pages = self.api.pages(f"/v2/workflow/{workflow}/job", _Jobs, _Jobs.following)
        jobs = [job for page in pages for job in page.items]
        # A workflow's id is global, so a link could pair an allowed project with another's workflow.
        if run.kind == "run" and any(
            not job.project_slug.lower().endswith(f"/{run.repo.lower()}") for job in jobs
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

    def _details(self, run: Run, number: str) -> _Details:
        return self.api.get(f"/v1.1/project/{_LONG.get(run.vcs, run.vcs)}/{run.repo}/{number}", _Details)

    def _output(self, job: _Details) -> Iterator[bytes]:
        """The output of the failed steps alone."""
        for action in (action for step in job.steps for action in step.actions):
            if action.output_url and (action.failed or action.status in _ENDINGS):
                for output in self.api.decode(self.api.download(action.output_url, {}), list[_Output]):
                    yield output.message.encode()
                yield b"\n"
