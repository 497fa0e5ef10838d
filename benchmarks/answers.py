"""How often the questions in questions.toml get their guide. `python -m benchmarks.answers` lists misses."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from benchmarks.common import Row
from bot.settings import Settings, load
from index import Knowledge

HALVES = ("tuning", "held-out")


class Outcome(NamedTuple):
    kind: str
    text: str
    wanted: list[str]
    given: list[str]

    def is_right(self, within: int = 3) -> bool:
        if self.kind == "unrelated":
            return not self.given
        return not set(self.wanted).isdisjoint(self.given[:within])


def questions(half: str) -> list[tuple[str, str, list[str]]]:
    kinds = tomllib.loads(Path(__file__).with_name("questions.toml").read_text("utf-8"))[half]
    return [(kind, text, wanted) for kind, labels in kinds.items() for text, wanted in labels.items()]


def stale_ids(knowledge: Knowledge) -> list[str]:
    labelled = {guide for half in HALVES for _, _, wanted in questions(half) for guide in wanted}
    return sorted(labelled - {record.id for record in knowledge.store.indexes().records})


def ask(knowledge: Knowledge, half: str) -> list[Outcome]:
    return [
        Outcome(kind, text, wanted, [f.id for f in knowledge.diagnose(text).findings if f.id and f.solutions])
        for kind, text, wanted in questions(half)
    ]


def accuracy(half: str, outcomes: list[Outcome]) -> list[Row]:
    real = [each for each in outcomes if each.kind != "unrelated"]
    unrelated = [each for each in outcomes if each.kind == "unrelated"]
    measures = [
        ("right guide first", 0.7, [each.is_right(within=1) for each in real]),
        ("right guide in the first three", 0.85, [each.is_right() for each in real]),
        ("unrelated text left unanswered", 0.8, [each.is_right() for each in unrelated]),
    ]
    return [
        (
            f"Questions, {half}: {name}",
            f"{target:.0%}",
            f"{sum(hits) / len(hits):.0%} ({sum(hits)} of {len(hits)})",
            sum(hits) >= target * len(hits),
        )
        for name, target, hits in measures
    ]


def run() -> list[Row]:
    knowledge = load(Settings).knowledge()
    return [row for half in HALVES for row in accuracy(half, ask(knowledge, half))]


if __name__ == "__main__":
    # The held-out half's misses stay unseen, so that nobody writes for them.
    for each in ask(load(Settings).knowledge(), "tuning"):
        if not each.is_right():
            print(f"{each.text!r}\n    wanted {each.wanted}, given {each.given}")
