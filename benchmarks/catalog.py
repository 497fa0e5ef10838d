"""Cataloguing every listed crate from a warm Cargo cache, and `burnerr index` when nothing has changed."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.common import BURNERR, Row, full_knowledge
from index.versions import releases


def run() -> list[Row]:
    knowledge = full_knowledge()
    knowledge.warm()
    seconds = []
    with tempfile.TemporaryDirectory() as home:
        shutil.copytree(
            knowledge.cache, Path(home, "cache"), ignore=shutil.ignore_patterns("catalog*", "api*")
        )
        for _ in range(2):
            start = time.perf_counter()
            settings = {"BURNERR_HOME": home, "BURNERR_CACHE": ""}
            output = subprocess.check_output([BURNERR, "index"], env=os.environ | settings, text=True)
            seconds.append(time.perf_counter() - start)
            if f"holds {len(releases.listed())} crate" not in output:
                raise RuntimeError(output)
    return [
        (
            f"The full catalog, {len(releases.listed())} crate versions",
            "3 minutes",
            f"{seconds[0]:.0f} s",
            seconds[0] < 180,
        ),
        ("`burnerr index` with nothing changed", "2 s", f"{seconds[1]:.1f} s", seconds[1] < 2),
    ]
