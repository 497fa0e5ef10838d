"""The words that Rust prints around any error, and how distinctive the rest of a message is."""

import re
from functools import lru_cache

# A match of fewer letters than this counts only if the failure is in the message's own crate.
MIN_LETTERS = 6

# What Rust and the wrappers print around any error, in flat text. Each is tried only if its key is there.
_PHRASES = {
    "::unwrap()": r"(?:called )?(?:Result|Option)::unwrap\(\) on an? (?:Err|None) value:?",
    "assertion ": r"assertion (?:left [!=]= right )?failed:?(?: \(left [!=]= right\))?",
    "left: ": r"^left: ",
    "right: ": r"^right: ",
    "=== Tensor": r"=== Tensor Operation Error ===",
    "Operation: '": r"Operation: '[^'\n]{0,60}'",
    "Reason:": r"Reason:(?:\s\d{1,2}\.)?",
    "wgpu error:": r"wgpu error:",
    "Validation Error": r"Validation Error",
    "Caused by": r"Caused by:?",
    "Torch(": r"\bTorch\(",
    "DriverError(": r"\bDriverError\(",
    "Unknown(": r"\bUnknown\(",
    "n ": r"^(?:Error in|In) (?:\w+::\w+|an? \w+ command(?:, indirect:\w+)?)",
    "the len is": r"index out of bounds: the len is \d+ but the index is \d+",
    "for slice of": r"range (?:start|end) index \d+ out of range for slice of length \d+",
    "slice index": r"slice index starts at \d+ but ends at \d+",
    "attempt to": r"attempt to (?:\w+ (?:left |right )?with overflow|divide by zero)",
    "the remainder": r"attempt to calculate the remainder with a divisor of zero",
    "implemented": r"^not (?:yet )?implemented(?:$|:)",
    "internal error": r"internal error: entered unreachable code:?",
    "explicit panic": r"explicit panic",
    "capacity overflow": r"capacity overflow",
    "no entry": r"no entry found for key",
    "error": r"^error(?:\[E\d+\])?:",
}
_NOT_LETTERS = bytes(code for code in range(128) if not chr(code).isalpha())
_JARGON = re.compile(
    r"[a-z]_[a-z]|[a-z][A-Z]|::|\w<|[A-Z]_[A-Z]"
    r"|(?i:tensor|dtype|autotune|onnx|kernel|matmul|autodiff|quanti[sz]|gradient|checkpoint)"
)


def mask(flat: str) -> str:
    """The same text with its boilerplate blanked, so that positions stay as they are."""
    for key, phrase in _PHRASES.items():
        if key in flat:
            flat = re.sub(phrase, lambda found: " " * len(found[0]), flat, flags=re.MULTILINE)
    return flat


def letter_count(text: str) -> int:
    return len(text.encode("ascii", "ignore").translate(None, _NOT_LETTERS))


@lru_cache(maxsize=4_096)
def has_jargon(literal: str) -> bool:
    return bool(_JARGON.search(literal))


@lru_cache(maxsize=4_096)
def is_distinctive(literal: str) -> bool:
    """Whether this much literal text is unlikely to turn up by chance."""
    return letter_count(literal) >= 30 or _is_long_jargon(literal)


def is_unmistakable(literal: str) -> bool:
    """Plain English has to be longer still before nobody else would have written it."""
    return letter_count(literal) >= 44 or _is_long_jargon(literal)


def _is_long_jargon(literal: str) -> bool:
    return letter_count(literal) >= 18 and has_jargon(literal)
