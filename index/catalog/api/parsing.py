"""Read a crate's tree of modules, following `mod` declarations from its root as rustc does."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from tree_sitter import Node, Parser

from index.catalog.api import derives, signatures
from index.catalog.api.attributes import Attributes, annotated, inner
from index.catalog.api.declarations import Definition, Impl, Import, Module, Segments
from index.catalog.syntax import RUST, text


class CrateParser:
    """With `has_records`, `derive(Module)` also generates a record type, as it did before Burn 0.22."""

    def __init__(self, crate: str, folder: Path, *, has_records: bool) -> None:
        self._crate = crate
        self._folder = folder
        self._has_records = has_records

    def parse(self, root_file: Path) -> Module:
        name = self._crate.replace("-", "_")
        root = Module(name, "module", f"extern crate {name}", crate=self._crate)
        self._read_file(root, root_file, root_file.parent)
        return root

    def _read_file(self, module: Module, file: Path, folder: Path) -> None:
        """`folder` holds the files of the module's children."""
        if file.is_file():
            module.file = f"{self._crate}/{Path(os.path.relpath(file, self._folder)).as_posix()}"
            self._read_body(module, Parser(RUST).parse(file.read_bytes()).root_node, folder, file.parent)

    def _read_body(self, module: Module, body: Node, folder: Path, path_base: Path) -> None:
        own = inner(body, self._crate)
        if not own.is_compiled:
            return
        doc = f"{module.attributes.doc}\n\n{own.doc}".strip()
        module.attributes = replace(module.attributes, doc=doc, gate=module.attributes.gate + own.gate)
        module.gate += own.gate
        for node, attributes in annotated(body, self._crate):
            if node.type == "mod_item":
                self._read_module(module, node, attributes, folder, path_base)
            elif node.type == "impl_item":
                module.root.impls.append(self._impl(module, node, attributes))
            elif node.type in ("use_declaration", "extern_crate_declaration"):
                _add_imports(module, node, attributes)
            elif items := _wrapped_items(node):
                self._read_body(module, items, folder, path_base)
            elif macro := _exported_macro(node, attributes):
                macro.attributes = replace(attributes, gate=module.gate + attributes.gate)
                module.root.define(macro)
            elif node.type in signatures.KINDS:
                self._define(module, node, attributes)

    def _read_module(
        self, parent: Module, node: Node, attributes: Attributes, folder: Path, path_base: Path
    ) -> None:
        name = signatures.name_of(node)
        module = Module(name, "module", f"pub mod {name}", attributes, signatures.is_public(node))
        module.crate, module.file, module.gate = self._crate, parent.file, parent.gate + attributes.gate
        parent.define(module)
        path = attributes.arguments("path").strip('"')
        if body := node.child_by_field_name("body"):
            inside = folder / (path or name)
            self._read_body(module, body, inside, inside)
        elif path:
            self._read_file(module, path_base / path, (path_base / path).parent)
        elif (folder / f"{name}.rs").is_file():
            self._read_file(module, folder / f"{name}.rs", folder / name)
        else:
            self._read_file(module, folder / name / "mod.rs", folder / name)

    def _define(self, module: Module, node: Node, attributes: Attributes) -> None:
        definition = signatures.definition(node, attributes, self._crate)
        module.define(definition)
        if attributes.derives:
            for generated in derives.apply(definition, node, self._crate, has_records=self._has_records):
                module.define(generated)

    def _impl(self, module: Module, node: Node, attributes: Attributes) -> Impl:
        trait = signatures.path_of(node.child_by_field_name("trait"))
        members = []
        if not attributes.is_hidden:
            members = [each for each in signatures.members(node, self._crate) if each.is_public or trait]
        target = signatures.path_of(node.child_by_field_name("type"))
        return Impl(module, target, trait, module.gate + attributes.gate, members)


def _wrapped_items(node: Node) -> Node | None:
    """By convention, a macro such as `cfg_backend! { ... }` only puts a condition on each item in it."""
    if node.type != "macro_invocation" or not text(node.child_by_field_name("macro")).startswith("cfg_"):
        return None
    items = Parser(RUST).parse(text(node.children[-1])[1:-1].encode()).root_node
    return None if items.has_error else items


def _exported_macro(node: Node, attributes: Attributes) -> Definition | None:
    name = signatures.name_of(node)
    if "macro_export" in attributes.others or "proc_macro" in attributes.others:
        return Definition(name, "macro", f"{name}!(...)")
    if "proc_macro_attribute" in attributes.others:
        return Definition(name, "macro", f"#[{name}]")
    if derived := re.search(r"\w+", attributes.arguments("proc_macro_derive")):
        return Definition(derived[0], "macro", f"#[derive({derived[0]})]")
    return None


def _add_imports(module: Module, node: Node, attributes: Attributes) -> None:
    if node.type == "extern_crate_declaration":
        crate = signatures.name_of(node)
        path: Segments = ("crate",) if crate == "self" else ("", crate)
        imported = [(path, text(node.child_by_field_name("alias")) or crate)]
    else:
        imported = list(_imported(node.child_by_field_name("argument"), ()))
    is_private = node.children[0].type != "visibility_modifier"
    for path, name in imported:
        found = Import(module, path, signatures.is_public(node), is_private, attributes)
        if name == "*":
            module.globs.append(found)
        elif name != "_":
            module.names.setdefault(name, []).append(found)


def _imported(node: Node | None, prefix: Segments) -> Iterator[tuple[Segments, str]]:
    """Each path in a `use` tree, with the name that it gets."""
    if node is None or node.type.endswith("comment"):
        return
    if node.type == "use_list":
        for child in node.named_children:
            yield from _imported(child, prefix)
    elif node.type == "scoped_use_list":
        path = _extended(prefix, node.child_by_field_name("path"))
        yield from _imported(node.child_by_field_name("list"), path)
    elif node.type == "use_as_clause":
        yield _extended(prefix, node.child_by_field_name("path")), text(node.child_by_field_name("alias"))
    elif node.type == "use_wildcard":
        yield _extended(prefix, next(iter(node.named_children), None)), "*"
    else:
        path = _extended(prefix, node)
        yield path, path[-1]


def _extended(prefix: Segments, node: Node | None) -> Segments:
    if node is None or (prefix and node.type == "self"):
        return prefix
    return (*prefix, *(part.strip().removeprefix("r#") for part in text(node).split("::")))
