"""Reads the text files and screenshots of a message."""

import logging
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from typing import NamedTuple

import httpx
from slack_sdk.errors import SlackApiError

from bot import tls
from bot.slack import faults, posts
from bot.slack.context import Bot
from bot.slack.posts import File
from index import InputError
from index.internal import MAX_EXCERPT, check_picture_size, excerpt, read_picture

MAX_FILES = 5
MAX_BYTES = 100_000_000
_TEXT_ENDINGS = (".log", ".txt", ".out", ".err", ".json", ".jsonl", ".md", ".rs")
_PICTURE_TYPES = ("image/png", "image/jpeg")
_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg")
_TOO_LARGE = f"it is over the limit of {MAX_BYTES // 1_000_000} MB. Send the part around the failure."
_NO_SCOPE = "the app lacks the files:read scope. An admin can check it with `burnerr doctor`."
_NOT_A_MEMBER = "I read files only in channels that I am in. Type `/invite @burnerr` there, and ask again."
_DELETED = "it has been deleted."
_REFUSED = "Slack would not hand it over. Paste the failure instead."
_REASONS = {
    "missing_scope": _NO_SCOPE,
    "file_not_found": _NOT_A_MEMBER,
    "not_visible": _NOT_A_MEMBER,
    "access_denied": _NOT_A_MEMBER,
    "file_deleted": _DELETED,
}

logger = logging.getLogger(__name__)


class Attachments(NamedTuple):
    # The redacted parts of each file that show failures.
    texts: tuple[str, ...]
    # A sentence for each file that was not read.
    notes: list[str]
    has_picture: bool


@dataclass
class ThreadPictures:
    """Each picture takes seconds, so only a thread's latest ones are read."""

    left: int = MAX_FILES
    # Why some were not read.
    notes: list[str] = field(default_factory=list)


def read(bot: Bot, files: list[File], *, with_pictures: bool) -> Attachments:
    texts, notes, has_picture = [], [], False
    for file in files[:MAX_FILES]:
        try:
            described = _look_up(bot, file) if file.url is None else file
            if not _is_picture(described):
                texts.append(posts.sanitize(_read_text(bot, described)))
            elif with_pictures:
                texts.append(posts.sanitize(_read_picture(bot, described)))
                has_picture = True
        except InputError as error:
            logger.info("File %s was not read: %s", file.id, error)
            notes.append(f"I did not read {file.name or 'a file'}: {error}")
    if len(files) > MAX_FILES:
        notes.append(f"I read only the first {MAX_FILES} files of a message.")
    if sum(map(len, texts)) > MAX_EXCERPT:
        texts = [excerpt(f"{text}\n\n\n".encode() for text in texts)]
    return Attachments(tuple(text for text in texts if text.strip()), notes, has_picture)


def read_earlier(bot: Bot, files: list[File], thread: ThreadPictures) -> Attachments:
    """The files of an earlier message in the thread where someone asks. Call it for the latest first."""
    attachments = read(bot, files, with_pictures=thread.left > 0)
    if count := sum(map(_is_picture, files)):
        thread.left -= count
        thread.notes += attachments.notes
    return attachments


def _is_picture(file: File) -> bool:
    return file.mimetype in _PICTURE_TYPES or file.name.lower().endswith(_PICTURE_ENDINGS)


def _read_text(bot: Bot, file: File) -> str:
    if not (file.mimetype.startswith("text/") or file.name.lower().endswith(_TEXT_ENDINGS)):
        raise InputError("I read only text, PNG and JPEG. Paste the failure, or attach it as one of those.")
    if file.size > MAX_BYTES:
        raise InputError(_TOO_LARGE)
    return excerpt(_chunks(bot, file))


def _read_picture(bot: Bot, file: File) -> str:
    check_picture_size(file.size)
    return read_picture(_chunks(bot, file))


def _chunks(bot: Bot, file: File) -> Iterator[bytes]:
    with closing(_open(bot, httpx.URL(file.url or ""))) as response:
        if response.status_code == 429 or response.is_server_error:
            response.raise_for_status()
        # For a file that the bot may not read, Slack answers 200 with its sign-in page.
        is_sign_in = "text/html" in response.headers.get("content-type", "") and file.mimetype != "text/html"
        if not response.is_success or is_sign_in:
            _look_up(bot, file)  # unlike a download, this says why it fails
            raise InputError(_REFUSED)
        size = 0
        for chunk in response.iter_bytes():
            if (size := size + len(chunk)) > MAX_BYTES:
                raise InputError(_TOO_LARGE)
            yield chunk


def _look_up(bot: Bot, file: File) -> File:
    try:
        return posts.read_file(bot.client.files_info(file=file.id)["file"])
    except SlackApiError as error:
        if faults.is_slack_unavailable(error):
            raise
        raise InputError(_REASONS.get(faults.code(error) or "", _REFUSED)) from error


def _open(bot: Bot, url: httpx.URL) -> httpx.Response:
    """Each of Slack's hosts wants the token, and no other host may get it."""
    home = httpx.URL(bot.settings.slack_api_url)
    for _ in range(5):
        is_slack = url.scheme == "https" and url.host.endswith((".slack.com", ".slack-gov.com"))
        if not is_slack and (url.scheme, url.netloc) != (home.scheme, home.netloc):
            raise InputError("it is kept outside Slack.")
        response = _get(bot, url)
        if response.next_request is None:
            return response
        response.close()
        url = response.next_request.url
    raise InputError(_REFUSED)


def _get(bot: Bot, url: httpx.URL) -> httpx.Response:
    authorization = {"Authorization": f"Bearer {bot.settings.slack_bot_token}"}
    try:
        return bot.http.send(bot.http.build_request("GET", url, headers=authorization), stream=True)
    except httpx.TransportError as error:
        if problem := tls.certificate_problem(error, "Slack"):
            raise InputError(problem) from error
        raise
