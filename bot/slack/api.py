"""Slack's Web API, and what its failures mean."""

from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPException
from typing import NamedTuple
from urllib import request

import httpx
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError

from bot import tls
from bot.jobs.workers import RetryableError
from bot.slack.settings import SlackSettings
from index import BurnerrError

_PASSING = {"ratelimited", "internal_error", "fatal_error", "service_unavailable", "request_timeout"}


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
    request.install_opener(request.build_opener(request.HTTPSHandler(context=tls.context())))
    return WebClient(
        token=settings.slack_bot_token,
        base_url=settings.slack_api_url,
        timeout=15,
        ssl=tls.context(),  # Socket Mode takes it from here
        retry_handlers=[],  # a blind retry could post twice, so the whole job is retried instead
    )


def sign_in(client: WebClient) -> BotUser:
    with explained(
        "SLACK_BOT_TOKEN", "Install the app again, and copy the token from its OAuth & Permissions page."
    ):
        found = client.auth_test()
    scopes = frozenset(header(found.headers, "x-oauth-scopes").replace(",", " ").split())
    return BotUser(found["user_id"], found["bot_id"], found["team"], found["url"], scopes)


def header(headers: dict[str, str], name: str) -> str:
    return next((value for key, value in headers.items() if key.lower() == name), "")


def code(error: SlackApiError) -> str:
    data = getattr(error.response, "data", None)
    return str(data.get("error")) if isinstance(data, dict) else "an unreadable answer"


@contextmanager
def explained(token: str, advice: str) -> Iterator[None]:
    """For calls made while someone watches the terminal."""
    try:
        with retry_if_unavailable():
            yield
    except SlackApiError as error:
        raise BurnerrError(f"Slack refused {token} ({code(error)}). {advice}") from error
    except RetryableError as error:
        if problem := tls.certificate_problem(error, "Slack"):
            raise BurnerrError(problem) from error
        raise BurnerrError(f"{error}. Check the network and SLACK_API_URL, and try again.") from error


@contextmanager
def retry_if_unavailable() -> Iterator[None]:
    try:
        yield
    except SlackApiError as error:
        status = getattr(error.response, "status_code", 500)
        if status == 429 or status >= 500 or code(error) in _PASSING:
            raise _later(status, getattr(error.response, "headers", {})) from error
        raise
    except httpx.HTTPStatusError as error:
        if error.response.status_code == 429 or error.response.is_server_error:
            raise _later(error.response.status_code, dict(error.response.headers)) from error
        raise
    except (OSError, HTTPException, httpx.TransportError) as error:
        raise RetryableError(
            tls.certificate_problem(error, "Slack") or f"Cannot reach Slack: {error}"
        ) from error


@contextmanager
def retry_if_locked_out() -> Iterator[None]:
    """The work waits while an admin mends the app."""
    try:
        yield
    except SlackApiError as error:
        if code(error) not in ("invalid_auth", "token_revoked", "token_expired", "missing_scope"):
            raise
        raise RetryableError(
            f"Slack refused the bot's token ({code(error)}). Run `burnerr doctor`."
        ) from error


def _later(status: int, headers: dict[str, str]) -> RetryableError:
    wait = header(headers, "retry-after")
    return RetryableError(f"Slack is busy (HTTP {status})", int(wait) if wait.isdecimal() else 0)
