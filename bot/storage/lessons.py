"""A lesson is an answer that the team taught. Each server keeps them all in memory."""

import threading
from datetime import UTC, datetime
from functools import partial
from typing import Any

import msgspec

from bot.storage import votes
from bot.storage.database import Database, sql
from index.internal import Record, Team, lesson_record

ANSWER_LIMIT = 3_000


class Lesson(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    pattern: str
    scope: str | None
    # The failure it was taught for, which every later pattern must still match.
    message: str
    answer: str
    author: str
    author_name: str
    editor_name: str | None = None
    channel: str
    shared: bool
    at: float

    def is_visible_in(self, channel: str) -> bool:
        return self.shared or self.channel == channel

    @property
    def origin(self) -> str:
        edit = f", edited by {self.editor_name}" if self.editor_name else ""
        return f"taught by {self.author_name} on {datetime.fromtimestamp(self.at, UTC):%Y-%m-%d}{edit}"

    def record(self) -> Record:
        return lesson_record(
            lesson_id=self.id,
            pattern=self.pattern,
            scope=self.scope,
            message=self.message,
            answer=self.answer,
            origin=self.origin,
        )


class LessonCache:
    """The lessons as they are now, read again only when one has changed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = threading.Lock()
        self._revision = -1
        self._lessons: dict[str, Lesson] = {}
        self._records: tuple[Record, ...] = ()

    def team(self, channel: str) -> Team:
        """What one channel may know of the team's lessons and votes."""
        [(revision,)] = self._database.run("SELECT number FROM lessons_revision")
        with self._lock:
            if revision != self._revision:
                self._lessons = {lesson.id: lesson for lesson in every(self._database)}
                self._records = tuple(lesson.record() for lesson in self._lessons.values())
                self._revision = revision
            lessons, records = self._lessons, self._records
        return Team(
            records,
            is_visible=lambda lesson_id: lessons[lesson_id].is_visible_in(channel),
            is_voted_wrong=partial(votes.is_voted_wrong, self._database, channel),
        )


def every(database: Database) -> list[Lesson]:
    """The newest first."""
    found = [msgspec.json.decode(row.body, type=Lesson) for row in database.run("SELECT body FROM lessons")]
    return sorted(found, key=lambda lesson: -lesson.at)


def get(database: Database, key: str) -> Lesson | None:
    rows = database.run("SELECT body FROM lessons WHERE id = :id", id=key)
    return msgspec.json.decode(rows[0].body, type=Lesson) if rows else None


def save(database: Database, lesson: Lesson) -> None:
    upsert = "INSERT INTO lessons (id, body) VALUES (:id, :body) ON CONFLICT (id) DO UPDATE SET body = :body"
    _change(database, upsert, {"id": lesson.id, "body": msgspec.json.encode(lesson).decode()})


def remove(database: Database, key: str) -> None:
    _change(database, "DELETE FROM lessons WHERE id = :id", {"id": key})


def _change(database: Database, statement: str, values: dict[str, Any]) -> None:
    with database.engine.begin() as connection:
        connection.execute(sql("UPDATE lessons_revision SET number = number + 1"))
        connection.execute(sql(statement), values)
        connection.execute(sql("DELETE FROM votes WHERE answer = :id"), values)  # they judged the old text
