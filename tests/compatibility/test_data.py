"""A server takes over the data, the unfinished jobs and the posted messages of the first release.

The files in released/ are dumps of what the server of commit 441ff73 stored and posted, on each database,
when it was used through the fake Slack and then killed. Never change them: for a later release, add others.

Each test has channels of its own there, and a channel's id says what it is for.
"""

import hashlib
import json
import re
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from index import Knowledge
from tests.ci import outputs
from tests.ci.fakes import REPO, GitHub, Job
from tests.slack import pastes
from tests.slack.fake import FakeSlack
from tests.slack.running import Server
from tests.slack.workspace import Workspace, buttons, shown
from tests.support import UNWRAP_NONE, manifest, run, write

RELEASED = Path(__file__).with_name("released")
# Every time in the files, in seconds or finer, starts with such digits. They are moved to the recent past.
TIME = re.compile(r"(?<!\d)17985[56]\d{4}")
KILLED_AT = 1_798_558_700
SLACK_URL = "http://slack.example"
MATMUL = "Matmul: inner dimensions differ (3 and 4)"


class Release:
    """The files, as if the server had been killed a minute ago."""

    def __init__(self):
        self.shift = int(time.time()) - 60 - KILLED_AT
        self.urls = {}

    def read(self, name):
        text = TIME.sub(lambda old: str(int(old[0]) + self.shift), (RELEASED / name).read_text())
        for old, new in self.urls.items():
            text = text.replace(old, new)
        return text

    def fill_slack(self, slack):
        for url, channel in json.loads(self.read("slack.json"))["response_urls"].items():
            self.urls[url] = slack.new_response_url(channel)
        self.urls[SLACK_URL] = slack.url
        saved = json.loads(self.read("slack.json"))
        slack.channels.update(saved["channels"])
        slack.homes.update(saved["homes"])
        for message in saved["private"]:
            slack.private[message["channel"]].append(message)
        for message in saved["messages"]:
            slack.messages[message["channel"]][message["ts"]] = message
            if "metadata" in message and "block_id" in message["blocks"][0]:
                # This id is a hash of the reply's key, whose time has moved.
                key = json.dumps(message["metadata"]["event_payload"]["key"])
                message["blocks"][0]["block_id"] = hashlib.sha256(key.encode()).hexdigest()[:16]

    def fill_database(self, request, home):
        """Returns its settings."""
        if request.param == "sqlite":
            for name in ("team.sqlite", "jobs.sqlite"):
                with closing(sqlite3.connect(home / name)) as database:
                    database.executescript(f"BEGIN; {self.read(f'{name}.sql')} COMMIT;")
                    database.execute("PRAGMA journal_mode=WAL")
            return {}
        url = request.getfixturevalue("postgres").new_database()
        with psycopg.connect(url) as database:
            database.execute(self.read("postgresql.sql"))
        return {"BURNERR_DATABASE_URL": url}


def catalogue(home):
    """Else each paste would queue a job to fetch its release, and these run only one a second."""
    versions = ("0.18.0", "0.21.0")
    for version in versions:
        files = {"Cargo.toml": manifest("burn-tensor", version), ".cargo-ok": "", "src/lib.rs": ""}
        write(home / f"cargo/registry/src/registry.example-0123abcd/burn-tensor-{version}", files)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARGO_HOME", str(home / "cargo"))
        assert Knowledge(home, offline=True).fetch([f"burn-tensor@{version}" for version in versions])


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def upgraded(request, tmp_path_factory, cache):
    """A server that was started on the old data, and has finished the old jobs."""
    home, release = tmp_path_factory.mktemp("server"), Release()
    shutil.copytree(cache, home / "cache")
    catalogue(home)
    with closing(FakeSlack()) as slack, closing(GitHub()) as github:
        github.jobs = [
            Job("wgpu", outputs.unknown("the census of wombats came up short")),
            Job("cpu", outputs.matmul()),
        ]
        release.fill_slack(slack)
        settings = release.fill_database(request, home) | github.environment()
        with Server(slack, home, home / "cache", BURNERR_CI_REPOS=REPO, **settings) as server:
            server.settle()
            yield Workspace(slack, server)


@pytest.fixture
def team(upgraded):
    yield upgraded
    print(upgraded.server.log[-6000:])  # pytest shows it for a test that failed
    assert not upgraded.slack.faults
    assert "Traceback" not in upgraded.server.log


