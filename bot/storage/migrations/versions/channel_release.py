"""The Burn release that a channel has set."""

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.add_column("channels", sa.Column("burn", sa.Text))
