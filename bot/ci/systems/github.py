"""GitHub Actions."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import ClassVar

import re2
from msgspec import Struct

from bot.ci.api import MissingError, RefusedError
from bot.ci.systems.base import END, NAME, NUMBER, Attempt, CiJob, Ending, Run, System
from index.internal import excerpt

_REPO = rf"/(?P<repo>{NAME}/{NAME})"
_MAX_CANCELLED = 10
_STEP = re2.compile(r"(?m)^(\d[\dT:-]{18})\S* ##\[group\]Run ")
_BURN_BUILT = re2.compile(r"(?m)^.* burn[\w-]* v\d.*\n")


class _Run(Struct):
    id: int
    status: str | None = None
    conclusion: str | None = None
    name: str | None = None
    run_number: int = 0
    run_attempt: int = 1


class _Runs(Struct):
    workflow_runs: list[_Run]


class _Step(Struct):
    conclusion: str | None = None
    started_at: datetime | None = None


class _Job(Struct):
    id: int
    name: str
    run_id: int = 0
    run_attempt: int = 1
    conclusion: str | None = None
    steps: list[_Step] = []

    def failing_since(self) -> str:
        """In the form of the log's stamps, and a second early, as the API's times are rounded."""
        for step in self.steps:
            if step.conclusion == "failure" and step.started_at:
                return f"{step.started_at.astimezone(UTC) - timedelta(seconds=1):%Y-%m-%dT%H:%M:%S}"
        return ""


class _Jobs(Struct):
    jobs: list[_Job]


class _Annotation(Struct):
    message: str | None = None


class GitHub(System):
    name, title = "github", "GitHub"
    access = "a token with read access to the repository's Actions"
    links: ClassVar = {
        "run": rf"{_REPO}/actions/runs/(?P<id>{NUMBER})(?:/attempts/(?P<attempt>{NUMBER}))?{END}",
        "job": rf"{_REPO}/runs/(?P<id>{NUMBER}){END}",
        "commit": rf"{_REPO}/commit/(?P<id>[0-9a-f]{{40}}){END}",
    }

    def default_api(self) -> str:
        return "https://api.github.com" if self.server == "https://github.com" else f"{self.server}/api/v3"

    def attempt(self, run: Run) -> Attempt | list[Run]:
        actions = f"/repos/{run.repo}/actions"
        if run.kind == "commit":
            pages = self.api.pages(f"{actions}/runs?head_sha={run.id}&per_page=100", _Runs)
            runs = [each for page in pages for each in page.workflow_runs if not _passed(each)]
            runs.sort(key=lambda each: each.conclusion != "failure")
            return [Run(self.name, run.repo, str(each.id)) for each in runs]
        if run.kind == "job":
            job = self.api.get(f"{actions}/jobs/{run.id}", _Job)
            run = Run(self.name, run.repo, str(job.run_id), attempt=str(job.run_attempt))
        path = f"runs/{run.id}/attempts/{run.attempt}" if run.attempt else f"runs/{run.id}"
        state = self.api.get(f"{actions}/{path}", _Run)
        return Attempt(
            id=f"{run.id}/{state.run_attempt}",
            title=f"{state.name or run.repo} #{state.run_number}",
            url=f"{self.server}/{run.repo}/actions/runs/{run.id}/attempts/{state.run_attempt}",
            is_running=state.status != "completed",
            failed=[] if _passed(state) else list(self._failed(run, f"{actions}/{path}/jobs?per_page=100")),
        )

    def excerpt(self, run: Run, job: CiJob) -> str:
        text = excerpt(self.api.log(f"/repos/{run.repo}/actions/jobs/{job.id}/logs"))
        # A step with continue-on-error logs its failure like any other. Only its time tells it apart.
        starts = (step.start() for step in _STEP.finditer(text) if step[1] >= job.failing_since)
        start = next(starts, 0) if job.failing_since else 0
        return "".join([*_BURN_BUILT.findall(text[:start]), text[start:]])

    def probe(self, repo: str) -> str:
        self.api.get(f"/repos/{repo}/actions/runs?per_page=1", _Runs)
        return f"{self.title} shows the runs of {repo}."

    def _failed(self, run: Run, path: str) -> Iterator[CiJob]:
        jobs = [job for page in self.api.pages(path, _Jobs) for job in page.jobs]
        cancelled = [job for job in jobs if job.conclusion == "cancelled"][:_MAX_CANCELLED]
        for job in jobs:
            timed_out = job.conclusion == "timed_out" or (job in cancelled and self._ran_out(run, job))
            if timed_out or job.conclusion == "failure":
                url = f"{self.server}/{run.repo}/actions/runs/{run.id}/job/{job.id}"
                ending: Ending = "timed out" if timed_out else "failed"
                yield CiJob(str(job.id), job.name, url, ending, job.failing_since())

    def _ran_out(self, run: Run, job: _Job) -> bool:
        """A job past its time limit is marked cancelled. Only an annotation says why."""
        try:
            notes = self.api.get(f"/repos/{run.repo}/check-runs/{job.id}/annotations", list[_Annotation])
        except (MissingError, RefusedError):  # not every token may read checks
            return False
        return any("maximum execution time" in (note.message or "") for note in notes)


def _passed(run: _Run) -> bool:
    return run.conclusion in ("success", "skipped", "neutral")
