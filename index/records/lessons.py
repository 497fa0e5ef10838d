"""A team's own answer as a record."""

from index.errors import InputError
from index.model.record import Message, Record, Solution
from index.text import boilerplate, patterns, templates
from index.text.fingerprints import derive_pattern, is_generic
from index.text.flat_text import FlatText

PATTERN_LIMIT = 1_000


def check_pattern(pattern: str, message: str, scope: str | None) -> None:
    """Refuse a pattern that would answer other failures too, or not this one."""
    if len(pattern) > PATTERN_LIMIT:
        raise InputError(f"The pattern is over the limit of {PATTERN_LIMIT:,} characters.")
    if scope is None and is_generic(derive_pattern(message)) and is_generic(pattern):
        raise InputError(
            "This pattern is too loose: any program can print it, and no file is known to tie it to. "
            "Teach the fix on a paste that shows where it failed, or that has words of your own program."
        )
    letters = boilerplate.letter_count(" ".join(templates.parse(pattern).literals))
    if letters < boilerplate.MIN_LETTERS or (scope is None and is_generic(pattern)):
        raise InputError(
            "This pattern is too loose: it would match other failures. Keep more of the message."
        )
    if patterns.match(Message(pattern), FlatText(message)) is None:
        raise InputError(
            "This pattern does not match the failure. Use its own words, with {} for what varies."
        )


def lesson_record(
    *, lesson_id: str, pattern: str, scope: str | None, message: str, answer: str, origin: str
) -> Record:
    return Record(
        id=lesson_id,
        source="team",
        title=derive_pattern(message).replace("{}", "…").replace("{{", "{").replace("}}", "}"),
        solutions=(Solution(answer),),
        scenarios=(answer,),
        messages=(Message(pattern),),
        scope=scope,
        origin=origin,
    )
