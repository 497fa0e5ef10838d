"""Check what a proof says of itself and of its guide. None of this needs a build."""

import msgspec

from index.model.record import Record, Solution
from index.records import guides, proofs, tailoring
from index.records.proofs import ProofFile
from index.versions import numbers

HOW_TO_LINES = 20


class ProofError(Exception):
    """A proof does not hold."""


def claims(proof: ProofFile, release: str) -> bool:
    """One with a faulty header claims every release, so that its fault is reported."""
    try:
        return numbers.satisfies(release, proof.claim().burn)
    except ValueError:
        return True


def backend(proof: ProofFile) -> str | None:
    """The GPU backend that it needs, if its header is sound and names one."""
    try:
        return proof.claim().backend
    except ValueError:
        return None


def check_claim(proof: ProofFile, release: str) -> tuple[Record, Solution]:
    """Its guide, and the solution that it applies."""
    try:
        number = proof.claim().solution
        _check_form(proof)
        guide = guides.read_guide(guides.FOLDER / f"{proof.guide}.toml", [])
    except FileNotFoundError as error:
        raise ProofError(f"there is no guide {proof.guide}") from error
    except (msgspec.DecodeError, ValueError) as error:
        raise ProofError(str(error)) from error
    if not 1 <= number <= len(guide.solutions):
        raise ProofError(f"the guide has no solution {number}")
    solution = guide.solutions[number - 1]
    if not tailoring.holds_for(solution, release):
        raise ProofError(f"solution {number} is for Burn {solution.burn}")
    if mismatch := tailoring.release_mismatch(guide, release):
        raise ProofError(f"the guide is not for this release: {mismatch}")
    return guide, solution


def _check_form(proof: ProofFile) -> None:
    if "assert" not in proof.source.partition("// Check")[2]:
        raise ValueError("`after` must end with `// Check` and an assertion")
    example = proof.example()
    if not example and not proof.script:
        raise ValueError("it has no code to show: `after` is empty, or the same as `before`")
    limit = proofs.DIFF_LINES if proof.has_before else HOW_TO_LINES
    if example and len(example.splitlines()) > limit:
        raise ValueError(f"a reply would show more than {limit} lines:\n{example}")
