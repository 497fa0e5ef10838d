"""The text in a screenshot of a terminal or an editor. The picture is only ever held in memory."""

from collections.abc import Iterable

from index.errors import InputError
from index.reading.binary import check_picture_size
from index.reading.pictures import ink, misreadings, tesseract


def read(chunks: Iterable[bytes]) -> str:
    data = bytearray()
    for chunk in chunks:
        data += chunk
        check_picture_size(len(data))
    text = misreadings.mend(tesseract.read(ink.black_on_white(bytes(data))))
    if not text.strip():
        raise InputError("I found no text in the picture. Paste the failure as text.")
    return text
