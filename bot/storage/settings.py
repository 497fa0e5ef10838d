"""Where the team's data is kept, and for how long. Each field is the variable of the same name."""

from typing import Annotated

import sqlalchemy as sa
from msgspec import Meta, Struct

from bot.settings import Settings, load
from index import BurnerrError


class StorageSettings(Struct, frozen=True):
    burnerr_database_url: str | None = None
    burnerr_retention_days: Annotated[float, Meta(gt=0, le=36_500)] = 30

    @property
    def retention(self) -> float:
        return self.burnerr_retention_days * 86_400

    @property
    def url(self) -> sa.URL:
        if self.burnerr_database_url is None:
            return sa.URL.create("sqlite", database=str(load(Settings).home / "team.sqlite"))
        advice = (
            "BURNERR_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/NAME. Unset it for SQLite."
        )
        try:
            url = sa.make_url(self.burnerr_database_url)
        except (sa.exc.ArgumentError, ValueError):
            raise BurnerrError(advice) from None  # the cause would quote the password
        if url.get_backend_name() not in ("postgres", "postgresql"):
            raise BurnerrError(advice)
        return url.set(drivername="postgresql+psycopg")
