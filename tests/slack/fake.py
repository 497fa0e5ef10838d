"""Slack's Web API, files and response URLs, on loopback. It refuses what Slack refuses, and notes it in `faults`."""

import itertools
import json
import threading
import time
from collections import Counter, defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from urllib.parse import parse_qsl, urlsplit

from tests.slack import limits

BOT_TOKEN, APP_TOKEN = "xoxb-" + "test-bot-0123456789", "xapp-" + "test-app-0123456789"
BOT_USER, BOT_ID = "UBURNERR", "BBURNERR"
# About one post a second in a channel, with bursts.
BURST = 25
HISTORY = {"channel": "channels", "group": "groups", "im": "im", "mpim": "mpim"}
# In seconds.
TRIGGER_LIFE, RESPONSE_URL_LIFE = 3, 1_800
STATUSES = {"ratelimited": 429, "service_unavailable": 503, "gateway_timeout": 504}


class RefusedError(Exception):
    pass


class FakeSlack:
    def __init__(self, manifest="full"):
        self.manifest = json.loads((files("bot.slack") / "manifests" / f"{manifest}.json").read_bytes())
        self.scopes = set(self.manifest["oauth_config"]["scopes"]["bot"])
        self.socket_url = None
        self.channels = {}  # id -> kind, for those that the bot is in
        self.messages = defaultdict(dict)  # channel -> ts -> message
        self.private = defaultdict(list)  # channel -> what only one person saw
        self.views, self.homes, self.files, self.triggers, self.responses = {}, {}, {}, {}, {}
        self.unshared_files = set()  # those of a channel that the bot is not in
        self.calls, self.faults = Counter(), []
        # Triggers and response URLs age by this clock, which only a slow call or a test moves.
        self.seconds = 0
        self._triggered_at = {}
        # Method -> what happens to its next calls: "throttled", "down", "lost answer" or an error's name.
        self.mishaps = defaultdict(list)
        self.on_call = lambda arguments: None  # it may refuse, or wait without holding up other calls
        self.on_post = lambda channel, message: None
        self.burst, self._allowance = BURST, {}
        self._numbers, self._clock, self._lock = itertools.count(1), 0, threading.RLock()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.slack = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(
            target=self._server.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True
        ).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def new_id(self, prefix):
        return f"{prefix}{next(self._numbers):06}"

    def new_ts(self, ago=0):
        with self._lock:
            self._clock = max(self._clock + 1, time.time_ns() // 1000)
            return f"{self._clock // 10**6 - ago}.{self._clock % 10**6:06}"

    def new_trigger(self):
        self.triggers[trigger := self.new_id("trigger")] = None
        self._triggered_at[trigger] = self.seconds
        return trigger

    def new_response_url(self, channel, pressed=None):
        """Only a button's URL has an original, the message that was `pressed`, to replace or delete."""
        key = self.new_id("R")
        self.responses[key] = {"channel": channel, "uses": 0, "original": pressed, "at": self.seconds}
        return f"{self.url}/respond/{key}"

    def new_file(self, name, content, mimetype="text/plain", **fields):
        key = self.new_id("F")
        file = {"id": key, "name": name, "mimetype": mimetype, "size": len(content)}
        file |= {"url_private_download": f"{self.url}/hop/{key}", **fields}
        self.files[key] = file, content
        return file

    def call(self, method, arguments, token):
        """Returns the status and the body, or None to hang up."""
        self.calls[method] += 1
        mishap = self.mishaps[method].pop(0) if self.mishaps[method] else None
        try:
            self.on_call(arguments)
            if token != (APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN):
                raise RefusedError("invalid_auth")
            if mishap not in (None, "lost answer"):
                raise RefusedError(
                    {"throttled": "ratelimited", "down": "service_unavailable"}.get(mishap, mishap)
                )
            with self._lock:
                result = getattr(self, method.replace(".", "_"))(**arguments)
        except RefusedError as error:
            return STATUSES.get(str(error), 200), {"ok": False, "error": str(error)}
        return None if mishap else (200, {"ok": True, **(result or {})})

    def auth_test(self):
        return {
            "user_id": BOT_USER,
            "bot_id": BOT_ID,
            "team": "Example",
            "team_id": "T1",
            "url": f"{self.url}/",
        }

    def apps_connections_open(self, **_):
        return {"url": self.socket_url}

    def chat_postMessage(self, channel, **message):  # noqa: N802
        if channel.startswith("U"):  # a person's id stands for their direct messages with the bot
            self.channels[channel] = "im"
        self._may_post(channel, message)
        now = time.monotonic()
        left, since = self._allowance.get(channel, (self.burst, now))
        if (left := min(self.burst, left + now - since)) < 1:
            raise RefusedError("ratelimited")
        self._allowance[channel] = left - 1, now
        return {"ts": self._add(channel, message)["ts"]}

    def chat_update(self, channel, ts, **message):
        self._may_post(channel, message)
        self._own(channel, ts).update(message)

    def chat_delete(self, channel, ts):
        del self.messages[channel][self._own(channel, ts)["ts"]]

    def chat_postEphemeral(self, channel, **message):  # noqa: N802
        self._may_post(channel, message)
        self.private[channel].append(message | {"channel": channel})

    def conversations_replies(self, channel, ts, limit=1000, cursor=0, latest="inf", **options):
        found = self._history(channel, lambda each: ts in (each["ts"], each.get("thread_ts")), **options)
        found = [each for each in found if float(each["ts"]) < float(latest)]
        end = int(cursor) + int(limit)
        more = {"next_cursor": str(end) if end < len(found) else ""}
        return {"messages": found[int(cursor) : end], "response_metadata": more}

    def conversations_history(self, channel, **options):
        return {
            "messages": self._history(channel, lambda each: not each.get("thread_ts"), **options)[::-1][:100]
        }

    def files_info(self, file):
        self._need("files:read")
        if file in self.unshared_files:
            raise RefusedError("file_not_found")
        return {"file": self.files[file][0]}

    def may_download(self, file):
        return "files:read" in self.scopes and file not in self.unshared_files

    def views_open(self, trigger_id, view):
        if self.triggers.get(trigger_id, "unknown") is not None:
            raise RefusedError("invalid_trigger_id")
        if self.seconds >= self._triggered_at[trigger_id] + TRIGGER_LIFE:
            raise RefusedError("expired_trigger_id")
        self.triggers[trigger_id] = view_id = self.new_id("V")
        self.views_update(view_id, view)
        return {"view": self.views[view_id]}

    def views_update(self, view_id, view):
        self._check(limits.view_faults(view))
        self.views[view_id] = view | {"id": view_id}

    def views_publish(self, user_id, view):
        self._check(limits.view_faults(view))
        self.homes[user_id] = view | {"id": self.new_id("V")}

    def respond(self, key, message):
        response = self.responses[key]
        channel, response["uses"] = response["channel"], response["uses"] + 1
        if response["uses"] > 5:
            raise RefusedError("used_url")
        if self.seconds >= response["at"] + RESPONSE_URL_LIFE:
            raise RefusedError("expired_url")
        if message.get("delete_original") and len(message) > 1:
            self.faults.append("delete_original is not the only field")
        if message.get("delete_original") or message.get("replace_original", True):
            kept = (each for each in self.private[channel] if each is not response["original"])
            self.private[channel] = list(kept)
        if not message.get("delete_original"):
            self._check(limits.message_faults(message))
            if message.get("response_type") == "in_channel":
                self._add(channel, message)
            else:
                self.private[channel].append(message | {"channel": channel})

    def _add(self, channel, message):
        message |= {"ts": self.new_ts(), "channel": channel, "bot_id": BOT_ID, "user": BOT_USER}
        self.messages[channel][message["ts"]] = message
        self.on_post(channel, message)
        return message

    def _history(self, channel, is_wanted, include_all_metadata="0"):
        self.seconds += TRIGGER_LIFE  # a thread can take this long to read
        if channel not in self.channels:
            raise RefusedError("not_in_channel")
        self._need(f"{HISTORY[self.channels[channel]]}:history")
        hidden = None if include_all_metadata in ("1", "true") else "metadata"
        found = filter(is_wanted, list(self.messages[channel].values()))
        return [{name: value for name, value in each.items() if name != hidden} for each in found]

    def _own(self, channel, ts):
        if self.messages[channel].get(ts, {}).get("bot_id") != BOT_ID:
            raise RefusedError("message_not_found")
        return self.messages[channel][ts]

    def _may_post(self, channel, message):
        self._need("chat:write")
        if channel not in self.channels:
            raise RefusedError("not_in_channel")
        self._check(limits.message_faults(message))

    def _need(self, scope):
        if scope not in self.scopes:
            raise RefusedError("missing_scope")

    def _check(self, faults):
        self.faults += faults
        if faults:
            raise RefusedError("invalid_blocks")


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        """Servers under test are killed in the middle of a request."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        slack, url = self.server.slack, urlsplit(self.path)
        _, route, name = url.path.split("/", 2)
        token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        is_json = "json" in self.headers.get("Content-Type", "") and body
        arguments = json.loads(body) if is_json else dict(parse_qsl(body or url.query))
        if route == "api":
            if answer := slack.call(name, arguments, token):
                headers = {"Retry-After": "1", "X-OAuth-Scopes": ",".join(slack.scopes)}
                self._send(answer[0], json.dumps(answer[1]).encode(), "application/json", headers)
        elif route == "respond":
            status, answer = slack.call("respond", {"key": name, "message": arguments}, BOT_TOKEN)
            self._send(
                404 if status == 200 and not answer["ok"] else status, b"", headers={"Retry-After": "1"}
            )
        elif route == "hop":
            self._send(302, b"", headers={"Location": f"{slack.url}/files/{name}"})
        elif route == "files" and token == BOT_TOKEN and slack.may_download(name):
            slack.calls["download"] += 1
            self._send(200, slack.files[name][1], slack.files[name][0]["mimetype"])
        else:
            self._send(200, b"<!DOCTYPE html><title>Sign in</title>", "text/html")

    do_GET = do_POST  # noqa: N815

    def _send(self, status, body, kind="text/plain", headers=None):
        self.send_response(status)
        for name, value in {"Content-Type": kind, "Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
