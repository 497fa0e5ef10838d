"""Have Cargo build one release of Burn, and tell rustc where the result is."""

import json
import os
import shutil
import subprocess
import tomllib
from pathlib import Path

from filelock import FileLock

from index import BurnerrError
from index.catalog import cargo

# Burn's lock file leaves out what only some features need. The newest zip 7 breaks burn-store 0.20.
_HELD_BACK = {"0.20.1": {"zip": "7.0.0"}}


def build_dependencies(project: Path, release: str, backend: str | None) -> list[str]:
    """The flags with which rustc finds the dependencies of releases/RELEASE/[BACKEND/]Cargo.toml."""
    if not cargo.is_installed():
        raise BurnerrError("cargo is not on the PATH. Install Rust to run the proofs.")
    folder = project / "releases" / release
    target = Path(os.environ.get("CARGO_TARGET_DIR") or project / "target").absolute() / release
    if backend:
        # It has a target folder of its own, so the other proofs neither wait for it nor link it.
        folder, target = folder / backend, target.with_name(f"{release}-{backend}")
        if not folder.exists():
            raise BurnerrError(f"Proofs do not run on {backend} with Burn {release}. Narrow `//! burn:`.")
    with FileLock(target / "prover.lock"):
        _lock_versions(folder / "Cargo.lock", release)
        built = subprocess.run(
            ["cargo", "build", "--quiet", "--message-format=json-render-diagnostics", "--target-dir", target],
            cwd=folder,
            stdout=subprocess.PIPE,
            check=False,
        )
    if built.returncode:
        raise BurnerrError(f"Burn {release} does not build. Cargo's errors are above.")
    messages = [json.loads(line) for line in built.stdout.splitlines()]

    flags = ["-L", f"dependency={target / 'debug' / 'deps'}"]
    for message in messages:
        for path in message.get("linked_paths", []):
            flags += ["-L", path]
    for package in tomllib.loads((folder / "Cargo.toml").read_text("utf-8"))["dependencies"]:
        crate = package.replace("-", "_")
        flags += ["--extern", f"{crate}={_library(crate, messages)}"]
    return flags


def _lock_versions(lock: Path, release: str) -> None:
    """Start from the versions that Burn was released with: newer ones can break its build."""
    if not lock.exists():
        shutil.copyfile(cargo.release("burn", release, offline=False) / "Cargo.lock", lock)
    for crate, version in _HELD_BACK.get(release, {}).items():
        if f'name = "{crate}"\nversion = "{version}"' in lock.read_text("utf-8"):
            continue
        major = version.partition(".")[0]
        # The first adds the crate to the lock file. If either fails, so does the build, with the reason.
        for arguments in (["--workspace"], [f"{crate}@{major}", "--precise", version]):
            subprocess.run(["cargo", "update", "--quiet", *arguments], cwd=lock.parent, check=False)


def _library(crate: str, messages: list[dict]) -> str:
    """A crate that macros use too is built a second time for them, with fewer features."""
    builds = [each for each in messages if "filenames" in each and each["target"]["name"] == crate]
    fullest = max(builds, key=lambda each: len(each["features"]))
    return next(name for name in fullest["filenames"] if name.endswith(".rlib"))
