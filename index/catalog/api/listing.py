"""The releases whose API burnerr can read: one for each minor version in `data/releases.toml`."""

import re
import tomllib
from functools import cache
from importlib.resources import files

from index.errors import InputError
from index.versions.numbers import SEMVER, is_same_api, order


@cache
def _listed() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads((files("data") / "releases.toml").read_text("utf-8"))


def releases() -> list[str]:
    """Oldest first."""
    return sorted(_listed(), key=order)


def crates_of(release: str) -> dict[str, str]:
    """Each crate's version."""
    return {name: version for version, names in _listed()[release].items() for name in names}


def standing_for(version: str | None) -> str | None:
    """The listed release with the same minor version, if any. By default, the newest stable one."""
    if version is None:
        return [release for release in releases() if "-" not in release][-1]
    return next((release for release in releases() if is_same_api(release, version)), None)


def release_for(version: str | None) -> str:
    """As `standing_for`, for a version that a user typed."""
    if version is not None and not re.fullmatch(rf"v?(?:{SEMVER}|\d{{1,9}}\.\d{{1,9}})", version):
        raise InputError(f"{version!r} is not a Burn version, such as 0.21 or 0.21.0.")
    if release := standing_for(version):
        return release
    raise InputError(f"I know the API of Burn {releases()[0]} to {releases()[-1]}, and not of {version}.")
