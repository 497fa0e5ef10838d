"""Refuses bytes that are not UTF-8 text, and says what they are. A few stray bytes do no harm."""

import codecs
import re

from index.errors import InputError

_SAMPLE = 64_000
_PICTURE_SIGNATURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")
_MAX_PICTURE_BYTES = 20_000_000
_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_ARCHIVES = {
    b"\x1f\x8b": "gzip",
    b"PK\x03\x04": "zip",
    b"\x28\xb5\x2f\xfd": "zstd",
    b"\xfd7zXZ\x00": "xz",
    b"BZh91AY": "bzip2",
    b"7z\xbc\xaf": "7z",
}
# A log that was cut short while it was being written has a long run of NULs before its text.
_HOLE = re.compile(rb"\x00{64,}")
# Less those that terminals use: bell, backspace, white space and escape.
_CONTROL_BYTES = bytes([*range(7), *range(14, 27), *range(28, 32)])
# Compressed data is about half stray bytes, and so is UTF-16.
_STRAY_SHARE = 0.3
_ALWAYS_ALLOWED = 8


def is_picture(data: bytes) -> bool:
    """Whether `data` is the start of a PNG or a JPEG."""
    return data.startswith(_PICTURE_SIGNATURES)


def check_picture_size(size: int) -> None:
    if size > _MAX_PICTURE_BYTES:
        raise InputError(
            f"The picture is over the limit of {_MAX_PICTURE_BYTES // 1_000_000} MB. "
            "Crop it to the failure, or paste the text."
        )


def check_is_text(data: bytes) -> None:
    """`data` is the start of a file or a stream."""
    if data.startswith(_WIDE_MARKS):
        raise InputError("The text is UTF-16 or UTF-32, as PowerShell's > may write it. Save it as UTF-8.")
    for signature, name in _ARCHIVES.items():
        if data.startswith(signature):
            raise InputError(f"The input is compressed with {name}. Unpack it, and pass the text inside.")
    sample = _HOLE.sub(b"", data[:_SAMPLE])
    readable = sample.decode(errors="ignore").encode().translate(None, _CONTROL_BYTES)
    if len(sample) - len(readable) > max(_ALWAYS_ALLOWED, _STRAY_SHARE * len(sample)):
        raise InputError(
            "The input is binary, or in an encoding such as UTF-16. Pass UTF-8 text, a PNG or a JPEG."
        )
