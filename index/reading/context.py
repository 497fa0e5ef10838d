"""What the text around a failure says: whether Burn is involved, and which release."""

import re
from collections.abc import Iterable

from msgspec import Struct

from index.versions.mentions import Mentions, find_mentions

_SIGN = re.compile(
    r"\bburn::|[/\\]burn[/\\]|checkouts[/\\]burn-|\bburn_\w|\bburn-(?!(?:in|out|down|up|rate)\b)[a-z0-9]"
    r"|\bburn(?:'s)?[ =\"@v]{1,4}(?:0\.\d|backend|tensor|model|crate|version|main\b)"
    r"|\b(?:with|using|in|on|from) burn\b(?! rate| down|-)"
    r"|\bonnx2burn\b|\bonnx[-_]ir\b|\bcubecl\b|\bcubec[lk][-_]|\bcubek[-_]"
    r"|\btensor<b, ?\w|\bautodiffbackend\b|#\[derive\((?:\w+, ){0,4}module\b|#\[cube\b"
    r"|=== tensor operation error|check the experiment logs here|thread 'ds[ud]-\d"
)
_KEY_WORDS = ("burn", "onnx", "cube", "tensor", "autodiff", "#[", "check the", "thread 'ds")
_OTHER_LANGUAGE = re.compile(
    r'Traceback \(most recent|File "[^"\n]{1,300}\.py"|Exception in thread'
    r"|\b(?:Runtime|Value|Type|Index|Key|Assertion)Error: (?!unreachable)"
)


class Context(Struct, frozen=True):
    shows_burn: bool
    shows_other_language: bool
    mentions: Mentions


def read_context(text: str) -> Context:
    return Context(shows_burn(text), shows_other_language(text), find_mentions(text))


def combine(contexts: Iterable[Context]) -> Context:
    """For several texts, oldest first. The last version that is stated wins."""
    combined = Context(False, False, Mentions())
    for context in contexts:
        combined = Context(
            combined.shows_burn or context.shows_burn,
            combined.shows_other_language or context.shows_other_language,
            combined.mentions.then(context.mentions),
        )
    return combined


def shows_burn(text: str) -> bool:
    text = text.lower()
    # No sign begins long before its key word, and `find` is many times faster than the pattern.
    starts = [start for word in _KEY_WORDS if (start := text.find(word)) >= 0]
    return bool(starts and _SIGN.search(text, max(0, min(starts) - 10)))


def shows_other_language(text: str) -> bool:
    return "PanicException" not in text and bool(_OTHER_LANGUAGE.search(text))
