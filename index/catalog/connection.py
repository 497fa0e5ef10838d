"""Open the catalog's SQLite file, which may be read-only, damaged or replaced at any time."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from index.errors import CatalogError, DamagedCatalogError

# These say nothing about what the file holds.
_OUTSIDE_CAUSES = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
)


def is_read_only(path: Path) -> bool:
    return path.exists() and not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK))


def connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not is_read_only(path):
        options = "mode=rwc"
    elif all(each.exists() for each in _log_files(path)):
        options = "mode=ro"
    else:
        options = "immutable=1"  # or else SQLite would have to make its log files
    return sqlite3.connect(
        f"{path.absolute().as_uri()}?{options}", uri=True, timeout=60, check_same_thread=False
    )


def delete(path: Path) -> None:
    for each in (*_log_files(path), path):
        each.unlink(missing_ok=True)


@contextmanager
def naming_faults(path: Path | None) -> Iterator[None]:
    """Damage shows as an error of SQLite's, or of whatever decodes a row."""
    try:
        yield
    except OSError as error:
        raise CatalogError(f"{path} cannot be used: {error.strerror}.") from error
    except (sqlite3.DatabaseError, zlib.error, msgspec.DecodeError, UnicodeDecodeError) as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if primary_code in _OUTSIDE_CAUSES:
            raise CatalogError(f"{path} cannot be used: {error}.") from error
        cause = str(error).partition("\n")[0][:100]
        raise DamagedCatalogError(f"{path} is damaged ({cause}). `burnerr index` makes it again.") from error


def _log_files(path: Path) -> tuple[Path, Path]:
    return Path(f"{path}-wal"), Path(f"{path}-shm")
