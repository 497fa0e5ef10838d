"""Sends a real server 25 signed events a second, or RATE, for a minute.

Every event is a panic that earns a reply of its own, which is the dearest kind. The baseline is the same
sender against the same server's URL check, which verifies the signature and stores nothing.
DELAY is how many seconds Slack takes over each call.
"""

import os
import re
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from benchmarks.common import Row, full_knowledge
from tests.slack import pastes
from tests.slack.fake import FakeSlack
from tests.slack.running import Server, until
from tests.slack.workspace import Workspace

RATE = int(os.environ.get("RATE", 25))
SECONDS = 60
DELAY = float(os.environ.get("DELAY", 0))


def at_rate(act: Callable[[int], bool], seconds: int) -> list[tuple[float, float | None]]:
    """When each act was due, and how long after that it succeeded. A slow server does not slow the sender."""

    def timed(number: int, due: float) -> tuple[float, float | None]:
        return due, time.monotonic() - due if act(number) else None

    with ThreadPoolExecutor(64) as pool:
        start, futures = time.monotonic(), []
        for number in range(RATE * seconds):
            due = start + number / RATE
            time.sleep(max(0, due - time.monotonic()))
            futures.append(pool.submit(timed, number, due))
    return [future.result() for future in futures]


def p99(seconds: list[float]) -> float:
    return statistics.quantiles(seconds, n=100)[98] * 1000


def run() -> list[Row]:
    knowledge = full_knowledge()
    knowledge.warm()
    with (
        tempfile.TemporaryDirectory() as home,
        closing(FakeSlack()) as slack,
        Server(slack, Path(home), knowledge.cache) as server,
    ):
        until(lambda: server.metric("burnerr_model_loaded"), patience=600)
        team, posted, messages = Workspace(slack, server), {}, {}
        slack.on_post = lambda _, reply: posted.setdefault(reply["thread_ts"], []).append(time.monotonic())
        slack.on_call = lambda _: time.sleep(DELAY)
        team.say(team.channel(), pastes.matmul())

        def send(number: int) -> bool:
            # Repeats within a channel would be folded into one reply.
            messages[number] = team.write(team.channel(), pastes.matmul(3, 4 + number))
            return server.deliver("events_api", *team.events(messages[number])) is not None

        check = {"type": "url_verification", "challenge": "x"}
        bare = at_rate(lambda _: server.deliver("events_api", check) is not None, 5)
        spent = server.metric("process_cpu_seconds_total")
        sent = at_rate(send, SECONDS)
        server.settle(patience=900)
        spent = server.metric("process_cpu_seconds_total") - spent
        status = Path(f"/proc/{server.process.pid}/status").read_text()
    peak = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024
    replies = [posted.get(messages[number]["ts"], []) for number in range(len(sent))]
    ack = p99([took for _, took in sent if took is not None])
    reply = p99([times[0] - due for (due, _), times in zip(sent, replies, strict=True) if times])
    astray = sum(len(times) != 1 for times in replies)
    work = f"{RATE} events/s for {SECONDS} s"
    baseline = f"signature check alone: {p99([took for _, took in bare if took is not None]):.0f} ms"
    cost = f"{spent / len(sent) * 1000:.1f} ms of CPU an event"
    return [
        (f"{work}: p99 acknowledgement", "under 100 ms", f"{ack:.0f} ms ({baseline})", ack < 100),
        (f"{work}: p99 reply", "under 1 s", f"{reply:.0f} ms ({cost})", reply < 1000),
        (f"{work}: peak memory", "under 450 MB", f"{peak:.0f} MB", peak < 450),
        (f"{work}: lost or doubled", "none", f"{astray} of {len(sent)}", astray == 0),
    ]
