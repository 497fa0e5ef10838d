"""Finds a channel's replies without reading through a storm of other cases."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    replied = sa.text("reply_key = key")
    for column in ("identity", "author"):
        op.create_index(
            f"ix_cases_replied_{column}",
            "cases",
            ["channel", column, "at"],
            sqlite_where=replied,
            postgresql_where=replied,
        )
