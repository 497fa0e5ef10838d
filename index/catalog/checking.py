"""Find damage anywhere in the catalog. An answer notices it only in the rows that it reads."""

from contextlib import suppress
from pathlib import Path

from index import files
from index.catalog.database import CatalogDb

_CHECKSUM_FILE = "catalog.checksum"


def check(database: CatalogDb, cache: Path) -> None:
    """Raises DamagedCatalogError. Reading every row takes seconds, so it is done only after a change."""
    with suppress(OSError):
        if (cache / _CHECKSUM_FILE).read_bytes() == database.checksum():
            return
    database.read_every_row()
    mark_sound(database, cache)


def mark_sound(database: CatalogDb, cache: Path) -> None:
    with suppress(OSError):  # the next check is then only slower
        files.replace(cache / _CHECKSUM_FILE, database.checksum())
