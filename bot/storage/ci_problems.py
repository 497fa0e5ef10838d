"""Why CI runs went unread, kept for `burnerr doctor`."""

import time

from bot.storage.database import Database

_DAY = 86_400
_SHOWN = 10


def save(database: Database, problem: str) -> None:
    database.run(
        """INSERT INTO ci_problems (problem, at) VALUES (:problem, :at)
        ON CONFLICT (problem) DO UPDATE SET at = :at""",
        problem=problem,
        at=time.time(),
    )


def recent(database: Database) -> list[tuple[str, float]]:
    """The last day's reasons, the latest first, each with the time when it was last met."""
    query = f"SELECT problem, at FROM ci_problems WHERE at > :start ORDER BY at DESC LIMIT {_SHOWN}"
    return [(row.problem, row.at) for row in database.run(query, start=time.time() - _DAY)]
