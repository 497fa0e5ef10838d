"""What every CI system's adapter provides."""

from abc import ABC, abstractmethod
from typing import ClassVar, Literal

from msgspec import Struct

from bot.ci.api import Api
from bot.ci.settings import CiSettings

Ending = Literal["failed", "timed out", "perhaps timed out", "killed", "cancelled"]

# Parts of the patterns for links. No name is all dots, so none can climb out of its place in a path.
NAME = r"\.*[\w-][\w.-]*"
NUMBER = r"\d{1,19}"
END = r"(?:[/?#]|$)"


class Run(Struct, frozen=True, omit_defaults=True):
    """The ids in a link: all that is taken from a post."""

    system: str
    repo: str  # empty if the link names none
    id: str
    kind: str = "run"  # or "job", "workflow", "pipeline" or "commit", which lead to a run
    attempt: str = ""
    vcs: str = ""
    is_foreign: bool = False  # the link is not on the configured server


class CiJob(Struct, frozen=True):
    id: str
    name: str
    url: str
    ending: Ending = "failed"
    failing_since: str = ""  # when its first failed step began, where the system says
    minutes: int = 0  # how long it ran, where the system says


class Attempt(Struct, frozen=True):
    id: str  # differs once the run is retried
    title: str
    url: str
    is_running: bool
    failed: list[CiJob]
    cancelled_after: int = 0  # the most minutes that a job ran before it was cancelled for an unknown reason


class System(ABC):
    name: ClassVar[str]  # the prefix of its settings
    title: ClassVar[str]
    access: ClassVar[str]  # what its token must be
    links: ClassVar[dict[str, str]]  # for each kind of link, a pattern whose groups are fields of a Run

    def __init__(self, settings: CiSettings) -> None:
        self.settings = settings
        self.token: str = getattr(settings, f"{self.name}_token")
        self.server: str = getattr(settings, f"{self.name}_server_url").rstrip("/")
        base = getattr(settings, f"{self.name}_api_url").rstrip("/") or self.default_api()
        self.advice = f"{self.name.upper()}_TOKEN must be {self.access}."
        self.api = Api(self.title, base, self.credentials(), self.advice)

    def default_api(self) -> str:
        return self.server

    def credentials(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"}

    def repo_named(self, path: str) -> str | None:
        """The allow-list's name for the repository in a link."""
        return path

    def locate(self, run: Run) -> Run:
        """Ask the API for the repository of a run whose link names none."""
        return run

    def repo_key(self, run: Run) -> str:
        """The same for every way to write the run's repository."""
        return run.repo.lower()

    def is_allowed(self, run: Run) -> bool:
        return self.settings.allows(self.name, run.repo)

    @abstractmethod
    def attempt(self, run: Run) -> Attempt | list[Run]:
        """The state of a run, or the runs that a commit or a pipeline stands for."""

    @abstractmethod
    def excerpt(self, run: Run, job: CiJob) -> str:
        """Stream a job's log, and return the parts that matter."""

    @abstractmethod
    def probe(self, repo: str) -> str:
        """Try the token on a repository, and say what that showed. Raises a CiError."""
