"""The report behind each reply to a run, kept so that the reply can be drawn again."""

import msgspec

from bot.ci.outcomes import Report
from bot.storage.database import Database


def save(database: Database, key: str, at: float, report: Report) -> None:
    database.run(
        """INSERT INTO ci_reports (key, at, body) VALUES (:key, :at, :body)
        ON CONFLICT (key) DO UPDATE SET body = :body""",
        key=key,
        at=at,
        body=msgspec.json.encode(report).decode(),
    )


def get(database: Database, key: str) -> Report | None:
    rows = database.run("SELECT body FROM ci_reports WHERE key = :key", key=key)
    return msgspec.json.decode(rows[0].body, type=Report) if rows else None


def remove(database: Database, key: str) -> None:
    database.run("DELETE FROM ci_reports WHERE key = :key", key=key)
