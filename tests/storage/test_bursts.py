"""Messages that arrive together are each answered as if they came alone."""

import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tests.slack import pastes
from tests.slack.fake import RefusedError
from tests.slack.running import PATIENCE, until
from tests.slack.workspace import shown
from tests.storage.test_durability import assert_one_reply_each, can_fill_disk, hold_replies, paste, send


def send_at_once(team, messages):
    with ThreadPoolExecutor(len(messages)) as pool:
        return list(pool.map(partial(send, team), messages))


def test_a_burst_outlives_kill_9(launch):
    team = launch()
    outage, messages = hold_replies(team), paste(team, 60)
    assert all(send_at_once(team, messages))
    assert team.server.metric("burnerr_jobs_unfinished") == 60
    team.server.kill()
    outage.clear()
    team.server.start()
    assert_one_reply_each(team, messages)


def test_a_burst_that_slack_sends_again_gets_no_second_reply(team):
    messages = paste(team, 20)
    assert all(send_at_once(team, messages * 2))
    assert_one_reply_each(team, messages)
    assert all(send_at_once(team, messages[::-1]))
    assert_one_reply_each(team, messages)


def test_a_job_that_fails_takes_no_other_with_it(launch):
    team = launch()
    outage, messages = hold_replies(team), paste(team, 30)
    doomed = {message["channel"] for message in messages[::2]}

    def refuse(arguments):
        if arguments.get("channel") in doomed:
            raise RefusedError("unheard_of")

    team.slack.on_call = refuse
    assert all(send_at_once(team, messages))
    until(lambda: team.server.log.count("A heard job failed") == 15)
    assert team.server.metric('burnerr_jobs_total{kind="heard",outcome="failed"}') == 15
    team.server.kill()
    outage.clear()
    team.server.start()
    assert_one_reply_each(team, messages[1::2])


def test_whoever_asked_is_told_once_of_a_fault_that_cannot_pass(launch):
    team = launch()

    def refuse(arguments):
        if "Matmul" in arguments.get("text", ""):
            raise RefusedError("unheard_of")

    team.slack.on_call = refuse
    assert team.replies(team.say(team.channel(), pastes.matmul())) == []
    assert "went wrong on my side" in shown(team.reply_to(team.channel(), f"@burnerr {pastes.matmul()}"))


def test_replies_do_not_wait_for_each_other_while_slack_is_slow(launch):
    team = launch()
    all_under_way, messages = threading.Barrier(30, timeout=PATIENCE), paste(team, 30)
    team.slack.on_call = lambda _: all_under_way.wait()
    assert all(send_at_once(team, messages))
    assert_one_reply_each(team, messages)
    assert team.slack.calls["chat.postMessage"] == 30


@can_fill_disk
def test_no_part_of_a_burst_is_acknowledged_when_its_write_fails(launch):
    team = launch()
    messages = paste(team, 30)
    team.server.fill_disk()
    assert not any(send_at_once(team, messages))
    team.server.free_disk()
    assert all(send_at_once(team, messages))
    assert_one_reply_each(team, messages)
