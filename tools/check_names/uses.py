"""The names that a piece of code uses, and how it uses them."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from tools.check_names.brackets import plain, read_list

_NAME = re.compile(r"(?<![\w:])[A-Za-z]\w*")
_NEXT_NAME = re.compile(r"::(\w+)")
_GROUP = re.compile(r"([\w:]+::)\{([^{}]*)\}")
_NOT_RUST = re.compile(r"^cargo |\b(?:torch|nn|np|numpy|onnx|F)\.|\(.*\b\w+=\w")
# The guides call their variables by these names, which tells whose method is meant.
_TENSOR = ("Tensor",)
_OWNERS = {
    "device": ("Device", "DeviceOps"),
    "model": ("Module", "AutodiffModule", "ModuleSnapshot"),
    "data": ("TensorData",),
    **dict.fromkeys(("tensor", "x", "y", "a", "b", "logits", "loss", "mask", "indices"), _TENSOR),
}


class Use(NamedTuple):
    # A word stands alone between backticks, and so may be anything.
    kind: Literal["path", "method", "word"]
    name: str
    generics: tuple[str, ...] = ()
    arguments: tuple[str, ...] = ()
    # For a method: the types or traits that its chain of calls starts from.
    owners: tuple[str, ...] = ()


def uses(code: str) -> Iterator[Use]:
    if re.fullmatch(r"[a-z]\w*", code):
        yield Use("word", code)
    elif not _NOT_RUST.search(code):
        yield from _in_rust(_GROUP.sub(_ungrouped, plain(code)))


def _ungrouped(group: re.Match[str]) -> str:
    return ", ".join(group[1] + name.strip() for name in group[2].split(","))


def _in_rust(code: str) -> Iterator[Use]:
    # By the position at which an expression ends.
    owners: dict[int, tuple[str, ...]] = {}
    for first in _NAME.finditer(code):
        name, end = first[0], first.end()
        before = code[: first.start()]
        generics, end = _generics(code, end)
        while following := _NEXT_NAME.match(code, end):
            if generics:
                yield Use("path", name, generics)
            name = f"{name}::{following[1]}"
            generics, end = _generics(code, following.end())
        is_call, arguments = code.startswith("(", end), tuple[str, ...]()
        if is_call:
            arguments, end = read_list(code, end)

        if before.endswith(".") and not before.endswith(".."):
            owners[end] = owners.get(first.start() - 1, ())
            if is_call or generics:
                yield Use("method", name, generics, arguments, owners[end])
        elif "::" in name or name[0].isupper() or is_call or generics:
            owners[end] = tuple(name.split("::")[-2:-1])
            if not before.endswith(("fn ", "struct ", "enum ", "type ", "[")) or "::" in name:
                yield Use("path", name, generics, arguments)
        else:
            owners[end] = _OWNERS.get(name, ())


def _generics(code: str, start: int) -> tuple[tuple[str, ...], int]:
    if code.startswith("::<", start):
        return read_list(code, start + 2)
    if code.startswith("<", start):
        return read_list(code, start)
    return (), start
