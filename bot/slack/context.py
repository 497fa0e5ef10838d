"""What every job works with."""

from typing import Any

import httpx
import msgspec

from bot import tls
from bot.ci.settings import CiSettings
from bot.jobs.queue import JobQueue
from bot.service import Service
from bot.settings import load
from bot.slack import api, faults
from bot.slack.settings import SlackSettings


class Job(msgspec.Struct, kw_only=True, omit_defaults=True):
    """Stored as JSON for any later version to run: rename no tag or field, and give new fields defaults."""

    def run(self, bot: "Bot") -> None:
        raise NotImplementedError

    def apologise(self, bot: "Bot") -> None:
        """The job has failed for good. Tell whoever waits for it, if anyone does."""


class Bot:
    def __init__(self, settings: SlackSettings, service: Service, jobs: JobQueue) -> None:
        self.settings = settings
        self.ci_settings = load(CiSettings)
        self.service = service
        self.database = service.database
        self.jobs = jobs
        self.client = api.connect(settings)
        self.me = api.sign_in(self.client)
        # For files and response URLs, which are outside the Web API.
        self.http = httpx.Client(timeout=api.TIMEOUT, verify=tls.context())
        # For each channel that hit Slack's rate limit, the monotonic time at which it may be posted to again.
        self.throttled_until: dict[str, float] = {}

    def perform(self, stored: dict[str, Any], age: float) -> None:
        kinds = {kind.__struct_config__.tag: kind for kind in Job.__subclasses__()}
        job = msgspec.convert(stored, kinds[stored["type"]])
        try:
            job.run(self)
        except Exception as error:
            if retry := faults.retry_for(error, age):
                raise retry from None
            job.apologise(self)
            raise
