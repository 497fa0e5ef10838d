"""What derive macros add to a type. Nothing is expanded: this mirrors burn-derive and derive-new."""

from tree_sitter import Node

from index.catalog.api import signatures
from index.catalog.api.attributes import Attributes
from index.catalog.api.declarations import Definition, Segments
from index.catalog.syntax import text

# A path that starts with "" starts at a crate, as `::burn_core` does.
_TRAITS: dict[str, list[Segments]] = {
    "Config": [("", "burn_core", "config", "Config")],
    "Module": [("", "burn_core", "module", name) for name in ("Module", "AutodiffModule", "ModuleDisplay")],
    "Record": [("", "burn_core", "record", "Record")],
}


def apply(found: Definition, node: Node, crate: str, *, has_records: bool) -> list[Definition]:
    """Adds the derived members and traits to `found`. Returns the types that are generated beside it."""
    derives = found.attributes.derives
    body = node.child_by_field_name("body")
    fields = list(signatures.fields(body, crate)) if body else []
    for derive in sorted(derives & _TRAITS.keys()):
        found.inherits += _TRAITS[derive]
    if "Config" in derives and found.kind == "struct":
        found.members += _config_functions(fields)
    if "new" in derives and found.kind == "struct":
        found.members.append(_constructor(body, fields))
    if "Default" in derives:
        block = f"impl Default for {found.name}"
        found.members.append(Definition("default", "function", "fn default() -> Self", block=block))
    if derives & {"Clone", "Config", "Module"}:
        block = f"impl Clone for {found.name}"
        found.members.append(Definition("clone", "method", "fn clone(&self) -> Self", block=block))
    suffixes = []
    if has_records and "Module" in derives and "Backend" in text(node.child_by_field_name("type_parameters")):
        suffixes = ["Record", "RecordItem"]
    elif "Record" in derives:
        suffixes = ["Item"]
    return [_record(found, suffix, fields) for suffix in suffixes]


def _config_functions(fields: list[Definition]) -> list[Definition]:
    """`new` takes the fields that have no default, and each other field gets a `with_` method."""
    required, setters = [], []
    for field in fields:
        default = field.attributes.arguments("config").partition("=")[2].removesuffix(")").strip(' "')
        if not default and _type_of(field).startswith("Option<"):
            default = "None"
        if not default:
            required.append(field)
            continue
        signature = f"pub fn with_{field.name}(self, {_parameter(field)}) -> Self"
        doc = f"{field.attributes.doc}\n\nThe default is `{default}`.".strip()
        setters.append(Definition(f"with_{field.name}", "method", signature, Attributes(doc)))
    doc = "Makes the config from the fields that have no default."
    if setters:
        doc += " Set the others with " + ", ".join(f"`{setter.name}`" for setter in setters) + "."
    return [_new([_parameter(field) for field in required], doc), *setters]


def _constructor(body: Node | None, fields: list[Definition]) -> Definition:
    parameters = [
        _parameter(field)
        for field in fields
        if not field.attributes.arguments("new").startswith(("(default", "(value"))
        and "PhantomData" not in _type_of(field)
    ]
    if body and body.type == "ordered_field_declaration_list":
        types = body.children_by_field_name("type")
        parameters = [f"f{position}: {text(each)}" for position, each in enumerate(types)]
    return _new(parameters, "Makes it from its fields.")


def _new(parameters: list[str], doc: str) -> Definition:
    return Definition("new", "function", f"pub fn new({', '.join(parameters)}) -> Self", Attributes(doc))


def _record(of: Definition, suffix: str, fields: list[Definition]) -> Definition:
    name = of.name + suffix
    attributes = Attributes(f"The saved form of `{of.name}`, which its derive generates.", of.attributes.gate)
    record = Definition(name, of.kind, f"pub {of.kind} {name}", attributes, of.is_public)
    record.members = [Definition(field.name, "field", f"pub {field.name}") for field in fields]
    record.members += [
        Definition(member.name, "variant", member.name) for member in of.members if member.kind == "variant"
    ]
    return record


def _type_of(field: Definition) -> str:
    return field.signature.partition(": ")[2]


def _parameter(field: Definition) -> str:
    return f"{field.name}: {_type_of(field)}"
