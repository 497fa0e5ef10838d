"""Pictures for the tests that need the real OCR engine."""

import shutil

from PIL import ImageFont

from benchmarks.screenshots import FONTS, THEMES, Look, screenshot
from tests.support import skip_outside_ci

DARK = Look(THEMES[0], FONTS[0], size=16, columns=100, is_editor=False, scale=1, jpeg_quality=None)
LIGHT_EDITOR = Look(THEMES[3], FONTS[0], size=26, columns=100, is_editor=True, scale=0.75, jpeg_quality=70)
NOTE = "I read this from a picture"


def need_tesseract():
    if not shutil.which("tesseract"):
        skip_outside_ci("Tesseract is not installed")


def picture_of(text, look=DARK):
    need_tesseract()
    try:
        ImageFont.truetype(look.font)
    except OSError:
        skip_outside_ci(f"{look.font} is not installed")
    return screenshot(text, look)
