"""A project of CircleCI's GitHub App is named by two ids. Each is a UUID, or that UUID in base 58."""

from uuid import UUID

import re2

_DIGITS = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz"
_SHORT_ID = re2.compile(f"[{_DIGITS}]{{16,22}}")


def with_uuids(project: str) -> str:
    return "/".join(_as_uuid(part) for part in project.split("/"))


def _as_uuid(part: str) -> str:
    if not _SHORT_ID.fullmatch(part):
        return part
    number = 0
    for digit in part:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    if number.bit_length() > 128:
        return part
    return str(UUID(int=number))
