"""What stays the same for every failure of one request."""

from typing import NamedTuple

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
        return self.request.project or self.indexes.project
