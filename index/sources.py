"""What the user has told `burnerr index` to add. This is their data, so it is kept outside the cache."""

from pathlib import Path

import msgspec

from index import files
from index.errors import BurnerrError
from index.model.source import Crate

FILE = "sources.json"


class Sources(msgspec.Struct, kw_only=True):
    records: list[str] = []
    crates: list[str] = []
    folders: list[str] = []
    lockfile: str | None = None
    # The lock file as last read: a server may not see the file, and parsing it would slow every `ask`.
    locked: list[Crate] = []


def load(home: Path) -> Sources:
    try:
        return msgspec.json.decode((home / FILE).read_text("utf-8-sig"), type=Sources)
    except FileNotFoundError:
        return Sources()
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BurnerrError(
            f"{home / FILE} cannot be read: {error}. Mend it, or delete it to start afresh."
        ) from error


def save(home: Path, sources: Sources) -> None:
    files.replace(home / FILE, msgspec.json.format(msgspec.json.encode(sources)) + b"\n")
