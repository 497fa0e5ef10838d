"""The catalog's SQLite file. A source file that several releases share is parsed and stored once."""

import sqlite3
import threading
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import msgspec

from index.model.source import Crate, Place, Site
from index.text import templates
from index.text.anchors import anchor

# Raise this when the schema or the extraction changes: the catalog is a cache, and is then made anew.
_FORMAT = 1
_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS crates (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name, version, "commit", folder, stamp, link,
    UNIQUE (name, version, "commit", folder));
CREATE TABLE IF NOT EXISTS files (id INTEGER PRIMARY KEY, digest UNIQUE, code);
CREATE TABLE IF NOT EXISTS paths (crate INTEGER, path, file INTEGER, PRIMARY KEY (crate, path)) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS paths_by_file ON paths (file);
CREATE TABLE IF NOT EXISTS templates (shape PRIMARY KEY, anchor);
CREATE TABLE IF NOT EXISTS sites (file INTEGER, line INTEGER, template INTEGER, site);
CREATE INDEX IF NOT EXISTS sites_by_line ON sites (file, line);
CREATE INDEX IF NOT EXISTS sites_by_template ON sites (template) WHERE template IS NOT NULL;
CREATE TABLE IF NOT EXISTS unpublished (name, version, PRIMARY KEY (name, version));
"""
_PLACES = """
SELECT name, version, "commit", folder, link, path, paths.file, site
FROM sites JOIN paths ON paths.file = sites.file JOIN crates ON crates.id = paths.crate
"""
_decode_site = msgspec.msgpack.Decoder(Site).decode


class CatalogDb:
    def __init__(self, cache: Path) -> None:
        self.path = cache / f"catalog-{_FORMAT}.sqlite"
        self._lock = threading.Lock()
        try:
            self._connection = self._connect()
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode not in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
                raise
            self.path.unlink()
            self._connection = self._connect()

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(self.path, timeout=60, check_same_thread=False)
        connection.executescript(_SCHEMA)
        return connection

    def _rows(self, query: str, *parameters: object) -> list[Any]:
        with self._lock:
            return self._connection.execute(query, parameters).fetchall()

    def revision(self) -> int:
        """It grows whenever this process or another adds or removes a crate."""
        return int(self._rows("SELECT coalesce(max(seq), 0) FROM sqlite_sequence")[0][0])

    def stamps(self) -> dict[Crate, str]:
        return {
            Crate(*row[:4]): row[4]
            for row in self._rows('SELECT name, version, "commit", folder, stamp FROM crates')
        }

    def unpublished(self) -> set[Crate]:
        return {Crate(*row) for row in self._rows("SELECT name, version FROM unpublished")}

    def has_file(self, digest: bytes) -> bool:
        return bool(self._rows("SELECT 1 FROM files WHERE digest = ?", digest))

    def templates(self) -> list[tuple[str, int, str]]:
        """Each template's anchor, number and shape."""
        return self._rows("SELECT anchor, rowid, shape FROM templates")

    def places_of(self, template: int) -> list[Place]:
        return self._places("WHERE template = ?", template)

    def places_at(self, crate: Crate, path: str, line: int) -> list[Place]:
        """The sites on a line. Where there is none, as for an overflow, the line itself stands in."""
        where = 'WHERE name = ? AND version = ? AND "commit" = ? AND folder = ? AND path = ?'
        if places := self._places(f"{where} AND line = ?", *crate, path, line):
            return places
        rows = self._rows(
            f"SELECT link, file FROM paths JOIN crates ON crates.id = crate {where}", *crate, path
        )
        return [Place(crate, link, path, file, Site("bare", line, line, line, "")) for link, file in rows]

    def _places(self, where: str, *parameters: object) -> list[Place]:
        rows = self._rows(_PLACES + where, *parameters)
        return [Place(Crate(*row[:4]), row[4], row[5], row[6], _decode_site(row[7])) for row in rows]

    def lines(self, file: int) -> list[str]:
        code = zlib.decompress(self._rows("SELECT code FROM files WHERE id = ?", file)[0][0])
        return code.decode(errors="replace").replace("\r", "").split("\n")

    def mark_unpublished(self, crate: Crate) -> None:
        with self._lock, self._connection as sql:
            sql.execute("INSERT OR IGNORE INTO unpublished VALUES (?, ?)", crate[:2])

    def remove(self, crate: Crate) -> None:
        with self._lock, self._connection as sql:
            self._remove(sql, crate)
            sql.execute("UPDATE sqlite_sequence SET seq = seq + 1")

    @staticmethod
    def _remove(sql: sqlite3.Connection, crate: Crate) -> None:
        query = (
            'DELETE FROM crates WHERE name = ? AND version = ? AND "commit" = ? AND folder = ? RETURNING id'
        )
        sql.executemany("DELETE FROM paths WHERE crate = ?", sql.execute(query, crate).fetchall())

    def add(
        self,
        crate: Crate,
        stamp: str,
        link: str,
        digests: Mapping[str, bytes],
        new_files: Iterable[tuple[bytes, bytes, list[Site]]],
    ) -> None:
        """One transaction, so a crate is either wholly there or not at all."""
        with self._lock, self._connection as sql:
            for digest, code, sites in new_files:
                added = sql.execute(
                    "INSERT OR IGNORE INTO files VALUES (NULL, ?, ?)", (digest, zlib.compress(code, 1))
                )
                if added.rowcount:
                    rows = [
                        (added.lastrowid, s.line, self._template(sql, s), msgspec.msgpack.encode(s))
                        for s in sites
                    ]
                    sql.executemany("INSERT INTO sites VALUES (?, ?, ?, ?)", rows)
            self._remove(sql, crate)
            key = sql.execute(
                "INSERT INTO crates VALUES (NULL, ?, ?, ?, ?, ?, ?)", (*crate, stamp, link)
            ).lastrowid
            sql.executemany(
                "INSERT INTO paths SELECT ?, ?, id FROM files WHERE digest = ?",
                [(key, path, digest) for path, digest in digests.items()],
            )

    @staticmethod
    def _template(sql: sqlite3.Connection, site: Site) -> int | None:
        if site.template is None or len(key := anchor(site.template)) < 3:
            return None
        shape = templates.parse(site.template).shape
        sql.execute("INSERT OR IGNORE INTO templates VALUES (?, ?)", (shape, key))
        return int(sql.execute("SELECT rowid FROM templates WHERE shape = ?", (shape,)).fetchone()[0])
