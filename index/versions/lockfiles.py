"""The user's Burn release, from the `Cargo.lock` of the project that they are working in."""

import re
from pathlib import Path

from index.model.source import Crate
from index.versions import numbers

# Parsing a whole lock file as TOML would take longer than an exact answer does.
_BURN = re.compile(
    r'^name = "(burn|burn-tensor)"\nversion = "(\d+\.\d+\.\d+[\w.+-]*)"(?:\nsource = "git\+.*#(\w+)")?',
    re.MULTILINE,
)


def nearest_burn(folder: Path) -> Crate | None:
    """From the lock file in this folder or the nearest above it. Of two releases in it, the newer."""
    candidates = (parent / "Cargo.lock" for parent in [folder, *folder.parents])
    lockfile = next((path for path in candidates if path.is_file()), None)
    if lockfile is None:
        return None
    locked = [Crate(*entry) for entry in _BURN.findall(lockfile.read_text("utf-8", errors="replace"))]
    return max(locked, key=lambda crate: numbers.order(crate.version), default=None)
