"""Keeps the indexes open, and opens again whatever has changed."""

import threading
from functools import cached_property
from pathlib import Path

from index import files, sources
from index.catalog.database import CatalogDb
from index.catalog.lookup import Catalog
from index.matching.indexes import Indexes
from index.model.record import Record
from index.model.request import Project, Team
from index.records import snapshot
from index.records.record_index import RecordIndex, pack
from index.retrieval.embedding import Embedder


class Store:
    """Safe to share between threads."""

    def __init__(self, home: Path, cache: Path, embedder: Embedder) -> None:
        self._home = home
        self._cache = cache
        self._embedder = embedder
        self._lock = threading.Lock()
        self._catalog: Catalog | None = None
        self._records: RecordIndex | None = None
        self._project = Project()
        self._files_stamp: object = None
        self._lessons: tuple[Record, ...] = ()
        self._lesson_index = RecordIndex(pack([]), embedder)

    @cached_property
    def catalog_db(self) -> CatalogDb:
        return CatalogDb(self._cache)

    def indexes(self, team: Team | None = None) -> Indexes:
        with self._lock:
            records = self._current_records()
            return Indexes(
                records=records,
                catalog=self._current_catalog(),
                lessons=self._index_of(team.lessons) if team and team.lessons else None,
                project=self._project,
                embedder=self._embedder,
            )

    def _current_catalog(self) -> Catalog:
        if self._catalog is None or self._catalog.revision != self.catalog_db.revision():
            self._catalog = Catalog(self.catalog_db)
        return self._catalog

    def _current_records(self) -> RecordIndex:
        if self._records is None or self._files_stamp != self._stamp_files():
            added = sources.load(self._home)
            packed = snapshot.open_snapshot(self._cache, added.records).packed
            self._records = RecordIndex(packed, self._embedder, self._cache)
            self._project = Project(locked=tuple(added.locked))
            self._files_stamp = self._stamp_files()
        return self._records

    def _stamp_files(self) -> object:
        return files.stamp(self._home / sources.FILE), files.stamp(self._cache / snapshot.FILE)

    def _index_of(self, lessons: tuple[Record, ...]) -> RecordIndex:
        if lessons != self._lessons:
            self._lesson_index = RecordIndex(pack(lessons), self._embedder)
            self._lessons = lessons
        return self._lesson_index
