"""Calls a CI system's API. Its token goes to the configured address and nowhere else."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import httpx
import msgspec

from bot import tls

T = TypeVar("T")

MAX_JSON_BYTES = 64_000_000
_MAX_PAGES = 30
_MAX_REDIRECTS = 5
_MAX_SECONDS = 600  # for one download

logging.getLogger("httpx").setLevel(logging.WARNING)  # at INFO it prints the signed URLs of logs

# When each throttled API may be called again. Shared, so that one refusal holds back every run.
_resume_at: dict[str, float] = {}


class CiError(Exception):
    """Says in words what went wrong, and what to do."""


class RefusedError(CiError):
    pass


class MissingError(CiError):
    pass


class ExpiredError(CiError):
    pass


class UnavailableError(CiError):
    """A fault that may pass."""


class ThrottledError(CiError):
    def __init__(self, system: str, seconds: float) -> None:
        super().__init__(f"{system}'s rate limit is used up. Try again later.")
        self.seconds = seconds


class Api(msgspec.Struct, frozen=True):
    system: str
    base: str
    credentials: dict[str, str]
    advice: str  # what to do when the token is refused

    def get(self, path: str, shape: type[T]) -> T:
        with self._open(self.base + path, self.credentials) as response:
            return self.decode(self._body(response), shape)

    def pages(self, path: str, shape: type[T], following: Callable[[T], str] | None = None) -> Iterator[T]:
        """Yield each page. The next one is named by the `Link` header, or by `following` from the body."""
        for _ in range(_MAX_PAGES):
            with self._open(self.base + path, self.credentials) as response:
                page = self.decode(self._body(response), shape)
            yield page
            link = following(page) if following else response.links.get("next", {}).get("url")
            if not link:
                return
            # Only the query is taken, so no answer can steer the token to another address.
            path = f"{path.partition('?')[0]}?{link.partition('?')[2]}"

    def log(self, path: str) -> Iterator[bytes]:
        return self.download(self.base + path, self.credentials)

    def download(self, url: str, credentials: dict[str, str]) -> Iterator[bytes]:
        """Stream a log. Redirects lead to signed addresses, and are followed without credentials."""
        for _ in range(_MAX_REDIRECTS):
            if not url.startswith(("https://", self.base.partition("//")[0] + "//")):
                raise CiError(f"{self.system} keeps this log at an address that is not HTTPS.")
            with self._open(url, credentials) as response:
                if response.next_request is None:
                    yield from self._body(response)
                    return
            url, credentials = str(response.next_request.url), {}
        raise CiError(f"{self.system} redirected the request for a log too many times.")

    def decode(self, chunks: Iterator[bytes], shape: type[T]) -> T:
        body = bytearray()
        for chunk in chunks:
            body += chunk
            if len(body) > MAX_JSON_BYTES:
                raise CiError(f"{self.system} sent an answer of over 64 MB.")
        try:
            return msgspec.json.decode(body, type=shape)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise CiError(f"{self.system} sent an answer that burnerr cannot read: {error}.") from None

    @contextmanager
    def _open(self, url: str, credentials: dict[str, str]) -> Iterator[httpx.Response]:
        if credentials and (seconds := _resume_at.get(self.base, 0) - time.monotonic()) > 0:
            raise ThrottledError(self.system, seconds)
        headers = {"User-Agent": "burnerr", **credentials}
        try:
            # A client for each request: a shared one would carry session cookies across a redirect.
            with httpx.stream("GET", url, headers=headers, timeout=30, verify=tls.context()) as response:
                self._check(response, signed=not credentials)
                yield response
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            if problem := tls.certificate_problem(error, self.system):
                raise CiError(problem) from None
            raise UnavailableError(f"{self.system} cannot be reached ({type(error).__name__}).") from None

    def _check(self, response: httpx.Response, *, signed: bool) -> None:
        status = response.status_code
        if status in (403, 429) and (seconds := _throttled_for(response)):
            _resume_at[self.base] = time.monotonic() + seconds
            raise ThrottledError(self.system, seconds)
        if status == 404:
            raise MissingError(f"{self.system} has no such run, or hides it from the token. {self.advice}")
        if status == 410:
            raise ExpiredError(f"{self.system} no longer keeps this run.")
        if status in (401, 403) and not signed:
            raise RefusedError(f"{self.system} refused the token (HTTP {status}). {self.advice}")
        if status >= 400:
            # A signed address lasts about a minute, and the next try gets a new one.
            kind = UnavailableError if status >= 500 or signed else CiError
            raise kind(f"{self.system} answered with HTTP {status}.")

    def _body(self, response: httpx.Response) -> Iterator[bytes]:
        if response.is_redirect or response.headers.get("content-type", "").startswith("text/html"):
            raise RefusedError(
                f"{self.system} answered with a redirect or a web page: the repository has moved, "
                f"the API's address is wrong, or it wants a sign-in. {self.advice}"
            )
        deadline = time.monotonic() + _MAX_SECONDS
        for chunk in response.iter_bytes():
            if time.monotonic() > deadline:
                raise CiError(f"{self.system} took over ten minutes to send a log.")
            yield chunk


def _throttled_for(response: httpx.Response) -> float:
    """Seconds to hold off, or 0 for a refusal that is no rate limit."""
    headers = response.headers
    if headers.get("retry-after", "").isdecimal():
        return max(int(headers["retry-after"]), 1)
    resets = [
        int(headers[f"{limit}-reset"])
        for limit in ("x-ratelimit", "ratelimit", "ratelimit-user")
        if headers.get(f"{limit}-remaining") == "0" and headers.get(f"{limit}-reset", "").isdecimal()
    ]
    if resets:  # GitHub and GitLab give a time, Buildkite a number of seconds
        return max(1, *(reset - time.time() if reset > 10**9 else reset for reset in resets))
    # GitHub's secondary limit may come with no header, and then asks for a minute.
    return 60 if response.status_code == 429 or b"rate limit" in next(response.iter_bytes(), b"") else 0
