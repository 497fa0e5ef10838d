"""Which message gets a reply: repeats, mutes, limits, edits and votes."""

import pytest

from bot.storage import channels
from tests.slack import pastes

TITLE = "Matmul: inner dimensions differ (3 and 4)"
PANIC = pastes.matmul()


@pytest.mark.parametrize(
    "text",
    ["lunch at 12?", "how do I multiply two matrices in Burn?", "I panicked at the demo", pastes.own("chat")],
)
def test_chat_and_unknown_failures_get_silence_unless_asked(chat, text):
    assert chat.reply_to(chat.channel(), text) is None
    assert chat.reply_to(chat.channel(), text, asked=True)


def test_repeats_share_one_reply_that_counts_them(chat):
    channel = chat.channel()
    first, *repeats = [chat.say(channel, PANIC, user=user) for user in ("ada", "bob", "cy")]
    assert list(chat.replies) == [first.key]
    assert "posted 3 times here" in chat.reply(first)
    chat.edit(repeats[0], "never mind")
    assert "posted 2 times here" in chat.reply(first)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (PANIC, pastes.matmul(768, 512)),
        (pastes.matmul(at="src/encoder.rs:4:9"), pastes.matmul(at="src/head.rs:70:9")),
        (PANIC, PANIC.replace("0.21.0", "0.18.0")),
        (PANIC.replace("'main'", "'model::encodes'"), PANIC.replace("'main'", "'model::decodes'")),
        (
            f"I'm on 0.21\n{pastes.matmul(at='src/a.rs:4:9')}",
            f"I'm on 0.22\n{pastes.matmul(at='src/a.rs:4:9')}",
        ),
        (PANIC, f"{PANIC}\n{pastes.reshape()}"),
    ],
    ids=["values", "place", "release", "test", "stated release", "a second failure"],
)
def test_a_different_mistake_with_the_same_message_is_no_repeat(chat, first, second):
    channel = chat.channel()
    assert chat.reply_to(channel, first)
    assert chat.reply_to(channel, second, user="bob")


def test_a_repeat_is_one_whatever_surrounds_it(chat):
    channel = chat.channel()
    assert chat.reply_to(channel, PANIC)
    assert chat.reply_to(channel, f"me too\n```{PANIC.replace('/home/dev', '/Users/bob')}```") is None


@pytest.mark.parametrize("text", ["never mind", pastes.matmul(7, 9)])
def test_repeats_get_a_reply_of_their_own_when_the_first_changes(chat, text):
    channel = chat.channel()
    first, second, third = [chat.say(channel, PANIC, user=user) for user in ("ada", "bob", "cy")]
    chat.edit(first, text)
    assert chat.reply(second).startswith(TITLE)
    assert "posted 2 times here" in chat.reply(second)
    assert chat.reply(third) is None
    assert "posted" not in (chat.reply(first) or "")


def test_repeats_hold_back_no_mention_no_other_failure_and_no_later_paste(chat):
    channel = chat.channel()
    assert chat.reply_to(channel, PANIC)
    chat.now += 601
    assert chat.reply_to(channel, PANIC)
    assert chat.reply_to(channel, PANIC, asked=True)
    assert chat.reply_to(channel, pastes.reshape())


def test_a_mute_stops_unprompted_replies_in_one_channel(chat):
    channels.set_muted(chat.database, muted := chat.channel(), True)
    assert chat.reply_to(muted, PANIC) is None
    assert chat.reply_to(muted, pastes.reshape(), asked=True)
    assert chat.reply_to(chat.channel(), PANIC)


def test_each_person_gets_twenty_replies_a_minute_in_a_channel(chat):
    channel = chat.channel()
    replies = [chat.reply_to(channel, PANIC, asked=True) for _ in range(21)]
    assert (all(replies[:20]), replies[20], chat.told_to_wait) == (True, None, ["ada"])
    assert chat.reply_to(channel, pastes.reshape()) is None
    assert chat.told_to_wait == ["ada"]
    assert chat.reply_to(channel, PANIC, asked=True, user="bob")
    chat.now += 61
    assert chat.reply_to(channel, PANIC, asked=True)


def test_an_edit_brings_changes_and_withdraws_a_reply(chat):
    case = chat.say(chat.channel(), "one moment")
    assert chat.reply(chat.edit(case, PANIC)).startswith(TITLE)
    assert "(7 and 9)" in chat.reply(chat.edit(case, pastes.matmul(7, 9)))
    assert chat.reply(chat.edit(case, "never mind")) is None


def test_a_late_event_does_not_undo_an_edit(chat):
    original = chat.say(chat.channel(), PANIC)
    chat.edit(original, pastes.matmul(7, 9))
    assert "(7 and 9)" in chat.reply(chat.hear(original))
