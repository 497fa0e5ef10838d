"""What makes two failures the same one. Stored votes and counts depend on every detail of this."""

import hashlib
import re
from functools import lru_cache

from index.model.failure import Failure, Fingerprint
from index.text import boilerplate, common_errors, templates

_PATTERN_LENGTH = 240
# With fewer letters than this beyond its boilerplate, a message could be anybody's.
_SPECIFIC_LETTERS = 14
_VARYING = re.compile(
    r"(?:\b[A-Za-z]:)?(?<![\w.~-])[\w.~-]{0,100}(?:[/\\]{1,2}[\w.~+-]{1,100}){2,}"  # a path
    r"|(?<![\w.-])[\w.-]{1,100}[/\\][\w-]{1,100}\.\w{1,12}\b"  # a file in a folder
    r"|\[[-\d., e]{0,200}\]|\b0x[0-9a-fA-F]+\b"  # a shape, or an address
    r"|\b[0-9a-f]{8}(?:-[0-9a-f]{4,12}){4}\b|\b(?=[a-f]*\d)[0-9a-f]{12,64}\b"  # a UUID, or a hash
    r"|(?<![\w.])-?\d+(?:\.\d+)*(?:e-?\d+)?(?![\d_])"  # a number
)
_ASSERTION = re.compile(r"assertion (?:failed|left)|Tensors are not (?:approx )?eq")
_OPENING_WRAPPER = re.compile(
    r"(?:called )?Result::unwrap\(\) on an Err value:\s|=== Tensor.*?Reason:\s\d+\. ", re.DOTALL
)
_QUOTED_CODE = re.compile(r"-->|\d* ?\|")


def fingerprint(failure: Failure) -> Fingerprint:
    pattern = derive_pattern(failure.message)
    scope = scope_of(failure) if is_generic(pattern) else None
    # A common error has a scope too, but its votes were stored under an identity without one.
    hashed_scope = scope if _is_boilerplate(pattern) else None
    digest = hashlib.sha256(f"{templates.squeeze(pattern)}\n{hashed_scope}".encode())
    return Fingerprint(digest.hexdigest()[:16], scope)


def derive_pattern(message: str) -> str:
    """The start of a message as a template, with its numbers and paths made into values."""
    flat = templates.flatten(message)
    if wrapper := _OPENING_WRAPPER.match(flat):
        flat = flat[wrapper.end() :]
    lines: list[str] = []
    for line in flat.split("\n"):
        if not _QUOTED_CODE.match(line):
            lines.append(line)
        letters = boilerplate.letter_count(boilerplate.mask("\n".join(lines)))
        if _ASSERTION.match(flat) or letters >= _SPECIFIC_LETTERS * 2:
            break
    literals = _VARYING.split(" ".join(lines)[: _PATTERN_LENGTH * 4])
    pattern = "{}".join(map(templates.escape, literals))
    if len(pattern) <= _PATTERN_LENGTH:
        return pattern
    whole_words = pattern[:_PATTERN_LENGTH].rpartition(" ")[0]
    return whole_words or pattern


@lru_cache(maxsize=1_024)
def is_generic(pattern: str) -> bool:
    """Many unrelated failures print it, so it identifies one only together with a scope."""
    if _is_boilerplate(pattern):
        return True
    example = "0".join(templates.parse(pattern).literals)
    return common_errors.own_letters(example) < _SPECIFIC_LETTERS


def _is_boilerplate(pattern: str) -> bool:
    example = "0".join(templates.parse(pattern).literals)
    if _ASSERTION.match(example):
        return True
    return boilerplate.letter_count(boilerplate.mask(example)) < _SPECIFIC_LETTERS


def scope_of(failure: Failure) -> str | None:
    """The test, or else the user's own file, or else the line in a library."""
    location, frame = failure.location, failure.own_frame
    if failure.test:
        return failure.test
    if location and location.crate is None:
        return _from_src(location.path)
    if frame:
        return _from_src(frame.location.path) if frame.location else frame.function
    if location:
        return f"{location.crate}/{location.path}:{location.line}"
    return None


def _from_src(path: str) -> str:
    """What comes before `src/` differs from one machine to the next."""
    _, src, rest = path.rpartition("src/")
    return src + rest
