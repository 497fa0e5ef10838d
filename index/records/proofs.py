"""A guide's proof as a file: what it claims, its hash, and the lines that a reply shows."""

import difflib
import hashlib
import re
import textwrap
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Literal

import msgspec

from index.versions import numbers

DATA = Path(str(files("data")))
PROJECT = DATA / "proofs"
VERIFIED = DATA / "verified.json"
DIFF_LINES = 10
_DIFF_HEADER_LINES = 3
_USUAL_OPENINGS = ("  let device = Device::flex();", "  let device = Default::default();")
_HEADER_LINE = re.compile(r"^//! *(\w+): *(.*?) *$", re.MULTILINE)


class Pass(msgspec.Struct, frozen=True, order=True, omit_defaults=True):
    """A line of verified.json: one proof held on one release."""

    guide: str
    file: str
    burn: str
    # Hashes: of the proof with its script, and of the solution's text.
    proof: str
    solution: str
    # The guide's message or site that `before` raised. A how-to has none.
    raised: str = ""


class Claim(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A proof's header: the releases that it holds on, and the solution that it applies, counted from 1."""

    burn: str
    solution: int = 1
    # A GPU backend that it needs. It is then built against a manifest of that name.
    backend: Literal["wgpu"] | None = None


class ProofFile(msgspec.Struct, frozen=True):
    name: str
    source: str
    # Python that writes the proof's input files.
    script: str = ""

    @property
    def guide(self) -> str:
        return guide_of(self.name)

    @property
    def digest(self) -> str:
        return digest(self.source + self.script)

    @property
    def has_before(self) -> bool:
        return "pub fn before(" in self.source

    @property
    def is_compile_error(self) -> bool:
        return 'feature = "broken"' in self.source

    def claim(self) -> Claim:
        try:
            claim = msgspec.convert(dict(_HEADER_LINE.findall(self.source)), Claim, strict=False)
        except msgspec.ValidationError as error:
            raise ValueError(f"it needs a header such as `//! burn: >=0.19, <0.22`: {error}") from error
        numbers.bounds(claim.burn)
        return claim

    def example(self) -> str | None:
        """What `after` changes, or all of it for a how-to. None if only the input files differ."""
        after = _body(self.source, "after")
        if not self.has_before:
            return "\n".join(after)
        return _difference(_body(self.source, "before"), after) or None


def guide_of(file_name: str) -> str:
    """A proof is ID.rs or ID.LABEL.rs."""
    return file_name.partition(".")[0]


def read_proof(path: Path) -> ProofFile:
    script = path.with_suffix(".py")
    if script.exists():
        return ProofFile(path.name, path.read_text("utf-8"), script.read_text("utf-8"))
    return ProofFile(path.name, path.read_text("utf-8"))


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def read_passes(record: Path) -> list[Pass]:
    return msgspec.json.decode(record.read_bytes(), type=list[Pass])


def releases(project: Path) -> list[str]:
    """Those that proofs run on, oldest first."""
    return sorted((path.parent.name for path in project.glob("releases/*/Cargo.toml")), key=numbers.order)


@cache
def newest_release() -> str:
    return releases(PROJECT)[-1]


def _difference(before: list[str], after: list[str]) -> str:
    """The lines that differ, marked - and +, with some context."""
    for context in (2, 1):
        diff = difflib.unified_diff(before, after, n=context, lineterm="")
        lines = [_shown(line) for line in list(diff)[_DIFF_HEADER_LINES:]]
        lines = [line for line in lines if line not in _USUAL_OPENINGS]
        if len(lines) <= DIFF_LINES:
            break
    return "\n".join(lines)


def _shown(diff_line: str) -> str:
    mark, code = diff_line[0], diff_line[1:]
    return "  ..." if mark == "@" else f"{mark} {code}".rstrip()


def _body(source: str, name: str) -> list[str]:
    body = re.search(rf"^pub fn {name}\(\) \{{\n(.*?)^(?:\}}|\s*// Check)", source, re.MULTILINE | re.DOTALL)
    if body is None:
        raise ValueError(f"it needs `pub fn {name}() {{` on a line of its own")
    return textwrap.dedent(body[1]).rstrip().split("\n")