@pytest.fixture(params=["sqlite", "postgresql"])
def unserved(request, home, monkeypatch):
    """The old data, for commands that come before any server."""
    for name, value in Release().fill_database(request, home).items():
        monkeypatch.setenv(name, value)


def old_post(team, channel):
    return next(iter(team.slack.messages[channel].values()))


def old_reply(team, channel):
    [reply] = team.replies(old_post(team, channel))
    return reply


def old_home(name):
    """The Home tab that this person still has open."""
    return json.loads(Release().read("slack.json"))["homes"][f"U{name.upper()}"]


def paste_again(team, channel):
    """The replies to the very same text, in the same channel."""
    message = team.write(channel)
    message["text"] = old_post(team, channel)["text"]
    team.announce(message)
    return team.replies(message)


UNFINISHED = {
    "alone": "CJOBSINGLE",
    "a mention, which came as two events": "CJOBMENTION",
    # Three of these four share a workflow.
    **{f"number {number} of a burst": f"CJOBBURST{number}" for number in range(1, 5)},
    "begun while Slack was down": "CJOBBEGUN",
    "posted, but not recorded": "CJOBPOSTED",
    "a run that was still going": "CJOBWATCH",
    "a run of which one job had been reported": "CJOBWATCHMORE",
}


@pytest.mark.parametrize("channel", UNFINISHED.values(), ids=UNFINISHED)
def test_an_unfinished_message_gets_one_reply(team, channel):
    assert len(team.posts(channel)) == 1
    assert MATMUL in shown(old_reply(team, channel))


def test_an_unfinished_watch_keeps_what_it_had_reported(team):
    assert "census of wombats" in shown(old_reply(team, "CJOBWATCHMORE"))


def test_an_unfinished_private_question_gets_one_private_answer(team):
    [answer] = team.slack.private["CJOBPRIVATE"]
    assert MATMUL in shown(answer)
    assert team.posts("CJOBPRIVATE") == []


def test_an_unfinished_vote_is_cast(team):
    assert len(team.slack.private["CJOBVOTE"]) == 1
    assert paste_again(team, "CJOBVOTE") == []


def test_an_unfinished_edit_is_followed(team):
    assert "(7 and 9)" in shown(old_reply(team, "CJOBEDIT"))


def test_an_unfinished_deletion_is_followed(team):
    assert team.posts("CJOBDELETE") == []


def test_an_unfinished_share_is_posted_once(team):
    [post] = team.posts("CJOBSHARE")
    assert MATMUL in shown(post)


def test_a_lesson_just_taught_reaches_its_reply(team):
    assert "Prime the pump." in shown(old_reply(team, "CJOBTEACH"))


def test_a_home_tab_just_opened_is_shown(team):
    assert "Renew the alder lease." in shown(team.slack.homes["UDEE"])


def test_a_shared_lesson_answers_everywhere(team):
    answer = shown(team.reply_to(team.channel(), pastes.own("alder", shard=4096)))
    assert "Renew the alder lease." in answer
    assert "taught by bob" in answer


def test_a_private_lesson_answers_only_in_its_channel(team):
    assert "Renew the birch lease." in shown(team.reply_to("CPRIVATE", pastes.own("birch")))
    assert team.replies(team.say(team.channel("group"), pastes.own("birch"))) == []
    assert "birch" in shown(team.home("bob"))
    assert "birch" not in shown(team.home("cy"))


def test_a_lesson_with_a_scope_answers_only_in_its_file(team):
    here = pastes.panic(UNWRAP_NONE, "src/loader.rs:88:5")
    there = pastes.panic(UNWRAP_NONE, "src/export.rs:10:5")
    assert "Download the vocabulary first." in shown(team.reply_to(team.channel(), here))
    assert team.replies(team.say(team.channel(), there)) == []


def test_an_edited_lesson_answers_as_edited(team):
    answer = shown(team.reply_to(team.channel(), pastes.own("cedar")))
    assert "Renew the cedar lease." in answer
    assert "edited by cy" in answer


def test_a_wrong_vote_still_silences(team):
    assert paste_again(team, "CVOTED") == []
    assert "Wrong" in buttons(team.reply_to("CVOTED", f"@burnerr {pastes.reshape()}"))


def test_a_muted_channel_stays_muted(team):
    assert team.replies(team.say("CMUTED", pastes.matmul())) == []
    team.slash("CMUTED", "unmute")
    assert MATMUL in shown(team.reply_to("CMUTED", pastes.matmul(), user="cy"))


