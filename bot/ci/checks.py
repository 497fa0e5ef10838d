"""What `burnerr doctor` says about CI."""

from collections.abc import Iterator
from datetime import UTC, datetime

from bot.checks import Check
from bot.ci.api import CiError
from bot.ci.settings import CiSettings
from bot.ci.systems import SYSTEMS
from bot.ci.systems.base import System
from bot.settings import load
from bot.storage import ci_problems
from bot.storage.database import existing


def checks() -> Iterator[Check]:
    yield from _check_settings(load(CiSettings))
    with existing() as database:
        for problem, at in ci_problems.recent(database) if database else []:
            # It may have been mended since, so it is told without failing the check.
            yield Check(f"CI, a run not read at {datetime.fromtimestamp(at, UTC):%H:%M} UTC", True, problem)


def _check_settings(settings: CiSettings) -> Iterator[Check]:
    """Try each token on the allow-listed repositories. A system that has no token is never called."""
    configured = [system for kind in SYSTEMS.values() if (system := kind(settings)).token]
    if not settings.entries():
        if configured:
            yield Check("CI", False, "BURNERR_CI_REPOS is empty, so no log is read. List each as org/repo.")
        else:
            yield Check("CI", True, "Not set up, so a post with only a link gets no reply. See docs/ci.md.")
    for system in configured:
        if not system.server:
            yield Check("CI", False, f"{system.title} has no address. Set {system.name.upper()}_SERVER_URL.")
    for prefix, repo in settings.entries():
        if prefix and prefix not in SYSTEMS:
            form = "Write org/repo or system:org/repo, not an address"
            yield Check("CI", False, f"BURNERR_CI_REPOS names the unknown system {prefix}. {form}.")
        else:
            yield _check_repo(repo, [s for s in configured if s.server and prefix in ("", s.name)])


def _check_repo(repo: str, systems: list[System]) -> Check:
    if not systems:
        variables = ", ".join(f"{name.upper()}_TOKEN" for name in SYSTEMS)
        return Check("CI", False, f"{repo} is allowed, but its system has no token. Set one of {variables}.")
    if "*" in repo:
        return Check("CI", True, f"{repo} is a pattern, so no token was tried on it.")
    results = [_probe(system, repo) for system in systems]
    is_well = any(result.ok for result in results)
    return Check("CI", is_well, " ".join(result.detail for result in results if result.ok == is_well))


def _probe(system: System, repo: str) -> Check:
    try:
        return Check("CI", True, system.probe(repo))
    except CiError as error:
        return Check("CI", False, f"{repo}: {error}")
