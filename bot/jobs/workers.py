"""Runs a job until it is done: a few at a time, and again after a failure that may pass."""

import logging
import threading
import time
from collections.abc import Callable

from bot import metrics
from bot.storage.database import UNAVAILABLE

_GIVE_UP_AFTER = 86_400
_LONGEST_PAUSE = 30

logger = logging.getLogger(__name__)


class RetryableError(Exception):
    """The job cannot be done now. It is run again, after `seconds` at the earliest."""

    def __init__(self, reason: str, seconds: float = 0) -> None:
        super().__init__(reason)
        self.seconds = seconds


class Workers:
    def __init__(self, count: int) -> None:
        self._free = threading.Semaphore(count)

    def run(self, attempt: Callable[[], None], kind: str, is_slow: bool) -> None:
        """A failure is logged and not raised, which would end a workflow whose other jobs are unfinished."""
        try:
            self._persist(attempt, kind, is_slow)
        except Exception:
            metrics.JOBS.labels(kind, "failed").inc()
            logger.exception("A %s job failed", kind)

    def _persist(self, attempt: Callable[[], None], kind: str, is_slow: bool) -> None:
        started, pause = time.monotonic(), 1.0
        while True:
            try:
                if is_slow:
                    attempt()
                else:
                    with self._free:
                        attempt()
            except (RetryableError, *UNAVAILABLE) as error:
                if isinstance(error, RetryableError) and time.monotonic() - started > _GIVE_UP_AFTER:
                    raise
                metrics.JOBS.labels(kind, "retried").inc()
                logger.warning("A %s job will be tried again: %s", kind, str(error).partition("\n")[0])
                time.sleep(max(pause, error.seconds if isinstance(error, RetryableError) else 0))
                pause = min(pause * 2, _LONGEST_PAUSE)
            else:
                metrics.JOBS.labels(kind, "done").inc()
                metrics.JOB_SECONDS.labels(kind).observe(time.monotonic() - started)
                return
