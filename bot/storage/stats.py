"""The figures on App Home and in `burnerr stats`. Anyone may see them, so only public channels count."""

from typing import NamedTuple

from bot.storage.channels import PUBLIC
from bot.storage.database import Database

_ROWS = 10


class Table(NamedTuple):
    heading: str
    rows: list[tuple[int, str]]


def tables(database: Database) -> list[Table]:
    def latest(column: str, of: str) -> str:
        return f"""(SELECT {column} FROM cases WHERE identity = {of}.identity AND {PUBLIC}
            ORDER BY at DESC LIMIT 1)"""

    seen = f"""SELECT times, {latest("title", "seen")} FROM (SELECT identity, count(*) AS times
        FROM cases WHERE identity IS NOT NULL AND {PUBLIC} GROUP BY identity) seen"""
    order = f"ORDER BY 1 DESC, 2 LIMIT {_ROWS}"
    commonest = database.run(f"{seen} {order}")
    unanswered = database.run(f"{seen} WHERE NOT {latest('is_answered', 'seen')} {order}")
    wrong = database.run(
        f"""SELECT count(DISTINCT CASE WHEN is_wrong THEN voter END), answer, {latest("title", "votes")},
        count(DISTINCT voter)
        FROM votes WHERE {PUBLIC} GROUP BY identity, answer
        HAVING sum(CASE WHEN is_wrong THEN 1 ELSE 0 END) > 0 {order}"""
    )
    voted_wrong = []
    for against, answer, title, votes in wrong:
        name = f"{title} ({answer})" if title else answer
        voted_wrong.append((against, f"{name}, solved it for {votes - against}"))
    return [
        Table("Commonest failures", [(times, title) for times, title in commonest]),
        Table("Failures with no answer", [(times, title) for times, title in unanswered]),
        Table("Answers voted wrong", voted_wrong),
    ]
