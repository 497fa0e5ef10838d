"""What is known about each channel. One that was never heard of counts as private."""

from typing import NamedTuple

from bot.storage.database import Database

# Conditions on a row's `channel` column.
PUBLIC = "EXISTS (SELECT 1 FROM channels WHERE channels.id = channel AND is_public)"
VISIBLE = f"(channel = :channel OR {PUBLIC})"


class Channel(NamedTuple):
    is_public: bool = False
    is_muted: bool = False
    # The Burn release that its people use.
    burn: str | None = None


def get(database: Database, channel: str) -> Channel:
    rows = database.run("SELECT is_public, is_muted, burn FROM channels WHERE id = :id", id=channel)
    if not rows:
        return Channel()
    return Channel(bool(rows[0].is_public), bool(rows[0].is_muted), rows[0].burn)


def set_public(database: Database, channel: str, is_public: bool, at: float) -> None:
    """Events come late and twice, so one from before the channel was last private cannot make it public."""
    if is_public and get(database, channel).is_public:
        return
    database.run(
        """INSERT INTO channels (id, is_public, private_at) VALUES (:id, :on, :private_at)
        ON CONFLICT (id) DO UPDATE SET is_public = :on, private_at = :private_at
        WHERE channels.private_at < :at""",
        id=channel,
        on=is_public,
        private_at=0 if is_public else at,
        at=at,
    )


def set_burn(database: Database, channel: str, burn: str | None) -> None:
    database.run(
        "INSERT INTO channels (id, burn) VALUES (:id, :burn) ON CONFLICT (id) DO UPDATE SET burn = :burn",
        id=channel,
        burn=burn,
    )


def set_muted(database: Database, channel: str, is_muted: bool) -> None:
    database.run(
        """INSERT INTO channels (id, is_muted) VALUES (:id, :on)
        ON CONFLICT (id) DO UPDATE SET is_muted = :on""",
        id=channel,
        on=is_muted,
    )
