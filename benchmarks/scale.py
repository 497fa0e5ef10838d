"""100,000 more records, embedded by the real model, beside the guides and the catalog alone."""

import json
import random
import re
import shutil
import tempfile
import time
from pathlib import Path

from benchmarks.common import QUESTIONS, Row, exact_pastes, full_knowledge, medians
from index import Knowledge, indexing

SIZES = 10_000, 100_000


def write_records(path: Path, count: int, words: list[str]) -> None:
    """Made of the guides' own words, so that they compete with them."""
    rng = random.Random(0)
    with path.open("w") as file:
        for _ in range(count):
            before, after = " ".join(rng.choices(words, k=5)), " ".join(rng.choices(words, k=3))
            record = {"errorMessage": f"{before} {{}} {after}", "messagePattern": f"{before} (.+?) {after}"}
            print(json.dumps(record | {"solutions": ["Restart it."]}), file=file)


def grow(base: Knowledge, home: Path, count: int) -> tuple[Knowledge, float]:
    """A copy of `base` with more records, and the milliseconds that indexing took for each."""
    shutil.copytree(base.cache, home / "cache")
    words = re.findall(r"[a-z]{3,}", " ".join(record.cause for record in base.store.indexes().records))
    write_records(home / "records.jsonl", count, words)
    grown = Knowledge(home, model=base.embedder.name)
    grown.warm()
    start = time.perf_counter()
    indexing.remember(grown, [home / "records.jsonl"], [], None, [])
    indexing.index_records(grown)
    indexing.embed_records(grown)
    return grown, (time.perf_counter() - start) * 1_000 / count


def run() -> list[Row]:
    base = full_knowledge()
    base.warm()
    with tempfile.TemporaryDirectory() as folder:
        (_, small), (grown, large) = (grow(base, Path(folder, str(count)), count) for count in SIZES)
        measured = f"{large:.1f} ms a record, against {small:.1f} ms at {SIZES[0]:,}"
        rows = [("100,000 records, indexing", "linear: within 1.25 times", measured, large <= 1.25 * small)]
        for work, texts in {"a paste": exact_pastes(base), "a question": QUESTIONS}.items():
            before, after = medians(texts, base.diagnose, grown.diagnose, rounds=20)
            measured = f"{after / before:.2f} times ({after:.2f} ms against {before:.2f} ms)"
            rows.append((f"100,000 records, {work}", "2 times", measured, after <= 2 * before))
    return rows
