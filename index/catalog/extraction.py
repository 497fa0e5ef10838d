"""Find the sites in one Rust file."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

from tree_sitter import Node, Parser, Query, QueryCursor

from index.catalog import syntax
from index.catalog.message_flow import ERROR_TYPE, PANICS, MessageFlow
from index.catalog.syntax import text
from index.model.source import Site, SiteKind
from index.text import boilerplate, templates

_QUERY = Query(
    syntax.RUST,
    """[(string_literal) (raw_string_literal)] @string
    (index_expression) @index
    [(enum_item) (struct_item)] @type""",
)
_FORMATS = {"format", "format_args", "write", "writeln", "error", "bail", "anyhow", "ensure", "display"}
_FAILING_CALL = re.compile(
    rb"\b(panic|unreachable|unimplemented|todo|(?:debug_)?assert\w*|check)!|\.\s*(unwrap|expect)(?:_err)?\s*\("
)
_TEST_ATTRIBUTE = re.compile(
    rb'#\[(?:cfg\((?:all\()?(?:test\b|feature = "export_tests")|(?:\w+::)?test\]|rstest)'
)
_DRIVER_CODE = re.compile(r"\b[A-Z]+_(?:ERROR|STATUS)_")
_TWO_WORDS = re.compile(r"[a-z][A-Z]|[A-Z]_[A-Z]")
_FAILS = re.compile(r"\W*(?:panic|unimpl|todo|unreach)")
# How `Debug` prints a variant's fields, by the bracket that declares them.
_DEBUG_FIELDS = {"{": " {{ {} }}", "(": "({})"}
_STATEMENT_LINES = 12
_TEMPLATE_LIMIT = 1_500
_NAME_LIMIT = 40


def extract(source: bytes) -> list[Site]:
    return _File(source).sites()


class _File:
    def __init__(self, source: bytes) -> None:
        self._source = source
        self._root = Parser(syntax.RUST).parse(source).root_node
        self._tests = sorted(self._test_ranges())
        self._flow = MessageFlow(source)

    def sites(self) -> list[Site]:
        captures = QueryCursor(_QUERY).captures(self._root)

        def lineages(name: str) -> Iterator[list[Node]]:
            return (syntax.lineage(self._root, n) for n in captures.get(name, []) if not self._in_test(n))

        sites = list(self._calls())
        sites += [_site("bare", nodes[0], nodes) for nodes in lineages("index")]
        sites += [site for nodes in lineages("type") for site in _variants(nodes)]
        sites += filter(None, map(self._string, lineages("string")))
        return sorted(set(sites), key=lambda site: (site.line, site.template or ""))

    def _test_ranges(self) -> Iterator[tuple[int, int]]:
        end = 0
        for found in _TEST_ATTRIBUTE.finditer(self._source):
            token = self._root.descendant_for_byte_range(found.start(), found.start() + 1)
            item = token.parent if token and token.type == "#" and found.start() >= end else None
            while item and (item.type == "attribute_item" or item.type.endswith("comment")):
                item = item.next_named_sibling
            if item and item.start_byte > found.start():
                end = item.end_byte
                yield found.start(), end

    def _in_test(self, node: Node) -> bool:
        number = bisect_right(self._tests, (node.start_byte, len(self._source))) - 1
        return number >= 0 and node.start_byte < self._tests[number][1]

    def _calls(self) -> Iterator[Site]:
        """Every call that can panic. One with a message gets a second site, from its string."""
        for found in _FAILING_CALL.finditer(self._source):
            node = self._root.descendant_for_byte_range(*found.span(found.lastindex or 0))
            if node is None or not node.type.endswith("identifier") or self._in_test(node):
                continue
            nodes, position = syntax.lineage(self._root, node), PANICS.get(text(node))
            yield (site := _site("bare", node, nodes))
            if position is None or (arguments := _arguments(nodes)) is None:
                continue
            parts = syntax.split_arguments(arguments)
            if position == len(parts) == 1:
                condition = self._source[parts[0][0].start_byte : parts[0][-1].end_byte]
                template = f"assertion failed: {templates.escape(condition.decode(errors='replace'))}"
                yield _site("panic", node, nodes, template)
            self._flow.note_panic(site.function, (token for part in parts[position:] for token in part))

    def _string(self, nodes: list[Node]) -> Site | None:
        # A message ends where its backtrace begins, as it does in a paste.
        value = re.split(r"\n\s*Backtrace", syntax.string_value(nodes[0]))[0]
        if boilerplate.letter_count(value) < 4 or len(value) > _TEMPLATE_LIMIT:
            return None
        pairs = pairwise(nodes[1:])
        calls = [(callee, inner) for inner, outer in pairs if (callee := syntax.callee(inner, outer))]
        if (flow := self._flow.of(value, nodes, calls)) is None:
            return None
        kind, place = flow
        name = text(calls[0][0]).rpartition("::")[2] if calls and calls[0][1] == nodes[1] else ""
        if name not in _FORMATS and (name not in PANICS or name.startswith("expect")):
            is_passed_on = nodes[1].type == "token_tree" and not name.startswith("expect")
            return _site(kind, place, nodes, value if is_passed_on else templates.escape(value))
        parts = (
            part for part in syntax.split_arguments(nodes[1]) if part[0].start_byte > nodes[0].start_byte
        )
        arguments = ["".join(map(text, part)).replace(" ", "") for part in parts]
        return _site(kind, place, nodes, value, _value_names(value, arguments))


def _arguments(nodes: list[Node]) -> Node | None:
    if nodes[1].type.startswith("token_"):
        return nodes[0].next_named_sibling
    call = syntax.nearest(nodes[1:4], "macro_invocation", "call_expression")
    return call.children[-1] if call else None


def _variants(nodes: list[Node]) -> Iterator[Site]:
    """The names that `Debug` prints. One plain word, or a name around another error, says too little."""
    item, body = nodes[0], nodes[0].child_by_field_name("body")
    if not ERROR_TYPE.search(text(item.child_by_field_name("name"))) and not _DRIVER_CODE.search(text(body)):
        return
    for variant in body.named_children if body and item.type == "enum_item" else [item]:
        name, fields = text(variant.child_by_field_name("name")), text(variant.child_by_field_name("body"))
        if _TWO_WORDS.search(name) and not (fields.startswith("(") and name.endswith("Error")):
            values = _DEBUG_FIELDS.get(fields[:1], "")
            yield _site("variant", variant, syntax.lineage(nodes[-1], variant), name + values)


def _site(
    kind: SiteKind, place: Node, nodes: list[Node], template: str | None = None, names: tuple[str, ...] = ()
) -> Site:
    statement, line = syntax.statement(nodes), place.start_point.row + 1
    first = max(statement.start_point.row + 1, line - _STATEMENT_LINES)
    last = min(statement.end_point.row + 1, line + _STATEMENT_LINES)
    dtypes = _other_arms_dtypes(nodes) if kind == "panic" else ()
    return Site(kind, line, first, last, syntax.item_name(nodes), template, names, dtypes)


def _value_names(template: str, arguments: list[str]) -> tuple[str, ...]:
    """An inline name, or else the expression that fills the place."""
    positional = iter(arguments)
    names = []
    for placeholder in templates.parse(template).names:
        name = placeholder or next(positional, "")
        if name.isdigit() and int(name) < len(arguments):
            name = arguments[int(name)]
        names.append(name.lstrip("&*.") if len(name) <= _NAME_LIMIT else "")
    return tuple(names)


def _other_arms_dtypes(nodes: list[Node]) -> tuple[str, ...]:
    arm = syntax.nearest(nodes, "match_arm")
    if not (arm and arm.parent and re.fullmatch(r"\w+", text(arm.child_by_field_name("pattern")))):
        return ()
    arms = (each for each in arm.parent.named_children if each.type == "match_arm")
    working = (each for each in arms if not _FAILS.match(text(each.child_by_field_name("value"))))
    patterns = " ".join(text(each.child_by_field_name("pattern")) for each in working)
    return tuple(dict.fromkeys(re.findall(r"DType::(\w+)", patterns)))
