"""GitHub Actions."""

from typing import ClassVar

import re2
from msgspec import Struct

from bot.ci.api import MissingError, RefusedError
from bot.ci.systems.base import END, NAME, NUMBER, Attempt, CiJob, Ending, Run, System
from bot.ci.systems.github_jobs import Job, may_have_timed_out, was_cancelled_alone
from index.internal import excerpt

_REPO = rf"/(?P<repo>{NAME}/{NAME})"
_MAX_CANCELLED = 10
_ENDINGS: dict[str | None, Ending] = {"failure": "failed", "timed_out": "timed out"}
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


class _Jobs(Struct):
    jobs: list[Job]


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
            job = self.api.get(f"{actions}/jobs/{run.id}", Job)
            run = Run(self.name, run.repo, str(job.run_id), attempt=str(job.run_attempt))
        path = f"runs/{run.id}/attempts/{run.attempt}" if run.attempt else f"runs/{run.id}"
        state = self.api.get(f"{actions}/{path}", _Run)
        is_running = state.status != "completed"
        jobs = []
        if not _passed(state):
            pages_of_jobs = self.api.pages(f"{actions}/{path}/jobs?per_page=100", _Jobs)
            jobs = [job for page in pages_of_jobs for job in page.jobs]
        endings, cancelled_after = self._endings(run, jobs, is_running=is_running)
        return Attempt(
            id=f"{run.id}/{state.run_attempt}",
            title=f"{state.name or run.repo} #{state.run_number}",
            url=f"{self.server}/{run.repo}/actions/runs/{run.id}/attempts/{state.run_attempt}",
            is_running=is_running,
            failed=[self._ci_job(run, job, endings[job.id]) for job in jobs if job.id in endings],
            cancelled_after=cancelled_after,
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

    def _endings(self, run: Run, jobs: list[Job], *, is_running: bool) -> tuple[dict[int, Ending], int]:
        """How each job that is worth reading ended, and the attempt's `cancelled_after`."""
        endings = {job.id: _ENDINGS[job.conclusion] for job in jobs if job.conclusion in _ENDINGS}
        cancelled = [job for job in jobs if job.conclusion == "cancelled"]
        longest = sorted(cancelled, key=Job.minutes, reverse=True)[:_MAX_CANCELLED]
        try:
            endings |= {job.id: "timed out" for job in longest if self._ran_out(run, job)}
        except (MissingError, RefusedError):  # a fine-grained token cannot read annotations
            doubtful = [job for job in cancelled if may_have_timed_out(job, jobs)]
            for job in doubtful:
                if was_cancelled_alone(job, jobs, is_running=is_running):
                    endings[job.id] = "perhaps timed out"
            return endings, max((job.minutes() for job in doubtful), default=0)
        return endings, 0

    def _ran_out(self, run: Run, job: Job) -> bool:
        """A job past its time limit is marked cancelled. Only an annotation says why."""
        path = f"/repos/{run.repo}/check-runs/{job.id}/annotations?per_page=100"
        notes = self.api.get(path, list[_Annotation])
        return any("maximum execution time" in (note.message or "") for note in notes)

    def _ci_job(self, run: Run, job: Job, ending: Ending) -> CiJob:
        url = f"{self.server}/{run.repo}/actions/runs/{run.id}/job/{job.id}"
        return CiJob(str(job.id), job.name, url, ending, job.failing_since(), job.minutes())


def _passed(run: _Run) -> bool:
    return run.conclusion in ("success", "skipped", "neutral")
