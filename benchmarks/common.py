"""The inputs and the clock that the benchmarks share."""

import json
import os
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from benchmarks import pastes
from bot.settings import Settings, load
from index import Knowledge
from index.versions import releases

Row = tuple[str, str, str, bool]
BURNERR = str(Path(sys.executable).with_name("burnerr"))
SAMPLE = Path(__file__).parent.parent / "docs/sample-panic.txt"
QUESTIONS = [
    "why does my memory keep growing when I only run inference?",
    "how do I get a plain f32 out of a tensor",
    "loading pytorch weights says that keys are missing, but the layers have the same names",
    "wgpu can't find my gpu under wsl",
    "loss turns into NaN after a few hundred steps, what should I check first?",
]


def full_knowledge() -> Knowledge:
    knowledge = load(Settings).knowledge()
    if len(knowledge.store.catalog_db.stamps()) < len(releases.listed()):
        sys.exit("The benchmarks need the full catalog. Run `burnerr index` first.")
    return knowledge


def exact_pastes(knowledge: Knowledge) -> list[str]:
    """Those with an exact answer. CASES may name a file of {"text"} lines to use in place of our own."""
    texts = list(pastes.drawn(knowledge))
    if "CASES" in os.environ:
        texts = [json.loads(line)["text"] for line in Path(os.environ["CASES"]).read_text().splitlines()]
    return [text for text in texts if any(f.tier == "exact" for f in knowledge.diagnose(text).findings[:1])]


def medians(texts: Sequence[str], *works: Callable[[str], object], rounds: int) -> list[float]:
    """Each work's median milliseconds. They take turns, so that a busy moment slows all alike."""
    times: list[list[float]] = [[] for _ in works]
    for round_number in range(rounds + 1):
        for work, taken in zip(works, times, strict=True):
            for text in texts:
                start = time.perf_counter()
                work(text)
                if round_number > 0:  # the first round only warms up
                    taken.append((time.perf_counter() - start) * 1_000)
    return [statistics.median(taken) for taken in times]
