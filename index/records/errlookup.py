"""Read records in ErrLookup's format: bare, in an API response, in an array or as JSON Lines."""

import hashlib
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
import re2

from index.model.record import Message, Record, Solution
from index.text import templates

FILE_LIMIT = 1_000_000_000
RECORD_LIMIT = 200_000
_SUFFIXES = {".json", ".jsonl", ".ndjson", ".txt"}
_WILDCARD = re.compile(r"\(\.[+*]\??\)")
_ESCAPED_TEXT = re.compile(r"(?:[^\\.*+?()\[\]{}|^$]|\\[^\w]|\\n)*")
_QUIET = re2.Options()
_QUIET.log_errors = False


class _Entry(msgspec.Struct, rename="camel"):
    error_message: str
    id: str | int | None = None
    message_pattern: str | None = None
    repo: str | None = None
    github_url: str | None = None
    documentation: str | None = None
    trigger_scenarios: str | None = None
    common_situations: str | None = None
    solutions: list[str] | None = None
    prevention_tips: list[str] | None = None
    example_fix: str | None = None
    validation_code: str | None = None


def record_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = (each for each in path.rglob("*") if each.suffix.lower() in _SUFFIXES and each.is_file())
    return sorted(
        each for each in found if not any(part.startswith(".") for part in each.relative_to(path).parts)
    )


def read_records(path: Path) -> Iterator[Record | str]:
    """Each record in one file, or a sentence on why it could not be read."""
    try:
        if path.stat().st_size > FILE_LIMIT:
            yield f"{path}: the file is over the limit of 1 GB"
            return
        text = path.read_text("utf-8-sig")
    except OSError as error:
        yield f"{path}: {error.strerror}"
        return
    except UnicodeDecodeError:
        yield f"{path}: the file is not UTF-8 text; save it as UTF-8"
        return
    if not text.strip():
        yield f"{path}: the file is empty"
        return
    for number, entry in enumerate(_entries(text), 1):
        try:
            if isinstance(entry, ValueError):
                raise entry
            yield _convert(entry, path)
        except (msgspec.ValidationError, ValueError) as error:
            yield f"{path}: record {number}: {error}"


def _entries(text: str) -> Iterator[Any]:
    """One JSON value, or else one from each line that begins anew, so that a bad line spoils no other."""
    whole = _parse(text, 1)
    if isinstance(whole, list):
        yield from whole
        return
    if not isinstance(whole, ValueError) or text.lstrip().startswith("["):
        yield whole
        return
    pieces = re.split(r"\n(?=[^\s}\]\"])", text)
    line = 1
    for piece in pieces:
        if piece.strip():
            yield _parse(piece, line)
        line += piece.count("\n") + 1


def _parse(text: str, first_line: int) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        return ValueError(f"not valid JSON at line {first_line + error.lineno - 1}: {error.msg}")
    except RecursionError:
        return ValueError("its JSON is nested too deeply")


def _convert(value: Any, path: Path) -> Record:
    entry = msgspec.convert(value.get("record", value) if isinstance(value, dict) else value, _Entry)
    if len(msgspec.json.encode(entry)) > RECORD_LIMIT:
        raise ValueError(f"it is over the limit of {RECORD_LIMIT:,} bytes")
    if not entry.error_message.strip():
        raise ValueError("its errorMessage is empty")
    return Record(
        id=str(entry.id or hashlib.sha256(entry.error_message.encode()).hexdigest()[:16]),
        source="record",
        title=entry.error_message,
        cause=entry.documentation or "",
        solutions=tuple(map(Solution, entry.solutions or [])),
        scenarios=tuple(filter(None, [entry.trigger_scenarios, entry.common_situations])),
        prevention=tuple(entry.prevention_tips or []),
        example=entry.example_fix,
        validation=entry.validation_code,
        references=(entry.github_url,) if entry.github_url else (),
        origin=f"record of {entry.repo or path.name}",
        messages=(_message(entry.error_message, entry.message_pattern),),
    )


def _message(message: str, pattern: str | None) -> Message:
    """Most patterns are escaped text with wildcards, which a template matches with whole captures."""
    if not pattern:
        return Message(message)
    parts = _WILDCARD.split(pattern.removeprefix("^"))
    if all(map(_ESCAPED_TEXT.fullmatch, parts)):
        literals = (
            re.sub(r"\\(.)", lambda m: " " if m[1] == "n" else m[1], part, flags=re.DOTALL) for part in parts
        )
        template = "{}".join(map(templates.escape, literals))
        return Message(
            message if templates.parse(message).shape == templates.parse(template).shape else template
        )
    try:
        re2.compile(pattern, _QUIET)
    except re2.error as error:
        raise ValueError(f"its messagePattern is not valid in RE2: {error.args[0].decode()}") from error
    return Message(message, regex=re.sub(r"\(\.([+*])\?\)$", r"(.\1)", pattern))
