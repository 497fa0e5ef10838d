"""Draws a program's output as a screenshot of a terminal, or of an editor's terminal panel."""

import io
import random
import re
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

# From Debian's fonts-dejavu-core, fonts-liberation and fonts-jetbrains-mono.
FONTS = ("DejaVuSansMono.ttf", "LiberationMono-Regular.ttf", "JetBrainsMono-Regular.ttf")
_TREE = ("EXPLORER", "src", "  data.rs", "  main.rs", "  model.rs", "  training.rs", "target", "Cargo.toml")
_CODE = ("1  use burn::prelude::*;", "2", "3  fn main() {", "4      let device = Default::default();")
_TREE_COLUMNS = 20
# What Cargo prints in colour.
_COLOURED = re.compile(
    r"(?P<red>^error(\[E\d+\])?|\^+.*)|(?P<blue>^ *\d* *(\||-->|= ))"
    r"|(?P<green>^ *(note|help|Running|Compiling))"
)


class Theme(NamedTuple):
    name: str
    background: str
    panel: str
    text: str
    red: str
    blue: str
    green: str


THEMES = (
    Theme("dark", "#1e1e1e", "#333333", "#cccccc", "#f14c4c", "#3b8eea", "#23d18b"),
    Theme("aubergine", "#300a24", "#2c2c2c", "#ffffff", "#ef2929", "#729fcf", "#8ae234"),
    Theme("solarized dark", "#002b36", "#073642", "#839496", "#dc322f", "#268bd2", "#859900"),
    Theme("light", "#ffffff", "#ececec", "#333333", "#cd3131", "#0451a5", "#14a014"),
    Theme("solarized light", "#fdf6e3", "#eee8d5", "#657b83", "#dc322f", "#268bd2", "#859900"),
)


class Look(NamedTuple):
    theme: Theme
    font: str
    # The font's size in pixels. Above 20, it stands for a screen of double density.
    size: int
    columns: int
    is_editor: bool
    scale: float
    # None for a PNG.
    jpeg_quality: int | None


def random_look(chance: random.Random) -> Look:
    size = chance.choice([14, 16, 26, 28])
    scales = [1, 0.85, 1.25]
    if size > 20:
        scales = [1, 0.75, 0.5]
    return Look(
        theme=chance.choice(THEMES),
        font=chance.choice(FONTS),
        size=size,
        columns=chance.choice([80, 100, 120, 160]),
        is_editor=chance.random() < 1 / 3,
        scale=chance.choice(scales),
        jpeg_quality=chance.choice([None, None, 85, 60]),
    )


def screenshot(text: str, look: Look) -> bytes:
    picture = _draw(text, look)
    size = round(picture.width * look.scale), round(picture.height * look.scale)
    picture = picture.resize(size, Image.Resampling.LANCZOS)
    file = io.BytesIO()
    if look.jpeg_quality:
        picture.save(file, "JPEG", quality=look.jpeg_quality)
    else:
        picture.save(file, "PNG")
    return file.getvalue()


def _draw(text: str, look: Look) -> Image.Image:
    theme, font = look.theme, ImageFont.truetype(look.font, look.size, layout_engine=ImageFont.Layout.BASIC)
    width, height = font.getlength("m"), round(look.size * 1.35)
    lines = ["~/model $ cargo run", *text.expandtabs().splitlines(), "~/model $"]
    left = 1
    if look.is_editor:
        lines = [*_CODE, "", "PROBLEMS   OUTPUT   TERMINAL", *lines]
        left += _TREE_COLUMNS
    rows = [row for line in lines for row in _rows(line, look)]
    size = round((left + look.columns + 1) * width), (len(rows) + 3) * height
    picture = Image.new("RGB", size, theme.background)
    pen = ImageDraw.Draw(picture)
    pen.rectangle((0, 0, picture.width, 1.4 * height), theme.panel)
    pen.text((picture.width / 2, 0.2 * height), "model", theme.text, font)
    if look.is_editor:
        pen.rectangle((0, 0, _TREE_COLUMNS * width, picture.height), theme.panel)
        for y, name in enumerate(_TREE * 2, 2):
            pen.text((width, y * height * 1.15), name, theme.text, font)
    for y, row in enumerate(rows, 2):
        for x, (character, colour) in enumerate(row, left):
            pen.text((x * width, y * height), character, colour, font)
    return picture


def _rows(line: str, look: Look) -> list[list[tuple[str, str]]]:
    """Each character with its colour. A terminal wraps in the middle of a word."""
    cells = [(character, look.theme.text) for character in line]
    for found in _COLOURED.finditer(line):
        colour = getattr(look.theme, found.lastgroup or "text")
        cells[found.start() : found.end()] = [(character, colour) for character in found[0]]
    return [cells[start : start + look.columns] for start in range(0, len(cells) or 1, look.columns)]
