"""Fit a record's words to the user's values and release."""

import re
from collections.abc import Mapping

from index.model.record import Record, Solution
from index.versions import numbers

_VALUE_LIMIT = 120
_PLACEHOLDER = re.compile(r"\$\{(\w+)(?:([|?])((?:[^{}]|\{[^{}]*\})*))?\}")


def fill(text: str, values: Mapping[str, str]) -> str:
    """Replace `${name|other words}` and `${name? text}`, as docs/guides.md defines them."""

    def replacement(placeholder: re.Match[str]) -> str:
        name, mode, rest = placeholder.groups("")
        value = values.get(name)
        if mode == "?":
            return fill(rest, values) if value else ""
        if not value:
            return fill(rest, values) if mode == "|" else name
        if len(value) > _VALUE_LIMIT:
            return value[:_VALUE_LIMIT] + "…"
        return value

    return _PLACEHOLDER.sub(replacement, text)


def with_values(record: Record, text: str, values: Mapping[str, str]) -> str:
    """Only guides have placeholders: what others wrote stays as they wrote it."""
    return fill(text, values) if record.source == "guide" else text


def shown_solutions(record: Record, burn_version: str | None, matched: str | None) -> list[Solution]:
    """Those for the message or site that `matched`, and of them those for the user's release, if any is."""
    for_message = [each for each in record.solutions if matched is None or each.is_for(matched)]
    if burn_version is None:
        return for_message
    return [each for each in for_message if holds_for(each, burn_version)] or for_message


def solutions(
    record: Record, values: Mapping[str, str], burn_version: str | None, matched: str | None = None
) -> list[str]:
    """When the user's release is unknown, or none fits it, each says which releases it is for."""
    texts = []
    if record.fixed_in and not _is_mended(record, burn_version):
        texts.append(f"Upgrade: Burn {record.fixed_in} mends this bug.")
    for solution in shown_solutions(record, burn_version, matched):
        text = with_values(record, solution.text, values)
        if solution.burn and not (burn_version and holds_for(solution, burn_version)):
            text = f"{numbers.in_words(solution.burn)}: {text}"
        texts.append(text)
    return texts


def release_mismatch(record: Record, burn_version: str | None) -> str | None:
    """Why the record may not hold for the user's release."""
    if _is_mended(record, burn_version):
        return (
            f"Burn {record.fixed_in} mended this bug and you have {burn_version}, "
            "so yours may have another cause."
        )
    if burn_version and record.burn and not numbers.satisfies(burn_version, record.burn):
        return f"This advice is for {numbers.in_words(record.burn)}, and you have {burn_version}."
    return None


def holds_for(solution: Solution, burn_version: str) -> bool:
    return solution.burn is None or numbers.satisfies(burn_version, solution.burn)


def _is_mended(record: Record, burn_version: str | None) -> bool:
    if not burn_version or not record.fixed_in:
        return False
    return numbers.order(burn_version) >= numbers.order(record.fixed_in)
