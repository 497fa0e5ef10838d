"""The first tables. Times are seconds since 1970."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "channels",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("is_public", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("is_muted", sa.Boolean, nullable=False, server_default=sa.false()),
    )
    op.create_table(
        "cases",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("channel", sa.Text, nullable=False),
        sa.Column("thread", sa.Text),
        sa.Column("author", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False, index=True),
        sa.Column("identity", sa.Text),
        sa.Column("title", sa.Text),
        sa.Column("is_answered", sa.Boolean, nullable=False),
        sa.Column("reply_key", sa.Text, index=True),
        sa.Column("body", sa.Text, nullable=False),
        sa.Index("ix_cases_identity", "identity", "at", "channel"),
        sa.Index("ix_cases_channel", "channel", "at"),
    )
    op.create_table(
        "replies",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("ts", sa.Text),
        sa.Column("digest", sa.Text),
    )
    op.create_table(
        "lessons",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("body", sa.Text, nullable=False),
    )
    revisions = op.create_table("lessons_revision", sa.Column("number", sa.Integer, nullable=False))
    op.bulk_insert(revisions, [{"number": 0}])
    op.create_table(
        "votes",
        sa.Column("identity", sa.Text, primary_key=True),
        sa.Column("answer", sa.Text, primary_key=True),
        sa.Column("voter", sa.Text, primary_key=True),
        sa.Column("channel", sa.Text, nullable=False),
        sa.Column("is_wrong", sa.Boolean, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "replicas",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
    )
