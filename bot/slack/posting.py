"""Puts a case's reply in Slack exactly once, however often its job runs.

Call `show_once` and `withdraw` while holding `bot.database.lock(channel)`.
"""

import hashlib
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import msgspec
from slack_sdk.errors import SlackApiError
from slack_sdk.web import SlackResponse

from bot import metrics
from bot.present.sections import Reply
from bot.slack import api, blocks
from bot.slack.blocks import SlackMessage
from bot.slack.context import Bot
from bot.storage import replies
from bot.storage.cases import Case
from bot.storage.replies import PostedReply

_TAG = "burnerr_reply"
# The thread, the channel or the right to post there has gone. Nobody waits for this reply.
_GONE = (
    "channel_not_found",
    "not_in_channel",
    "is_archived",
    "thread_not_found",
    "message_not_found",
    "cannot_reply_to_message",
    "restricted_action",
    "user_not_in_channel",
    "user_not_found",
)

logger = logging.getLogger(__name__)


def show_once(bot: Bot, case: Case, reply: Reply) -> bool:
    """Post the reply, or update it if it is there and differs. False if Slack has no place for it."""
    if case.response_url:
        _respond_once(bot, case, case.response_url, reply)
        return True
    message = blocks.message(reply)
    posted, digest = _find_posted(bot, case), _digest(message)
    with _unless_gone():
        ts = posted.ts or _post(bot, case, message)
        if posted.ts and posted.digest != digest:
            _send(partial(bot.client.chat_update, channel=case.channel, ts=ts), message)
        replies.save(bot.database, case.key, PostedReply(ts, digest))
        return True
    return False


def withdraw(bot: Bot, case: Case) -> None:
    if ts := _find_posted(bot, case).ts:
        with _unless_gone():
            bot.client.chat_delete(channel=case.channel, ts=ts)
    replies.forget(bot.database, case.key)


def post_ephemeral(bot: Bot, channel: str, user: str, reply: Reply) -> None:
    with _unless_gone():
        _send(partial(bot.client.chat_postEphemeral, channel=channel, user=user), blocks.message(reply))


def respond(bot: Bot, url: str, thread: str | None, reply: Reply | None, **options: object) -> None:
    """A response URL works where the bot is no member. Private, unless the options say otherwise."""
    body = {"response_type": "ephemeral", "replace_original": False, **options}
    if reply:
        body |= blocks.message(reply)._asdict() | {"unfurl_links": False}
    if thread:
        body["thread_ts"] = thread
    response = bot.http.post(url, json=body)
    if response.status_code == 429 or response.is_server_error:
        response.raise_for_status()
    if not response.is_success:
        logger.warning("Slack refused a private answer: %s", response.text[:100])


def _respond_once(bot: Bot, case: Case, url: str, reply: Reply) -> None:
    """A private answer cannot be looked for, so a crash at the wrong moment can show it twice."""
    before, digest = replies.get(bot.database, case.key), _digest(blocks.message(reply))
    if before is None or before.digest != digest:
        respond(bot, url, case.thread, reply, replace_original=before is not None)
        replies.save(bot.database, case.key, PostedReply(digest=digest))


def _post(bot: Bot, case: Case, message: SlackMessage) -> str:
    replies.save(bot.database, case.key, PostedReply())
    # Slack may silently drop metadata whose type the app has not registered, so a block bears the key too.
    first, *rest = message.blocks
    message = message._replace(blocks=[first | {"block_id": _digest(case.key)}, *rest])
    post = partial(
        bot.client.chat_postMessage,
        channel=case.channel,
        thread_ts=case.thread,
        metadata={"event_type": _TAG, "event_payload": {"key": case.key}},
        unfurl_links=False,
        unfurl_media=False,
        mrkdwn=False,
    )
    try:
        posted = _send(post, message)
    except SlackApiError as error:
        if api.code(error) in ("ratelimited", *_GONE):
            replies.forget(bot.database, case.key)  # it surely did not arrive, so there is nothing to find
        raise
    metrics.REPLIES.inc()
    return str(posted["ts"])


def _send(method: Callable[..., SlackResponse], message: SlackMessage) -> SlackResponse:
    try:
        return method(text=message.text, blocks=message.blocks, parse="none")
    except SlackApiError as error:
        if api.code(error) not in ("invalid_blocks", "msg_blocks_too_long"):
            raise
        logger.warning("Slack refused a reply's blocks (%s), so it goes as plain text", api.code(error))
        return method(text=message.text, blocks=[], parse="none")


def _find_posted(bot: Bot, case: Case) -> PostedReply:
    """If a post was begun and its end was not recorded, the thread is searched for it."""
    posted = replies.get(bot.database, case.key)
    if posted is None or posted.ts:
        return posted or PostedReply()
    try:
        with api.retry_if_unavailable():
            for message in _messages_around(bot, case):
                if _is_reply_to(bot, message, case.key):
                    return PostedReply(message["ts"])
    except SlackApiError:
        logger.info("Slack hides the thread, so a reply may appear twice")
    return posted


def _messages_around(bot: Bot, case: Case) -> Iterator[dict[str, Any]]:
    if case.thread is None:
        yield from bot.client.conversations_history(channel=case.channel, include_all_metadata=True)[
            "messages"
        ]
        return
    for page in bot.client.conversations_replies(
        channel=case.channel, ts=case.thread, include_all_metadata=True, limit=200
    ):
        yield from page["messages"]


def _is_reply_to(bot: Bot, message: dict[str, Any], key: str) -> bool:
    payload = message.get("metadata", {}).get("event_payload", {})
    block_ids = [block.get("block_id") for block in message.get("blocks") or []]
    return message.get("bot_id") == bot.me.bot_id and (payload.get("key") == key or _digest(key) in block_ids)


def _digest(value: SlackMessage | str) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:16]


@contextmanager
def _unless_gone() -> Iterator[None]:
    try:
        yield
    except SlackApiError as error:
        if api.code(error) not in _GONE:
            raise
        logger.info("Slack has no place for a reply: %s", api.code(error))
