"""Rust's name resolution, as far as paths between items need it: imports, renames, globs and crates."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from index.catalog.api.attributes import Gate
from index.catalog.api.crates import Crates
from index.catalog.api.declarations import Definition, Import, Module, Segments

_BUILT_IN = ("std", "core", "alloc")


class Binding(NamedTuple):
    """What a name stands for, and on what terms."""

    target: Definition
    gate: Gate = ()
    is_public: bool = True


class Resolver:
    def __init__(self, crates: Crates) -> None:
        self._crates = crates
        self._imports: dict[Import, list[Binding]] = {}
        self._resolving: set[Import] = set()
        self._foreign: dict[str, Definition] = {}
        self._packages: dict[str, dict[str, str]] = {}

    def exports(self, module: Module) -> Iterator[tuple[str, Binding]]:
        """The names that another crate can use. A nearer name shadows one that comes through a glob."""
        taken: set[tuple[str, str]] = set()
        for source, gate, _ in self._globbed(module, public_only=True):
            if not isinstance(source, Module):
                continue
            for name, declared in source.names.items():
                if not any(each.is_public and not each.attributes.is_hidden for each in declared):
                    continue
                for binding in self._declared(source, name):
                    if binding.is_public and (name, binding.target.namespace) not in taken:
                        taken.add((name, binding.target.namespace))
                        yield name, Binding(binding.target, gate + binding.gate)

    def has_foreign_glob(self, module: Module) -> bool:
        return any(each.target.kind == "re-export" for each in self._globbed(module, public_only=True))

    def type_at(self, module: Module, path: Segments) -> Definition | None:
        return next((b.target for b in self._resolve(module, path) if b.target.namespace == "type"), None)

    def _resolve(self, module: Module, path: Segments) -> list[Binding]:
        if not path:
            return []
        if path[0] == "":
            found, rest = self._crate(path[1].replace("_", "-")), path[2:]
        else:
            found, rest = self._start(module, path[0], is_prefix=len(path) > 1), path[1:]
        for name in rest:
            parent = next((each for each in found if each.target.namespace == "type"), None)
            if parent is None:
                return []
            found = [Binding(b.target, parent.gate + b.gate) for b in self._child(parent.target, name)]
        return found

    def _start(self, module: Module, name: str, *, is_prefix: bool) -> list[Binding]:
        if name == "crate":
            return [Binding(module.root)]
        if name == "self":
            return [Binding(module)]
        if name == "super":
            return self._child(module, name)
        found = self._declared(module, name)
        if any(each.target.namespace == "type" or not is_prefix for each in found):
            return found
        if package := self._packages_of(module.crate).get(name):
            return self._crate(package)
        # `extern crate self as burn` in the root holds in every module.
        return self._child(module, name) or self._declared(module.root, name)

    def _child(self, parent: Definition, name: str) -> list[Binding]:
        if parent.kind == "re-export":
            return [self._foreign_item(f"{parent.name}::{name}")]
        if not isinstance(parent, Module):
            return [Binding(member) for member in parent.members if member.name == name]
        if name == "super":
            return [Binding(parent.module)] if parent.module else []
        found: dict[str, Binding] = {}
        foreign = []
        for source, gate, _ in self._globbed(parent, public_only=False):
            if source.kind == "re-export":
                foreign.append(source)
            if not isinstance(source, Module):
                continue
            if any(_is_visible(each, source, parent) for each in source.names.get(name, [])):
                for each in self._declared(source, name):
                    found.setdefault(each.target.namespace, Binding(each.target, gate + each.gate))
        if not found and foreign:
            return self._child(foreign[0], name)
        return list(found.values())

    def _declared(self, module: Module, name: str) -> list[Binding]:
        """Where `cfg` chooses between declarations, the one that needs least comes first."""
        found = []
        for each in module.names.get(name, []):
            if isinstance(each, Import):
                found += self._imported(each)
            else:
                found.append(Binding(each, each.attributes.gate, each.is_public))
        return sorted(found, key=lambda binding: (not binding.is_public, len(binding.gate)))

    def _globbed(self, module: Module, *, public_only: bool) -> Iterator[Binding]:
        """The module, then all that its globs reach, nearest first."""
        queue = deque([Binding(module)])
        seen: set[Definition] = {module}
        while queue:
            source, gate, _ = binding = queue.popleft()
            yield binding
            if not isinstance(source, Module):
                continue
            for glob in source.globs:
                if glob.is_public or (not public_only and _is_visible(glob, source, module)):
                    for each in self._imported(glob):
                        if each.target not in seen and each.target.namespace == "type":
                            seen.add(each.target)
                            queue.append(Binding(each.target, gate + each.gate))

    def _imported(self, use: Import) -> list[Binding]:
        if use in self._imports:
            return self._imports[use]
        if use in self._resolving:
            return []
        self._resolving.add(use)
        found = [
            Binding(each.target, use.attributes.gate + each.gate, use.is_public and each.target.is_public)
            for each in self._resolve(use.module, use.path)
        ]
        self._resolving.remove(use)
        # It may have failed only for want of an import that is still being resolved.
        if found or not self._resolving:
            self._imports[use] = found
        return found

    def _packages_of(self, crate: str) -> dict[str, str]:
        if crate not in self._packages:
            named = {name.replace("-", "_"): package for name, package, _ in self._crates.dependencies(crate)}
            self._packages[crate] = named | {name: name for name in _BUILT_IN}
        return self._packages[crate]

    def _crate(self, package: str) -> list[Binding]:
        if root := self._crates.root(package):
            return [Binding(root)]
        return [self._foreign_item(package.replace("-", "_"))]

    def _foreign_item(self, path: str) -> Binding:
        """Something in a crate that is not read, such as `half::f16`."""
        return Binding(self._foreign.setdefault(path, Definition(path, "re-export", f"pub use {path}")))


def _is_inside(module: Module | None, outer: Module) -> bool:
    return module is not None and (module is outer or _is_inside(module.module, outer))


def _is_visible(declared: Definition | Import, source: Module, viewer: Module) -> bool:
    """Whatever is neither `pub` nor a plain `use` is taken to be `pub(crate)`."""
    if declared.is_public:
        return True
    if isinstance(declared, Import) and declared.is_private:
        return _is_inside(viewer, source)
    return source.crate == viewer.crate
