"""Masks the secrets in data that an earlier release stored, whose rules knew fewer of them."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from index.internal import MASK, redact

# These hold no user's text, and a response URL looks like a secret.
_KEPT_FIELDS = {"response_url", "url", "key", "reply_key", "id", "identity", "channel", "thread", "ts"}
_KEPT_FIELDS |= {
    "type",
    "kind",
    "tier",
    "source",
    "ending",
    "visibility",
    "system",
    "case",
    "author",
    "scope",
}
# A shorter secret, such as "test", may also be an ordinary word. It is masked only where it stands alone.
_SHORTEST_IN_A_SENTENCE = 8


def redact_stored(data: Any) -> Any:
    """`data` is decoded JSON. A secret is also masked where it was copied without its name, as in a title."""
    secrets: set[str] = set()

    def mask_named(text: str) -> str:
        redacted = redact(text)
        secrets.update(_masked_parts(text, redacted))
        return redacted

    def mask_copies(text: str) -> str:
        if text in secrets:
            return MASK
        for secret in sorted(secrets - {MASK}, key=len, reverse=True):
            if len(secret) >= _SHORTEST_IN_A_SENTENCE:
                text = re.sub(rf"(?<![\w\[]){re.escape(secret)}(?!\w)", MASK, text)
        return text

    return _map_texts(mask_copies, _map_texts(mask_named, data))


def _map_texts(change: Callable[[str], str], data: Any) -> Any:
    if isinstance(data, str):
        return change(data)
    if isinstance(data, list):
        return [_map_texts(change, item) for item in data]
    if isinstance(data, dict):
        texts = {name: _map_texts(change, value) for name, value in data.items() if name not in _KEPT_FIELDS}
        return data | texts
    return data


def _masked_parts(text: str, redacted: str) -> Iterator[str]:
    """What stands in `text` where `redacted` has a mask."""
    first, *kept_parts = redacted.split(MASK)
    start = len(first)
    for kept in kept_parts:
        end = text.find(kept, start + 1) if kept else len(text)
        if end < 0:
            return
        yield text[start:end]
        start = end + len(kept)
