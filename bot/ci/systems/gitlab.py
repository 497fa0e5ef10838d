"""GitLab CI/CD."""

from typing import ClassVar
from urllib.parse import quote

from msgspec import Struct

from bot.ci.api import MissingError
from bot.ci.systems.base import END, NAME, NUMBER, Attempt, CiJob, Ending, Run, System
from index.internal import excerpt

_REPO = rf"/(?P<repo>{NAME}(?:/{NAME})+?)"
_SETTLED = ("success", "failed", "canceled", "skipped", "manual")
_MAX_PIPELINES = 10
_ENDINGS: dict[str | None, Ending] = {
    "job_execution_timeout": "timed out",
    "stuck_or_timeout_failure": "timed out",
    "job_execution_server_timeout": "timed out",
    "server_timeout_running": "timed out",
    "server_timeout_canceling": "timed out",
    "runner_system_failure": "killed",
    "runner_interrupted": "killed",
    "no_updates_running": "killed",
    "no_updates_canceling": "killed",
}


class _Pipeline(Struct):
    id: int
    status: str = ""
    project_id: int = 0


class _Job(Struct):
    id: int
    name: str
    status: str
    allow_failure: bool = False
    failure_reason: str | None = None


class _LinkedJob(Struct):
    pipeline: _Pipeline


class _Trigger(Struct):
    downstream_pipeline: _Pipeline | None = None


class GitLab(System):
    name, title = "gitlab", "GitLab"
    access = "an access token with the read_api scope and at least the Reporter role"
    links: ClassVar = {
        "run": rf"{_REPO}/-/pipelines/(?P<id>{NUMBER}){END}",
        "job": rf"{_REPO}/-/jobs/(?P<id>{NUMBER}){END}",
    }

    def default_api(self) -> str:
        return f"{self.server}/api/v4"

    def credentials(self) -> dict[str, str]:
        return {"PRIVATE-TOKEN": self.token}

    def attempt(self, run: Run) -> Attempt:
        project, web = _project(run.repo), f"{self.server}/{run.repo}/-"
        number = run.id
        if run.kind == "job":
            number = str(self.api.get(f"{project}/jobs/{run.id}", _LinkedJob).pipeline.id)
        pipeline = self.api.get(f"{project}/pipelines/{number}", _Pipeline)
        jobs, retries = ([], 0) if pipeline.status == "success" else self._jobs(project, pipeline)
        return Attempt(
            id=f"{number}/{retries}",
            title=f"{run.repo} #{number}",
            url=f"{web}/pipelines/{number}",
            is_running=pipeline.status not in _SETTLED,
            failed=[
                CiJob(
                    str(job.id), job.name, f"{web}/jobs/{job.id}", _ENDINGS.get(job.failure_reason, "failed")
                )
                for job in jobs
                if job.status == "failed" and not job.allow_failure
            ],
        )

    def excerpt(self, run: Run, job: CiJob) -> str:
        return excerpt(self.api.log(f"{_project(run.repo)}/jobs/{job.id}/trace"))

    def probe(self, repo: str) -> str:
        self.api.get(f"{_project(repo)}/pipelines?per_page=1", list[_Pipeline])
        return f"{self.title} shows the runs of {repo}."

    def _jobs(self, project: str, root: _Pipeline) -> tuple[list[_Job], int]:
        """The latest try of each job, child pipelines included, and the count of earlier tries."""
        latest: dict[tuple[int, str], _Job] = {}
        tries, pipelines = 0, [root]
        for pipeline in pipelines:
            path = f"{project}/pipelines/{pipeline.id}"
            pages = self.api.pages(f"{path}/jobs?include_retried=true&per_page=100", list[_Job])
            for job in sorted((job for page in pages for job in page), key=lambda job: job.id):
                latest[pipeline.id, job.name] = job
                tries += 1
            for trigger in self._failed_triggers(path):
                child = trigger.downstream_pipeline
                # Another project's pipeline is outside what the allow-list granted.
                if child and child.project_id == root.project_id and len(pipelines) < _MAX_PIPELINES:
                    pipelines.append(child)
        return list(latest.values()), tries - len(latest)

    def _failed_triggers(self, pipeline: str) -> list[_Trigger]:
        try:
            return self.api.get(f"{pipeline}/trigger_jobs?scope[]=failed&per_page=100", list[_Trigger])
        except MissingError:  # before GitLab 19.2
            return self.api.get(f"{pipeline}/bridges?scope[]=failed&per_page=100", list[_Trigger])


def _project(repo: str) -> str:
    return f"/projects/{quote(repo, safe='')}"
