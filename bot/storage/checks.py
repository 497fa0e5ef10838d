"""What `burnerr doctor` says about the team database."""

from collections.abc import Iterator

from bot.checks import Check
from bot.storage import lessons
from bot.storage.database import existing
from index import BurnerrError


def checks() -> Iterator[Check]:
    try:
        with existing() as database:
            if database is None:
                detail = "None yet. `burnerr serve` makes a SQLite one in BURNERR_HOME."
            else:
                database.run("UPDATE lessons_revision SET number = number")
                database.engine_for_jobs().dispose()
                detail = f"{database} is writable. Taught answers: {len(lessons.every(database))}."
    except BurnerrError as error:
        yield Check("Team database", False, str(error))
    else:
        yield Check("Team database", True, detail)
