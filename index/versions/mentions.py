"""The Burn releases that a text names, in a program's output or in a person's words."""

import re

from msgspec import Struct

from index.versions import numbers, releases
from index.versions.numbers import SEMVER

_CRATE = r"\b(?P<crate>(?:burn|cubecl|cubek|onnx-ir)(?:-[a-z]+){0,2})"
_VERSION = rf"(?P<version>{SEMVER}|0\.\d\d?\b)"
# Cargo prints a folder or an address after the version of a crate that is no release.
_IS_PUBLISHED = r"(?![\d.]* \((?:/|[a-z]:|https?:|ssh:))"
_WITH_CRATE = re.compile(
    rf"{_CRATE}(?:[-@]| v?| version:? | is | ?= ?(?:\{{ ?version ?= ?)?\"[=^~]?){_VERSION}{_IS_PUBLISHED}"
)
_CARGO_AT_WORK = ("compiling ", "checking ")

_NUMBER = re.compile(rf"(?<![\w.=/-])v?{_VERSION}(?:\.x)?(?!\.\d)")
# Without Burn's name, a number is a release only after words such as these, or when it stands alone.
_LEADS_TO_RELEASE = re.compile(
    r"(?:\b(?:i|we)(?: still| now| both)? (?:use|run|have|pin)"
    r"|\b(?:using|running|pinned(?: to| at)?|(?:our|my|the) version is|(?:it|that|this)(?:'s| is) version)"
    r"|\b(?:(?:up|down)grad|updat|mov|switch|migrat|bump)(?:e|ed|ing)?(?: back| up)?(?: from \S+)? to"
    r"|\b(?:on|in|under)(?: version| release)?"
    r"|\bdoes|^\W*(?:(?:version|release):?)?) ?$"
)
# "It worked on 0.19" names a release that they no longer have.
_PAST = re.compile(r"\b(?:worked|was|were|fine|used to \w+|fixed|removed|added|changed)(?: \w+)? (?:on|in) $")
# A loss, a rate or a time, such as "stuck on 0.19 loss".
_QUANTITY = re.compile(
    r"%|\w| ?(?:s|ms|secs?|seconds?|of|for (?:the )?(?:drop|lr)\w*|loss|accuracy|dropout|lr)\b"
)
_LOOK_BACK = 60


class Mentions(Struct, frozen=True):
    # The last release that a path or Cargo's output shows.
    built: str | None = None
    # The last release that is named in any way.
    latest: str | None = None

    def then(self, later: "Mentions") -> "Mentions":
        return Mentions(later.built or self.built, later.latest or self.latest)


def find_mentions(text: str) -> Mentions:
    text = text.lower()
    built, named = None, []
    for found in _WITH_CRATE.finditer(text):
        version = releases.burn_version(found["crate"], found["version"])
        if version is None:
            continue
        named.append((found.start(), version))
        is_path = text[found.end("crate")] == "-" and text.startswith(("/", "\\"), found.end())
        if is_path or text.endswith(_CARGO_AT_WORK, 0, found.start()):
            built = version
    named += [(found.start(), found["version"]) for found in _NUMBER.finditer(text) if _is_release(found)]
    return Mentions(built, max(named)[1] if named else None)


def _is_release(found: re.Match[str]) -> bool:
    text, version = found.string, found["version"]
    if not any(numbers.is_same_api(version, release) for release in releases.newest_first()):
        return False
    before = text[max(0, found.start() - _LOOK_BACK) : found.start()]
    lead = _LEADS_TO_RELEASE.search(before)
    if lead is None or _PAST.search(before) or _QUANTITY.match(text, found.end()):
        return False
    # Alone, it is the answer to "which release?". At the start of a longer text it is just a number.
    is_alone = not re.search(r"\w", text[found.end() : found.end() + _LOOK_BACK])
    return is_alone or version.count(".") > 1 or bool(re.search(r"\w", lead[0]))
