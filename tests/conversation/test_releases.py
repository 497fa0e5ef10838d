"""A channel's release, and what people say about theirs."""

import pytest

from bot import commands
from tests.slack import pastes

WITHOUT_VERSION = pastes.matmul(at="src/model.rs:40:9")


def command(chat, channel, text):
    return commands.run(chat.database, channel, text)


def release_of(case):
    return case.diagnosis.findings[0].burn


def test_a_channel_s_release_is_set_shown_and_cleared(chat):
    channel = chat.channel()
    assert "no Burn release" in command(chat, channel, "version").text
    assert command(chat, channel, " Version v0.20 ").is_for_channel
    assert "Burn 0.20 " in command(chat, channel, "version").text
    assert release_of(chat.say(channel, WITHOUT_VERSION)) == "0.20.1"
    assert release_of(chat.say(chat.channel(), WITHOUT_VERSION)) == "0.22.1"
    command(chat, channel, "version clear")
    assert release_of(chat.say(channel, WITHOUT_VERSION)) == "0.22.1"


def test_a_bad_version_changes_nothing_and_is_not_repeated(chat):
    command(chat, channel := chat.channel(), "version 0.20")
    refusal = command(chat, channel, "version <!channel>")
    assert ("such as 0.20" in refusal.text, "<" in refusal.text, refusal.is_for_channel) == (
        True,
        False,
        False,
    )
    assert release_of(chat.say(channel, WITHOUT_VERSION)) == "0.20.1"


def test_a_release_that_does_not_exist_is_refused(chat):
    assert "I know Burn 0.13 to" in command(chat, channel := chat.channel(), "version 0.2").text
    assert "no Burn release" in command(chat, channel, "version").text


@pytest.mark.parametrize(
    "turns",
    [
        ["how do I freeze the backbone?", "I'm on 0.19"],
        ["why is my loss NaN?", "how do I freeze the backbone?", "0.19.1"],
        ["we use 0.19", "how do I freeze the backbone?"],
        ["how do I freeze the backbone?", "no idea", "I'm on 0.19", ""],
    ],
)
def test_a_question_is_answered_for_the_release_in_its_thread(chat, turns):
    case = chat.say(chat.channel(), turns[-1], asked=True, after=turns[:-1])
    assert (case.diagnosis.findings[0].id, release_of(case)) == ("freeze-layers", "0.19.1")


def test_another_person_s_release_counts_only_if_the_asker_names_none(chat):
    remark = ("bob", "works for me, I'm on 0.21")
    own = chat.say(chat.channel(), "any idea?", asked=True, after=[f"I'm on 0.19\n{WITHOUT_VERSION}", remark])
    silent = chat.say(chat.channel(), "any idea?", asked=True, after=[WITHOUT_VERSION, remark])
    assert (release_of(own), release_of(silent)) == ("0.19.1", "0.21.0")


def test_a_question_that_starts_like_the_command_is_a_question(chat):
    assert command(chat, chat.channel(), "version mismatch between burn crates?") is None


@pytest.mark.parametrize("words", ["0.19.1", "<@UBURNERR> 0.19", "v0.19!", "I'm on 0.19"])
def test_a_person_s_latest_word_beats_the_channel_s_release(chat, words):
    command(chat, channel := chat.channel(), "version 0.21")
    assert release_of(chat.say(channel, words, asked=True, after=["0.18", WITHOUT_VERSION])) == "0.19.1"


def test_what_was_built_for_an_earlier_message_gives_way_to_a_later_word(chat):
    earlier = ["   Compiling burn v0.18.0", "I have upgraded to 0.21"]
    assert release_of(chat.say(chat.channel(), WITHOUT_VERSION, asked=True, after=earlier)) == "0.21.0"
