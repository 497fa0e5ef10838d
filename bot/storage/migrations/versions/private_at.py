"""When a channel was last heard to be private."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("channels", sa.Column("private_at", sa.Double, nullable=False, server_default="0"))