def test_counts_go_on_and_private_sightings_stay_private(team):
    """It was seen twice in a public channel, and once in a private one."""
    answer = shown(team.reply_to(team.channel(), pastes.own("hazel")))
    assert "seen 3 times" in answer
    assert "/archives/CCOUNTED/" in answer
    assert "seen 5 times" in shown(team.reply_to("CCOUNTEDPRIVATELY", pastes.own("hazel")))


def test_solved_it_takes_back_an_old_wrong(team):
    assert paste_again(team, "CSOLVED") == []
    team.press(old_reply(team, "CSOLVED"), "Solved it")
    assert len(paste_again(team, "CSOLVED")) == 1


def test_wrong_on_an_old_reply_silences(team):
    team.press(old_reply(team, "CWRONG"), "Wrong")
    assert paste_again(team, "CWRONG") == []


def test_more_on_an_old_reply_shows_its_failure(team):
    more = shown(team.press(old_reply(team, "CMORE"), "More"))
    assert MATMUL in more
    assert "Lhs shape [2, 3], rhs shape [4, 5]" in more


@pytest.mark.parametrize(
    ("channel", "failure"),
    [
        ("CTEACH", pastes.panic("the orchard's gate 9 was left unlatched overnight")),
        ("CRUNTEACH", pastes.panic("the ledger of quokkas is unbalanced", thread="ledger::balances")),
    ],
    ids=["paste", "CI run"],
)
def test_teach_on_an_old_reply_updates_it(team, channel, failure):
    form = team.press(old_reply(team, channel), "Teach")
    assert team.submit(form, answer="Ask the night shift.") == {}
    assert "Ask the night shift." in shown(old_reply(team, channel))
    assert "Ask the night shift." in shown(team.reply_to(team.channel(), failure))


def test_an_old_private_answer_can_be_shared(team):
    [answer] = team.slack.private["CSHARE"]
    team.press(answer, "Share with channel")
    [post] = team.posts("CSHARE")
    assert MATMUL in shown(post)


def test_edit_on_an_old_home_tab_changes_the_lesson(team):
    form = team.press(old_home("bob"), "Edit", "bob", near="Renew the elm lease.")
    assert team.submit(form, "bob", answer="Restart the elm ledger.") == {}
    answer = shown(team.reply_to(team.channel(), pastes.own("elm")))
    assert "Restart the elm ledger." in answer
    assert "Renew the elm lease." not in answer


def test_remove_on_an_old_home_tab_removes_the_lesson(team):
    assert "Renew the fir lease." in shown(team.reply_to(team.channel(), pastes.own("fir")))
    team.press(old_home("bob"), "Remove", "bob", near="Renew the fir lease.")
    assert team.replies(team.say(team.channel(), pastes.own("fir"))) == []


def test_editing_an_old_paste_updates_its_reply(team):
    ts = old_reply(team, "CEDIT")["ts"]
    team.edit(old_post(team, "CEDIT"), pastes.matmul(5, 6))
    reply = old_reply(team, "CEDIT")
    assert reply["ts"] == ts
    assert "(5 and 6)" in shown(reply)


@pytest.mark.parametrize("channel", ["CDELETE", "CRUNDELETE"], ids=["paste", "CI run"])
def test_deleting_an_old_post_removes_its_reply(team, channel):
    assert len(team.posts(channel)) == 1
    team.announce(team.deletion(old_post(team, channel)))
    assert team.posts(channel) == []


def test_stats_counts_the_old_sightings_and_votes(unserved):
    lines = [" ".join(line.split()) for line in run("stats").stdout.splitlines()]
    assert f"8 {MATMUL}" in lines
    assert any(line.startswith("2 ledger hazel") for line in lines)
    assert any("(reshape-element-count), solved it for 0" in line for line in lines)
    assert any("(cross-needs-three-components), solved it for 1" in line for line in lines)
    assert not any("birch" in line for line in lines)


def test_export_holds_the_shared_lessons(unserved):
    taught = [record for record in json.loads(run("export").stdout) if record["source"] == "team"]
    assert sorted(record["solutions"] for record in taught) == [
        ["Download the vocabulary first."],
        ["Prime the pump."],
        *([f"Renew the {name} lease."] for name in ("alder", "cedar", "elm", "fir", "hazel")),
    ]


def test_doctor_shows_the_run_that_was_not_read(unserved):
    assert "acme/vault is not in BURNERR_CI_REPOS" in run("doctor").stdout
