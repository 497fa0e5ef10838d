"""Cargo features: which a crate has, and which of them a user must turn on to reach an item."""

import json
from functools import cache
from typing import NamedTuple

from index.catalog.api.attributes import Gate
from index.catalog.api.crates import Crates
from index.model.api import Item


class _Effect(NamedTuple):
    feature: str
    # It is turned on once this is. `other?/feature` waits for the dependency `other`.
    condition: str


class Features:
    """A feature is written `crate/feature`. A bare `crate/` stands for depending on the crate at all."""

    def __init__(self, crates: Crates) -> None:
        self._crates = crates
        self._table = cache(self._read_table)
        self._effects = cache(self._find_effects)
        self._enabled = cache(self._find_enabled)
        self.needed = cache(self._find_needed)

    def items(self, crate: str) -> list[Item]:
        return [
            Item(f"{crate}/{name}", "feature", f"{name} = {json.dumps(enables)}")
            for name, enables in self._table(crate).items()
        ]

    def _find_needed(self, crate: str, gate: Gate) -> tuple[str, ...]:
        """The features of `crate`, beyond its default ones, that open a gate in it or beneath it."""
        chosen: tuple[str, ...] = ()
        for any_of in gate:
            if not any_of & self._enabled(crate, chosen):
                chosen += (self._choose(crate, chosen, any_of),)
        return chosen

    def _choose(self, crate: str, chosen: tuple[str, ...], any_of: frozenset[str]) -> str:
        """The feature of the same name, or else the one that brings in least."""
        same_names = {each.partition("/")[2] for each in any_of}
        ranked = []
        for name in self._table(crate):
            enabled = self._enabled(crate, (*chosen, name))
            if any_of & enabled and name != "doc":
                ranked.append((name not in same_names, len(enabled), name))
        if not ranked:
            return min(any_of)  # only a direct dependency on the inner crate turns it on
        return min(ranked)[-1]

    def _find_enabled(self, crate: str, chosen: tuple[str, ...]) -> frozenset[str]:
        """All that Cargo turns on for a dependency on `crate` with its default and `chosen` features."""
        new = {name if "/" in name else f"{crate}/{name}" for name in ("", "default", *chosen)}
        enabled: set[str] = set()
        waiting: set[_Effect] = set()
        while new:
            enabled |= new
            waiting.update(*map(self._effects, new))
            due = {effect for effect in waiting if effect.condition in enabled}
            waiting -= due
            new = {effect.feature for effect in due} - enabled
        return frozenset(enabled)

    def _find_effects(self, feature: str) -> set[_Effect]:
        crate, _, name = feature.partition("/")
        entries = self._table(crate).get(name, [])
        always = {f"{crate}/{entry}" for entry in entries if "/" not in entry and ":" not in entry}
        weak = set()
        for dependency, package, settings in self._crates.dependencies(crate):
            is_used = not name and not settings.get("optional")
            for entry in entries:
                prefix, _, inner = entry.partition("/")
                if prefix == f"{dependency}?":
                    weak.add(_Effect(f"{package}/{inner}", f"{crate}/dep:{dependency}"))
                elif entry == f"dep:{dependency}" or (prefix == dependency and inner):
                    always.add(f"{package}/{inner}")
                    is_used = True
            if is_used:
                always |= {f"{package}/{each}" for each in ("", *settings.get("features", []))}
                always.add(f"{crate}/dep:{dependency}")
                if settings.get("optional"):
                    always.add(f"{crate}/{dependency}")
                if settings.get("default-features", True):
                    always.add(f"{package}/default")
        return weak | {_Effect(each, feature) for each in always}

    def _read_table(self, crate: str) -> dict[str, list[str]]:
        """An optional dependency is a feature too, unless some feature names it with `dep:`."""
        table: dict[str, list[str]] = dict(self._crates.manifest(crate).get("features", {}))
        entries = {entry for enables in table.values() for entry in enables}
        for name, _, settings in self._crates.dependencies(crate):
            if settings.get("optional") and f"dep:{name}" not in entries:
                table.setdefault(name, [f"dep:{name}"])
        return table
