"""A person's vote is the one that they pressed last, in whatever order Slack delivers the presses."""

import pytest

from tests.slack import pastes


@pytest.mark.parametrize(
    ("older", "newer", "replies"), [("Wrong", "Solved it", 1), ("Solved it", "Wrong", 0)]
)
def test_a_late_vote_does_not_beat_a_newer_one(team, monkeypatch, older, newer, replies):
    channel = team.channel("group")
    reply = team.reply_to(channel, pastes.matmul(), ago=700)
    pressed_at = team.slack.new_ts(ago=5)
    team.press(reply, newer)
    with monkeypatch.context() as patch:
        patch.setattr(team.slack, "new_ts", lambda: pressed_at)
        team.press(reply, older)
    assert len(team.replies(team.say(channel, pastes.matmul()))) == replies
