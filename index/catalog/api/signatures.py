"""One declaration's syntax tree in, its `Definition` out."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from index.catalog.api.attributes import Attributes, annotated
from index.catalog.api.declarations import Definition, Segments
from index.catalog.syntax import text
from index.model.api import Kind

KINDS: dict[str, Kind] = {
    "struct_item": "struct",
    "union_item": "struct",
    "enum_item": "enum",
    "trait_item": "trait",
    "type_item": "type",
    "associated_type": "type",
    "function_item": "function",
    "function_signature_item": "function",
    "const_item": "constant",
    "static_item": "constant",
}
_COMMENT_OR_ATTRIBUTE = re.compile(r"//.*|/\*[\s\S]*?\*/|#\[(?:[^\[\]]|\[[^\[\]]*\])*\]")
_PATH = re.compile(r"(?:&\s*(?:'\w+\s+)?(?:mut\s+)?|dyn\s+)?((?:::)?\w+(?:::\w+)*)")


def definition(node: Node, attributes: Attributes, crate: str) -> Definition:
    found = Definition(name_of(node), KINDS[node.type], header(node), attributes, is_public(node))
    body = node.child_by_field_name("body")
    if found.kind == "struct" and body:
        found.members = [field for field in fields(body, crate) if field.is_public]
    elif found.kind == "enum" and body:
        found.members = [
            Definition(name_of(variant), "variant", one_line(text(variant)), its_attributes)
            for variant, its_attributes in annotated(body, crate)
        ]
    elif found.kind == "trait":
        found.members = list(members(node, crate))
        for member in found.members:
            member.is_public = True
        if bounds := node.child_by_field_name("bounds"):
            found.inherits = [path_of(bound) for bound in bounds.named_children]
    elif found.kind == "type":
        found.inherits = [path_of(node.child_by_field_name("type"))]
    return found


def members(block: Node, crate: str) -> Iterator[Definition]:
    """The functions, types and constants of an `impl` or a `trait`."""
    body, block_header = block.child_by_field_name("body"), header(block)
    if body is None:
        return
    for node, attributes in annotated(body, crate):
        if kind := KINDS.get(node.type):
            parameters = text(node.child_by_field_name("parameters"))
            if re.match(r"\(\s*(?:&\s*(?:'\w+\s+)?)?(?:mut\s+)?self\b", parameters):
                kind = "method"
            yield Definition(name_of(node), kind, header(node), attributes, is_public(node), block_header)


def fields(body: Node, crate: str) -> Iterator[Definition]:
    """A struct's named fields, private ones too. A tuple struct's are in its signature."""
    for node, attributes in annotated(body, crate):
        if node.type == "field_declaration":
            yield Definition(name_of(node), "field", one_line(text(node)), attributes, is_public(node))


def header(node: Node) -> str:
    """A declaration without its body or value, on one line."""
    end = node.end_byte
    body = node.child_by_field_name("body") or node.child_by_field_name("value")
    if body and body.type != "ordered_field_declaration_list":
        end = body.start_byte
    source = (node.text or b"")[: end - node.start_byte]
    return one_line(source.decode(errors="replace")).rstrip(" ;,=")


def one_line(code: str) -> str:
    words = " ".join(_COMMENT_OR_ATTRIBUTE.sub("", code).split())
    words = re.sub(r"([(<]) |,? ([)>])", r"\1\2", words)
    return words.replace(", }", " }")


def name_of(node: Node) -> str:
    return text(node.child_by_field_name("name")).removeprefix("r#")


def is_public(node: Node) -> bool:
    first = node.child(0)
    return first is not None and first.type == "visibility_modifier" and text(first) == "pub"


def path_of(node: Node | None) -> Segments:
    """The path in a type or a bound, without references and generic arguments."""
    found = _PATH.match(text(node))
    return tuple(found[1].split("::")) if found else ()
