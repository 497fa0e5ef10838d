"""What every job works with."""

from typing import Any

import httpx
import msgspec

from bot.ci.settings import CiSettings
from bot.memory.database import Database
from bot.memory.jobs import Jobs
from bot.memory.lessons import Library
from bot.settings import load
from bot.slack import api
from bot.slack.settings import SlackSettings
from index import Diagnosis, Knowledge


class Job(msgspec.Struct, kw_only=True, omit_defaults=True):
    """Stored as JSON for any later version to run: rename no tag or field, and give new fields defaults."""

    def run(self, bot: "Bot") -> None:
        raise NotImplementedError


class Bot:
    def __init__(self, settings: SlackSettings, database: Database, jobs: Jobs, knowledge: Knowledge) -> None:
        self.settings, self.database, self.jobs, self.knowledge = settings, database, jobs, knowledge
        self.ci = load(CiSettings)
        self.client = api.connect(settings)
        self.me = api.identify(self.client)
        # A job that waits for Slack needs no turn at the processor.
        self.client.before_call = jobs.turns.pass_on
        self.http = httpx.Client(timeout=15, event_hooks={"request": [lambda _: jobs.turns.pass_on()]})
        # Releases that cargo could not get, and when to try again. Else each paste would queue a vain job.
        self.unfetchable: dict[str, float] = {}
        self._library = Library(database, knowledge)

    def diagnose(self, text: str, channel: str, *, asked: bool) -> Diagnosis:
        """With the lessons and votes that this channel may know. Unasked, it never waits for the model."""
        return self.knowledge.diagnose(text, team=self._library.team(channel), asked=asked)

    def perform(self, stored: dict[str, Any]) -> None:
        kinds = {kind.__struct_config__.tag: kind for kind in Job.__subclasses__()}
        with api.later_if_locked_out(), api.later_if_unavailable():
            msgspec.convert(stored, kinds[stored["type"]]).run(self)
