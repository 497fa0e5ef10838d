"""Durable jobs, on DBOS. A job that was submitted runs at least once, so each must be safe to repeat."""

import logging
import math
import time
import uuid
from collections.abc import Callable
from contextvars import Context
from datetime import UTC, datetime
from functools import partial
from typing import Any, Literal

import msgspec
from dbos import DBOS, DBOSPortableJSONSerializer, SetEnqueueOptions, SetWorkflowID

from bot.jobs.workers import Workers
from bot.storage.database import UNAVAILABLE, Database
from bot.storage.redacting import redact_stored

StoredJob = dict[str, Any]
# Slow work waits in a queue, and takes no worker from the replies.
QueueName = Literal["catalog", "ci"]
# Releases are fetched one at a time all the same, but a burst's jobs all end when their release is there.
_QUEUE_CONCURRENCY: dict[QueueName, int] = {"catalog": 32, "ci": 4}
# A worker mostly waits for Slack. On PostgreSQL it also holds two of the pool's connections.
_WORKERS = 32
_WORKERS_ON_POSTGRES = 8
_THREADS = 256  # most of them only wait, for a worker or to try again
_MOST_PAUSING = 64
# Where a quick job waits for its next try when it may not hold a thread meanwhile.
_POSTPONED = "postponed"
# DBOS runs only the work of its own version, so this must outlive every upgrade.
_VERSION = "1"
_UNFINISHED = ["PENDING", "ENQUEUED", "DELAYED"]
_FINISHED = ["SUCCESS", "ERROR", "CANCELLED", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]

logger = logging.getLogger(__name__)


class JobQueue:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._workers = Workers(_WORKERS_ON_POSTGRES if database.is_shared else _WORKERS, _MOST_PAUSING)
        # DBOS resumes an executor's work when it starts again. A replica may never, so others do it.
        self.executor = uuid.uuid4().hex if database.is_shared else "local"

    def start(self, perform: Callable[[StoredJob, float], None]) -> None:
        """`perform` is given a job and its age. It raises RetryableError to be given that job again."""
        engine = self._database.engine_for_jobs()
        DBOS(
            config={
                "name": "burnerr",
                "system_database_url": engine.url.render_as_string(),
                "system_database_engine": engine,
                "application_version": _VERSION,
                "executor_id": self.executor,
                "serializer": DBOSPortableJSONSerializer(),
                "use_listen_notify": False,
                "max_executor_threads": _THREADS,
                "log_level": "WARNING",
            }
        )
        logging.getLogger("dbos").handlers.clear()  # its own handler would not redact
        logging.getLogger("dbos").propagate = True

        # Its name and arguments are stored. It takes a list, as the first release stored jobs in groups.
        @DBOS.workflow(name="jobs")
        def workflow(jobs: list[StoredJob], is_slow: bool, since: float | None = None) -> None:
            if (
                since is None
            ):  # only the first release's jobs lack it, and their secrets were masked less well
                jobs, since = redact_stored(jobs), time.time()
            for position, job in enumerate(jobs):
                postpone = partial(self._postpone, DBOS.workflow_id or "", position, job, is_slow, since)
                run = partial(self._workers.run, kind=job["type"], since=since, is_slow=is_slow)
                # In a fresh context, DBOS takes a job that this one submits as new work, not as its child.
                Context().run(run, partial(perform, job), postpone)

        self._workflow = workflow
        DBOS.launch()
        for name, concurrency in _QUEUE_CONCURRENCY.items():
            DBOS.register_queue(name, worker_concurrency=concurrency)
        DBOS.register_queue(_POSTPONED)

    def submit(
        self, key: str, job: msgspec.Struct, *, queue: QueueName | None = None, delay: float = 0
    ) -> None:
        """Store the job, or raise. A key already stored is ignored. Only a queued job can be delayed."""
        self._fail_if_down()
        jobs = [msgspec.to_builtins(job)]
        with SetWorkflowID(key):
            if queue is None:
                DBOS.start_workflow(self._workflow, jobs, False, time.time())
                return
            with SetEnqueueOptions(delay_seconds=delay or None):
                DBOS.enqueue_workflow(queue, self._workflow, jobs, True, time.time())

    def unfinished(self) -> float:
        try:
            self._fail_if_down()
        except UNAVAILABLE:
            return math.nan
        return len(DBOS.list_workflows(status=_UNFINISHED, load_input=False, load_output=False))

    def adopt_all_but(self, alive: set[str]) -> None:
        """Take over the work in hand of every other executor."""
        pending = DBOS.list_workflows(status="PENDING", load_input=False, load_output=False)
        if gone := {job.executor_id for job in pending if job.executor_id} - alive:
            taken = DBOS.recover_workflows(list(gone))
            logger.warning("Took over %d jobs from stopped replicas", len(taken))

    def resume_own(self) -> None:
        """A job whose end could not be written would stay unfinished, and keep its text, until a restart."""
        DBOS.recover_workflows([self.executor])

    def expire(self, finished_before: float) -> None:
        """Delete finished jobs, and the text in them. Short batches leave the database free for events."""
        before = datetime.fromtimestamp(finished_before, UTC).isoformat()
        while old := DBOS.list_workflows(
            status=_FINISHED, end_time=before, limit=100, load_input=False, load_output=False
        ):
            DBOS.delete_workflows([job.workflow_id for job in old])

    def stop(self, seconds: int) -> None:
        """Finish the work in hand. What is left stays stored."""
        DBOS.destroy(workflow_completion_timeout_sec=seconds)

    def _postpone(
        self, workflow_id: str, position: int, job: StoredJob, is_slow: bool, since: float, seconds: float
    ) -> bool:
        """Store the job's next try as new work. False if the database is down."""
        key = uuid.uuid5(uuid.NAMESPACE_URL, f"{workflow_id}:{position}").hex
        try:
            self._fail_if_down()
            status = DBOS.get_workflow_status(workflow_id)
            queue = status.queue_name if is_slow and status else None
            with SetWorkflowID(key), SetEnqueueOptions(delay_seconds=seconds):
                DBOS.enqueue_workflow(queue or _POSTPONED, self._workflow, [job], is_slow, since)
        except UNAVAILABLE:
            return False
        return True

    def _fail_if_down(self) -> None:
        """DBOS would wait out the outage, and hold up a request that must be answered."""
        if self._database.is_shared:
            self._database.engine.connect().close()
