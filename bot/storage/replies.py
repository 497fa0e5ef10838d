"""Which message answers what. These rows hold no text and are kept, so that a late edit finds its reply."""

from typing import NamedTuple

from bot.storage.database import Database


class PostedReply(NamedTuple):
    """With no `ts`, a post was begun and nobody knows whether it arrived."""

    ts: str | None = None
    digest: str | None = None


def get(database: Database, key: str) -> PostedReply | None:
    rows = database.run("SELECT ts, digest FROM replies WHERE key = :key", key=key)
    return PostedReply(*rows[0]) if rows else None


def save(database: Database, key: str, reply: PostedReply) -> None:
    database.run(
        """INSERT INTO replies (key, ts, digest) VALUES (:key, :ts, :digest)
        ON CONFLICT (key) DO UPDATE SET ts = :ts, digest = :digest""",
        key=key,
        ts=reply.ts,
        digest=reply.digest,
    )


def forget(database: Database, key: str) -> None:
    database.run("DELETE FROM replies WHERE key = :key", key=key)
