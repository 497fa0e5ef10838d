"""Solved it and Wrong. Each person has one vote on an answer to a failure: their latest."""

from msgspec import Struct, structs

from bot.storage.channels import VISIBLE
from bot.storage.database import Database


class Vote(Struct, frozen=True, kw_only=True):
    identity: str
    answer: str
    voter: str
    channel: str
    is_wrong: bool
    at: float


def cast(database: Database, vote: Vote) -> None:
    database.run(
        """INSERT INTO votes (identity, answer, voter, channel, is_wrong, at)
        VALUES (:identity, :answer, :voter, :channel, :is_wrong, :at)
        ON CONFLICT (identity, answer, voter) DO UPDATE SET channel = :channel, is_wrong = :is_wrong, at = :at
        WHERE votes.at < :at""",
        **structs.asdict(vote),
    )


def is_voted_wrong(database: Database, channel: str, identity: str, answer: str) -> bool:
    query = f"SELECT 1 FROM votes WHERE identity = :identity AND answer = :answer AND is_wrong AND {VISIBLE}"
    return bool(database.run(query, channel=channel, identity=identity, answer=answer))
