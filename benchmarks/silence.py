"""How often a failure or remark that is not about Burn would get a reply unprompted."""

import tomllib
from pathlib import Path

from benchmarks.common import Row, full_knowledge
from index import Knowledge
from index.model.request import Project, Request, Turn
from index.versions import releases


def run() -> list[Row]:
    knowledge = full_knowledge()
    texts = tomllib.loads(Path(__file__).with_name("unrelated.toml").read_text("utf-8"))["texts"]
    # In a channel whose release is set, a paste counts if it gets a reply on any release.
    settings: dict[str, list[str | None]] = {
        "": [None],
        ", with a release set": list(releases.newest_first()),
    }
    rows = []
    for where, versions in settings.items():
        spoken = sum(any(_speaks(knowledge, text, version) for version in versions) for text in texts)
        title = f"Unrelated pastes that get a reply unprompted{where}"
        rows.append((title, "none", f"{spoken} of {len(texts)}", spoken == 0))
    return rows


def _speaks(knowledge: Knowledge, text: str, version: str | None) -> bool:
    return knowledge.answer(Request(turns=(Turn(text),), project=Project(burn=version), asked=False)).speak
