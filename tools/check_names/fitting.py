"""Whether the generics and arguments that advice writes fit an item's signature."""

import re

from index.catalog.api.paths import without_generics
from index.model.api import Item
from tools.check_names.brackets import plain, read_list
from tools.check_names.uses import Use

_CONSTANT = re.compile(r"\d+|D\d?|\{.*\}")
_BACKEND = re.compile(r"B(?::.*)?")


def fits(use: Use, item: Item) -> bool:
    signature = plain(item.signature)
    name = re.search(rf"\b{item.name}\b", signature)
    if name is None or item.is_opaque:
        return True
    generics: tuple[str, ...] = ()
    end = name.end()
    if signature.startswith("<", end):
        generics, end = read_list(signature, end)
    if _is_complete(use.generics) and not _generics_fit(use.generics, generics):
        return False
    if _is_complete(use.arguments) and signature.startswith("(", end):
        return len(use.arguments) in _argument_counts(use, item, len(read_list(signature, end)[0]))
    return True


def _is_complete(written: tuple[str, ...]) -> bool:
    """Prose names a function as `pad()` or `pad(..)`, whatever it takes."""
    return bool(written) and not {"..", "...", "…"} & set(written)


def _generics_fit(written: tuple[str, ...], declared: tuple[str, ...]) -> bool:
    written = tuple(each for each in written if not each.startswith("'"))
    declared = tuple(each for each in declared if not each.startswith("'"))
    required = [each for each in declared if "=" not in without_generics(each)]
    if not len(required) <= len(written) <= len(declared):
        return False
    for argument, parameter in zip(written, declared, strict=False):
        is_constant = parameter.startswith("const ")
        if _BACKEND.fullmatch(argument) and is_constant:
            return False
        if _CONSTANT.fullmatch(argument) and not is_constant:
            return False
    return True


def _argument_counts(use: Use, item: Item, declared: int) -> tuple[int, ...]:
    if item.kind != "method":
        return (declared,)
    if use.kind == "method":
        return (declared - 1,)
    # Prose leaves `self` out of `Tensor::narrow(dim, start, length)`, and code does not.
    return declared - 1, declared
