"""A real `burnerr serve` process, and the two ways in which Slack delivers to it."""

import hashlib
import hmac
import json
import os
import re
import resource
import signal
import sqlite3
import subprocess
import sys
import threading
import time
import uuid
from concurrent.futures import Future
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlencode

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from tests.slack.fake import APP_TOKEN, BOT_TOKEN

ROOT = Path(__file__).parents[2]
SIGNING_SECRET = "0123456789abcdef" * 2
BURNERR = (sys.executable, "-c", "from bot.cli import main; main()")
PATIENCE = 120
_SERVICES = ("SLACK", "GITHUB", "GITLAB", "CIRCLECI", "JENKINS", "BUILDKITE")


def until(condition, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return result


class Server:
    """Takes signed HTTP requests, unless it is given `sockets`."""

    def __init__(self, slack, home, cache, *, sockets=None, **settings):
        self.home, self.sockets, self.process, self.port = home, sockets, None, None
        home.mkdir(parents=True, exist_ok=True)
        self._log = home / f"{uuid.uuid4().hex}.log"
        self.environment = {
            **{
                name: value
                for name, value in os.environ.items()
                if name.partition("_")[0] not in (*_SERVICES, "BURNERR")
            },
            **{f"{service}_API_URL": "http://127.0.0.1:9" for service in _SERVICES},
            **({"SLACK_APP_TOKEN": APP_TOKEN} if sockets else {"SLACK_SIGNING_SECRET": SIGNING_SECRET}),
            "PYTHONPATH": str(ROOT),
            "SLACK_API_URL": f"{slack.url}/api/",
            "SLACK_BOT_TOKEN": BOT_TOKEN,
            "BURNERR_HOME": str(home),
            "BURNERR_CACHE": str(cache),
            "BURNERR_OFFLINE": "1",
            "CARGO_HOME": str(home / "cargo"),
            **settings,
        }

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def start(self):
        start = len(self.log)
        with self._log.open("ab") as log:
            command = [*BURNERR, "serve", "--port", "0"]
            self.process = subprocess.Popen(
                command, env=self.environment, cwd=self.home, stdout=log, stderr=log
            )

        def port():
            assert self.process.poll() is None, self.log
            return re.search(r"Serving .*:(\d+)\n", self.log[start:])

        self.port = int(until(port)[1])
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def terminate(self):
        self.process.send_signal(signal.SIGTERM)

    def fill_disk(self):
        """A limit on file size fails every write, as a full disk does, and needs no mount."""
        _, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (0, hard))

    def free_disk(self):
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, resource.getrlimit(resource.RLIMIT_FSIZE))

    def command(self, *arguments):
        """Run another burnerr command on the same data."""
        options = {"env": self.environment, "cwd": self.home, "timeout": PATIENCE}
        return subprocess.run([*BURNERR, *arguments], capture_output=True, text=True, check=False, **options)

    @property
    def log(self):
        return self._log.read_text() if self._log.exists() else ""

    def request(self, path, body=None, headers=None):
        """The status and the body. The status is 0 if there was no answer."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            connection.request("POST" if body else "GET", path, body, headers or {})
            response = connection.getresponse()
            return response.status, response.read().decode()
        except (OSError, HTTPException):
            return 0, ""
        finally:
            connection.close()

    def stored(self):
        """All that the team database holds, as text."""
        if url := self.environment.get("BURNERR_DATABASE_URL"):
            return subprocess.check_output(["pg_dump", "--exclude-schema=dbos", url], text=True)
        with closing(sqlite3.connect(self.home / "team.sqlite")) as database:
            return "\n".join(database.iterdump())

    def metric(self, name):
        found = re.search(rf"^{re.escape(name)} (\S+)$", self.request("/metrics")[1], re.MULTILINE)
        return found and float(found[1])

    def settle(self, patience=PATIENCE):
        """Wait until all that was acknowledged has been done."""
        until(lambda: self.metric("burnerr_jobs_unfinished") == 0, patience)

    def deliver(self, kind, payload, *, secret=SIGNING_SECRET, age=0):
        """Returns the acknowledgement's payload, or None if there was none."""
        if self.sockets:
            return self.sockets.deliver(kind, payload)
        if kind == "events_api":
            body, content = json.dumps(payload), "application/json"
        else:
            fields = payload if kind == "slash_commands" else {"payload": json.dumps(payload)}
            body, content = urlencode(fields), "application/x-www-form-urlencoded"
        now = str(int(time.time()) - age)
        signature = hmac.new(secret.encode(), f"v0:{now}:{body}".encode(), hashlib.sha256).hexdigest()
        headers = {
            "Content-Type": content,
            "X-Slack-Request-Timestamp": now,
            "X-Slack-Signature": f"v0={signature}",
        }
        status, answer = self.request("/slack/events", body, headers)
        if status != 200:
            return None
        return {"text": answer} if answer and answer[0] != "{" else json.loads(answer or "{}")


class Sockets:
    """Slack's end of Socket Mode."""

    def __init__(self, slack):
        self.connections, self._waiting = [], {}
        self._server = serve(self._talk, "127.0.0.1", 0, compression=None, ping_interval=None)
        slack.socket_url = f"ws://127.0.0.1:{self._server.socket.getsockname()[1]}/link?ticket=1"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self):
        self._server.shutdown()

    def deliver(self, kind, payload):
        key = uuid.uuid4().hex
        self._waiting[key] = acknowledged = Future()
        envelope = {
            "type": kind,
            "envelope_id": key,
            "payload": payload,
            "retry_attempt": 0,
            "retry_reason": "",
        }
        with suppress(TimeoutError, ConnectionClosed):
            until(lambda: self.connections[-1:])[0].send(json.dumps(envelope))
            return acknowledged.result(30)

    def _talk(self, connection):
        connection.send(json.dumps({"type": "hello"}))
        self.connections.append(connection)
        with suppress(ConnectionClosed):
            for text in connection:
                ack = json.loads(text)
                self._waiting.pop(ack["envelope_id"]).set_result(ack.get("payload") or {})
        self.connections.remove(connection)
