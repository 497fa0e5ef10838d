"""What every job works with."""

from typing import Any

import httpx
import msgspec

from bot import tls
from bot.ci.settings import CiSettings
from bot.jobs.queue import JobQueue
from bot.service import Service
from bot.settings import load
from bot.slack import api
from bot.slack.settings import SlackSettings


class Job(msgspec.Struct, kw_only=True, omit_defaults=True):
    """Stored as JSON for any later version to run: rename no tag or field, and give new fields defaults."""

    def run(self, bot: "Bot") -> None:
        raise NotImplementedError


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
        self.http = httpx.Client(timeout=15, verify=tls.context())

    def perform(self, stored: dict[str, Any]) -> None:
        kinds = {kind.__struct_config__.tag: kind for kind in Job.__subclasses__()}
        with api.retry_if_locked_out(), api.retry_if_unavailable():
            msgspec.convert(stored, kinds[stored["type"]]).run(self)
