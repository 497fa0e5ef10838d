"""Runs a job until it is done: a few at a time, and again after a fault that can pass."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import nullcontext

from bot import metrics

# In seconds. Between these, a pause is as long as the job is old, so that it doubles.
_SHORTEST_PAUSE, _LONGEST_PAUSE = 1, 30

logger = logging.getLogger(__name__)


class RetryableError(Exception):
    """The job cannot be done now. It is run again, after `seconds` at the earliest."""

    def __init__(self, reason: str, seconds: float = 0) -> None:
        super().__init__(reason)
        self.seconds = seconds


class Workers:
    """A job that pauses holds a thread. So only `most_pausing` may, and the others are postponed."""

    def __init__(self, count: int, most_pausing: int) -> None:
        self._free = threading.Semaphore(count)
        self._may_pause = threading.Semaphore(most_pausing)

    def run(
        self,
        attempt: Callable[[float], None],
        postpone: Callable[[float], bool],
        *,
        kind: str,
        since: float,
        is_slow: bool,
    ) -> None:
        """`attempt` is given the job's age. `postpone` stores the job for some seconds later, if it can.

        A failure is logged and not raised, which would end a workflow whose other jobs are unfinished.
        """
        while True:
            try:
                with nullcontext() if is_slow else self._free:
                    attempt(time.time() - since)
            except RetryableError as error:
                metrics.JOBS.labels(kind, "retried").inc()
                logger.warning("A %s job will be tried again. %s", kind, str(error).partition("\n")[0])
                seconds = max(min(time.time() - since, _LONGEST_PAUSE), _SHORTEST_PAUSE, error.seconds)
            except Exception:
                metrics.JOBS.labels(kind, "failed").inc()
                logger.exception("A %s job failed", kind)
                return
            else:
                metrics.JOBS.labels(kind, "done").inc()
                metrics.JOB_SECONDS.labels(kind).observe(time.time() - since)
                return

            # A slow job that paused would keep one of the few places in its queue.
            if not is_slow and self._may_pause.acquire(blocking=False):
                time.sleep(seconds)
                self._may_pause.release()
            elif postpone(seconds):
                return
            else:
                time.sleep(seconds)
