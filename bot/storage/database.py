"""The team database. Every query is plain SQL that SQLite and PostgreSQL both take."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from bot.settings import load
from bot.storage.settings import StorageSettings
from index import BurnerrError

# The database is down, busy, full or read-only: the same call may work later.
UNAVAILABLE = (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.InternalError, sa.exc.TimeoutError)
_LOCK_WAIT = 2  # seconds

sql = cache(sa.text)


class BusyError(Exception):
    """Another job holds the lock. Waiting longer would keep a worker from the other channels."""


class Database:
    def __init__(self, url: sa.URL) -> None:
        self.url = url
        self.is_shared = url.get_backend_name() == "postgresql"
        self.engine = _postgres(url) if self.is_shared else _sqlite(url)
        self._connection_lock = threading.Lock()
        self._locks: dict[str, threading.Lock] = {}

    def __str__(self) -> str:
        url = self.url
        return f"PostgreSQL database {url.database} on {url.host}" if self.is_shared else str(url.database)

    def run(self, statement: str, /, **values: object) -> Sequence[Any]:
        """One statement, committed at once."""
        if self.is_shared:
            with self.engine.begin() as connection:
                return _rows(connection.execute(sql(statement), values))
        # Borrowing a connection for each statement would cost three times the statement itself.
        with self._connection_lock:
            return _rows(self._connection.exec_driver_sql(statement, values))

    @cached_property
    def _connection(self) -> sa.Connection:
        return self.engine.connect().execution_options(isolation_level="AUTOCOMMIT")

    def engine_for_jobs(self) -> sa.Engine:
        """SQLite has one writer a file, and makes others sleep and poll. So jobs get their own file."""
        if self.is_shared:
            return self.engine
        path = Path(str(self.url.database)).with_name("jobs.sqlite")
        engine = _sqlite(self.url.set(database=str(path)), pool_size=1, max_overflow=0)
        if not _is_intact(engine):
            raise BurnerrError(
                f"{path} is damaged. It holds only the last minutes' work: stop the server, "
                "delete it with its -wal and -shm files, and start again."
            )
        return engine

    @contextmanager
    def lock(self, name: str) -> Iterator[None]:
        """Exclude other threads and other replicas. A process that dies lets go."""
        lock = self._locks.setdefault(name, threading.Lock())
        if not lock.acquire(timeout=_LOCK_WAIT):
            raise BusyError("Another job is at work in its channel")
        try:
            if not self.is_shared:
                yield
                return
            with self.engine.begin() as connection:
                connection.execute(
                    sql("SELECT pg_advisory_xact_lock(hashtextextended(:name, 0))"), {"name": name}
                )
                yield
        finally:
            lock.release()

    def migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", "bot.storage:migrations")
        try:
            with self.lock("migrations"), self.engine.begin() as connection:
                if not self.is_shared:
                    connection.exec_driver_sql("BEGIN IMMEDIATE")  # sqlite3 would commit each CREATE alone
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
            if not self.is_shared:
                # Until a checkpoint, the file itself still holds what a migration has masked.
                self.run("PRAGMA wal_checkpoint(PASSIVE)")
        except CommandError as error:
            raise BurnerrError(
                f"A newer burnerr has upgraded {self}. Run that version, or a later one."
            ) from error
        except sa.exc.DBAPIError as error:
            raise BurnerrError(self.explain(error)) from error

    def explain(self, error: sa.exc.DBAPIError) -> str:
        advice = "the server and BURNERR_DATABASE_URL" if self.is_shared else "the disk and BURNERR_HOME"
        return f"Cannot use {self}: {str(error.orig).splitlines()[0]}. Check {advice}."


@contextmanager
def existing() -> Iterator[Database | None]:
    """For commands that only read: no file is made where no server has run."""
    url = load(StorageSettings).url
    if url.get_backend_name() == "sqlite" and not Path(str(url.database)).exists():
        yield None
        return
    database = Database(url)
    try:
        database.migrate()
        yield database
    except sa.exc.DBAPIError as error:
        raise BurnerrError(database.explain(error)) from error
    finally:
        database.engine.dispose()


def _is_intact(engine: sa.Engine) -> bool:
    try:
        with engine.connect() as connection:
            return connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() == "ok"
    except sa.exc.DatabaseError as error:
        if isinstance(error, UNAVAILABLE):
            raise BurnerrError(f"Cannot use {engine.url.database}: {error.orig}.") from error
        return False


def _rows(result: sa.CursorResult[Any]) -> Sequence[Any]:
    return result.all() if result.returns_rows else []


def _postgres(url: sa.URL) -> sa.Engine:
    # Without the keepalives, a replica whose machine vanished would hold its locks for two hours.
    options = "-c tcp_keepalives_idle=10 -c tcp_keepalives_interval=5 -c tcp_keepalives_count=3"
    defaults = {"connect_timeout": "2", "tcp_user_timeout": "10000", "options": options}
    url = url.set(query={**defaults, **url.query})
    return sa.create_engine(url, pool_size=10, max_overflow=20, pool_pre_ping=True, hide_parameters=True)


def _sqlite(url: sa.URL, **pooling: int) -> sa.Engine:
    path = Path(str(url.database))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
    except OSError as error:
        raise BurnerrError(
            f"Cannot create {path}: {error.strerror}. Set BURNERR_HOME to a writable folder."
        ) from error
    engine = sa.create_engine(url, hide_parameters=True, **pooling)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.executescript("PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON")

    return engine
