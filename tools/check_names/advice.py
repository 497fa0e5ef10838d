"""The code in a guide's advice, as a reader on one release is shown it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from index.model.record import Record
from index.records import tailoring, vouching

_CODE = re.compile(r"`([^`]+)`")
_SENTENCE = re.compile(r"(?:`[^`]*`|[^.?!]|[.?!](?! ))+[.?!]?")
_OTHERS = ("PyTorch's ", "NumPy's ", "ONNX's ", "Python's ", "Rust's ", "CubeCL's ")


class Snippet(NamedTuple):
    place: str
    code: str
    sentence: str


def snippets(guide: Record, release: str) -> Iterator[Snippet]:
    """Advice for another release is left out, because a reply says whom it is for."""
    if tailoring.release_mismatch(guide, release):
        return
    for place, text in _texts(guide, release):
        values = dict.fromkeys(re.findall(r"\$\{(\w+)", text), "_")
        for words in (tailoring.fill(text, {}), tailoring.fill(text, values)):
            yield from _in_prose(place, words)
    if validation := vouching.validation(guide, release):
        yield Snippet("validation", validation, "")


def _texts(guide: Record, release: str) -> Iterator[tuple[str, str]]:
    yield "title", guide.title
    yield "cause", guide.cause
    for number, solution in enumerate(guide.solutions, 1):
        if tailoring.holds_for(solution, release):
            yield f"solution {number}", solution.text
    for tip in guide.prevention:
        yield "prevention", tip


def _in_prose(place: str, text: str) -> Iterator[Snippet]:
    for sentence in _SENTENCE.findall(text):
        for code in _CODE.finditer(sentence):
            if not sentence[: code.start()].endswith(_OTHERS):
                yield Snippet(place, code[1], sentence)
