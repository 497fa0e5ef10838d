"""A crate's public paths as rustdoc sees them, from a real build."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from index.catalog import cargo

CRATES = ("burn-tensor", "burn-nn", "burn-optim", "burn-train")
_MANIFEST = """\
[package]
name = "documented"
edition = "2021"
[workspace]
[dependencies]
burn = {{ version = "={release}", features = ["train", "tui", "metrics", "flex"] }}
"""


def document(release: str, project: Path) -> dict[str, set[str]]:
    """Writes the JSON unless it is there. Returns the features that each crate was built with."""
    if not all(_json_file(project, crate).exists() for crate in CRATES):
        (project / "src").mkdir(parents=True, exist_ok=True)
        (project / "src/lib.rs").touch()
        (project / "Cargo.toml").write_text(_MANIFEST.format(release=release))
        # Newer dependencies than those that Burn was published with break its build.
        shutil.copy(cargo.release("burn", release, offline=False) / "Cargo.lock", project)
        unstable = {"RUSTC_BOOTSTRAP": "1", "RUSTDOCFLAGS": "-Z unstable-options --output-format json"}
        command = ["cargo", "doc", "--no-deps", "--target-dir=target", *(f"-p{crate}" for crate in CRATES)]
        subprocess.run(command, cwd=project, env=os.environ | unstable, check=True)
    command = ["cargo", "tree", "--edges=normal", "--prefix=none", "--format={lib}|{f}"]
    lines = subprocess.check_output(command, cwd=project, text=True).replace(" (*)", "").splitlines()
    return {crate: set(features.split(",")) for crate, features in (line.split("|") for line in lines)}


def _json_file(project: Path, crate: str) -> Path:
    return project / f"target/doc/{crate.replace('-', '_')}.json"


class Documented:
    def __init__(self, project: Path, crate: str) -> None:
        self.name = crate.replace("-", "_")
        content = json.loads(_json_file(project, crate).read_bytes())
        self._index = content["index"]
        # Items under each of their paths, with fields, variants, inherent methods and trait methods.
        self.paths: set[str] = set()
        # The crate's own types and traits. Another crate's derive macro may share such a path.
        self.owners: set[str] = set()
        # What a type has by implementing a trait.
        self.implemented: set[str] = set()
        # Paths that lead into another crate, where this JSON does not follow. A glob ends in `*`.
        self.foreign: set[str] = set()
        self._add(self._index[str(content["root"])], self.name)

    def _add(self, item: dict[str, Any], path: str) -> None:
        self.paths.add(path)
        ((kind, inner),) = item["inner"].items()
        if kind == "module":
            self._add_contents(inner, path)
        elif kind in ("struct", "enum", "trait"):
            self.owners.add(path)
            members = inner.get("items", []) + inner.get("variants", [])
            if kind == "struct" and "plain" in inner["kind"]:
                members += inner["kind"]["plain"]["fields"]
            self.paths |= self._named(members, path)
            for impl in (self._index[str(key)]["inner"]["impl"] for key in inner.get("impls", [])):
                found = self.implemented if impl["trait"] else self.paths
                found |= self._named(impl["items"], path)

    def _add_contents(self, module: dict[str, Any], path: str) -> None:
        for item in (self._index[str(key)] for key in module["items"]):
            use = item["inner"].get("use")
            if use is None:
                self._add(item, f"{path}::{item['name']}")
                continue
            target = self._index.get(str(use["id"]))
            is_local = target is not None and target["crate_id"] == 0
            if is_local and use["is_glob"]:
                self._add_contents(target["inner"]["module"], path)
            elif is_local:
                self._add(target, f"{path}::{use['name']}")
            elif use["is_glob"]:
                self.foreign.add(f"{path}::*")
            else:
                self.foreign.add(f"{path}::{use['name']}")
                self.paths.add(f"{path}::{use['name']}")

    def _named(self, keys: list[int], owner: str) -> set[str]:
        return {f"{owner}::{self._index[str(key)]['name']}" for key in keys if str(key) in self._index}
