"""Where a failure happened: its path, the crate that the path names, and the user's own frame."""

import re

from index.model.failure import Location
from index.versions import releases
from index.versions.numbers import SEMVER

FILE_AND_LINE = re.compile(r"\.rs:(\d{1,9})(?::\d{1,9})?")
RUST_CRATES = ("std", "core", "alloc", "test")

_RELEASE = re.compile(rf"(?:^|/)([A-Za-z][\w-]{{0,63}}?)-({SEMVER})(?:\+[\w.-]+)?/")
_CHECKOUT = re.compile(r"git/checkouts/([\w.-]+)-[0-9a-f]+/([0-9a-f]{7,40})/(.+)")
_STANDARD = re.compile(rf"(?:^|/)library/({'|'.join(RUST_CRATES)})/(src/.+)")
_IN_CRATE = re.compile(r"(?:^|/)([\w-]+)/(src/.+|build\.rs)")


def locate(path: str, line: int) -> Location:
    path = re.sub(r"[\\/]+", "/", path.strip(" '\"`([")).removeprefix("./")
    if checkout := _CHECKOUT.search(path):
        inner = _IN_CRATE.search(f"/{checkout[3]}")
        crate, rest = inner.groups() if inner else (checkout[1], checkout[3])
        return Location(crate=crate, commit=checkout[2], path=rest, line=line)
    if standard := _STANDARD.search(path):
        return Location(crate=standard[1], path=standard[2], line=line)
    if found := list(_RELEASE.finditer(path)):
        rest, inner = path[found[-1].end() :], _IN_CRATE.search(path[found[-1].end() - 1 :])
        if not (inner and inner[1] in releases.listed_names()):  # else an unpacked repository
            return Location(crate=found[-1][1], version=found[-1][2], path=rest, line=line)
    for start in re.finditer(r"(?:^|/)(?=[\w-]+/(?:src/|build\.rs))", path):
        inner = _IN_CRATE.match(path[start.start() :])
        if inner and inner[1] in releases.listed_names() and inner[2] != "src/main.rs":
            return Location(crate=inner[1], path=inner[2], line=line)
    return Location(path=path, line=line)


def first_location(text: str) -> Location | None:
    """The first path in text that has no header to delimit one."""
    if not (found := FILE_AND_LINE.search(text)):
        return None
    before = text[max(0, found.start() - 400) : found.start()]
    return locate(re.split(r"[\s('\"`]", before)[-1] + ".rs", int(found[1]))
