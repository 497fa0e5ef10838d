"""Replace a file so that a kill or a full disk leaves the old one whole."""

import os
import time
from contextlib import suppress
from pathlib import Path

_ABANDONED_AFTER = 3_600


def replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    for left_over in path.parent.glob(f".{path.name}.*"):
        with suppress(FileNotFoundError):
            if left_over.stat().st_mtime < time.time() - _ABANDONED_AFTER:
                left_over.unlink()
    draft = path.with_name(f".{path.name}.{os.urandom(6).hex()}")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def stamp(path: Path) -> tuple[int, int]:
    """Changes when the file does."""
    try:
        status = path.stat()
    except OSError:
        return 0, 0
    return status.st_mtime_ns, status.st_size


def stamp_with_inode(path: Path) -> tuple[int, ...]:
    """Changes too when a copy takes the file's place, though the copy has the same time and size."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_mtime_ns, status.st_size, status.st_mode
