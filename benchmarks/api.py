"""The API as read from source against rustdoc's, and the time that `burnerr api` takes.

rustdoc needs a build of each release, which takes minutes. RUSTDOC_BUILDS may name a folder to keep them in.
Each path that was missed or invented goes to standard error.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks import rustdoc
from benchmarks.common import BURNERR, Row
from index.catalog.api.exports import read_release
from index.catalog.api.paths import crate_of
from index.model.api import Item

RELEASES = ("0.21.0", "0.22.1")
NAMES = ("burn::nn::Linear", "Tensor::matmul", "new", "Tensor::matmull", "no_such_layer")


def run() -> list[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        builds = Path(os.environ.get("RUSTDOC_BUILDS", scratch))
        rows = [row for release in RELEASES for row in _compare(release, builds / release)]
    slowest = max(statistics.median(_seconds(name) for _ in range(5)) for name in NAMES)
    return [*rows, ("`burnerr api`, the slowest of five names", "0.5 s", f"{slowest:.2f} s", slowest < 0.5)]


def _compare(release: str, project: Path) -> Iterator[Row]:
    features = rustdoc.document(release, project)
    items = read_release(release, offline=False)
    for crate in rustdoc.CRATES:
        documented = rustdoc.Documented(project, crate)
        read = set(_paths_read(items, documented, features))
        missed = documented.paths - read
        invented = read - documented.paths - documented.implemented
        for fault, paths in (("missed", missed), ("invented", invented)):
            for path in sorted(paths):
                print(release, fault, path, file=sys.stderr)
        found_share, invented_share = 1 - len(missed) / len(documented.paths), len(invented) / len(read)
        yield (
            f"The API of {crate} {release}, {len(documented.paths):,} paths",
            "98% found, under 2% invented",
            f"{found_share:.1%} found, {invented_share:.1%} invented",
            found_share >= 0.98 and invented_share < 0.02,
        )


def _paths_read(
    items: list[Item], documented: rustdoc.Documented, features: dict[str, set[str]]
) -> Iterator[str]:
    """Those that the build's features allow, so a feature that was misread counts as a fault too."""
    members = defaultdict(list)
    for item in items:
        if item.owner and set(item.features) <= features.get(crate_of(item.path), set()):
            members[item.owner].append(item.name)
    for item in items:
        for path, needed in item.routes:
            if crate_of(path) != documented.name or not set(needed) <= features[documented.name]:
                continue
            if path in documented.foreign and path not in documented.owners:
                yield path
            elif not _is_beyond_rustdoc(item, path, documented):
                yield path
                yield from (f"{path}::{name}" for name in members[item.path])


def _is_beyond_rustdoc(item: Item, path: str, documented: rustdoc.Documented) -> bool:
    """It is inside another crate's item, or it is a lower crate's and came through a glob."""
    is_lower = any(crate_of(route) in ("burn_std", "burn_backend") for route, _ in item.routes)
    while path not in documented.paths:
        path = path.rpartition("::")[0]
        if path in documented.foreign or (is_lower and f"{path}::*" in documented.foreign):
            return True
    return False


def _seconds(name: str) -> float:
    start = time.perf_counter()
    if subprocess.run([BURNERR, "api", name], stdout=subprocess.DEVNULL, check=False).returncode > 1:
        sys.exit(f"`burnerr api {name}` failed.")
    return time.perf_counter() - start
