"""Match one template against one text, on word boundaries and with whole values."""

import os
import re
from functools import lru_cache
from typing import Any, NamedTuple

import re2

from index.model.record import Message
from index.text import boilerplate, templates
from index.text.flat_text import FlatText
from index.text.templates import Template
from index.text.values import value_end, value_start

# A message that was cut short still counts when this many letters of it are there.
CUT_SHORT_MINIMUM = 24
# Brackets are taken whole where they can be, so that "[2, 3], [4]" is not split inside the first.
_VALUE = r"((?s:\[[^\]]*\]|\([^)]*\)|\{[^}]*\}|.)+?|)"
# How a text ends where someone cut it: at the end of a line, or with an ellipsis.
_CUT = re.compile(r"""[ .…"')]{0,8}(?:\n|$)| ?(?:…|\.\.\.|\[\.\.\.\])""")
_WRAPPED_WORD = re.compile(r"\S*[^\s,:]\n\S+")
_WORD_CHARACTER = re.compile(r"\w", re.ASCII)


class TemplateMatch(NamedTuple):
    """Where a template fits a flat text."""

    start: int
    end: int
    literal_spans: list[tuple[int, int]]
    # The template's own words as the text has them, without boilerplate, and how many letters they hold.
    literal: str
    literal_letters: int
    captures: list[str]
    cut_short: bool = False

    def overlaps(self, other: "TemplateMatch") -> bool:
        """Whether both claim the same words. A shared bracket or space does not count."""
        return any(
            min(end, other_end) - max(start, other_start) > 2
            for start, end in self.literal_spans
            for other_start, other_end in other.literal_spans
        )


class _Compiled(NamedTuple):
    regex: Any
    # A value at either end has no literal to stop it, so it is left out of the regex and found afterwards.
    starts_with_value: bool
    ends_with_value: bool


def match(message: Message, text: FlatText) -> TemplateMatch | None:
    if message.regex:
        found = _compile_regex(message.regex).search(text.flat)
        return _from_regex_match(text, found) if found else None
    template = templates.parse(message.text)
    could_fit = all(literal in text.squeezed for literal in _squeezed_literals(template))
    if could_fit and (whole := _match(template, text)):
        return whole
    beginning = _cut_short(template, text)
    partial = _match(beginning, text) if beginning else None
    if partial is None or partial.literal_letters < CUT_SHORT_MINIMUM:
        return None
    return partial._replace(cut_short=True)


@lru_cache(maxsize=20_000)
def _squeezed_literals(template: Template) -> list[str]:
    return [templates.squeeze(literal) for literal in _trimmed_literals(template)]


def _is_punctuation(literal: str) -> bool:
    return not any(map(str.isalnum, literal))


def _trimmed_literals(template: Template) -> list[str]:
    """The literals without the punctuation at either end, which a quotation often leaves out."""
    literals = list(template.literals)
    if len(literals) > 1 and _is_punctuation(literals[0]):
        literals = literals[1:]
    if len(literals) > 1 and _is_punctuation(literals[-1]):
        return literals[:-1]
    return [*literals[:-1], literals[-1].rstrip(".!: ") or literals[-1]]


@lru_cache(maxsize=4_096)
def _compile(template: Template) -> _Compiled | None:
    literals = _trimmed_literals(template)
    if not any(literals):
        return None
    whole = template.literals
    starts_with_value = len(whole) > 1 and _is_punctuation(whole[0])
    rest = whole[1:] if starts_with_value else whole
    ends_with_value = len(rest) > 1 and _is_punctuation(rest[-1])

    pattern = _VALUE.join(map(_literal_pattern, literals))
    if not starts_with_value and _WORD_CHARACTER.match(literals[0]):
        pattern = rf"\b{pattern}"
    if not ends_with_value and _WORD_CHARACTER.match(literals[-1][-1:]):
        pattern = rf"{pattern}\b"
    return _Compiled(re2.compile(pattern.encode()), starts_with_value, ends_with_value)


def _literal_pattern(literal: str) -> str:
    """A terminal may have wrapped the text at any character."""
    characters = literal.encode("ascii", "replace").decode()
    return r"\n?".join(r"\s" if character == " " else re2.escape(character) for character in characters)


@lru_cache(maxsize=4_096)
def _compile_regex(regex: str) -> Any:
    pattern = f"(?m:{regex})"
    if re.search(r"^\w", regex):
        pattern = rf"\b{pattern}"
    if re.search(r"(?<!\\)\w$", regex):
        pattern = rf"{pattern}\b"
    return re2.compile(pattern)


def _match(template: Template, text: FlatText) -> TemplateMatch | None:
    compiled = _compile(template)
    if compiled is None or (found := compiled.regex.search(text.ascii)) is None:
        return None
    inner = _from_regex_match(text, found)
    start, end, captures = inner.start, inner.end, inner.captures
    if compiled.starts_with_value:
        opening = template.literals[0]
        start = value_start(text, inner.start, opening)
        captures = [text.flat[start : inner.start].removeprefix(opening).strip(), *captures]
    if compiled.ends_with_value:
        closing = template.literals[-1].strip(" .!") or template.literals[-1].strip()
        end = value_end(text, inner.end, closing)
        captures = [*captures, _on_one_line(text.flat[inner.end : end].strip())]
        if text.flat.startswith(closing, end):
            end += len(closing)
    return inner._replace(start=start, end=end, captures=captures)


def _from_regex_match(text: FlatText, found: Any) -> TemplateMatch:
    first, last = found.span()
    groups = [found.span(number) for number in range(1, found.re.groups + 1)]
    spans, position = [], first
    for start, end in groups:
        if start >= position:
            spans.append((position, start))
            position = end
    spans.append((position, last))
    literal = " ".join(text.masked[start:end] for start, end in spans)
    captures = [_on_one_line(text.flat[start:end]) for start, end in groups]
    return TemplateMatch(first, last, spans, literal, boilerplate.letter_count(literal), captures)


def _on_one_line(value: str) -> str:
    """A line break is more often inside a name or a number than between the only two words of a value."""
    if _WRAPPED_WORD.fullmatch(value):
        return value.replace("\n", "")
    return " ".join(value.split())


def _goes_on(literal: str, text: str) -> bool:
    """The text follows the literal on its next line, so it was wrapped there, and not cut."""
    expected = templates.squeeze(literal)[:3]
    return bool(expected) and templates.squeeze(text).startswith(expected)


def _cut_short(template: Template, text: FlatText) -> Template | None:
    """The start of the template, if the text follows it that far and then stops."""
    line, position = text.flat.replace("\n", " "), 0
    for number, literal in enumerate(template.literals):
        if (found := line.find(literal, position)) >= 0:
            position = found + len(literal)
            continue
        if (found := line.find(literal[:8], position)) < 0:
            return None
        kept = os.path.commonprefix([literal, line[found : found + len(literal)]]).rstrip()  # noqa: RUF071
        cut = found + len(kept)
        if not _CUT.match(text.flat, cut) or _goes_on(literal[len(kept) :], text.flat[cut : cut + 20]):
            return None
        return Template((*template.literals[:number], kept), template.names[:number])
    return None
