"""Whether answers suit the user's release of Burn. `python -m benchmarks.mistakes` lists misses.

The cases in mistakes.jsonl are model-written and model-labelled, so a label can be wrong. The output is real:
each program was compiled against its release, and run if it compiled. Only paths were changed, and long
output was cut after a whole error.
"""

import re
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from benchmarks.common import Row, full_knowledge
from index import Knowledge
from index.diagnosis import to_diagnosis
from index.model.request import Project, Request, Turn

TARGET = 0.65


class Mistake(msgspec.Struct, frozen=True):
    id: str
    kind: Literal["compile", "panic", "question"]
    burn: str
    text: str
    # A pattern for the real fix. It is mostly prose, so letter case is ignored.
    advice: str
    # A pattern for API that the release lacks. It is code, so letter case counts.
    avoid: str


class Outcome(NamedTuple):
    """How the first finding did. `stale` holds the API that it names and that the release lacks."""

    mistake: Mistake
    title: str
    stale: list[str]
    is_illustrated: bool
    is_solved: bool


def mistakes() -> list[Mistake]:
    lines = Path(__file__).with_name("mistakes.jsonl").read_bytes()
    return msgspec.json.Decoder(Mistake).decode_lines(lines)


def ask(knowledge: Knowledge, mistake: Mistake) -> Outcome:
    request = Request(turns=(Turn(mistake.text),), project=Project(burn=mistake.burn))
    findings = to_diagnosis(knowledge.answer(request)).findings
    if not findings:
        return Outcome(mistake, "no finding", stale=[], is_illustrated=False, is_solved=False)
    first = findings[0]
    opening = "\n".join([first.title, first.cause or "", *first.solutions[:2]])
    whole = "\n".join([opening, *first.solutions[2:], first.example or ""])
    stale = sorted({match[0] for match in re.finditer(mistake.avoid, whole)})
    return Outcome(
        mistake,
        first.title,
        stale=stale,
        is_illustrated=bool(first.example) and not stale,
        is_solved=bool(re.search(mistake.advice, opening, re.IGNORECASE)),
    )


def accuracy(outcomes: list[Outcome]) -> list[Row]:
    total = len(outcomes)
    stale = sum(bool(each.stale) for each in outcomes)
    rows = [("Mistakes: stale", "none", f"{stale} of {total}", stale == 0)]
    counts = {
        "illustrated": sum(each.is_illustrated for each in outcomes),
        "solved": sum(each.is_solved for each in outcomes),
    }
    for name, count in counts.items():
        measured = f"{count / total:.0%} ({count} of {total})"
        rows.append((f"Mistakes: {name}", f"{TARGET:.0%}", measured, count >= TARGET * total))
    return rows


def faults(outcome: Outcome) -> list[str]:
    found = []
    if outcome.stale:
        found.append(f"stale {outcome.stale}")
    elif not outcome.is_illustrated:
        found.append("no example")
    if not outcome.is_solved:
        found.append("not solved")
    return found


def ask_all() -> list[Outcome]:
    knowledge = full_knowledge()
    return [ask(knowledge, mistake) for mistake in mistakes()]


def run() -> list[Row]:
    return accuracy(ask_all())


if __name__ == "__main__":
    for each in ask_all():
        if missed := faults(each):
            print(f"{each.mistake.id} on {each.mistake.burn}: {', '.join(missed)}\n    given {each.title!r}")
