"""Repeats are told by a key of their own, a vote is kept for each channel, and a post can time out."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.add_column("cases", sa.Column("repeat_key", sa.Text))
    op.drop_index("ix_cases_replied_identity", "cases")
    replied = sa.text("reply_key = key")
    op.create_index(
        "ix_cases_replied_repeat_key",
        "cases",
        ["channel", "repeat_key", "at"],
        sqlite_where=replied,
        postgresql_where=replied,
    )

    op.add_column("replies", sa.Column("timed_out_at", sa.Double))

    # SQLite cannot change a primary key in place.
    op.create_table(
        "channel_votes",
        sa.Column("identity", sa.Text, primary_key=True),
        sa.Column("answer", sa.Text, primary_key=True),
        sa.Column("voter", sa.Text, primary_key=True),
        sa.Column("channel", sa.Text, primary_key=True),
        sa.Column("is_wrong", sa.Boolean, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.execute("INSERT INTO channel_votes SELECT identity, answer, voter, channel, is_wrong, at FROM votes")
    op.drop_table("votes")
    op.rename_table("channel_votes", "votes")
