"""Burn's public API, as one release has it."""

from typing import Literal

from msgspec import Struct

Kind = Literal[
    "struct",
    "enum",
    "trait",
    "type",
    "module",
    "function",
    "macro",
    "constant",
    "method",
    "variant",
    "field",
    "re-export",
    "feature",
]


class Item(Struct, frozen=True):
    # As users write it: `burn::tensor::Tensor::matmul`, or `burn/train` for a Cargo feature.
    path: str
    kind: Kind
    signature: str
    doc: str = ""
    # What must be turned on beyond the default features.
    features: tuple[str, ...] = ()
    # The note of a deprecated item, which may be empty.
    deprecated: str | None = None
    # For a member: the path of its type or trait, and the header of the block that declares it.
    owner: str = ""
    block: str = ""
    # Where it is declared, as `burn-nn/src/padding.rs`.
    file: str = ""
    # Every path to an item that is no member, with the features that each needs.
    routes: tuple[tuple[str, tuple[str, ...]], ...] = ()
    # The paths of the traits and types whose members it has too.
    inherits: tuple[str, ...] = ()
    # Its contents come from a crate that was not read, so nothing can be called missing from it.
    is_opaque: bool = False
    # The releases in which `path` names something, oldest first. A lookup fills it in.
    releases: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return last_name(self.path)


class Lookup(Struct, frozen=True):
    """What one release has under a name."""

    name: str
    burn: str
    items: tuple[Item, ...] = ()
    # Where `items` is empty: what is nearest in this release, and the name as other releases have it.
    nearest: tuple[Item, ...] = ()
    elsewhere: tuple[Item, ...] = ()
    # The releases that could be compared, oldest first.
    compared: tuple[str, ...] = ()
    # Those that are not catalogued yet.
    uncompared: tuple[str, ...] = ()


def last_name(path: str) -> str:
    return path.rpartition("::")[2].rpartition("/")[2]
