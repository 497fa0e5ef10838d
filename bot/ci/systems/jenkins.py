"""Jenkins. A job's full name, such as `ml/trainer/main`, stands for the repository."""

from base64 import b64encode
from typing import ClassVar
from urllib.parse import quote, unquote

from msgspec import Struct

from bot.ci.systems.base import END, NUMBER, Attempt, CiJob, Ending, Run, System
from index.internal import excerpt

# A build that times out is aborted, just like one that a person stops. Its log tells which.
_ENDINGS: dict[str | None, Ending] = {"FAILURE": "failed", "UNSTABLE": "failed", "ABORTED": "cancelled"}


class _Build(Struct):
    number: int = 0
    url: str = ""
    building: bool = False
    result: str | None = None
    runs: list["_Build"] = []  # a matrix project's configurations


class Jenkins(System):
    name, title = "jenkins", "Jenkins"
    access = "an API token of JENKINS_USER, who has the Overall/Read and Job/Read permissions"
    links: ClassVar = {"run": rf"(?:/view/[^/]+)*(?P<repo>(?:/job/[^/?#]+)+)/(?P<id>{NUMBER}){END}"}

    def credentials(self) -> dict[str, str]:
        login = b64encode(f"{self.settings.jenkins_user}:{self.token}".encode()).decode()
        return {"Authorization": f"Basic {login}"}

    def repo_named(self, path: str) -> str | None:
        names = [unquote(name) for name in path.split("/")[2::2]]
        is_plain = all(name.strip(".") and name.isprintable() and not {*name} & {*"/\\;"} for name in names)
        return "/".join(names) if is_plain else None

    def attempt(self, run: Run) -> Attempt:
        project = _path(run.repo)
        tree = "building,result,runs[number,url,building,result]"
        build = self.api.get(f"{project}/{run.id}/api/json?tree={tree}", _Build)
        # A matrix also lists the last builds of configurations that did not run this time.
        axes = {_axes(each): each for each in build.runs if str(each.number) == run.id}
        parts = {name: (f"{project}/{quote(name, safe='=,')}", each) for name, each in axes.items()}
        if not any(each.result in _ENDINGS for each in axes.values()):
            parts = {run.repo: (project, build)}
        return Attempt(
            id=run.id,
            title=f"{run.repo} #{run.id}",
            url=f"{self.server}{project}/{run.id}/",
            is_running=build.building,
            failed=[
                CiJob(
                    f"{path}/{run.id}", name, f"{self.server}{path}/{run.id}/console", _ENDINGS[each.result]
                )
                for name, (path, each) in parts.items()
                if each.result in _ENDINGS and not each.building
            ],
        )

    def excerpt(self, run: Run, job: CiJob) -> str:
        return excerpt(self.api.log(f"{job.id}/consoleText"))

    def probe(self, repo: str) -> str:
        self.api.get(f"{_path(repo)}/api/json?tree=url", _Build)
        return f"{self.title} shows the runs of {repo}."


def _path(repo: str) -> str:
    return "".join(f"/job/{quote(name, safe='')}" for name in repo.split("/"))


def _axes(configuration: _Build) -> str:
    """`backend=cpu` from `…/job/trainer/backend=cpu/87/`."""
    return unquote(configuration.url.rstrip("/").rpartition("/")[0].rpartition("/")[2])
