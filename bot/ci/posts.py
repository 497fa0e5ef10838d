"""Finds the CI runs that a Slack message refers to. Senders put the link in any field, so all are read."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

import re2

from bot.ci.settings import CiSettings
from bot.ci.systems import SYSTEMS
from bot.ci.systems.base import Run, System

MAX_RUNS = 3
_MAX_LINKS, _LONGEST_LINK = 200, 1_000
_SHAPES = [(kind, re2.compile(shape)) for system in SYSTEMS.values() for kind, shape in system.links.items()]
_LINK = re2.compile(r"""https?://[!#-&*-;=?-\[\]-_a-z~]+""")  # ASCII, up to Slack's markup or a bracket
_FAILURE_WORD = re2.compile(r"(?i)fail|broken|timed out|:x:|:no_entry:|:red_circle:")
_HEX_COLOUR = re2.compile(r"#?([0-9a-fA-F]{6})")


def links_in(message: Mapping[str, Any]) -> list[str]:
    """The message's links that have the shape of a run's, a job's or a commit's, less their queries."""
    text = "\n".join(_strings([message.get(part) for part in ("text", "blocks", "attachments")]))
    if "://" not in text:
        return []
    text = text.encode(errors="replace").decode()  # JSON allows lone surrogates, and RE2 does not
    found = (
        link[0].partition("?")[0].rstrip(".,:;!*_~") for link in islice(_LINK.finditer(text), _MAX_LINKS)
    )
    links = [link for link in dict.fromkeys(found) if len(link) <= _LONGEST_LINK]
    # Pushes and deploys link commits too. The post's tone decides whether to ask, never the verdict.
    may_be_failure = _FAILURE_WORD.search(text) or _is_red(message) or "/checks" in text
    shapes = [shape for kind, shape in _SHAPES if kind != "commit" or may_be_failure]
    return [link for link in links if any(shape.search(link) for shape in shapes)]


def runs_at(links: list[str], settings: CiSettings) -> list[Run]:
    """Makes no call. A post that names a run also links its jobs and its commit, which lead back to it."""
    systems = [system(settings) for system in SYSTEMS.values()]
    runs = [run for link in links if (run := _read(link.partition("//")[2], systems))]
    for kind in ("run", "job", "workflow", "pipeline", "commit"):
        if found := list(dict.fromkeys(run for run in runs if run.kind == kind)):
            return sorted(found, key=lambda run: run.is_foreign)[:MAX_RUNS]
    return []


def _strings(root: object) -> Iterator[str]:
    pending = [root]
    while pending:
        value = pending.pop()
        if isinstance(value, str):
            yield value
        elif isinstance(value, dict | list):
            pending += reversed(value.values() if isinstance(value, dict) else value)


def _read(link: str, systems: list[System]) -> Run | None:
    """Read a link as its server's system would. On an unknown server, its shape names the system."""
    for system in systems:
        home = system.server.partition("//")[2].lower()
        for prefix in (home, f"app.{home}", f"www.{home}"):
            is_home = home and link.lower().startswith(f"{prefix}/")
            if is_home and (run := _ids(system, link[len(prefix) :], is_foreign=False)):
                return run
    path = "/" + link.partition("/")[2]
    foreign = (_ids(system, path, is_foreign=True) for system in systems)
    # Sites that are no CI system have links of the other shapes too.
    return next((run for run in foreign if run and run.kind in ("run", "job")), None)


def _ids(system: System, path: str, *, is_foreign: bool) -> Run | None:
    for kind, pattern in system.links.items():
        if match := re2.match(pattern, path):
            ids = {name: value for name, value in match.groupdict().items() if value}
            repo = system.repo_named(ids.pop("repo", ""))
            if repo is None:
                continue
            return Run(system.name, repo, kind=kind, is_foreign=is_foreign, **ids)
    return None


def _is_red(message: Mapping[str, Any]) -> bool:
    for attachment in message.get("attachments") or []:
        colour = str(attachment.get("color"))
        red, green, blue = bytes.fromhex(colour[-6:]) if _HEX_COLOUR.fullmatch(colour) else bytes(3)
        if colour == "danger" or red > 2 * max(green, blue):
            return True
    return False
