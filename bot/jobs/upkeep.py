"""The chores of a running server: show that it lives, take over from dead replicas, and delete old text."""

import logging
import threading
import time
from collections.abc import Callable

from bot.jobs.queue import JobQueue
from bot.storage import cases
from bot.storage.database import UNAVAILABLE, Database

# In seconds.
_BEAT = 2
_DEAD_AFTER = 10
_SWEEP = 60
# A finished job is kept only so that Slack's retries, the last after 5 minutes, are known as such.
_JOB_RETENTION = 600

logger = logging.getLogger(__name__)


class Upkeep:
    def __init__(self, database: Database, jobs: JobQueue, retention: float) -> None:
        self._database = database
        self._jobs = jobs
        self._retention = retention
        # Replicas are timed by the database's clock, as their own may differ.
        self._now = "extract(epoch FROM now())" if database.is_shared else "strftime('%s', 'now')"
        self._stopped, self._had_outage = threading.Event(), threading.Event()
        self.is_writable = True

    def start(self) -> None:
        """Each chore has a thread, as DBOS waits out an outage and the beat must not."""
        chores = {self.beat: _BEAT, self._recover: _BEAT, self._sweep: min(_SWEEP, self._retention)}
        for chore, seconds in chores.items():
            threading.Thread(target=self._repeat, args=(chore, seconds), daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def beat(self) -> None:
        try:
            self._database.run(
                f"""INSERT INTO replicas (id, at) VALUES (:id, {self._now})
                ON CONFLICT (id) DO UPDATE SET at = excluded.at""",
                id=self._jobs.executor,
            )
        except UNAVAILABLE:
            self.is_writable = False
            self._had_outage.set()
            raise
        self.is_writable = True

    def _recover(self) -> None:
        if not self.is_writable:
            return
        if self._had_outage.is_set():
            self._jobs.resume_own()
            self._had_outage.clear()
        if self._database.is_shared:
            self._database.run(f"DELETE FROM replicas WHERE at < {self._now} - {_DEAD_AFTER}")
            alive = {row.id for row in self._database.run("SELECT id FROM replicas")}
            self._jobs.adopt_all_but(alive | {self._jobs.executor})

    def _sweep(self) -> None:
        cases.expire(self._database, time.time() - self._retention)
        self._jobs.expire(time.time() - min(_JOB_RETENTION, self._retention))

    def _repeat(self, chore: Callable[[], None], seconds: float) -> None:
        while not self._stopped.is_set():
            try:
                chore()
            except UNAVAILABLE as error:
                logger.warning("The database is unavailable: %s", str(error).partition("\n")[0])
            except Exception:
                if not self._stopped.is_set():
                    logger.exception("Upkeep failed, and will be tried again")
            self._stopped.wait(seconds)
