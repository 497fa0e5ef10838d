"""Add releases to the API's file, skipping those that are already there."""

from collections.abc import Sequence

from index.catalog import cargo
from index.catalog.api.database import ApiDb, ApiMissingError
from index.catalog.api.exports import read_release
from index.progress import Progress

_TASK = "Reading Burn's API"
# After this many failures the network is taken to be down, and only source on disk is read.
_FAILURES = 2


def build(database: ApiDb, releases: Sequence[str], *, offline: bool, progress: Progress) -> str | None:
    """Returns a sentence if any release was left out."""
    missing = [release for release in releases if release not in database.releases()]
    failures: dict[str, Exception] = {}
    for done, release in enumerate(missing):
        progress(_TASK, done, len(missing))
        try:
            database.add(release, read_release(release, offline=offline or len(failures) >= _FAILURES))
        except (cargo.FetchError, ApiMissingError, OSError) as error:
            failures[release] = error
    if missing:
        progress(_TASK, len(missing), len(missing))
    if not failures:
        return None
    return f"The API of Burn {', '.join(failures)} is not catalogued: {next(iter(failures.values()))}"
