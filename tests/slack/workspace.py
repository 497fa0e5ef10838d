"""What people do in Slack. Each act is delivered as the app's manifest subscribes to it, and then waited for."""

import re

from tests.slack import limits
from tests.slack.fake import BOT_ID, BOT_USER, HISTORY

MENTION = f"<@{BOT_USER}>"


def as_slack_sends(text):
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    text = re.sub(r"\b\w+\.rs\b", lambda name: f"<http://{name[0]}|{name[0]}>", text)
    return text.replace("@burnerr", MENTION)


def shown(message):
    return limits.words(message["blocks"])


def buttons(message):
    return [node["text"]["text"] for node in limits.nodes(message["blocks"]) if node.get("type") == "button"]


class Workspace:
    def __init__(self, slack, server):
        self.slack, self.server = slack, server

    def channel(self, kind="channel", *, is_member=True):
        channel = self.slack.new_id("D" if kind == "im" else "C")
        if is_member:
            self.slack.channels[channel] = kind
        return channel

    def write(self, channel, text="", *, user="ada", thread=None, ago=0, **fields):
        """Put a message in Slack, of which the bot has not heard yet."""
        message = {
            "type": "message",
            "channel": channel,
            "ts": self.slack.new_ts(ago),
            "text": as_slack_sends(text),
        }
        message |= ({"user": f"U{user.upper()}"} if user else {}) | (
            {"thread_ts": thread["ts"]} if thread else {}
        )
        message |= ({"subtype": "file_share"} if "files" in fields else {}) | fields
        self.slack.messages[channel][message["ts"]] = message
        return message

    def events(self, event):
        """The payloads that Slack sends for a message event."""
        kind = self.slack.channels[event["channel"]]
        subscribed = self.slack.manifest["settings"]["event_subscriptions"]["bot_events"]
        events = (
            [event | {"type": "app_mention"}] if MENTION in event.get("text", "") and kind != "im" else []
        )
        events += [event | {"channel_type": kind}] if f"message.{HISTORY[kind]}" in subscribed else []
        return [self._wrap(each) for each in events]

    def announce(self, event):
        for payload in self.events(event):
            assert self.server.deliver("events_api", payload) is not None
        self.server.settle()

    def say(self, channel, text="", **options):
        self.announce(message := self.write(channel, text, **options))
        return message

    def change(self, message, *, is_edit=True, **fields):
        before, ts = dict(message), self.slack.new_ts()
        message.update(fields, **({"edited": {"ts": ts}} if is_edit else {}))
        event = {"type": "message", "subtype": "message_changed", "channel": message["channel"], "ts": ts}
        return event | {"message": dict(message), "previous_message": before}

    def edit(self, message, text):
        self.announce(self.change(message, text=as_slack_sends(text)))

    def deletion(self, message):
        del self.slack.messages[message["channel"]][message["ts"]]
        event = {"type": "message", "subtype": "message_deleted", "channel": message["channel"]}
        return event | {"ts": self.slack.new_ts(), "deleted_ts": message["ts"], "previous_message": message}

    def replies(self, message):
        """The bot's messages in this message's thread."""
        thread = message.get("thread_ts", message["ts"])
        return [each for each in self.posts(message["channel"]) if each.get("thread_ts") == thread]

    def posts(self, channel):
        return [each for each in list(self.slack.messages[channel].values()) if each.get("bot_id") == BOT_ID]

    def reply_to(self, channel, text="", **options):
        [reply] = self.replies(self.say(channel, text, **options))
        return reply

    def slash(self, channel, text, user="ada"):
        payload = {"command": "/burnerr", "text": text, "channel_id": channel, "user_id": f"U{user.upper()}"}
        payload |= {"team_id": "T1", "trigger_id": self.slack.new_trigger()}
        return self._send("slash_commands", payload | {"response_url": self.slack.new_response_url(channel)})

    def shortcut(self, name, message, user="ada"):
        """Returns the modal that opened, if any."""
        [shortcut] = [each for each in self.slack.manifest["features"]["shortcuts"] if each["name"] == name]
        payload = {"type": "message_action", "callback_id": shortcut["callback_id"], "message": message}
        return self._interact(payload | self._place(message, pressed=None), user)

    def press(self, where, label, user="ada", *, near=""):
        """Press a button in a message or a view: the first after the words `near`."""
        blocks = where["blocks"]
        start = next(at for at, block in enumerate(blocks) if near in limits.words(block))
        found = (node for node in limits.nodes(blocks[start:]) if node.get("type") == "button")
        action = next(each for each in found if each["text"]["text"] == label) | {
            "action_ts": self.slack.new_ts()
        }
        place = {"view": where, "container": {"type": "view"}}
        if "channel" in where:
            place = self._place(where, pressed=where)
        opened = self._interact({"type": "block_actions", "actions": [action], **place}, user)
        return opened or self.slack.views.get(where.get("id"))

    def submit(self, view, user="ada", *, share=None, **typed):
        """Send a form, with what was typed in place of what it offered. Returns its errors."""
        values = {}
        for block in (block for block in view["blocks"] if block["type"] == "input"):
            name, field = block["block_id"], block["element"]
            if field["type"] == "checkboxes":
                ticked = field.get("initial_options", []) if share is None else field["options"][:share]
                values[name] = {field["action_id"]: {"selected_options": ticked}}
            else:
                values[name] = {field["action_id"]: {"value": typed.get(name, field.get("initial_value"))}}
        payload = {"type": "view_submission", "view": view | {"state": {"values": values}}}
        answer = self._send("interactive", payload | self._who(user))
        if "view" in answer:
            self.slack.views_update(view["id"], answer["view"])
        return answer.get("errors", {})

    def home(self, user="ada"):
        self._send(
            "events_api", self._wrap({"type": "app_home_opened", "tab": "home", "user": f"U{user.upper()}"})
        )
        return self.slack.homes[f"U{user.upper()}"]

    def _wrap(self, event):
        return {
            "type": "event_callback",
            "team_id": "T1",
            "event_id": self.slack.new_id("Ev"),
            "event": event,
        }

    def _place(self, message, *, pressed):
        container = {"type": "message", "thread_ts": message.get("thread_ts")}
        url = self.slack.new_response_url(message["channel"], pressed)
        return {"channel": {"id": message["channel"]}, "container": container, "response_url": url}

    def _who(self, user):
        return {
            "team": {"id": "T1"},
            "user": {"id": f"U{user.upper()}", "name": user},
            "trigger_id": self.slack.new_trigger(),
        }

    def _interact(self, payload, user):
        who = self._who(user)
        self._send("interactive", payload | who)
        return self.slack.views.get(self.slack.triggers[who["trigger_id"]])

    def _send(self, kind, payload):
        answer = self.server.deliver(kind, payload)
        assert answer is not None, self.server.log[-3000:]
        self.server.settle()
        return answer
