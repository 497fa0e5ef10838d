"""Durable jobs, on DBOS. A job that was submitted runs at least once, so each must be safe to repeat."""

import logging
import math
import uuid
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from datetime import UTC, datetime
from typing import Any, Literal

import msgspec
from dbos import DBOS, DBOSPortableJSONSerializer, SetEnqueueOptions, SetWorkflowID

from bot.memory.batching import Batcher
from bot.memory.database import UNAVAILABLE, Database
from bot.memory.turns import Turns
from bot.memory.workers import Workers

Stored = dict[str, Any]
# Slow work waits in a queue, and takes no worker from the replies.
QueueName = Literal["catalog", "ci"]
_QUEUES: dict[QueueName, int] = {"catalog": 1, "ci": 4}
# A worker mostly waits for Slack. On PostgreSQL it also holds two of the pool's connections.
_WORKERS, _WORKERS_ON_POSTGRES = 32, 8
_THREADS = 256  # most of them only wait, for a worker or to try again
# A workflow costs as much as a reply, so a burst of messages shares one in each such span of seconds.
_BURST = 0.03
# A workflow's id is its jobs' keys, with this between them.
_BETWEEN_KEYS = "\n"
# DBOS runs only the work of its own version, so this must outlive every upgrade.
_VERSION = "1"
_UNFINISHED = ["PENDING", "ENQUEUED", "DELAYED"]
_FINISHED = ["SUCCESS", "ERROR", "CANCELLED", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]

logger = logging.getLogger(__name__)


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.turns = Turns()
        self._workers = Workers(_WORKERS_ON_POSTGRES if database.is_shared else _WORKERS, self.turns)
        self._threads, self._burst = ThreadPoolExecutor(_THREADS), Batcher(self._store, _BURST)
        # DBOS resumes an executor's work when it starts again. A replica may never, so others do it.
        self.executor = uuid.uuid4().hex if database.is_shared else "local"

    def start(self, perform: Callable[[Stored], None]) -> None:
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

        @DBOS.workflow(name="jobs")
        def workflow(jobs: list[Stored], is_slow: bool) -> None:
            def run(job: Stored) -> None:
                # Outside the workflow's context, a job that this one submits stands alone, known by its key.
                Context().run(self._workers.run, lambda: perform(job), job["type"], is_slow)

            others = self._threads.map(run, jobs[1:])
            run(jobs[0])
            list(others)

        self._workflow = workflow
        DBOS.launch()
        for name, concurrency in _QUEUES.items():
            DBOS.register_queue(name, worker_concurrency=concurrency)

    def submit(
        self, key: str, job: msgspec.Struct, *, queue: QueueName | None = None, delay: float = 0
    ) -> None:
        """Store the job, or raise. A key already stored is ignored. Only a queued job can be delayed."""
        self._store({key: msgspec.to_builtins(job)}, queue, delay)

    def submit_with_others(self, key: str, job: msgspec.Struct) -> None:
        """Cheaper in a burst, but a key already stored may then be run again."""
        self._burst.add(key, msgspec.to_builtins(job))

    def unfinished(self) -> float:
        try:
            self._fail_if_down()
        except UNAVAILABLE:
            return math.nan
        stored = DBOS.list_workflows(status=_UNFINISHED, load_input=False, load_output=False)
        return _count(each.workflow_id for each in stored)

    def adopt_all_but(self, alive: set[str]) -> None:
        """Take over the work in hand of every other executor."""
        pending = DBOS.list_workflows(status="PENDING", load_input=False, load_output=False)
        if gone := {job.executor_id for job in pending if job.executor_id} - alive:
            taken = _count(each.get_workflow_id() for each in DBOS.recover_workflows(list(gone)))
            logger.warning("Took over %d jobs from stopped replicas", taken)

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

    def _store(self, jobs: dict[str, Stored], queue: QueueName | None = None, delay: float = 0) -> None:
        self._fail_if_down()
        with SetWorkflowID(_BETWEEN_KEYS.join(jobs)):
            if queue is None:
                DBOS.start_workflow(self._workflow, list(jobs.values()), False)
                return
            with SetEnqueueOptions(delay_seconds=delay or None):
                DBOS.enqueue_workflow(queue, self._workflow, list(jobs.values()), True)

    def _fail_if_down(self) -> None:
        """DBOS would wait out the outage, and hold up a request that must be answered."""
        if self._database.is_shared:
            self._database.engine.connect().close()


def _count(workflow_ids: Iterable[str]) -> int:
    return sum(each.count(_BETWEEN_KEYS) + 1 for each in workflow_ids)
