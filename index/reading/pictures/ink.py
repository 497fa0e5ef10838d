"""Make a screenshot look like what OCR was trained on: one column of large black letters on white."""

import io
import math
from functools import reduce

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from index.errors import InputError

# A 6K screen has 20 million.
MAX_PIXELS = 25_000_000
MAX_SIDE = 16_000
_MAX_ENLARGED_PIXELS = 16_000_000
# From the top of a tall letter to the bottom of a "p", in pixels.
_LINE_HEIGHT = 32
_MARGIN = 20
_NEIGHBOURS = 4
_NEARBY_SHADES = np.bartlett(41)
# Of 255 shades of grey: the least step between two panes, and between a letter and its background.
_PANE_STEP = 4
_FAINTEST_INK = 40

Pixels = NDArray[np.uint8]


def black_on_white(data: bytes) -> Image.Image:
    ink = _ink(_widest_pane(_decode(data)))
    scale = min(
        _LINE_HEIGHT / _line_height(ink),
        math.sqrt(_MAX_ENLARGED_PIXELS / ink.size),
        MAX_SIDE / max(ink.shape),
    )
    height, width = (math.ceil(side * scale) for side in ink.shape)
    page = Image.fromarray(255 - ink).resize((width, height), Image.Resampling.LANCZOS)
    return ImageOps.expand(page, _MARGIN, fill=255)


def _decode(data: bytes) -> Image.Image:
    """No pixel is decoded until the header's size is known to be within the limit."""
    # Image.open would try other formats, and has a looser limit of its own.
    kind = PngImageFile if data.startswith(b"\x89PNG") else JpegImageFile
    try:
        picture = kind(io.BytesIO(data))
        if picture.width * picture.height > MAX_PIXELS or max(picture.size) > MAX_SIDE:
            raise InputError(
                f"The picture has {picture.width:,} by {picture.height:,} pixels, over the limit of "
                f"{MAX_PIXELS:,} in all or {MAX_SIDE:,} a side. Crop it to the failure, or paste the text."
            )
        upright = ImageOps.exif_transpose(picture)
        if upright.mode == "I;16":  # converting would clip it
            upright = Image.fromarray((np.asarray(upright) >> 8).astype(np.uint8))
        return upright.convert("RGB")
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError(
            "The picture is damaged, or is not a PNG or JPEG. Take it again, or paste the text."
        ) from error


def _widest_pane(picture: Image.Image) -> Image.Image:
    """An editor's file tree has its own background. Its names would be read as the start of each line."""
    background = _background(np.asarray(picture.convert("L")).T)
    edges = np.flatnonzero(np.abs(background[2:] - background[:-2]) >= _PANE_STEP) + 1
    bounds = [0, *edges, picture.width]
    widest = int(np.argmax(np.diff(bounds)))
    left, right = bounds[widest : widest + 2]
    if right - left < picture.width / 3:  # no panes, but a gradient or a photograph
        return picture
    return picture.crop((left, 0, right, picture.height))


def _ink(picture: Image.Image) -> Pixels:
    """How far each pixel is from its row's background, so that dark and light themes come out alike."""
    # Red on a dark ground is faint in grey, and JPEG blurs colour, so both count.
    in_colour = reduce(np.maximum, map(_distance, picture.split()))
    distance = (_distance(picture.convert("L")) + in_colour) // 2
    strongest = max(int(np.percentile(distance.max(axis=1), 75)), _FAINTEST_INK)
    return np.minimum(distance * np.float32(255 / strongest), 255).astype(np.uint8)


def _distance(channel: Image.Image) -> NDArray[np.int16]:
    shades = np.asarray(channel)
    distance: NDArray[np.int16] = np.abs(shades - _background(shades)[:, None])
    return distance


def _background(rows: Pixels) -> NDArray[np.int16]:
    """Each row's commonest shade. In a row through much text that may be ink, so its neighbours vote."""
    shades = np.pad([_commonest(row) for row in rows], _NEIGHBOURS, mode="edge")
    background: NDArray[np.float64] = np.median(sliding_window_view(shades, 2 * _NEIGHBOURS + 1), axis=1)
    return background.astype(np.int16)


def _commonest(row: Pixels) -> int:
    """JPEG spreads a background over nearby shades, so those count towards it."""
    return int(np.convolve(np.bincount(row, minlength=256), _NEARBY_SHADES, mode="same").argmax())


def _line_height(ink: Pixels) -> float:
    is_inked = np.concatenate([[False], (ink > 128).any(axis=1), [False]])
    starts_and_ends = np.flatnonzero(np.diff(is_inked))
    heights = starts_and_ends[1::2] - starts_and_ends[::2]
    heights = heights[(heights >= 5) & (heights <= 100)]
    if not heights.size:
        return _LINE_HEIGHT
    return float(np.median(heights))
