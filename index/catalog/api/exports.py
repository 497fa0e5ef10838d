"""Walk a release from the root of each of Burn's crates, and list all that a user can name."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from index.catalog.api.attributes import Gate
from index.catalog.api.crates import Crates
from index.catalog.api.declarations import Definition, Impl, Module
from index.catalog.api.features import Features
from index.catalog.api.listing import is_burn_crate
from index.catalog.api.names import Resolver
from index.model.api import Item

# Nobody calls these by name, and nearly every type has them.
_UNSPOKEN_TRAITS = {"Debug", "Display", "Drop"}
# These need no import.
_PRELUDE_TRAITS = {"AsRef", "Clone", "Default", "From", "FromIterator", "IntoIterator", "Iterator", "TryFrom"}


class _Route(NamedTuple):
    path: str
    crate: str
    gate: Gate


def read_release(release: str, *, offline: bool) -> list[Item]:
    """Raises `cargo.FetchError` if a crate cannot be had."""
    return list(_Release(Crates(release, offline=offline)).items())


class _Release:
    def __init__(self, crates: Crates) -> None:
        self._crates = crates
        self._resolver = Resolver(crates)
        self._features = Features(crates)
        self._routes: dict[Definition, list[_Route]] = defaultdict(list)
        self._impls: dict[Definition | None, list[Impl]] = defaultdict(list)

    def items(self) -> Iterator[Item]:
        for crate in self._crates.burns():
            yield from self._features.items(crate)
            if root := self._crates.root(crate):
                self._walk(root, _Route(root.name, crate, ()), ())
        for routes in self._routes.values():
            routes.sort(key=self._preference)
        for root in list(self._crates.parsed.values()):
            for impl in root.impls:
                self._impls[self._resolver.type_at(impl.module, impl.target)].append(impl)
        for definition in self._routes:
            yield self._item(definition)
            yield from self._members(definition)

    def _walk(self, definition: Definition, route: _Route, ancestors: tuple[Module, ...]) -> None:
        if definition.attributes.is_hidden:
            return
        self._routes[definition].append(route)
        if isinstance(definition, Module) and is_burn_crate(definition.crate) and definition not in ancestors:
            for name, (target, gate, _) in self._resolver.exports(definition):
                inner = _Route(f"{route.path}::{name}", route.crate, route.gate + gate)
                self._walk(target, inner, (*ancestors, definition))

    def _preference(self, route: _Route) -> tuple[object, ...]:
        """The path that Burn's own examples would write comes first."""
        parts = route.path.split("::")
        features = self._features.needed(route.crate, route.gate)
        # The root and the prelude only repeat what a module has.
        is_shortcut = "prelude" in parts[:-1] or (route.crate == "burn" and len(parts) == 2)
        return route.crate != "burn", len(features), is_shortcut, len(parts), len(route.path), route.path

    def _item(self, definition: Definition) -> Item:
        routes = [(r.path, self._features.needed(r.crate, r.gate)) for r in self._routes[definition]]
        inherits = tuple(dict.fromkeys(self._inherited(definition)))
        is_opaque = definition.kind == "re-export" or (definition.kind == "type" and not inherits)
        if isinstance(definition, Module):
            is_opaque = not is_burn_crate(definition.crate) or self._resolver.has_foreign_glob(definition)
        return Item(
            path=routes[0][0],
            kind=definition.kind,
            signature=definition.signature,
            doc=definition.attributes.doc,
            features=routes[0][1],
            deprecated=definition.attributes.deprecated,
            file=definition.module.file if definition.module else "",
            routes=tuple(routes),
            inherits=inherits,
            is_opaque=is_opaque,
        )

    def _inherited(self, definition: Definition, through: tuple[Definition, ...] = ()) -> Iterator[str]:
        written = [(impl.module, impl.trait) for impl in self._impls[definition]]
        if definition.module:
            written += [(definition.module, path) for path in definition.inherits]
        for module, path in written:
            parent = self._resolver.type_at(module, path)
            if parent in self._routes and parent.kind != "re-export":
                yield self._routes[parent][0].path
            elif parent and parent.kind == "type" and parent not in (definition, *through):
                yield from self._inherited(parent, (definition, *through))  # an alias that is private

    def _members(self, owner: Definition) -> Iterator[Item]:
        for member in owner.members:
            yield from self._member(owner, member, owner.module, ())
        from_traits: set[str] = set()
        for impl in self._impls[owner]:
            for member in impl.members:
                if not impl.trait:
                    yield from self._member(owner, member, impl.module, impl.gate)
                elif self._is_foreign_trait(impl) and member.name not in from_traits:
                    from_traits.add(member.name)  # one `from` stands for them all
                    yield from self._member(owner, member, impl.module, impl.gate)

    def _is_foreign_trait(self, impl: Impl) -> bool:
        """As `Default` is. The members of Burn's own traits are listed once, under the trait."""
        trait = self._resolver.type_at(impl.module, impl.trait)
        if trait is None:
            return impl.trait[-1] in _PRELUDE_TRAITS
        return trait.kind == "re-export" and impl.trait[-1] not in _UNSPOKEN_TRAITS

    def _member(
        self, owner: Definition, member: Definition, module: Module | None, gate: Gate
    ) -> Iterator[Item]:
        route = self._routes[owner][0]
        if not member.attributes.is_hidden:
            yield Item(
                path=f"{route.path}::{member.name}",
                kind=member.kind,
                signature=member.signature,
                doc=member.attributes.doc,
                features=self._features.needed(route.crate, route.gate + gate + member.attributes.gate),
                deprecated=member.attributes.deprecated,
                owner=route.path,
                block=member.block,
                file=module.file if module else "",
            )
