"""Which Burn release a failure comes from."""

from index.model.answer import Release
from index.model.failure import Failure
from index.model.request import Project
from index.versions import releases


def resolve_version(failure: Failure, stated_version: str | None, project: Project) -> Release:
    """The failure's own path decides, then a version stated in the text, then the lock file."""
    # A compile error points at the user's code, or at a crate that only failed to build.
    location = failure.location if failure.kind != "compile" else None
    if location and (version := releases.burn_version(location.crate, location.version)):
        return Release(version, "path")
    if stated_version:
        return Release(stated_version, "text")
    if location and location.commit and releases.is_first_party(location.crate):
        return Release()  # a git checkout belongs to no release, whatever the lock file says
    locked = next((crate for crate in project.locked if crate.name in ("burn", "burn-tensor")), None)
    if locked is None:
        return Release()
    assumption = f"The text names no Burn version, so I went by your lockfile: {locked.label}."
    return Release(None if locked.commit else locked.version, "lock file", assumption)
