"""Look a name up in a release.

A name is a full path, its last parts (`Tensor::matmul`, `nn::Linear`), a bare name, or a Cargo feature as
`burn/train`. A release is one of `listing.releases()`.
"""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from index.catalog.api import paths
from index.catalog.api.database import ApiDb, ApiMissingError
from index.model.api import Item, last_name


class Api:
    """The releases that were catalogued when it was made. Any call may raise `ApiMissingError`."""

    def __init__(self, database: ApiDb) -> None:
        self._database = database
        self._named = lru_cache(maxsize=2_048)(database.named)
        # Oldest first.
        self.releases = tuple(database.releases())

    def require(self, release: str) -> None:
        if release not in self.releases:
            raise ApiMissingError(
                f"The API of Burn {release} is not catalogued, so I could not look the name up. "
                "Run `burnerr index`, which needs cargo and the network."
            )

    def has(self, name: str, release: str) -> bool:
        return bool(self._find(name, release))

    def lacks(self, name: str, release: str) -> bool:
        """It is surely missing. `burn::serde::Serialize` lies in a crate that is not read, so it is not."""
        return not self.has(name, release) and self.opaque_parent(name, release) is None

    def opaque_parent(self, name: str, release: str) -> Item | None:
        while name := name.rpartition("::")[0]:
            if parents := self._find(name, release):
                return parents[0] if all(parent.is_opaque for parent in parents) else None
        return None

    def releases_with(self, name: str) -> tuple[str, ...]:
        return tuple(release for release in self.releases if self.has(name, release))

    def find(self, name: str, release: str) -> list[Item]:
        """What the name stands for, likeliest first, each with the releases that have it."""
        found = self._find(name, release)
        if any(map(_is_in_burn, found)):  # the inner crates' items would only crowd these out
            found = list(filter(_is_in_burn, found))
        having: dict[tuple[str, bool], list[str]] = {}
        for each in self.releases:
            for identity in {_identity(item) for item in self._find(name, each)}:
                having.setdefault(identity, []).append(each)
        return [replace(item, releases=tuple(having[_identity(item)])) for item in sorted(found, key=rank)]

    def members(self, owner: Item, release: str) -> list[Item]:
        """Its own fields, variants and methods, and then those of its traits."""
        return [
            replace(member, path=f"{owner.path}::{member.name}")
            for path in self._lineage(owner, release)
            for member in self._database.members(path, release)
        ]

    def features(self, crate: str, release: str) -> list[str]:
        return [item.name for item in self._database.members(crate, release)]

    def names(self, release: str, *, with_members: bool) -> list[str]:
        return self._database.names(release, with_members=with_members)

    def _find(self, name: str, release: str) -> list[Item]:
        self.require(release)
        candidates = self._named(last_name(name)).get(release, [])
        if "/" in name:
            return [item for item in candidates if item.path == name]
        parent = name.rpartition("::")[0]
        found = [routed for item in candidates if (routed := _by_route(item, name))]
        if not parent:
            return found + [item for item in candidates if not item.routes]
        if members := [item for item in candidates if item.owner]:
            for owner in self._find(parent, release):
                found += self._among(members, owner, release)
        return found

    def _among(self, members: list[Item], owner: Item, release: str) -> Iterator[Item]:
        """A type's own member hides a trait's of the same name."""
        for path in self._lineage(owner, release):
            found = [member for member in members if member.owner == path]
            for member in found:
                features = owner.features
                if paths.crate_of(member.path) == paths.crate_of(owner.path):
                    features = tuple(dict.fromkeys(features + member.features))
                yield replace(member, path=f"{owner.path}::{member.name}", features=features)
            if found:
                return

    def _lineage(self, owner: Item, release: str) -> list[str]:
        """The paths under which its members are stored: its own, then those that it inherits."""
        if not owner.routes or owner.kind == "module":
            return []
        lineage = [owner.routes[0][0], *owner.inherits]
        for path in lineage:
            for item in self._named(last_name(path)).get(release, []):
                if item.path == path:
                    lineage += [each for each in item.inherits if each not in lineage]
        return lineage


def rank(item: Item) -> tuple[object, ...]:
    """Likeliest first: what `burn` itself offers, at a short path, and `Tensor` before other owners."""
    is_tensors = last_name(item.owner) == "Tensor"
    is_minor = item.kind in ("feature", "field", "variant")
    is_member = bool(item.owner) and not is_tensors
    is_backends = item.path.startswith("burn::backend::") and item.path.count("::") > 2
    depth = item.path.count("::")
    return not _is_in_burn(item), is_backends, is_minor, is_member, item.kind == "module", depth, item.path


def _by_route(item: Item, name: str) -> Item | None:
    """The item under the first of its paths that fits the name."""
    for path, features in item.routes:
        if path == name or (not paths.is_full(name) and path.endswith(f"::{name}")):
            return replace(item, path=path, features=features)
    return None


def _is_in_burn(item: Item) -> bool:
    return paths.crate_of(item.path) == "burn"


def _identity(item: Item) -> tuple[str, bool]:
    """Tells apart the items of one name, though they may move between releases."""
    if item.kind == "feature":
        return item.path, False
    if item.owner:
        return last_name(item.path.rpartition("::")[0]), False
    return "", item.kind == "module"
