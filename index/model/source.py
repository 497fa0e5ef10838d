"""Rust source as the catalog knows it: crates, and the places in them that can fail."""

from typing import Literal, NamedTuple

from msgspec import Struct

# panic:   the message is printed from this line.
# error:   the message is part of an error value, and is printed from wherever that is unwrapped.
# variant: the same, for the name that `Debug` prints.
# bare:    an unwrap, an index or a macro with no words of its own.
SiteKind = Literal["panic", "error", "variant", "bare"]


class Crate(NamedTuple):
    """A release has a version alone. Code from git has a commit too, and the team's own has a folder."""

    name: str
    version: str
    commit: str = ""
    folder: str = ""

    @property
    def is_release(self) -> bool:
        return not self.commit and not self.folder

    @property
    def label(self) -> str:
        if self.commit:
            return self.commit[:7]
        return "local" if self.folder else self.version


class Site(Struct, frozen=True, array_like=True):
    """A statement that can fail, or that holds a failure's words."""

    kind: SiteKind
    line: int
    # The lines of the statement around it.
    first: int
    last: int
    function: str
    template: str | None = None
    # What the source calls each of the template's values.
    names: tuple[str, ...] = ()
    # For the catch-all arm of a match on dtypes: those that the other arms handle.
    dtypes: tuple[str, ...] = ()


class Place(NamedTuple):
    """A site in one version of one crate."""

    crate: Crate
    # The web address of the crate's files, or "" for private code.
    crate_url: str
    path: str
    file_id: int
    site: Site

    @property
    def url(self) -> str | None:
        if not self.crate_url:
            return None
        # GitHub and docs.rs spell a line's anchor differently.
        mark = "L" if "github.com" in self.crate_url else ""
        return f"{self.crate_url}/{self.path}#{mark}{self.site.line}"
