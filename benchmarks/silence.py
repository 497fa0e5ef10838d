"""How often a failure or remark that is not about Burn would get a reply unprompted."""

import tomllib
from pathlib import Path

from benchmarks.common import Row, full_knowledge


def run() -> list[Row]:
    knowledge = full_knowledge()
    texts = tomllib.loads(Path(__file__).with_name("unrelated.toml").read_text("utf-8"))["texts"]
    spoken = sum(knowledge.diagnose(text, asked=False).speak for text in texts)
    return [
        ("Unrelated pastes that get a reply unprompted", "none", f"{spoken} of {len(texts)}", spoken == 0)
    ]
