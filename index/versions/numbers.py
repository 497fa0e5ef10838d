"""Comparing Cargo versions."""

import operator
import re
from functools import lru_cache

from index.errors import InputError

SEMVER = r"\d{1,9}\.\d{1,9}\.\d{1,9}(?:-(?:pre|rc|alpha|beta|dev)\.?\d{0,9})?"
_BOUND = re.compile(r"\s*(>=|<=|==|<|>)\s*(\d+(?:\.\d+){0,2})(-\S+)?\s*")
_COMPARISONS = {">=": operator.ge, ">": operator.gt, "<": operator.lt, "<=": operator.le, "==": operator.eq}
_IN_WORDS = {">=": "from {}", ">": "after {}", "<": "before {}", "<=": "up to {}", "==": "{}"}


@lru_cache(maxsize=4096)
def order(version: str) -> tuple[int, ...]:
    """A sort key in which a pre-release comes before its release."""
    release, _, pre = version.partition("-")
    numbers = [*map(int, re.findall(r"\d+", release)), 0, 0, 0][:3]
    return (*numbers, not pre, *map(int, re.findall(r"\d+", pre)))


def parse_version(written: str) -> str:
    """A version as a person types it in a setting, where it may have Cargo's `v`, `=` or quotes."""
    found = re.fullmatch(
        rf"""["']?[v=^~]?({SEMVER}|\d{{1,9}}\.\d{{1,9}})(?:\.[x*])?["']?""", written.strip().lower()
    )
    if found is None:
        raise InputError("That is not a version of Burn, such as 0.20 or 0.20.1.")
    return found[1]


def bounds(requirement: str) -> list[tuple[str, str]]:
    """Split ">=0.19, <0.22" into operators and versions."""
    matches = [_BOUND.fullmatch(part) for part in requirement.split(",")]
    if not all(matches):
        raise ValueError(f'{requirement!r} is not a range of releases, such as ">=0.19, <0.22"')
    return [(match[1], match[2]) for match in matches if match]


def satisfies(version: str, requirement: str) -> bool:
    """A pre-release counts as its release, and a bound without a patch number covers every patch.

    A version without one may be any patch, so it is enough that one of them is in the range.
    """
    if re.fullmatch(r"\d+\.\d+", version):
        edges = {0, *(order(bound)[2] for _, bound in bounds(requirement))}
        patches = edges | {edge + 1 for edge in edges}
        return any(satisfies(f"{version}.{patch}", requirement) for patch in patches)
    for sign, bound in bounds(requirement):
        size = bound.count(".") + 1
        if not _COMPARISONS[sign](order(version)[:size], order(bound)[:size]):
            return False
    return True


def is_same_api(one: str, other: str) -> bool:
    """Before 1.0, the minor number is the one that breaks programs."""
    return order(one)[:2] == order(other)[:2]


def is_named_by(version: str, stated: str) -> bool:
    """People often leave the patch number out: "0.20" names every 0.20 release."""
    if stated.count(".") == 1:
        return is_same_api(version, stated)
    return version == stated


def in_words(requirement: str) -> str:
    return "Burn " + " and ".join(_IN_WORDS[sign].format(bound) for sign, bound in bounds(requirement))
