"""CI reports and CI problems get tables of their own. Each was stored as a case."""

import json

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    reports = op.create_table(
        "ci_reports",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False, index=True),
        sa.Column("body", sa.Text, nullable=False),
    )
    problems = op.create_table(
        "ci_problems",
        sa.Column("problem", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
    )
    connection = op.get_bind()

    replies = sa.text("SELECT key, at, body FROM cases WHERE key LIKE 'run:%' AND reply_key = key")
    for key, at, body in connection.execute(replies).all():
        case = json.loads(body)
        if report := case.pop("text", None):
            connection.execute(reports.insert(), {"key": key, "at": at, "body": report})
            update = sa.text("UPDATE cases SET body = :body WHERE key = :key")
            connection.execute(update, {"key": key, "body": json.dumps(case, ensure_ascii=False)})

    unread = connection.execute(sa.text("SELECT body FROM cases WHERE key LIKE 'unread:%' ORDER BY at"))
    latest = {case["notes"][0]: case["at"] for case in map(json.loads, unread.scalars())}
    op.bulk_insert(problems, [{"problem": problem, "at": at} for problem, at in latest.items()])
    connection.execute(sa.text("DELETE FROM cases WHERE key LIKE 'unread:%'"))
