"""A button may be pressed long after it was drawn, so rights are checked at the press."""

import pytest

from tests.slack import pastes
from tests.slack.workspace import shown
from tests.storage.test_learning import teach

FIX = "ledgerctl renew"


@pytest.fixture
def name(team):
    """The word in a failure for which Bob has shared a lesson."""
    teach(team, team.channel(), pastes.own(name := pastes.word()))
    return name


def make_private(team, name):
    form = team.press(team.home("bob"), "Edit", "bob", near=name)
    assert team.submit(form, "bob", share=False) == {}


def lesson_on_bobs_home(team, name):
    return shown(team.press(team.home("bob"), "Edit", "bob", near=name))


@pytest.mark.parametrize("button", ["Edit", "Remove"])
@pytest.mark.parametrize("page", ["Home", "More"])
def test_an_old_page_gives_no_right_to_a_lesson_that_is_now_private(team, name, page, button):
    old = team.home("cy")
    if page == "More":
        old = team.press(team.reply_to(team.channel(), pastes.own(name)), "More", "cy")
    make_private(team, name)
    refusal = shown(team.press(old, button, "cy", near=f"{name} refused shard {{}}"))
    assert ("no longer shared" in refusal, FIX in refusal) == (True, False)
    assert FIX in lesson_on_bobs_home(team, name)


def test_an_open_form_gives_no_right_to_a_lesson_that_is_now_private(team, name):
    form = team.press(team.home("cy"), "Edit", "cy", near=name)
    make_private(team, name)
    assert "no longer shared" in team.submit(form, "cy", answer="Defaced.")["answer"]
    assert FIX in lesson_on_bobs_home(team, name)


def test_anyone_in_its_channel_can_edit_a_private_lesson(team):
    teach(team, channel := team.channel("group"), failure := pastes.own(pastes.word()))
    more = team.press(team.reply_to(channel, f"@burnerr {failure}"), "More", "cy")
    assert team.submit(team.press(more, "Edit", "cy"), "cy", answer="Restart the ledger.") == {}
    assert "Restart the ledger." in shown(team.reply_to(channel, f"@burnerr {failure}"))


def test_share_leaves_out_a_lesson_that_is_now_private(team, name):
    team.slash(channel := team.channel(), pastes.own(name), "cy")
    [answer] = team.slack.private[channel]
    assert FIX in shown(answer)
    make_private(team, name)
    team.press(answer, "Share with channel", "cy")
    assert [FIX in shown(post) for post in team.posts(channel)] == [False]


def test_more_leaves_out_a_lesson_that_is_now_private(team, name):
    reply = team.reply_to(team.channel(), f"{pastes.matmul()}\n{pastes.own(name)}")
    assert FIX in shown(team.press(reply, "More", "cy"))
    make_private(team, name)
    assert FIX not in shown(team.press(reply, "More", "cy"))


def test_only_whoever_asked_can_share_a_private_answer(team):
    team.slash(channel := team.channel(), pastes.matmul(), "cy")
    [answer] = team.slack.private[channel]
    team.press(answer, "Share with channel", "bob")
    assert team.posts(channel) == []
    team.press(answer, "Share with channel", "cy")
    assert len(team.posts(channel)) == 1
