"""Secrets that show by the name before them, in the forms that `Debug`, serde, `tracing` and shells print."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import re2

from index.text.edited import Span
from index.text.flat_text import as_ascii
from index.text.literals import DOUBLE_QUOTES, QUOTES, literals_in, string_at

SECRET_NAME = (
    r"(?i:(?:pass(?:word|wd|phrase)|secret|credential|(?:db|database|pg|smtp|admin|user|root)[_-]?(?:pass|pwd)"
    r"|(?:api|access|account|secret|private|signing|encryption|master|license)[_-]?key(?:_base)?)s?"
    r"|(?:access|api|auth|bearer|bot|job|private|refresh|secret|session|registry|deploy|hub"
    r"|circle|github|gitlab|slack|hf)[_-]?token)"
)
_VARIABLE = r"\bTOKEN|[A-Z0-9]_(?:TOKEN|KEY|PAT|PASS|AUTH)"
# These are also a language model's words, or prose, so their value must look like a secret too.
_VAGUE_NAME = r"(?i:token|authorization|\bpass|\bpwd)"
_LOOKS_SECRET = re.compile(r"[\w.~+/=-]{24,}|(?i:basic|bearer|token) \S{8,}|(?=\S*\d)[A-Za-z][^\s<>]{7,}")
# Most such keys are a tensor's or a map's, so it takes more still.
_ANY_KEY = r"[a-z]_key"
_LOOKS_RANDOM = re.compile(r"(?=\S*\d)[A-Za-z0-9+/=-]{24,}")
_TENSOR_KEY = re.compile(r"[a-z]+\d{0,2}[a-z]?(?:[._]+(?:[a-z]+\d{0,2}[a-z]?|\d{1,3}))+")
_VOCABULARY = re.compile(r"(?i:(?<![a-z])(?:pad|[bes]os|eo[dt]|unk|sep|cls|mask|start|end|stop)_token)$")

_SEPARATOR = re.compile(
    rf"(?:\\*+[{QUOTES}][)\]]?)?[ \t]*+(?P<sign>=>|[:=])(?P<space>[ \t]*+)"
    rf"(?:\s++(?=\\*+[{DOUBLE_QUOTES}]|Some\())?"
    r"(?:invalid (?:type|value): [a-z ]{1,20}|unknown variant )?"  # serde's words, after the field's path
    r'|\\*+", (?=\\*+"[^"\n]{1,200}"\))'  # a pair
)
_DECLARED_TYPE = re.compile(r": (?:&(?:'static )?str|String)(?= = )")
_WRAPPER = re.compile(
    r"(?:(?:[A-Z]\w{0,60}+(?:<[\w:<>, ]{1,80}>)?(?:::\w{1,60}+){0,3})(?: (?=[{\[]))?)?[(\[{]"
)
_SECRET_TYPE = re.compile(
    r"(?<!\w)(?:Password|Passphrase|Secret|Credentials|(?:Api|Secret|Private)Key|[A-Z][a-z]+Token)$"
    r"|\.(?:with_|set_)?(?:password|api_key|secret|\w+_token)$"  # a builder's method
)
# It does not start with the rest of `==`, `::` or `=>`, nor with a Rust reference.
_BARE = re.compile(rf"[^\s{QUOTES}\\=:>&](?:[^\s{QUOTES}\\]|[{QUOTES}\\](?=\w))*+")
_NO_VALUE = re.compile(r"(?:None|null|true|false)(?![^\s,;)}\]\"\\`])|Some\(")
_RUST_TYPE = re.compile(
    r"(?:[a-z_]+::)*+(?:(?:[A-Z][a-z]+)++(?:[,;)<(`]|::| [={}])|(?:Secret)?String\b)"
    r"|\[?[uif](?:8|16|32|64|128)\b"
)
# After a colon or a spaced `=`, a short word with no digit is more often prose than a secret.
_LONG_OR_NUMBERED = re.compile(r"[^,;()<:]{7}|(?=[a-zA-Z]*\d)\w{4}")
_TRACING_LINE = re.compile(r"\b(?:TRACE|DEBUG|INFO|WARN|ERROR) \S+: [^\n\f]*\Z")
_REST_OF_FIELD = re.compile(rf"(?: (?![\w.]+=)[^\s{QUOTES}\\}}]++){{0,12}}")
# The groups of the pattern for names.
_TELLING, _IN_CAPITALS, _VAGUE, _KEY = 1, 2, 3, 4
_REACH = 300


def find(text: str) -> Iterator[Span]:
    names = list(_names().finditer(as_ascii(text)))

    def values_after(group: int) -> Iterator[Span]:
        return _values(text, [name for name in names if name[group]])

    yield from values_after(_TELLING)
    yield from (span for span in values_after(_IN_CAPITALS) if not _TENSOR_KEY.fullmatch(text, *span))
    for span in values_after(_VAGUE):
        if _LOOKS_SECRET.fullmatch(text, *span) and not _TENSOR_KEY.fullmatch(text, *span):
            yield span
    yield from (span for span in values_after(_KEY) if _LOOKS_RANDOM.fullmatch(text, *span))


def _values(text: str, names: list[Any]) -> Iterator[Span]:
    # No stretch is read twice in the same way, which keeps the time linear.
    value_end = wrapper_end = 0
    for name in names:
        start = _value_start(text, name)
        if start is None or start < value_end:
            continue
        if text.startswith('");', start):
            continue  # the name ends a prompt, and this quote closes it
        if string := string_at(text, start):
            contents, value_end = string
            if _is_value(text, start, contents):
                yield contents
            continue
        if wrapper := _WRAPPER.match(text, start):
            if start < wrapper_end:
                continue
            literals, wrapper_end = literals_in(text, wrapper.end() - 1)
            yield from literals
            # Otherwise it may be a password with brackets in it.
            if literals and not text[wrapper_end : wrapper_end + 1].isalnum():
                continue
        if bare := _bare_value(text, name.end(), start):
            value_end = bare[1]
            yield bare


@cache
def _names() -> Any:
    return re2.compile(rf"(?:({SECRET_NAME})|({_VARIABLE})|({_VAGUE_NAME})|({_ANY_KEY}))\b".encode())


def _value_start(text: str, name: Any) -> int | None:
    end: int = name.end()
    recent = max(0, end - 30)
    if not name[_TELLING] and _VOCABULARY.search(text, recent, end):
        return None
    if name[_TELLING] and text.startswith("(", end) and _SECRET_TYPE.search(text, recent, end):
        return end
    if name[_TELLING] and (declared := _DECLARED_TYPE.match(text, end)):
        end = declared.end()
    separator = _SEPARATOR.match(text, end)
    return separator.end() if separator else None


def _is_value(text: str, quote: int, contents: Span) -> bool:
    """The quote may instead close a prompt or a piece of code that ends with the name."""
    value = text[slice(*contents)]
    if text[quote] == "`" and (value.startswith(" ") or _RUST_TYPE.match(text, contents[0])):
        return False
    return bool(value.strip(" );,"))


def _bare_value(text: str, name_end: int, start: int) -> Span | None:
    separator = text[name_end:start]
    if not separator or _NO_VALUE.match(text, start):
        return None
    is_assignment = separator.lstrip(QUOTES) == "="
    if not is_assignment:
        is_spaced_or_json = separator[-1] in " \t" or separator[0] in '"\\'
        ahead = text[start : start + _REACH]
        if not is_spaced_or_json or _RUST_TYPE.match(ahead):
            return None
        word = _BARE.match(ahead)
        if word is None or not _LONG_OR_NUMBERED.match(word[0]):
            return None
    bare = _BARE.match(text, start)
    if bare is None:
        return None
    # `tracing` does not quote a value that it displays, so that reaches to the next field.
    is_field = is_assignment and _TRACING_LINE.search(text[max(0, start - _REACH) : start])
    if is_field and not bare[0].endswith(("}", "}:")) and (rest := _REST_OF_FIELD.match(text, bare.end())):
        return start, rest.end()
    return bare.span()
