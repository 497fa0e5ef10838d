"""Runs Tesseract, and sets the words that it finds back on a terminal's grid."""

import io
import os
import shutil
import statistics
import subprocess
from itertools import groupby
from typing import NamedTuple

import numpy as np
from PIL import Image

from index.errors import InputError

TIMEOUT = 30
_PALEST_STROKE = 190
_INSTALL = "Install it with `apt install tesseract-ocr` or `brew install tesseract`"


class _Word(NamedTuple):
    line: tuple[str, ...]
    left: int
    right: int
    bottom: int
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
    return _on_grid(_words(table), page)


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
            case ["5", _, block, paragraph, line, _, left, top, width, height, _, text] if text.strip():
                right, bottom = int(left) + int(width), int(top) + int(height)
                words.append(_Word((block, paragraph, line), int(left), right, bottom, text.strip()))
    return words


def _on_grid(words: list[_Word], page: Image.Image) -> str:
    """Tesseract drops indentation, and takes the room around a monospaced "." or ":" for a space."""
    if not words:
        return ""
    longest = sorted(words, key=lambda word: len(word.text))[len(words) // 2 :]
    cell = max(1, statistics.median((word.right - word.left) / len(word.text) for word in longest))
    margin = min(word.left for word in words)
    # A line that ends here has no room for a space, if the padding is the same on both sides.
    last_column = page.width - margin - cell * 0.7
    lines: list[str] = []
    is_wrapped = False
    for _, row in groupby(words, key=lambda word: word.line):
        line, end = "", margin
        for word in row:
            gap = " " * int((word.left - end) / cell + 0.1)
            if line and gap == " " and _is_underscore(page, end, word, cell):
                gap = "_"
            line += gap + word.text
            end = word.right
        if is_wrapped and "->" not in line[:8]:
            line = lines.pop() + line
        lines.append(line)
        # The compiler's headline is one line. Left wrapped, it would pass for a message that was cut short.
        is_wrapped = line.startswith("error[") and end > last_column
    return "\n".join(lines)


def _is_underscore(page: Image.Image, start: int, word: _Word, cell: float) -> bool:
    """Whether a stroke runs along the foot of the gap before the word. Tesseract drops a low, thin one."""
    reach = round(cell / 2)
    gap = page.crop((start, word.bottom - reach, word.left, min(word.bottom + reach, page.height)))
    inked = np.count_nonzero(np.asarray(gap) < _PALEST_STROKE, axis=1)
    return bool(inked.max(initial=0) > 0.7 * cell)
