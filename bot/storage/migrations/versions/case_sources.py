"""A case that copied its failure from another message names that message, so that a deletion finds it."""

import json

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    connection = op.get_bind()
    select = sa.text("SELECT body FROM cases WHERE key = :key")
    update = sa.text("UPDATE cases SET body = :body WHERE key = :key")
    keys = connection.execute(sa.text("SELECT key FROM cases WHERE key NOT LIKE 'run:%' ORDER BY at"))

    # The first release did not record the source, so it is taken to be the last paste of that failure.
    last_pastes: dict[tuple[str, str | None, str], str] = {}
    for key in keys.scalars().all():
        case = json.loads(connection.execute(select, {"key": key}).scalar_one())
        findings = case.get("diagnosis", {}).get("findings")
        if not findings:
            continue
        channel, thread, message = case["channel"], case.get("thread"), findings[0]["message"]
        if case.get("is_sighting"):
            last_pastes[channel, thread, message] = last_pastes[channel, None, message] = key
            continue
        if source := last_pastes.get((channel, thread, message)):
            case["source"] = source
        if key.startswith("fix:"):
            case["is_draft"] = True
        connection.execute(update, {"key": key, "body": json.dumps(case, ensure_ascii=False)})
