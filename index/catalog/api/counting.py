"""How many arguments a signature takes."""

import re

from index.model.api import Item

_DEPTHS = {"(": 1, "[": 1, "<": 1, "{": 1, ")": -1, "]": -1, ">": -1, "}": -1}


def takes(item: Item, count: int, *, is_generic: bool) -> bool:
    """Neither `self` nor a lifetime counts, and a generic parameter with a default may be left out."""
    name = re.search(r"\b(?:fn|struct|enum|trait|type) \w+|^\w+", item.signature.removeprefix("pub "))
    rest = name.string[name.end() :].replace("->", "") if name else ""
    generics: list[str] = []
    if rest.startswith("<"):
        generics, rest = _split(rest)
    if is_generic:
        generics = [each for each in generics if not each.startswith("'")]
        required = [each for each in generics if "=" not in re.sub(r"<.*>", "", each)]
        return len(required) <= count <= len(generics)
    parameters = _split(rest)[0] if rest.startswith("(") else []
    if item.kind == "method":
        parameters = parameters[1:]
    return len(parameters) == count


def _split(bracketed: str) -> tuple[list[str], str]:
    """The parts of the list that the text starts with, and the text after it."""
    parts, depth, start = [], 0, 1
    for position, character in enumerate(bracketed):
        depth += _DEPTHS.get(character, 0)
        if depth == 0 or (depth == 1 and character == ","):
            parts.append(bracketed[start:position].strip())
            start = position + 1
        if depth == 0:
            break
    return [part for part in parts if part], bracketed[start:]
