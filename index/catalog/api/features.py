"""Cargo features: which a crate has, and which of them a user must turn on to reach an item."""

import json
from functools import cache

from index.catalog.api.attributes import Gate
from index.catalog.api.crates import Crates
from index.model.api import Item


class Features:
    """A feature is written `crate/feature`. A bare `crate/` stands for depending on the crate at all."""

    def __init__(self, crates: Crates) -> None:
        self._crates = crates
        self._table = cache(self._read_table)
        self._directly_enabled = cache(self._find_directly_enabled)
        self._enabled = cache(self._find_enabled)
        self.needed = cache(self._find_needed)

    def items(self, crate: str) -> list[Item]:
        return [
            Item(f"{crate}/{name}", "feature", f"{name} = {json.dumps(enables)}")
            for name, enables in self._table(crate).items()
        ]

    def _find_needed(self, crate: str, gate: Gate) -> tuple[str, ...]:
        """The features of `crate`, beyond its default ones, that open a gate in it or beneath it."""
        chosen: list[str] = []
        for any_of in gate:
            if not any(any_of & self._enabled(f"{crate}/{name}") for name in ("", "default", *chosen)):
                chosen.append(self._choose(crate, any_of))
        return tuple(dict.fromkeys(chosen))

    def _choose(self, crate: str, any_of: frozenset[str]) -> str:
        """The feature of the same name, or else the one that brings in least."""
        same_names = {each.partition("/")[2] for each in any_of}
        ranked = []
        for name in self._table(crate):
            enabled = self._enabled(f"{crate}/{name}")
            if any_of & enabled and name != "doc":
                ranked.append((name not in same_names, len(enabled), name))
        if not ranked:
            return min(any_of)  # only a direct dependency on the inner crate turns it on
        return min(ranked)[-1]

    def _find_enabled(self, feature: str) -> frozenset[str]:
        enabled, waiting = {feature}, [feature]
        while waiting:
            new = self._directly_enabled(waiting.pop()) - enabled
            enabled |= new
            waiting += new
        return frozenset(enabled)

    def _find_directly_enabled(self, feature: str) -> set[str]:
        crate, _, name = feature.partition("/")
        entries = self._table(crate).get(name, [])
        found = {f"{crate}/{entry}" for entry in entries if "/" not in entry and ":" not in entry}
        for dependency, package, settings in self._crates.dependencies(crate):
            for entry in entries:
                if entry.startswith((f"{dependency}/", f"{dependency}?/")):
                    found.add(f"{package}/{entry.partition('/')[2]}")
            is_required = not name and not settings.get("optional")
            if is_required or f"dep:{dependency}" in entries:
                found |= {f"{package}/{each}" for each in ("", *settings.get("features", []))}
                if settings.get("default-features", True):
                    found.add(f"{package}/default")
        return found

    def _read_table(self, crate: str) -> dict[str, list[str]]:
        """An optional dependency is a feature too, unless some feature names it with `dep:`."""
        table: dict[str, list[str]] = dict(self._crates.manifest(crate).get("features", {}))
        entries = {entry for enables in table.values() for entry in enables}
        for name, _, settings in self._crates.dependencies(crate):
            if settings.get("optional") and f"dep:{name}" not in entries:
                table.setdefault(name, [f"dep:{name}"])
        return table
