"""A crate's source on disk: which crates a folder holds, and which of their files count."""

import json
import os
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from index.model.source import Crate

_SKIPPED_FOLDERS = {"tests", "test", "runtime_tests", "examples", "benches", "target", "node_modules"}
_TEST_FILE = re.compile(r"(?:.*_)?tests?\.rs|test_.*\.rs")
# Most of cudarc is generated bindings to libraries that Burn never calls.
_USED_IN_CUDARC = ("build.rs", "src/lib.rs", "src/driver/", "src/nvrtc/", "src/nccl/", "src/cublas/")


def manifest(folder: Path) -> dict[str, Any]:
    try:
        return tomllib.loads((folder / "Cargo.toml").read_text("utf-8-sig"))
    except (OSError, ValueError):
        return {}


def packages_in(root: Path) -> dict[str, Path]:
    folders = (folder for folder, names in _walk(root, nested=True) if "Cargo.toml" in names)
    return {name: folder for folder in folders if (name := manifest(folder).get("package", {}).get("name"))}


def rust_files(name: str, root: Path) -> dict[str, Path]:
    """By path in the crate, without tests, examples and the crates nested in it."""
    files = (folder / file for folder, names in _walk(root, nested=False) for file in names)
    paths = {file.relative_to(root).as_posix(): file for file in files if file.suffix == ".rs"}
    return {
        path: file
        for path, file in paths.items()
        if not _TEST_FILE.fullmatch(file.name) and (name != "cudarc" or path.startswith(_USED_IN_CUDARC))
    }


def _walk(root: Path, *, nested: bool) -> Iterator[tuple[Path, list[str]]]:
    for folder, folders, names in os.walk(root):
        if not nested and "Cargo.toml" in names and Path(folder) != root:
            folders.clear()
            continue
        folders[:] = sorted(
            each for each in folders if each not in _SKIPPED_FOLDERS and not each.startswith(".")
        )
        yield Path(folder), sorted(names)


def release_link(crate: Crate, root: Path) -> str:
    """Where the crate's files can be read. A package records the commit that it was made from."""
    repository = str(manifest(root).get("package", {}).get("repository", ""))
    record = root / ".cargo_vcs_info.json"
    made_from = json.loads(record.read_bytes()) if record.exists() else {}
    is_published = "path_in_vcs" in made_from and not made_from["git"].get("dirty")
    if is_published and (link := git_link(repository, made_from["git"]["sha1"], made_from["path_in_vcs"])):
        return link
    return f"https://docs.rs/crate/{crate.name}/{crate.version}/source"


def git_link(repository: str, commit: str, path: str) -> str:
    found = re.search(r"github\.com[/:]([\w-]+/[\w.-]+?)(?:\.git)?(?:/|$)", repository)
    return f"https://github.com/{found[1]}/blob/{commit}/{path}".rstrip("/.") if found else ""
