"""What reaches Slack: once, within its limits, with no ping and no secret."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.present.reply import reply
from bot.slack import blocks, views
from bot.storage.cases import Case, History
from bot.storage.lessons import Lesson
from bot.storage.stats import Table
from index import Diagnosis, Finding, Location
from index.diagnosis import Taught
from tests.slack import limits, pastes
from tests.slack.running import until
from tests.slack.workspace import shown


@pytest.mark.parametrize("mishap", ["throttled", "down", "internal_error", "token_revoked", "lost answer"])
def test_a_post_that_fails_is_made_exactly_once(team, mishap):
    team.slack.mishaps["chat.postMessage"].append(mishap)
    assert "inner dimensions" in shown(team.reply_to(team.channel(), pastes.matmul()))
    assert team.slack.mishaps["chat.postMessage"] == []


@pytest.mark.parametrize("dropped", ["metadata", "blocks"])
def test_either_tag_is_enough_to_find_a_reply(team, monkeypatch, dropped):
    monkeypatch.setattr(team.slack, "on_post", lambda _, reply: reply.pop(dropped))
    team.slack.mishaps["chat.postMessage"].append("lost answer")
    team.reply_to(team.channel(), pastes.matmul())


def test_a_reply_is_found_at_the_end_of_a_long_thread(team):
    root = team.write(channel := team.channel(), "training thread")
    for _ in range(250):
        team.write(channel, "still going", thread=root)
    team.slack.mishaps["chat.postMessage"].append("lost answer")
    team.reply_to(channel, pastes.matmul(), thread=root)


def test_a_throttled_private_answer_is_retried(team):
    team.slack.mishaps["respond"].append("throttled")
    team.slash(channel := team.channel(), pastes.matmul())
    assert len(team.slack.private[channel]) == 1


def test_a_throttled_channel_holds_up_no_other(team):
    busy = team.channel()
    for number in range(30):
        message = team.write(busy, f"@burnerr {pastes.matmul()}", user=f"user{number}")
        team.server.deliver("events_api", team.events(message)[0])
    other = team.write(team.channel(), pastes.matmul())
    team.server.deliver("events_api", *team.events(other))
    until(lambda: team.replies(other))
    team.server.settle()
    assert len(team.posts(busy)) == 30


def test_refused_blocks_go_as_plain_text(team):
    team.slack.mishaps["chat.postMessage"].append("msg_blocks_too_long")
    reply = team.reply_to(team.channel(), pastes.matmul())
    assert (reply["blocks"], "transpose" in reply["text"]) == ([], True)


def test_a_reply_that_an_admin_deleted_stays_deleted(team):
    message = team.say(channel := team.channel(), pastes.matmul())
    del team.slack.messages[channel][team.replies(message)[0]["ts"]]
    team.edit(message, pastes.matmul(5, 6))
    assert team.replies(message) == []


def test_markup_in_a_failure_stays_text(team):
    markup = "ledger <!channel> @here <https://example.com|click> *bold* ``` lapsed"
    team.slash(channel := team.channel(), pastes.panic(markup))
    [answer] = team.slack.private[channel]
    assert "<!channel> @here" in shown(answer)
    assert not limits.message_faults(answer)


def test_no_secret_is_repeated_stored_or_logged(team):
    secret = "ghp_" + "s3cr3tS3cr3t" * 3
    failure = pastes.panic(f"the ledger {pastes.word()} refused the credential {secret} today")
    reply = team.reply_to(channel := team.channel("im"), failure)
    team.say(channel, files=[team.slack.new_file(f"{secret}.log", failure.encode())])
    team.slash(channel, failure)
    team.submit(team.press(reply, "Teach"), answer=f"Use {secret} instead.")
    assert "[redacted] instead" in shown(reply)
    assert secret not in json.dumps([team.posts(channel), team.slack.private[channel], team.slack.views])
    kept = [path for path in team.server.home.iterdir() if path.is_file()]
    assert any(b"refused the credential" in path.read_bytes() for path in kept)
    assert [path.name for path in kept if secret.encode() in path.read_bytes()] == []


def test_a_release_that_is_not_catalogued_is_answered_first_and_edited_after(team, monkeypatch):
    crate = team.server.home / "cargo/registry/src/registry.example-0123abcd/burn-tensor-0.17.0"
    (crate / "src").mkdir(parents=True)
    (crate / ".cargo-ok").touch()
    (crate / "Cargo.toml").write_text('[package]\nname = "burn-tensor"\nversion = "0.17.0"\n')
    (crate / "src/lib.rs").write_text(
        "pub fn first_stride(strides: &[usize]) -> usize {\n    *strides.first().unwrap()\n}\n"
    )
    failure = pastes.panic(
        "called `Option::unwrap()` on a `None` value", f"{pastes.REGISTRY}/{crate.name}/src/lib.rs:2:22"
    )
    first = []
    monkeypatch.setattr(team.slack, "on_post", lambda _, reply: first.append(shown(reply)))
    reply = team.reply_to(team.channel(), f"@burnerr {failure}")
    assert ["first_stride" in text for text in first] == [False]
    assert "first_stride" in shown(reply)
    assert "strides.first().unwrap()" in shown(reply)


# Short and odd, or far past every limit.
TEXT = st.builds(
    str.__mul__,
    st.text("a `<!@>&\n😀", max_size=8) | st.just("https://a.b `c` ```"),
    st.sampled_from([1, 700]),
)
WORDS = TEXT.map("x{}".format)
TEXTS = st.lists(WORDS, max_size=2) | WORDS.map(lambda text: [text] * 12)
FINDINGS = st.builds(
    Finding,
    identity=st.just("0" * 16),
    location=st.builds(Location, path=WORDS, line=st.just(1)),
    taught=st.lists(st.builds(Taught, WORDS, WORDS, WORDS), max_size=3),
    values=st.dictionaries(WORDS, TEXT, max_size=2),
    source=st.sampled_from([None, "team", "guide", "catalog"]),
    **dict.fromkeys(("title", "id"), WORDS),
    **dict.fromkeys(
        ("message", "cause", "code", "function", "example", "validation", "link", "origin", "test"), TEXT
    ),
    **dict.fromkeys(("solutions", "prevention", "references", "notes", "releases"), TEXTS),
)
LESSONS = st.builds(
    Lesson,
    id=st.just("team-1"),
    at=st.just(0),
    **dict.fromkeys(("pattern", "answer", "author_name", "scope"), WORDS),
    message=TEXT,
)


@settings(max_examples=60)
@given(st.lists(FINDINGS, min_size=1, max_size=4), TEXTS, LESSONS)
def test_any_finding_fits_slack_s_limits_and_pings_nobody(findings, notes, lesson):
    diagnosis = Diagnosis(speak=True, reason="", findings=findings)
    case = Case(key="k", channel="C", at=0, asked=True, diagnosis=diagnosis, notes=notes, response_url="u")
    message = blocks.message(reply(case, History(12, 3), "https://example.slack.com/archives/C/p1"))
    assert limits.message_faults(message._asdict()) == []
    tables = [Table("Commonest", [(1, findings[0].title)] * 10)] * 3
    for view in (views.more(findings, [lesson] * 6), views.form(lesson), views.home(tables, [lesson] * 30)):
        assert limits.view_faults(view) == []
