from contextlib import closing

import pytest

from tests.slack.conftest import launch, shared_workspace, watched
from tests.storage.postgres import Postgres, programs
from tests.support import skip_outside_ci

__all__ = ["launch"]


@pytest.fixture(scope="package")
def postgres():
    if not programs():
        skip_outside_ci("PostgreSQL is not installed: pg_ctl was not found")
    with closing(Postgres()) as cluster:
        yield cluster


@pytest.fixture(scope="package", params=["sqlite", "postgresql"])
def _shared(request, tmp_path_factory, cache):
    with shared_workspace(tmp_path_factory, cache, **_database(request)) as workspace:
        yield workspace


@pytest.fixture
def team(_shared):
    yield from watched(_shared)


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """The settings of a new database of each kind."""
    return _database(request)


def _database(request):
    if request.param == "sqlite":
        return {}
    return {"BURNERR_DATABASE_URL": request.getfixturevalue("postgres").new_database()}
