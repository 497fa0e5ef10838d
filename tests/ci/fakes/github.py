import time
from datetime import UTC, datetime, timedelta

from tests.ci.fakes.base import COMMIT, REPO, TOKEN, Fake, coloured, red


class GitHub(Fake):
    name, server, credential = "github", "https://github.example", ("Authorization", f"Bearer {TOKEN}")
    link = f"{server}/{REPO}/actions/runs/4100"
    post = red(fallback="Widen the head", footer=f"<{link}|Triggered on this workflow run>")
    may_read_checks = True  # a fine-grained token may not
    began = datetime(2026, 1, 2, 3, tzinfo=UTC)

    def job_link(self, number):
        return f"{self.link}/job/{number}"

    def routes(self):
        actions, run = f"/repos/{REPO}/actions", r"runs/4100(?:/attempts/\d)?"
        return {
            f"{actions}/runs": self.runs,
            f"{actions}/{run}": self.run,
            f"{actions}/{run}/jobs": self.listed,
            rf"{actions}/jobs/(\d+)": lambda _, number: self.job(int(number)),
            rf"{actions}/jobs/(\d+)/logs": self.log,
            rf"/repos/{REPO}/check-runs/(\d+)/annotations": self.annotations,
        }

    def throttled(self, seconds):
        headers = {"x-ratelimit-remaining": 0, "x-ratelimit-reset": int(time.time()) + seconds + 1}
        return 403, headers, {"message": "API rate limit exceeded"}

    def run(self, _):
        conclusion = {"running": None, "failed": "failure", "passed": "success"}[self.state]
        states = {job.state for job in self.jobs}
        if conclusion and "failed" not in states and states & {"timed out", "cancelled"}:
            conclusion = "cancelled"
        status = "completed" if conclusion else "in_progress"
        return {
            "id": 4100,
            "name": "CI",
            "run_number": 12,
            "run_attempt": self.retries + 1,
            "status": status,
            "conclusion": conclusion,
        }

    def runs(self, query):
        lint = {"id": 4099, "status": "completed", "conclusion": "success"}
        runs = [lint, lint, self.run(query)] if query.get("head_sha") == [COMMIT] else []
        return self.linked(runs, query, lambda runs: {"workflow_runs": runs})

    def job(self, number):
        job = self.jobs[number]
        conclusions = {
            "running": None,
            "failed": "failure",
            "timed out": "cancelled",
            "cancelled": "cancelled",
        }
        conclusion = conclusions.get(job.state, "success")
        steps = [
            {"name": "Smoke test", "conclusion": "success", "started_at": "2026-01-02T03:00:00Z"},
            {"name": "Test", "conclusion": conclusion, "started_at": "2026-01-02T05:04:06.000+02:00"},
        ]
        ended = job.ended or {"timed out": 25 * 60 + 14, "cancelled": 312}.get(job.state, 300)
        return {
            "started_at": self.time(job.started),
            "completed_at": conclusion and self.time(ended),
            "id": number,
            "run_id": 4100,
            "run_attempt": self.retries + 1,
            "name": job.name,
            "conclusion": conclusion,
            "steps": steps,
        }

    def time(self, seconds):
        return f"{self.began + timedelta(seconds=seconds):%Y-%m-%dT%H:%M:%SZ}"

    def listed(self, query):
        return self.linked([self.job(n) for n in range(len(self.jobs))], query, lambda jobs: {"jobs": jobs})

    def annotations(self, _, number):
        if not self.may_read_checks:
            return 403, {}, {"message": "Resource not accessible by personal access token"}
        ran_out = self.jobs[int(number)].state == "timed out"
        return [
            {
                "message": "The job has exceeded the maximum execution time of 25m0s"
                if ran_out
                else "The operation was canceled."
            }
        ]

    earlier_step = ""

    def noisy(self, job):
        last = (
            "Process completed with exit code 101."
            if job.state == "failed"
            else "The operation was canceled."
        )
        earlier = ["##[group]Run ./smoke", "##[endgroup]", *self.earlier_step.splitlines()]
        lines = [
            "##[group]Run make check",
            "##[endgroup]",
            *coloured(job.output),
            f"##[error]{last}",
            "Post job cleanup.",
        ]
        stamped = [f"2026-01-02T03:00:00.1234567Z {line}\n" for line in earlier]
        stamped += [f"2026-01-02T03:04:05.7654321Z {line}\n" for line in lines]
        return "".join(stamped).encode("utf-8-sig")
