"""Which message answers what. These rows hold no text and are kept, so that a late edit finds its reply."""

from typing import NamedTuple

from bot.storage.database import Database


class PostedReply(NamedTuple):
    """With no `ts`, a post was begun and nobody knows whether it arrived."""

    ts: str | None = None
    digest: str | None = None
    # When the call to post it was given up, though Slack may still have been at work on it.
    timed_out_at: float | None = None


def get(database: Database, key: str) -> PostedReply | None:
    rows = database.run("SELECT ts, digest, timed_out_at FROM replies WHERE key = :key", key=key)
    return PostedReply(*rows[0]) if rows else None


def save(database: Database, key: str, reply: PostedReply) -> None:
    database.run(
        """INSERT INTO replies (key, ts, digest, timed_out_at) VALUES (:key, :ts, :digest, :timed_out_at)
        ON CONFLICT (key) DO UPDATE SET ts = :ts, digest = :digest, timed_out_at = :timed_out_at""",
        key=key,
        **reply._asdict(),
    )


def forget(database: Database, key: str) -> None:
    database.run("DELETE FROM replies WHERE key = :key", key=key)
