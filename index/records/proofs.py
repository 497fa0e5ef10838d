"""A guide's proof as a file: its hash, the releases that it passed on, and the lines that a reply shows."""

import difflib
import hashlib
import re
import textwrap
from importlib.resources import files
from pathlib import Path

import msgspec

DATA = Path(str(files("data")))
PROJECT = DATA / "proofs"
VERIFIED = DATA / "verified.json"
_EXAMPLE_LINES = 10
_DIFF_HEADER_LINES = 3
_USUAL_OPENING = "  let device = Device::flex();"


class Pass(msgspec.Struct, frozen=True, order=True):
    guide: str
    burn: str
    proof: str


def proof_path(guide: str) -> Path:
    return PROJECT / "guides" / f"{guide}.rs"


def digest(proof: str) -> str:
    return hashlib.sha256(proof.encode()).hexdigest()[:16]


def read_passes() -> list[Pass]:
    return msgspec.json.decode(VERIFIED.read_bytes(), type=list[Pass])


def difference(proof: str) -> str:
    """The lines of `before` and `after` that differ, marked - and +, with some context."""
    for context in (2, 1):
        diff = difflib.unified_diff(_body(proof, "before"), _body(proof, "after"), n=context, lineterm="")
        lines = [_shown(line) for line in list(diff)[_DIFF_HEADER_LINES:]]
        lines = [line for line in lines if line != _USUAL_OPENING]
        if len(lines) <= _EXAMPLE_LINES:
            break
    return "\n".join(lines)


def _shown(diff_line: str) -> str:
    mark, code = diff_line[0], diff_line[1:]
    return "  ..." if mark == "@" else f"{mark} {code}".rstrip()


def _body(proof: str, name: str) -> list[str]:
    body = re.search(rf"^pub fn {name}\(\) \{{\n(.*?)^(?:\}}|\s*// Check)", proof, re.MULTILINE | re.DOTALL)
    if body is None:
        raise ValueError(f"its proof has no `pub fn {name}()`")
    return textwrap.dedent(body[1]).rstrip().split("\n")
