"""Masks secrets in text before it is stored, logged or quoted.

A panic is full of things that look random (hashes in paths, commit ids) and of words such as "token" and
"key", so nothing is masked for its entropy: a secret needs a vendor's prefix or a telling name before it.

A colour code, an escape or a log's prefix can hide a secret until the text is cleaned. So secrets are looked
for in cleaned copies, and masked where they stand in the original, of which nothing else changes.
"""

import re
from collections.abc import Iterable, Iterator

from index.text import noise, secret_names, secret_shapes
from index.text.edited import Edited, Span

MASK = "[redacted]"

# A mask changes what its neighbours mean, so the result is searched again, but never endlessly.
_ROUNDS = 4
_CHARACTER_CODE = re.compile(r"\\(?<!\\\\)(\\*+)(?:u([0-9a-fA-F]{4})|u\{([0-9a-f]{1,4})\}|x(1b)|/)")
_ESCAPED_SPACE = re.compile(r"\\(?<!\\\\)\\*+[nrt]")
# What cleaning leaves, and the eye or a later step passes over.
_INVISIBLE = re.compile(r"[\u00ad\u200c-\u200f\u2060-\u2064]|\[(?:10\d)?m(?![a-z]*\])|`(?<=\w`)(?=\w)")


def redact(text: str) -> str:
    """Return the text with each secret replaced by a mask. Takes linear time, and is idempotent."""
    # A link keeps its markup if the secret is only a part of its address.
    text = noise.SLACK_LINK.sub(lambda link: _mask(link[0], secret_shapes.find(link[0])), text)
    for _ in range(_ROUNDS):
        masked = _mask(text, _secrets(text))
        if masked == text:
            break
        text = masked
    return text


def _secrets(text: str) -> Iterator[Span]:
    yield from secret_shapes.find(text)
    plain = _plain(Edited(text))
    for copy in dict.fromkeys([plain, noise.without_layout(plain)]):
        spans = list(secret_names.find(copy.text))
        if copy.text != text:
            spans += secret_shapes.find(copy.text)
        for start, end in spans:
            if copy.text[start:end] not in ("", MASK):
                yield copy.original_span(start, end)


def _plain(text: Edited) -> Edited:
    plain = noise.without_markup(text.sub(_CHARACTER_CODE, _decode))
    if plain is not text:  # a log line may hold another, and a CI log is cleaned twice
        plain = noise.without_markup(plain.sub(_CHARACTER_CODE, _decode))
    # A form feed is white space, but unlike a real line break it does not end a string.
    return plain.without(_INVISIBLE).sub(_ESCAPED_SPACE, lambda _: "\f")


def _decode(escape: re.Match[str]) -> str:
    """Quotes stay escaped, as their backslashes tell where a string ends."""
    code = escape[2] or escape[3] or escape[4]
    if code is None:
        return "/"
    character = chr(int(code, 16))
    if character == '"':
        return f'{escape[1] * 2}\\"'
    return character


def _mask(text: str, spans: Iterable[Span]) -> str:
    pieces: list[str] = []
    position = 0
    for start, end in sorted(spans):
        if start > position or not pieces:
            pieces += [text[position:start], MASK]
        position = max(position, end)
    return "".join(pieces) + text[position:]
