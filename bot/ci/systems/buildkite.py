"""Buildkite."""

from typing import ClassVar
from urllib.parse import quote

from msgspec import Struct

from bot.ci.systems.base import END, NAME, NUMBER, Attempt, CiJob, Ending, Run, System
from index.internal import excerpt

_UNSETTLED = ("creating", "scheduled", "running", "failing", "canceling", "waiting")
_FAILED_JOBS = "jobs?state[]=failed&state[]=timed_out&include_retried_jobs=false&per_page=100"


class _Build(Struct):
    state: str


class _Job(Struct):
    id: str
    type: str = "script"
    name: str | None = None
    state: str | None = None
    soft_failed: bool | None = None
    exit_status: int | None = None
    retries_count: int | None = None

    def ending(self) -> Ending:
        if self.state == "timed_out":
            return "timed out"
        return "killed" if self.exit_status == -1 else "failed"  # -1: a signal, or a lost agent


class _Jobs(Struct):
    items: list[_Job]
    links: dict[str, str | None] = {}


class Buildkite(System):
    name, title = "buildkite", "Buildkite"
    access = "an API access token with the read_builds and read_build_logs scopes"
    links: ClassVar = {"run": rf"/(?P<repo>{NAME}/{NAME})/builds/(?P<id>{NUMBER}){END}"}

    def attempt(self, run: Run) -> Attempt:
        path, url = f"{_builds(run.repo)}/{run.id}", f"{self.server}/{run.repo}/builds/{run.id}"
        state = self.api.get(f"{path}?exclude_jobs=true", _Build).state
        pages = self.api.pages(f"{path}/{_FAILED_JOBS}", _Jobs, lambda page: page.links.get("next") or "")
        jobs = [
            job
            for page in ([] if state == "passed" else pages)
            for job in page.items
            # The filter also returns running jobs that have promised to fail.
            if job.type == "script" and job.state in ("failed", "timed_out") and not job.soft_failed
        ]
        return Attempt(
            id=f"{run.id}/{max((job.retries_count or 0 for job in jobs), default=0)}",
            title=f"{run.repo} #{run.id}",
            url=url,
            is_running=state in _UNSETTLED,
            failed=[CiJob(job.id, job.name or "job", f"{url}#{quote(job.id)}", job.ending()) for job in jobs],
        )

    def excerpt(self, run: Run, job: CiJob) -> str:
        return excerpt(self.api.log(f"{_builds(run.repo)}/{run.id}/jobs/{quote(job.id, safe='')}/log.txt"))

    def probe(self, repo: str) -> str:
        self.api.get(f"{_builds(repo)}?exclude_jobs=true&per_page=1", list[_Build])
        return f"{self.title} shows the runs of {repo}."


def _builds(repo: str) -> str:
    organisation, _, pipeline = repo.partition("/")
    return f"/organizations/{organisation}/pipelines/{pipeline}/builds"
