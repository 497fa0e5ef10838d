"""Connects to Slack's Web API."""

from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPException
from typing import NamedTuple

import httpx
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError

from bot import tls
from bot.slack import faults
from bot.slack.settings import SlackSettings
from index import BurnerrError

# In seconds. It is long, as nobody knows whether a call that timed out took effect.
TIMEOUT = 30


class BotUser(NamedTuple):
    user_id: str
    bot_id: str
    team: str
    url: str
    scopes: frozenset[str]

    def thread_url(self, thread: tuple[str, str] | None) -> str | None:
        """`thread` is a channel and the `ts` of a message in it."""
        if thread is None:
            return None
        channel, ts = thread
        return f"{self.url}archives/{channel}/p{ts.replace('.', '')}"


def connect(settings: SlackSettings) -> WebClient:
    return WebClient(
        token=settings.slack_bot_token,
        base_url=settings.slack_api_url,
        timeout=TIMEOUT,
        ssl=tls.context(),  # Socket Mode takes it from here
        retry_handlers=[],  # a blind retry could post twice, so the whole job is retried instead
    )


def sign_in(client: WebClient) -> BotUser:
    advice = "Install the app again, and copy the token from its OAuth & Permissions page."
    with explained("SLACK_BOT_TOKEN", advice):
        found = client.auth_test()
    scopes = httpx.Headers(found.headers).get("x-oauth-scopes", "").replace(",", " ").split()
    return BotUser(found["user_id"], found["bot_id"], found["team"], found["url"], frozenset(scopes))


@contextmanager
def explained(token: str, advice: str) -> Iterator[None]:
    """For calls made while someone watches the terminal."""
    try:
        yield
    except SlackApiError as error:
        if faults.is_slack_unavailable(error):
            raise BurnerrError(f"{faults.describe(error)}. Check SLACK_API_URL, and try again.") from error
        raise BurnerrError(f"Slack refused {token} ({faults.code(error)}). {advice}") from error
    except (OSError, HTTPException) as error:
        unreachable = f"Cannot reach Slack: {error}. Check the network and SLACK_API_URL, and try again."
        raise BurnerrError(tls.certificate_problem(error, "Slack") or unreachable) from error
