"""The listed crates as a team really has them, from its `Cargo.lock`."""

import re
import subprocess
import tomllib
from pathlib import Path
from typing import NamedTuple

from index.catalog import packages
from index.errors import InputError
from index.model.source import Crate
from index.versions import releases

_GIT_SOURCE = re.compile(r"git\+([^?#]+)(?:\?[^#]*)?#([0-9a-f]{7,64})")
_VERSION = re.compile(r"\d+\.\d+\.\d+[\w.+-]*")


class Locked(NamedTuple):
    crate: Crate
    git_url: str = ""


def read_lockfile(path: Path) -> list[Locked]:
    try:
        entries = tomllib.loads(path.read_text("utf-8-sig"))["package"]
        wanted = [
            (e["name"], e["version"], e.get("source"))
            for e in entries
            if e["name"] in releases.listed_names()
        ]
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path} is not a Cargo.lock: {error}") from error
    local = _local_crates(path.parent) if any(source is None for _, _, source in wanted) else {}
    locked = []
    for name, version, source in wanted:
        if not _VERSION.fullmatch(str(version)):
            raise InputError(f"{path}: {name} has the version {version!r}, which Cargo does not write.")
        if source is None:
            if folder := local.get(name):
                locked.append(Locked(Crate(name, version, _git(folder, "HEAD"), str(folder))))
        elif git := _GIT_SOURCE.fullmatch(source):
            locked.append(Locked(Crate(name, version, git[2]), git[1]))
        else:
            locked.append(Locked(Crate(name, version)))
    return locked


def _local_crates(project: Path) -> dict[str, Path]:
    """The lock file gives no place for a `[patch]` or path dependency; the manifest beside it does."""
    manifest = packages.manifest(project)
    tables = [*manifest.get("patch", {}).values(), manifest.get("dependencies", {})]
    tables.append(manifest.get("workspace", {}).get("dependencies", {}))
    entries = (entry for table in tables for entry in table.values() if isinstance(entry, dict))
    folders = {(project / entry["path"]).resolve() for entry in entries if "path" in entry}
    # A patched crate brings its siblings, which are in the same repository.
    roots = {Path(_git(folder, "--show-toplevel") or folder) for folder in folders} | {project}
    return {name: folder for root in sorted(roots) for name, folder in packages.packages_in(root).items()}


def _git(folder: Path, question: str) -> str:
    try:
        done = subprocess.run(
            ["git", "rev-parse", question], cwd=folder, capture_output=True, text=True, check=True
        )
    except (OSError, subprocess.CalledProcessError):
        return ""
    return done.stdout.strip()
