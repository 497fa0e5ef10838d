"""Runs Tesseract, and sets the words that it finds back on a terminal's grid."""

import io
import os
import shutil
import statistics
import subprocess
from itertools import groupby
from typing import NamedTuple

from PIL import Image

from index.errors import InputError

TIMEOUT = 30
_INSTALL = "Install it with `apt install tesseract-ocr` or `brew install tesseract`"


class _Word(NamedTuple):
    line: tuple[str, ...]
    left: int
    right: int
    text: str


def status() -> str:
    """Screenshots are optional, so a missing engine is no fault."""
    if not shutil.which("tesseract"):
        return f"off, as Tesseract is missing. {_INSTALL}."
    read(Image.new("L", (40, 40), 255))
    return _run(["--version"]).partition("\n")[0]


def read(page: Image.Image) -> str:
    file = io.BytesIO()
    page.save(file, "PPM")
    # Mode 6 takes the page as one block of text.
    options = ["-l", "eng", "--psm", "6", "--dpi", "300", "-c", "tessedit_do_invert=0"]
    table = _run(["stdin", "stdout", *options, "-c", "tessedit_create_tsv=1"], file.getvalue())
    return _on_grid(_words(table))


def _run(arguments: list[str], stdin: bytes = b"") -> str:
    # More threads only make it slower.
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    try:
        done = subprocess.run(
            ["tesseract", *arguments], input=stdin, capture_output=True, timeout=TIMEOUT, env=environment
        )
    except OSError as error:
        raise InputError(
            f"Reading a picture needs Tesseract where burnerr runs. {_INSTALL}, or paste the text."
        ) from error
    except subprocess.TimeoutExpired as error:
        raise InputError(
            f"Tesseract did not finish in {TIMEOUT} seconds. Crop the picture, or paste the text."
        ) from error
    if done.returncode:
        raise InputError(f"Tesseract failed, and may lack its English data. {_INSTALL}, or paste the text.")
    return done.stdout.decode(errors="replace")


def _words(table: str) -> list[_Word]:
    words = []
    for row in table.split("\n"):
        match row.split("\t"):
            case ["5", _, block, paragraph, line, _, left, _, width, _, _, text] if text.strip():
                words.append(_Word((block, paragraph, line), int(left), int(left) + int(width), text.strip()))
    return words


def _on_grid(words: list[_Word]) -> str:
    """Tesseract drops indentation, and takes the room around a monospaced "." or ":" for a space."""
    if not words:
        return ""
    longest = sorted(words, key=lambda word: len(word.text))[len(words) // 2 :]
    cell = max(1, statistics.median((word.right - word.left) / len(word.text) for word in longest))
    margin = min(word.left for word in words)
    lines = []
    for _, row in groupby(words, key=lambda word: word.line):
        line, end = "", margin
        for word in row:
            line += " " * int((word.left - end) / cell + 0.1) + word.text
            end = word.right
        lines.append(line)
    return "\n".join(lines)
