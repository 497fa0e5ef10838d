"""The parts of a reply. Their text is plain, with `backticks` for code; a renderer keeps it as text.

A `limit` is the most characters worth showing in chat. A terminal shows everything.
"""

from typing import Literal, NamedTuple

from msgspec import Struct


class Link(Struct, frozen=True):
    """Its address is burnerr's own, never one from a paste."""

    label: str
    url: str


class Heading(Struct, frozen=True):
    """The top of a page, or of a part of one."""

    text: str


class Paragraph(Struct, frozen=True):
    text: str
    limit: int = 1_000
    style: Literal["plain", "bold", "warning"] = "plain"
    # Whether web addresses in it become links.
    has_links: bool = False


class Prose(Struct, frozen=True):
    """What a person wrote, with any fenced code and addresses in it."""

    text: str
    limit: int


class Code(Struct, frozen=True):
    text: str
    limit: int = 1_000
    is_diff: bool = False


class Listing(Struct, frozen=True):
    items: tuple[str, ...]
    # For each item.
    limit: int = 500
    is_numbered: bool = False
    has_links: bool = False


class Links(Struct, frozen=True):
    """A sentence that lists links."""

    before: str
    links: tuple[Link, ...]
    after: str = ""


class SmallPrint(Struct, frozen=True):
    facts: tuple[str, ...]
    link: Link | None = None


class Button(Struct, frozen=True):
    """Its action and value live on in posted messages, so neither may change."""

    label: str
    action: str
    value: str
    style: Literal["primary", "danger"] | None = None
    # A question and its explanation, to confirm before the action is taken.
    confirmation: tuple[str, str] | None = None


class Buttons(Struct, frozen=True):
    buttons: tuple[Button, ...]


class Divider(Struct, frozen=True):
    pass


Section = Heading | Paragraph | Prose | Code | Listing | Links | SmallPrint | Buttons | Divider


class Reply(NamedTuple):
    # For a notification, and for where sections cannot be shown.
    summary: str
    sections: list[Section]


def notice(text: str) -> Reply:
    return Reply(text, [Paragraph(text)])


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"
