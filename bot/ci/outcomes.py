"""What one look at a run can give. All of it can be stored as JSON."""

from msgspec import Struct

from bot.ci.systems.base import CiJob, Run
from index import Finding
from index.internal import Failure


class NotReady(Struct, tag=True):
    seconds: float


class Passed(Struct, tag=True):
    """No job failed, or none since the earlier report. A run that was cancelled or skipped counts too."""

    so_far: bool = False  # the wait is over, and the run is not
    cancelled_after: int = 0  # as in an Attempt


class Problem(Struct, tag=True):
    text: str


class Runs(Struct, tag=True):
    """The runs of a commit or a pipeline that have not passed. Each is inspected by itself."""

    runs: list[Run]


class Group(Struct, frozen=True):
    """Failed jobs with one cause, as the first of them shows it."""

    jobs: list[CiJob]
    tests: list[str]
    # Neither is there for jobs that were killed or timed out without printing a failure.
    finding: Finding | None = None
    failure: Failure | None = None

    @property
    def identity(self) -> str:
        """Equal for groups with one cause."""
        return self.finding.identity if self.finding else self.jobs[0].ending


class Report(Struct, frozen=True, tag=True):
    """A failed run. It has no group when no failure that could be read is Rust's."""

    key: str  # the same for every link to this attempt at the run
    title: str
    url: str
    groups: list[Group] = []
    seen: list[str] = []  # the id of every failed job
    unread: int = 0  # how many of them were past the limit, or had no log
    problems: list[str] = []
    is_running: bool = False
    cancelled_after: int = 0  # as in an Attempt


Outcome = NotReady | Passed | Problem | Runs | Report
