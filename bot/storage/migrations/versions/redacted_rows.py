"""Masks the secrets that the first release let through, such as `password: Some("...")`."""

import json

import sqlalchemy as sa
from alembic import op

from bot.storage.redacting import redact_stored

revision = "5"
down_revision = "4"


def upgrade() -> None:
    _redact("cases", "key", ["title"])
    _redact("ci_reports", "key", [])
    _redact("lessons", "id", [])
    op.execute("UPDATE lessons_revision SET number = number + 1")


def _redact(table: str, key: str, text_columns: list[str]) -> None:
    """Row by row, as a body can be large."""
    connection, columns = op.get_bind(), ["body", *text_columns]
    select = sa.text(f"SELECT {', '.join(columns)} FROM {table} WHERE {key} = :row")
    assignments = ", ".join(f"{column} = :{column}" for column in columns)
    update = sa.text(f"UPDATE {table} SET {assignments} WHERE {key} = :row")
    for row in connection.execute(sa.text(f"SELECT {key} FROM {table}")).scalars().all():
        values = dict(connection.execute(select, {"row": row}).mappings().one())
        values["body"] = json.loads(values["body"])
        redacted = redact_stored(values)
        if redacted != values:
            body = json.dumps(redacted["body"], ensure_ascii=False)
            connection.execute(update, redacted | {"body": body, "row": row})
