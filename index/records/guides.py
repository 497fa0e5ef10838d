"""Read the guides in `data/`. docs/guides.md describes the format."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from index.model.record import Message, Record, SiteRule, Solution
from index.records import proofs
from index.versions import numbers

FOLDER = proofs.DATA / "guides"


class _Guide(msgspec.Struct, forbid_unknown_fields=True):
    title: str
    cause: str
    solutions: list[str | Solution]
    scenarios: tuple[str, ...] = ()
    prevention: tuple[str, ...] = ()
    messages: tuple[str, ...] = ()
    foreign_messages: tuple[str, ...] = ()
    sites: tuple[SiteRule, ...] = ()
    crates: tuple[str, ...] = ()
    wrapper: bool = False
    burn: str | None = None
    fixed_in: str | None = None
    validation: str | None = None
    references: tuple[str, ...] = ()


def read_guides() -> Iterator[Record | str]:
    """Each guide, or a sentence on why it could not be read."""
    passes = proofs.read_passes()
    for path in sorted(FOLDER.glob("*.toml")):
        try:
            yield read_guide(path, passes)
        except (msgspec.DecodeError, ValueError) as error:
            yield f"{path}: {error}"


def read_guide(path: Path, passes: list[proofs.Pass]) -> Record:
    fields = msgspec.structs.asdict(msgspec.toml.decode(path.read_text("utf-8-sig"), type=_Guide))
    solutions = tuple(Solution(each) if isinstance(each, str) else each for each in fields.pop("solutions"))
    for requirement in filter(None, [fields["burn"], *(solution.burn for solution in solutions)]):
        numbers.bounds(requirement)
    messages = [Message(text) for text in fields.pop("messages")]
    messages += [Message(text, foreign=True) for text in fields.pop("foreign_messages")]
    if (proof_path := proofs.proof_path(path.stem)).exists():
        proof = proof_path.read_text("utf-8")
        current = (path.stem, proofs.digest(proof))
        fields["verified"] = tuple(each.burn for each in passes if (each.guide, each.proof) == current)
        fields["example"] = proofs.difference(proof) if fields["verified"] else None
    return Record(id=path.stem, source="guide", solutions=solutions, messages=tuple(messages), **fields)
