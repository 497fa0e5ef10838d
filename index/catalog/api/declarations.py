"""What a crate's source declares, before any name in it is resolved."""

from dataclasses import dataclass, field

from index.catalog.api.attributes import Attributes, Gate
from index.model.api import Kind

# The parts of `a::b::C`.
Segments = tuple[str, ...]


@dataclass(eq=False)
class Definition:
    name: str
    kind: Kind
    signature: str
    attributes: Attributes = field(default_factory=Attributes)
    is_public: bool = True
    # For a member: the header of its `impl` or `trait` block.
    block: str = ""
    # Its fields, variants or trait items, and what its derives add.
    members: list["Definition"] = field(default_factory=list)
    # An alias's target, a trait's supertraits or a type's derived traits, as written in `module`.
    inherits: list[Segments] = field(default_factory=list)
    module: "Module | None" = None

    @property
    def namespace(self) -> str:
        """In Rust a type, a function and a macro may share a name."""
        if self.kind in ("function", "constant"):
            return "value"
        if self.kind == "macro":
            return "macro"
        return "type"


@dataclass(frozen=True, eq=False)
class Import:
    module: "Module"
    path: Segments
    is_public: bool
    # It has no `pub` at all, not even `pub(crate)`.
    is_private: bool
    attributes: Attributes


@dataclass(frozen=True)
class Impl:
    module: "Module"
    target: Segments
    trait: Segments
    gate: Gate
    members: list[Definition]


@dataclass(eq=False)
class Module(Definition):
    crate: str = ""
    # As `burn-nn/src/lib.rs`.
    file: str = ""
    # The features that it and the modules around it need.
    gate: Gate = ()
    names: dict[str, list[Definition | Import]] = field(default_factory=dict)
    globs: list[Import] = field(default_factory=list)
    # A crate's root holds those of the whole crate.
    impls: list[Impl] = field(default_factory=list)

    @property
    def root(self) -> "Module":
        return self.module.root if self.module else self

    def define(self, definition: Definition) -> None:
        definition.module = self
        self.names.setdefault(definition.name, []).append(definition)
