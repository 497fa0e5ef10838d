"""Whether a string in a Rust file can end up in a failure's message, and how."""

import re
from collections.abc import Iterable
from functools import cached_property

from tree_sitter import Node

from index.catalog import syntax
from index.catalog.syntax import text
from index.model.source import SiteKind
from index.text import templates

# What is called, and its arguments.
Call = tuple[Node, Node]

# Which argument holds the message.
PANICS = {"panic": 0, "unreachable": 0, "unimplemented": 0, "todo": 0, "expect": 0, "expect_err": 0}
PANICS |= {f"{debug}assert": 1 for debug in ("", "debug_")}
PANICS |= {f"{debug}assert_{test}": 2 for debug in ("", "debug_") for test in ("eq", "ne")}
ERROR_TYPE = re.compile(
    r"Err(?:ors?)?(?:Kind|Code|Inner|Type|_t)?\b|Failure|Mismatch|Reason|[a-z]Result$|^CUresult|[sS]tatus_t$"
)
_MAKES_ERROR = re.compile(
    r"Err|Fail|Invalid|Unsupported|(?:\b|_)(?:err|error|bail|anyhow|ensure|ok_or|ok_or_else|details|context|custom"
    r"|invalid|unsupported|fail|panic|assert)(?:\b|_)"
)
_HARMLESS = re.compile(
    r"(?:\w+::)*(?:trace|debug|info|warn|e?print(?:ln)?|quote\w*|parse_quote\w*|cfg\w*|env|include_\w+|\w*span"
    r"|debug_struct|debug_tuple|field|contains|starts_with|ends_with|comment)|(?:log|tracing)::\w+"
)
_PROSE = re.compile(r"[A-Za-z]{2}[,:]? [A-Za-z]+[,:]? [A-Za-z]{2}")
_NAME = re.compile(r"[A-Za-z_]\w+")
_APPENDS_TO_MESSAGE = re.compile(r"(?:return |self\.)?(?:err|msg|message)\w*(?:\.push| ?\+)")
_NAMES_MESSAGE = re.compile("(?i)err|msg|message|reason")
_BINDINGS = ("let_declaration", "const_item", "static_item", "function_item")


class MessageFlow:
    """Tell it of all the file's panics before asking about a string."""

    def __init__(self, source: bytes) -> None:
        self._source = source
        # Names that a failure mentions: a string bound to one of them reaches that failure.
        self._failing_names: set[str] = set()
        # Functions and macros that panic with a variable, which may hold their caller's string.
        self._forwarders: set[str] = set()

    def note_panic(self, function: str, message: Iterable[Node]) -> None:
        if names := [each for token in message for each in _names_in(token)]:
            self._failing_names.update(names)
            self._forwarders.add(function.rpartition("::")[2])

    def of(self, value: str, nodes: list[Node], calls: list[Call]) -> tuple[SiteKind, Node] | None:
        """The kind of site, and the node whose line the failure names. Both lists go outwards."""
        node, has_words = nodes[0], " " in value.strip()
        if attribute := syntax.nearest(nodes, "attribute"):
            return ("error", node) if text(attribute).startswith(("error(", "display(")) else None
        for callee, arguments in calls:
            name = text(callee)
            if _HARMLESS.fullmatch(name) or (name == "error" and "span" not in text(arguments)[:20]):
                return None
            if (position := PANICS.get(name.rpartition("::")[2])) is not None:
                parts = syntax.split_arguments(arguments)
                if len(parts) <= position or node.start_byte < parts[position][0].start_byte:
                    return None
                return ("panic", callee) if " " in value or parts[position] == [node] else None
            if has_words and _MAKES_ERROR.search(name):
                return "error", node
        owner = syntax.owner(nodes)
        if has_words and (ERROR_TYPE.search(owner) or owner in self._error_types):
            return "error", node
        return ("error", node) if _PROSE.search(value) and self._is_bound_to_failure(nodes, calls) else None

    def _is_bound_to_failure(self, nodes: list[Node], calls: list[Call]) -> bool:
        callees = {text(callee).rpartition("::")[2] for callee, _ in calls}
        if callees & self._forwarders or _APPENDS_TO_MESSAGE.match(text(syntax.statement(nodes))):
            return True
        # A `Display` returns a Result too, though its words are no error.
        is_displayed = any("write" in callee for callee in callees)
        for binding in (node for node in nodes if node.type in _BINDINGS):
            name = text(binding.child_by_field_name("pattern") or binding.child_by_field_name("name"))
            if name in self._failing_names or name in self._error_names or _NAMES_MESSAGE.search(name):
                return True
            if not is_displayed and re.search("Result|Err", text(binding.child_by_field_name("return_type"))):
                return True
        return False

    @cached_property
    def _error_names(self) -> set[str]:
        """Names that are put into an error value, as `reason` is in `Invalid { reason }`."""
        lists = re.findall(rb"(?:Err\w*|Error::\w+|details)\s*[({]([^;\"]{0,200}?)[)}]", self._source)
        return set(_NAME.findall(b" ".join(lists).decode(errors="replace")))

    @cached_property
    def _error_types(self) -> set[str]:
        """Types that are errors, whatever they are called."""
        found = re.findall(rb"\bError for (\w+)|Result<[^;{]{1,100}, (\w{2,})>", self._source)
        return {(first or second).decode() for first, second in found} - {"String", "Self"}


def _names_in(token: Node) -> list[str]:
    """The variables that a format string, or an argument to it, mentions."""
    if token.type in syntax.STRINGS:
        return [name for name in templates.parse(syntax.string_value(token)).names if name]
    return _NAME.findall(re.sub(r'"[^"]*"', "", text(token)))
