"""Read the guides in `data/`. docs/guides.md describes the format."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import msgspec

from index.model.record import Message, Proof, Record, SiteRule, Solution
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
    mentions: tuple[str, ...] = ()


def read_guides() -> Iterator[Record | str]:
    """Each guide, or a sentence on why it could not be read."""
    passes = defaultdict(list)
    for each in proofs.read_passes(proofs.VERIFIED):
        passes[each.guide].append(each)
    for path in sorted(FOLDER.glob("*.toml")):
        try:
            yield read_guide(path, passes[path.stem])
        except (msgspec.DecodeError, ValueError) as error:
            yield f"{path}: {error}"


def read_guide(path: Path, passes: list[proofs.Pass]) -> Record:
    fields = msgspec.structs.asdict(_decode(path))
    del fields["mentions"]  # no answer needs them
    solutions = tuple(Solution(each) if isinstance(each, str) else each for each in fields.pop("solutions"))
    for requirement in filter(None, [fields["burn"], *(solution.burn for solution in solutions)]):
        numbers.bounds(requirement)
    messages = [Message(text) for text in fields.pop("messages")]
    messages += [Message(text, foreign=True) for text in fields.pop("foreign_messages")]
    _check_messages(solutions, [each.text for each in (*messages, *fields["sites"])])
    return Record(
        id=path.stem,
        source="guide",
        solutions=solutions,
        messages=tuple(messages),
        proofs=tuple(_current_proofs(passes, solutions)),
        **fields,
    )


def read_mentions(path: Path) -> tuple[str, ...]:
    """Code that the guide speaks of without advising it, which a release may therefore lack."""
    return _decode(path).mentions


def _decode(path: Path) -> _Guide:
    return msgspec.toml.decode(path.read_text("utf-8-sig"), type=_Guide)


def _check_messages(solutions: tuple[Solution, ...], messages: list[str]) -> None:
    for solution in solutions:
        for piece in solution.pieces:
            if not any(piece in message for message in messages):
                raise ValueError(f"a solution is for {piece!r}, which is in none of the guide's messages")
    for message in messages:
        if solutions and not any(solution.is_for(message) for solution in solutions):
            raise ValueError(f"no solution is for the message {message!r}")


def _current_proofs(passes: list[proofs.Pass], solutions: tuple[Solution, ...]) -> Iterator[Proof]:
    """A pass lapses when its proof or its solution's text changes."""
    positions = {proofs.digest(solution.text): position for position, solution in enumerate(solutions)}
    for name in sorted({each.file for each in passes}):
        path = proofs.PROJECT / "guides" / name
        if not path.exists():
            continue
        file = proofs.read_proof(path)
        current = [each for each in passes if (each.file, each.proof) == (name, file.digest)]
        if not current:
            continue
        example = file.example()
        for each in current:
            if each.solution in positions:
                yield Proof(each.burn, positions[each.solution], each.raised or None, example)
