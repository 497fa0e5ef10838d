"""What the fakes share: an API server, and a store of logs at signed addresses."""

import json
import re
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

REPO = "acme/trainer"
TOKEN = "fake-ci-credential"
COMMIT = "7be0c55a91d24f3386ab10c9e4d7f2a05c6e38b1"
PAGE = 2  # a server may give fewer items than were asked for


@dataclass
class Job:
    name: str
    output: str = ""
    state: str = "failed"  # or passed, running, timed out, tolerated, cancelled
    log_status: int = 200
    started: float = 0  # in seconds since the run began
    ended: float | None = None  # by default, as is usual for its state


class Server:
    """Answers GETs with `respond(path, query, headers) -> (status, headers, body)`, and records them."""

    def __init__(self, respond):
        requests = self.requests = []

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                url = urlsplit(self.path)
                requests.append((self.path, self.headers))
                status, headers, body = respond(url.path, parse_qs(url.query), self.headers)
                body = body if isinstance(body, bytes) else json.dumps(body).encode()
                self.send_response(status)
                for name, value in {"Content-Length": len(body), **headers}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        self.http = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.http.server_port}"
        threading.Thread(target=self.http.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.http.shutdown()
        self.http.server_close()


class Fake:
    """One run of one repository. Tests change `jobs`, `retries` and `throttle` as they go."""

    def __init__(self):
        self.jobs, self.retries, self.throttle, self.outage = [], 0, 0, 0
        self.api, self.blobs = Server(self._respond), Server(self._blob)

    def close(self):
        self.api.close()
        self.blobs.close()

    def environment(self):
        prefix = self.name.upper()
        return {
            f"{prefix}_TOKEN": TOKEN,
            f"{prefix}_API_URL": self.api.url,
            f"{prefix}_SERVER_URL": self.server,
        }

    @property
    def state(self):
        states = {job.state for job in self.jobs}
        return (
            "running" if "running" in states else "failed" if states & {"failed", "timed out"} else "passed"
        )

    def _respond(self, path, query, headers):
        if headers[self.credential[0]] != self.credential[1]:
            return 401, {}, {"message": "Bad credentials"}
        if self.throttle:
            seconds, self.throttle = self.throttle, 0
            return self.throttled(seconds)
        if self.outage:
            self.outage -= 1
            return 502, {"Content-Type": "text/html"}, b"<html>Bad gateway</html>"
        for pattern, handler in self.routes().items():
            if found := re.fullmatch(pattern, path):
                answer = handler(query, *found.groups())
                return answer if isinstance(answer, tuple) else (200, {}, answer)
        return 404, {}, {"message": "Not Found"}

    def _blob(self, path, query, headers):
        """Like a real store, it rejects a signed request that also carries credentials."""
        if query.get("sig") != ["s3cr3t"] or headers[self.credential[0]] or headers["Cookie"]:
            return 403, {}, b"AuthenticationFailed"
        job = self.jobs[int(path[1:])]
        return job.log_status, {"Content-Type": "text/plain"}, self.noisy(job)

    def throttled(self, seconds):
        return 429, {"Retry-After": seconds}, b"Retry later"

    def signed(self, number):
        return f"{self.blobs.url}/{number}?sig=s3cr3t"

    def log(self, _, number):
        job = self.jobs[int(number)]
        if job.state == "running" or job.log_status != 200:
            return 404 if job.state == "running" else job.log_status, {}, {"message": "Not Found"}
        return 302, {"Location": self.signed(number), "Set-Cookie": "session=1"}, b""

    def page(self, items, query, parameter="page"):
        """The items of one page, and the number of the next."""
        number = int(query.get(parameter, ["1"])[0])
        return items[(number - 1) * PAGE : number * PAGE], number + 1 if number * PAGE < len(items) else None

    def linked(self, items, query, wrap=lambda items: items):
        items, following = self.page(items, query)
        kept = "".join(f"{name}={values[0]}&" for name, values in query.items() if name != "page")
        # The header names the server's public address, which need not be the configured one.
        link = f'<{self.blobs.url}/public?{kept}page={following}>; rel="next"'
        return 200, {"Link": link} if following else {}, wrap(items)


def coloured(output):
    return re.sub(r"(?m)^( +(?:Compiling|Running)|error)", "\x1b[1m\x1b[92m\\1\x1b[0m", output).splitlines()


def red(**attachment):
    return {"text": "", "attachments": [{"id": 1, "color": "a30200", **attachment}]}
