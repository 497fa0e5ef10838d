"""Group commit: what arrives in a burst is written in one go, and each caller waits for that write."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

T = TypeVar("T")


class Batcher(Generic[T]):
    """Writes at most once in `seconds`, so an item that comes alone does not wait."""

    def __init__(self, write: Callable[[dict[str, T]], None], seconds: float) -> None:
        self._write, self._seconds = write, seconds
        self._joining, self._writing = threading.Lock(), threading.Lock()
        self._open: tuple[dict[str, T], Future[None]] | None = None
        self._next_write = 0.0

    def add(self, key: str, item: T) -> None:
        """Returns once the item is written, or raises what the write raised."""
        with self._joining:
            is_first = self._open is None
            batch, written = self._open = self._open or ({}, Future())
            batch[key] = item
        if is_first:
            self._close(batch, written)
        written.result()

    def _close(self, batch: dict[str, T], written: Future[None]) -> None:
        with self._writing:
            time.sleep(max(0, self._next_write - time.monotonic()))
            self._next_write = time.monotonic() + self._seconds
            with self._joining:
                self._open = None
            try:
                self._write(batch)
            except Exception as error:
                written.set_exception(error)
            else:
                written.set_result(None)
