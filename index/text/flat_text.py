"""A failure's message in the forms that matching needs."""

import re

from index.text import boilerplate, templates

_QUOTATION = re.compile(r"""(`"?|")([^`"\n]{6,300})(?:"?`|")""")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


def as_ascii(text: str) -> bytes:
    """One byte for each character, so that RE2's positions are the text's."""
    if not text.isascii():
        text = _NOT_ASCII.sub("\x7f", text)
    return text.encode()


class FlatText:
    """With `is_prose`, no header marked where the message is, so a person's words may share its lines."""

    def __init__(self, message: str, *, is_prose: bool = False) -> None:
        self.is_prose = is_prose
        self.flat = templates.flatten(message)
        self.squeezed = templates.squeeze(self.flat)
        # One byte for each character: RE2 then has no positions to convert.
        self.ascii = self.flat.encode("ascii", "replace")
        self.masked = boilerplate.mask(self.flat)
        # In prose, what someone put in quotes or backticks is a whole message.
        self.quotations: list[str] = []
        if is_prose:
            self.quotations = [templates.flatten(quoted[2]) for quoted in _QUOTATION.finditer(message)]
