"""GitHub's jobs, and what their times say about why one was cancelled."""

from datetime import UTC, datetime, timedelta

from msgspec import Struct

# How long a runner may take to stop a job that it was told to cancel.
_TIME_TO_STOP = timedelta(seconds=45)


class Step(Struct):
    conclusion: str | None = None
    started_at: datetime | None = None


class Job(Struct):
    id: int
    name: str
    run_id: int = 0
    run_attempt: int = 1
    conclusion: str | None = None
    started_at: datetime | None = None
    completed_at: datetime | None = None
    steps: list[Step] = []

    def failing_since(self) -> str:
        """In the form of the log's stamps, and a second early, as the API's times are rounded."""
        for step in self.steps:
            if step.conclusion == "failure" and step.started_at:
                return f"{step.started_at.astimezone(UTC) - timedelta(seconds=1):%Y-%m-%dT%H:%M:%S}"
        return ""

    def minutes(self) -> int:
        """How long it ran. A job that never left the queue has times, but no steps."""
        if not (self.steps and self.started_at and self.completed_at):
            return 0
        return (self.completed_at - self.started_at) // timedelta(minutes=1)

    def ended_just_before(self, moment: datetime | None) -> bool:
        if self.completed_at is None or moment is None:
            return False
        return self.completed_at <= moment <= self.completed_at + _TIME_TO_STOP


def may_have_timed_out(job: Job, jobs: list[Job]) -> bool:
    """No time limit is under a minute, and fail-fast cancels a job just after another has failed."""
    failed = (other for other in jobs if other.conclusion == "failure")
    return job.minutes() >= 1 and not any(other.ended_just_before(job.completed_at) for other in failed)


def was_cancelled_alone(job: Job, jobs: list[Job], *, is_running: bool) -> bool:
    """Cancelling a run, as a person or a newer run does, ends its jobs together."""
    if is_running and (job.completed_at is None or datetime.now(UTC) < job.completed_at + _TIME_TO_STOP):
        return False  # the others may still be stopping
    return not any(
        other.ended_just_before(job.completed_at) or job.ended_just_before(other.completed_at)
        for other in jobs
        if other.conclusion == "cancelled" and other is not job
    )
