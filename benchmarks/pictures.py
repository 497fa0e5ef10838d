"""Whether a screenshot gets the same answer as its text. `python -m benchmarks.pictures` lists misses.

The failures are the real ones in mistakes.jsonl, or those of the file that CASES names. SEED draws other
pictures, and PICTURES says how many. ENGINE=rapidocr measures that engine in place of Tesseract, after
`pip install rapidocr`.
"""

import os
import random
import statistics
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import msgspec

from benchmarks.common import Row, full_knowledge
from benchmarks.screenshots import Look, random_look, screenshot
from index import Finding, Knowledge
from index.diagnosis import to_diagnosis
from index.model.answer import IDENTIFIED
from index.model.request import Project, Request, Turn
from index.reading import pictures
from index.reading.pictures import ink, misreadings
from index.text.redaction import redact

TARGET = 0.9
PICTURES = int(os.environ.get("PICTURES", "60"))
_SCREEN_LINES = 40


class Sample(msgspec.Struct, frozen=True):
    id: str
    kind: str

    text: str
    burn: str | None = None


class Outcome(NamedTuple):
    sample: Sample
    look: Look
    expected: Finding
    found: Finding | None
    cpu_seconds: float

    @property
    def is_same(self) -> bool:
        return self.found is not None and _advice(self.found) == _advice(self.expected)

    @property
    def is_wrong(self) -> bool:
        """It is sure of other advice than the text gets."""
        return self.found is not None and self.found.tier in IDENTIFIED and not self.is_same


def _advice(finding: Finding) -> object:
    """The catalog's answers have no id."""
    return finding.source, finding.id or finding.templates


def first_finding(knowledge: Knowledge, text: str, burn: str | None, *, has_picture: bool) -> Finding | None:
    turn = Turn(attachments=(redact(text),), has_picture=has_picture)
    request = Request(turns=(turn,), project=Project(burn=burn))
    return next(iter(to_diagnosis(knowledge.answer(request)).findings), None)


def identified(knowledge: Knowledge) -> Iterator[tuple[Sample, Finding]]:
    """The failures that are identified as text, each cut to one screen."""
    path = Path(os.environ.get("CASES", Path(__file__).with_name("mistakes.jsonl")))
    for whole in msgspec.json.Decoder(Sample).decode_lines(path.read_bytes()):
        if whole.kind == "question":
            continue
        sample = msgspec.structs.replace(whole, text="\n".join(whole.text.splitlines()[:_SCREEN_LINES]))
        finding = first_finding(knowledge, sample.text, sample.burn, has_picture=False)
        if finding and finding.tier in IDENTIFIED:
            yield sample, finding


def rapidocr() -> Callable[[bytes], str]:
    """It gets the same prepared picture as Tesseract, and the same repairs."""
    from rapidocr import RapidOCR

    threads = "EngineConfig.onnxruntime.intra_op_num_threads"
    engine = RapidOCR(params={"Global.use_cls": False, "Global.log_level": "error", threads: 1})

    def read(picture: bytes) -> str:
        result = engine(ink.black_on_white(picture).convert("RGB"))
        if not result.txts:
            return ""
        lines: list[list[tuple[float, str]]] = []
        bottom = -1
        for box, words in zip(result.boxes, result.txts, strict=True):
            if box[:, 1].mean() > bottom:
                lines.append([])
                bottom = box[:, 1].max()
            lines[-1].append((box[0, 0], words))
        return misreadings.mend("\n".join(" ".join(words for _, words in sorted(line)) for line in lines))

    return read


def tesseract(picture: bytes) -> str:
    return pictures.read([picture])


def read_all() -> Iterator[Outcome]:
    knowledge = full_knowledge()
    read = rapidocr() if os.environ.get("ENGINE") == "rapidocr" else tesseract
    chance = random.Random(int(os.environ.get("SEED", "0")))
    for sample, expected in islice(cycle(identified(knowledge)), PICTURES):
        look = random_look(chance)
        picture = screenshot(sample.text, look)
        start = sum(os.times()[:4])
        text = read(picture)
        seconds = sum(os.times()[:4]) - start
        found = first_finding(knowledge, text, sample.burn, has_picture=True)
        yield Outcome(sample, look, expected, found, seconds)


def rows(outcomes: list[Outcome]) -> list[Row]:
    total = len(outcomes)
    same = [each for each in outcomes if each.is_same]
    wrong = sum(each.is_wrong for each in outcomes)
    guesses = sum(each.found.tier == "similar" for each in same if each.found)
    seconds = statistics.median(each.cpu_seconds for each in outcomes)
    measured = f"{len(same) / total:.0%} ({len(same)} of {total}, {guesses} as a guess)"
    measured += f", in {seconds:.1f} s of CPU each"
    return [
        ("Pictures: the text's answer", f"{TARGET:.0%}", measured, len(same) >= TARGET * total),
        ("Pictures: a wrong exact match", "none", f"{wrong} of {total}", wrong == 0),
    ]


def run() -> list[Row]:
    return rows(list(read_all()))


if __name__ == "__main__":
    outcomes = []
    for each in read_all():
        outcomes.append(each)
        if not each.is_same or each.found.title != each.expected.title:
            given = each.found and f"{each.found.tier} {each.found.id}: {each.found.title}"
            print(f"{len(outcomes)}. {each.sample.id}, {each.look.theme.name}: {given}", flush=True)
            print(f"    as text, {each.expected.id}: {each.expected.title}")
    print(*rows(outcomes), sep="\n")
