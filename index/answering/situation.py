"""What stays the same for every failure of one request."""

from typing import NamedTuple

from msgspec.structs import replace

from index.matching.indexes import Indexes
from index.model.request import Project, Request
from index.progress import Progress
from index.reading.context import Context


class Situation(NamedTuple):
    request: Request
    # What all the turns together say about Burn and its version.
    context: Context
    indexes: Indexes
    progress: Progress

    @property
    def project(self) -> Project:
        """The remembered lock file has all of Burn's crates, so it stays in use if it has the same Burn."""
        given, remembered = self.request.project, self.indexes.project.locked
        known = {(crate.name, crate.version) for crate in remembered}
        if all((crate.name, crate.version) in known for crate in given.locked):
            return replace(given, locked=remembered)
        return given
