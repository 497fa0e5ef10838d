"""Questions about a place in a Rust syntax tree. Inside a macro the tree holds only tokens."""

import re
from itertools import pairwise

import tree_sitter_rust
from tree_sitter import Language, Node

RUST = Language(tree_sitter_rust.language())
STRINGS = ("string_literal", "raw_string_literal")

_HOLDS_STATEMENTS = {"block", "match_block", "declaration_list", "source_file", "enum_variant_list"}
_NAMED_ITEMS = {"function_item", "macro_definition", "enum_item", "struct_item", "const_item", "static_item"}
_ESCAPE = re.compile(r"\\(?:\r?\n\s*|u\{([0-9a-fA-F_]{1,8})\}|x([0-9a-fA-F]{2})|(.))")
_CHARACTERS = {"n": "\n", "t": "\t", "r": "", "0": ""}


def text(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def lineage(root: Node, node: Node) -> list[Node]:
    """The node and its ancestors, innermost first."""
    nodes = [root]
    while nodes[-1] != node and (child := nodes[-1].child_with_descendant(node)):
        nodes.append(child)
    return nodes[::-1]


def statement(nodes: list[Node]) -> Node:
    return next((node for node, parent in pairwise(nodes) if parent.type in _HOLDS_STATEMENTS), nodes[0])


def nearest(nodes: list[Node], *types: str) -> Node | None:
    return next((node for node in nodes if node.type in types), None)


def owner(nodes: list[Node]) -> str:
    """The type that the enclosing `impl` is for."""
    block = nearest(nodes, "impl_item")
    return text(block and block.child_by_field_name("type"))


def item_name(nodes: list[Node]) -> str:
    """The enclosing function or other item, after its owner."""
    item = nearest(nodes, *_NAMED_ITEMS)
    names = owner(nodes).partition("<")[0], text(item and item.child_by_field_name("name"))
    return "::".join(filter(None, names))


def callee(arguments: Node, parent: Node) -> Node | None:
    """What a bracketed list of arguments, tokens or fields belongs to."""
    if arguments.type == "arguments":
        function = parent.child_by_field_name("function")
        if function and function.type == "generic_function":
            function = function.child_by_field_name("function")
        if function and function.type == "field_expression":
            return function.child_by_field_name("field")
        return function
    if arguments.type == "field_initializer_list":
        return parent.child_by_field_name("name")
    if arguments.type == "token_tree":
        name = arguments.prev_named_sibling
        return name if name and name.type.endswith("identifier") else None
    return None


def split_arguments(arguments: Node) -> list[list[Node]]:
    parts: list[list[Node]] = [[]]
    for child in arguments.children[1:-1]:
        if child.type == ",":
            parts.append([])
        elif not child.type.endswith("comment"):
            parts[-1].append(child)
    return [part for part in parts if part]


def string_value(node: Node) -> str:
    if node.type == "raw_string_literal":
        return text(node).lstrip("bcr").strip("#")[1:-1]
    return _ESCAPE.sub(_unescape, text(node).lstrip("bc")[1:-1])


def _unescape(escape: re.Match[str]) -> str:
    if code := escape[1] or escape[2]:
        return chr(min(int(code, 16), 0xD7FF))
    return _CHARACTERS.get(escape[3], escape[3] or "")
