"""Jobs take turns to compute. Many threads at once pass the GIL to and fro, and fall ever further behind."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

# After these seconds a job is taken to be reading a file or waiting, and the next starts beside it.
_LONGEST = 0.03


class Turns:
    """It only saves time: nothing may rely on it to exclude another job."""

    def __init__(self) -> None:
        self._line, self._passed = threading.Lock(), threading.Event()
        self._passed.set()
        self._holder: int | None = None

    @contextmanager
    def take(self) -> Iterator[None]:
        with self._line:
            self._passed.wait(_LONGEST)
            self._holder = threading.get_ident()
            self._passed.clear()
        try:
            yield
        finally:
            self.pass_on()

    def pass_on(self) -> None:
        """Let the next job start, as this one is about to wait."""
        if self._holder == threading.get_ident():
            self._passed.set()
