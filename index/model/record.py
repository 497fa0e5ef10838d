"""The one shape that guides, imported records and lessons take. docs/guides.md explains the fields."""

from typing import Literal

from msgspec import Struct


class Message(Struct, frozen=True, omit_defaults=True):
    """A template. `regex` matches in its place, when an imported pattern says more than a template can."""

    text: str
    regex: str | None = None
    # A program without Burn can print it too.
    foreign: bool = False


class Solution(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    text: str
    burn: str | None = None


class SiteRule(Struct, frozen=True, forbid_unknown_fields=True):
    """A panic with no message of its own: `file` is CRATE/PATH, and `code` is in the failing statement."""

    file: str
    code: str


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    source: Literal["team", "guide", "record"]
    title: str
    cause: str = ""
    solutions: tuple[Solution, ...] = ()
    scenarios: tuple[str, ...] = ()
    prevention: tuple[str, ...] = ()
    example: str | None = None
    validation: str | None = None
    references: tuple[str, ...] = ()
    origin: str | None = None
    verified: tuple[str, ...] = ()

    # When it applies.
    messages: tuple[Message, ...] = ()
    sites: tuple[SiteRule, ...] = ()
    crates: tuple[str, ...] = ()
    scope: str | None = None
    wrapper: bool = False
    burn: str | None = None
    fixed_in: str | None = None
