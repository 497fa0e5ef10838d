"""The CI settings. Each field is the environment variable of the same name."""

from fnmatch import fnmatchcase
from typing import Annotated

from msgspec import Meta, Struct

from bot.settings import Token

_Url = Annotated[str, Meta(pattern=r"\A(https?://[^\s/?#@]+[^\s?#@]*)?\Z")]


class CiSettings(Struct, frozen=True, kw_only=True):
    """A server URL is the address in links. An empty API URL is derived from it."""

    burnerr_ci_repos: str = ""
    burnerr_ci_wait: Annotated[float, Meta(gt=0, le=3600)] = 300
    github_token: Token = ""
    github_server_url: _Url = "https://github.com"
    github_api_url: _Url = ""
    gitlab_token: Token = ""
    gitlab_server_url: _Url = "https://gitlab.com"
    gitlab_api_url: _Url = ""
    circleci_token: Token = ""
    circleci_server_url: _Url = "https://circleci.com"
    circleci_api_url: _Url = ""
    buildkite_token: Token = ""
    buildkite_server_url: _Url = "https://buildkite.com"
    buildkite_api_url: _Url = "https://api.buildkite.com/v2"
    jenkins_user: str = ""
    jenkins_token: Token = ""
    jenkins_server_url: _Url = ""
    jenkins_api_url: _Url = ""

    def entries(self) -> list[tuple[str, str]]:
        """The allow-list, as pairs of a system (or "" for any) and a repository."""
        parts = (entry.rpartition(":") for entry in self.burnerr_ci_repos.split(","))
        return [(system.strip().lower(), repo.strip(" /")) for system, _, repo in parts if repo.strip(" /")]

    def patterns(self, system: str) -> list[str]:
        return [pattern for prefix, pattern in self.entries() if prefix in ("", system)]

    def allows(self, system: str, repo: str) -> bool:
        return any(fnmatchcase(repo.lower(), pattern.lower()) for pattern in self.patterns(system))
