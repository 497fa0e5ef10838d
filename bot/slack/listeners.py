"""Each listener redacts what Slack sent, stores it as a job and returns. Only then is it acknowledged."""

import time

from msgspec import structs
from slack_bolt import Ack, App

from bot import metrics
from bot.memory import channels
from bot.memory.cases import Case
from bot.memory.votes import Vote
from bot.slack import layout, posts
from bot.slack.answering import AskedPrivately, Deleted, Heard
from bot.slack.buttons import OpenedHome, Shared, Voted
from bot.slack.context import Bot
from bot.slack.posts import Payload

# The others are joins, topic changes and the like.
_SPOKEN = (None, "bot_message", "file_share", "thread_broadcast", "me_message")
_SWITCHES = {
    "mute": "I will keep quiet in this channel unless I am mentioned. `/burnerr unmute` undoes this.",
    "unmute": "I will answer failures in this channel without being asked.",
}


def register(app: App, bot: Bot) -> None:
    @app.event("message")
    @app.event("app_mention")
    def message(event: Payload) -> None:
        with metrics.ACK_SECONDS.time():
            _hear(bot, event)

    @app.event("app_home_opened")
    def home(event: Payload, body: Payload) -> None:
        if event.get("tab") == "home":
            bot.jobs.submit(f"home:{body['event_id']}", OpenedHome(user=event["user"]))

    @app.command("/burnerr")
    def command(ack: Ack, body: Payload) -> None:
        text = body.get("text", "").strip()
        if text.lower() in ("", "help"):
            ack(text=layout.HELP)
        elif text.lower() in _SWITCHES:
            channels.set_muted(bot.database, body["channel_id"], text.lower() == "mute")
            ack(text=_SWITCHES[text.lower()], response_type="in_channel")
        else:
            case = structs.replace(
                _private(body, body["channel_id"], body["user_id"]), text=posts.storable(text)
            )
            bot.jobs.submit(case.key, AskedPrivately(case=case))
            ack()

    @app.shortcut("explain")
    def explain(ack: Ack, body: Payload) -> None:
        post = posts.read(body["message"], body["channel"]["id"])
        case = _private(body, post.channel, body["user"]["id"])
        case = structs.replace(case, thread=post.thread if post.thread != post.ts else None)
        bot.jobs.submit(case.key, AskedPrivately(case=case, post=post))
        ack()

    @app.action("solved")
    @app.action("wrong")
    def vote(ack: Ack, body: Payload, action: Payload) -> None:
        identity, _, answer = action["value"].partition(" ")
        cast = Vote(
            identity=identity,
            answer=answer,
            voter=body["user"]["id"],
            channel=body["channel"]["id"],
            is_wrong=action["action_id"] == "wrong",
            at=float(action["action_ts"]),
        )
        job = Voted(vote=cast, thread=body["container"].get("thread_ts"), response_url=body["response_url"])
        bot.jobs.submit(f"vote:{body['trigger_id']}", job)
        ack()

    @app.action("share")
    def share(ack: Ack, body: Payload, action: Payload) -> None:
        job = Shared(case=action["value"], name=name_of(body), response_url=body["response_url"])
        bot.jobs.submit(f"share:{action['value']}", job)
        ack()


def name_of(body: Payload) -> str:
    """A name, and not a mention, which would notify its owner at every reply."""
    user = body["user"]
    return str(user.get("name") or user.get("username") or user["id"])


def _hear(bot: Bot, event: Payload) -> None:
    channel, subtype = event["channel"], event.get("subtype")
    before = event.get("previous_message")
    message = before if subtype == "message_deleted" else event.get("message", event)
    if not message or bot.me.bot_id in (message.get("bot_id"), (before or {}).get("bot_id")):
        return
    post = posts.read(message, channel)
    # A deleted message that has replies stays, as a tombstone.
    if subtype == "message_deleted" or message.get("subtype") == "tombstone":
        bot.jobs.submit(
            f"deleted:{channel}:{post.ts}", Deleted(post=structs.replace(post, text="", files=[]))
        )
        return
    if message.get("subtype") not in _SPOKEN:
        return
    # A CI system may tell of a failure by changing only a colour.
    is_run_card = post.links and message.get("bot_id")
    is_recoloured = is_run_card and before and before.get("attachments") != message.get("attachments")
    if before and posts.read(before, channel) == post and not is_recoloured:
        return  # only a link's preview or the reply count changed
    edit = message.get("edited", {}).get("ts") or (event["ts"] if subtype == "message_changed" else 0)
    place = event.get("channel_type")
    job = Heard(
        post=post,
        asked=event["type"] == "app_mention" or place == "im" or f"<@{bot.me.user_id}" in post.text,
        version=float(edit),
        visibility=None if place is None else "public" if place == "channel" else "private",
    )
    # A mention comes as two events, which share a reply. Both run, as only one says if the channel is public.
    bot.jobs.submit_with_others(f"{event['type']}:{channel}:{post.ts}:{edit}", job)


def _private(body: Payload, channel: str, user: str) -> Case:
    key, url = f"private:{body['trigger_id']}", body["response_url"]
    return Case(key=key, channel=channel, author=user, at=time.time(), asked=True, response_url=url)
