import pytest

from bot.ci.inspection import inspect
from bot.ci.posts import links_in, runs_at
from bot.ci.settings import CiSettings
from bot.settings import load
from index.internal import Request, Turn
from tests.ci.fakes import FAKES, REPO


@pytest.fixture
def look(knowledge):
    def look(post, **state):
        settings = load(CiSettings)
        [run] = runs_at(links_in({"text": post} if isinstance(post, str) else post), settings)
        return inspect(
            run, settings, lambda log: knowledge.answer(Request(turns=(Turn(log),), asked=False)), **state
        )

    return look


@pytest.fixture
def start_ci(monkeypatch):
    """Starts a fake CI system, and points the settings at it."""
    started = []

    def start(kind):
        started.append(fake := kind())
        for name, value in {**fake.environment(), "BURNERR_CI_REPOS": REPO}.items():
            monkeypatch.setenv(name, value)
        return fake

    yield start
    for fake in started:
        fake.close()


@pytest.fixture(params=FAKES, ids=lambda kind: kind.name)
def ci(request, start_ci):
    return start_ci(request.param)
