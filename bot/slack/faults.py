"""The one place that decides which faults of a job can pass.

Those are retried. After any other, the job ends, and whoever asked is told.
"""

import sqlite3
from http.client import HTTPException

import httpx
from slack_sdk.errors import SlackApiError

from bot import tls
from bot.jobs.workers import RetryableError
from bot.storage.database import UNAVAILABLE, BusyError
from index import BurnerrError, InputError

# In seconds. A job waits for its database for as long as that takes.
_PATIENCE = 86_400
# Slack may send these with HTTP 200.
_RATE_LIMITS = {"ratelimited", "rate_limited", "message_limit_exceeded"}
_OUTAGES = {
    "internal_error",
    "fatal_error",
    "service_unavailable",
    "request_timeout",
    "update_failed",
    "team_added_to_org",
    "org_login_required",
    "external_channel_migrating",
}
# The work waits while an admin mends the app.
_LOCKED_OUT = {
    "invalid_auth",
    "not_authed",
    "token_revoked",
    "token_expired",
    "account_inactive",
    "accesslimited",
    "missing_scope",
}
_NETWORK = (HTTPException, httpx.TransportError)
# The disk, memory, a cache or a setting. Python reports most network faults as OSError too.
_MACHINE = (OSError, MemoryError, sqlite3.OperationalError, BurnerrError)


def retry_for(error: Exception, age: float) -> RetryableError | None:
    """Why and when to try again, or None if that will not help. `age` is the time since the first try."""
    if isinstance(error, UNAVAILABLE):
        return RetryableError(f"The database is unavailable: {error}")
    if age > _PATIENCE or isinstance(error, InputError):
        return None
    if isinstance(error, RetryableError):
        return error
    if is_slack_unavailable(error):
        return RetryableError(describe(error), seconds_to_wait(error))
    if isinstance(error, SlackApiError) and code(error) in _LOCKED_OUT:
        return RetryableError(f"Slack refused the bot's token ({code(error)}). Run `burnerr doctor`.")
    if isinstance(error, (BusyError, *_NETWORK, *_MACHINE)):
        return RetryableError(describe(error))
    return None


def is_slack_unavailable(error: Exception) -> bool:
    """Slack is busy or down, as against refusing this one call."""
    return is_rate_limit(error) or _status(error) >= 500 or code(error) in _OUTAGES


def is_rate_limit(error: Exception) -> bool:
    return _status(error) == 429 or code(error) in _RATE_LIMITS


def is_timeout(error: Exception) -> bool:
    """Slack may still be carrying out the call."""
    return isinstance(error, TimeoutError) or _status(error) == 504


def seconds_to_wait(error: Exception) -> int:
    if not isinstance(error, SlackApiError | httpx.HTTPStatusError):
        return 0
    wait = httpx.Headers(getattr(error.response, "headers", {})).get("retry-after", "")
    return int(wait) if wait.isdecimal() else 0


def code(error: Exception) -> str | None:
    """The name that Slack gives the error."""
    data = getattr(error.response, "data", None) if isinstance(error, SlackApiError) else None
    return data.get("error") if isinstance(data, dict) else None


def describe(error: Exception) -> str:
    if is_slack_unavailable(error):
        return f"Slack is busy or down ({code(error) or f'HTTP {_status(error)}'})"
    return tls.certificate_problem(error, "Slack") or f"{type(error).__name__}: {error}"


def _status(error: Exception) -> int:
    if not isinstance(error, SlackApiError | httpx.HTTPStatusError):
        return 0
    return getattr(error.response, "status_code", 500)  # an answer that is not JSON has none
