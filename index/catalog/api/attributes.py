"""What stands before a declaration: its doc comment, and attributes such as `cfg` and `derive`."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from tree_sitter import Node

from index.catalog.syntax import STRINGS, split_arguments, string_value, text

# Cargo features as `crate/feature`. Code is compiled when one feature of every set is on.
Gate = tuple[frozenset[str], ...]

_NEVER: Gate = (frozenset(),)
_NEVER_SET = {"test", "doc", "doctest", "docsrs"}


@dataclass(frozen=True)
class Attributes:
    doc: str = ""
    gate: Gate = ()
    # By name, each attribute's arguments or value.
    others: dict[str, list[Node]] = field(default_factory=dict)

    @property
    def is_compiled(self) -> bool:
        return all(self.gate)

    @property
    def is_hidden(self) -> bool:
        return self.arguments("doc") == "(hidden)"

    @property
    def derives(self) -> set[str]:
        return set(re.findall(r"(\w+)\s*[,)]", self.arguments("derive")))

    @property
    def deprecated(self) -> str | None:
        if "deprecated" not in self.others:
            return None
        for node in self.others["deprecated"]:
            if node.type in STRINGS:
                return string_value(node)
            for argument in split_arguments(node):
                if text(argument[0]) == "note":
                    return string_value(argument[-1])
        return ""

    def arguments(self, name: str) -> str:
        return "".join(map(text, self.others.get(name, [])))


def annotated(body: Node, crate: str) -> Iterator[tuple[Node, Attributes]]:
    """The declarations in a file or block that are compiled outside tests."""
    before: list[Node] = []
    for node in body.named_children:
        if node.type == "attribute_item" or node.child_by_field_name("outer"):
            before.append(node)
        elif not node.type.endswith("comment") and node.type != "inner_attribute_item":
            attributes = _read(before, crate)
            before = []
            if attributes.is_compiled:
                yield node, attributes


def inner(body: Node, crate: str) -> Attributes:
    """What a module says of itself, with `//!` and `#![...]`."""
    nodes = [
        node
        for node in body.named_children
        if node.type == "inner_attribute_item" or node.child_by_field_name("inner")
    ]
    return _read(nodes, crate)


def _read(nodes: list[Node], crate: str) -> Attributes:
    doc: list[str] = []
    gate: Gate = ()
    others: dict[str, list[Node]] = {}
    for node in nodes:
        if node.type.endswith("comment"):
            doc.append(text(node.child_by_field_name("doc")).rstrip())
            continue
        attribute = next(child for child in node.named_children if child.type == "attribute")
        name, *rest = attribute.named_children
        if text(name) == "cfg" and rest:
            gate += _gate(rest[0].children[1:-1], crate)
        elif text(name) == "doc" and rest and rest[0].type in STRINGS:
            doc.append(string_value(rest[0]))
        else:
            others.setdefault(text(name), []).extend(rest)
    return Attributes(textwrap.dedent("\n".join(doc)).strip(), gate, others)


def _gate(condition: list[Node], crate: str) -> Gate:
    """Only features count. A condition on the target, or on a feature being off, is taken to hold."""
    word = text(condition[0]) if condition else ""
    if word in _NEVER_SET:
        return _NEVER
    if word == "feature":
        return (frozenset({f"{crate}/{string_value(condition[2])}"}),)
    if word not in ("all", "any"):
        return ()
    parts = [_gate(part, crate) for part in split_arguments(condition[1])]
    if word == "all":
        return tuple(chain.from_iterable(parts))
    if not all(parts):
        return ()
    return (frozenset(feature for part in parts if all(part) for feature in part[0]),)
