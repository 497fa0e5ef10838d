"""When a message is deleted or edited, its old text goes from all that had read it."""

import json

import pytest

from tests.slack import pastes
from tests.slack.workspace import shown


def mention(team, paste):
    team.say(paste["channel"], "@burnerr any idea?", thread=paste, user="bob")


def explain(team, paste):
    team.shortcut("Explain this failure", paste, "bob")


def explain_a_remark(team, paste):
    explain(team, team.say(paste["channel"], "same here", thread=paste))


def explain_and_share(team, paste):
    explain(team, paste)
    team.press(team.slack.private[paste["channel"]][0], "Share with channel", "bob")


def open_save_as_fix(team, paste):
    team.shortcut("Save as fix", team.say(paste["channel"], "Renew the lease.", thread=paste), "bob")


def is_kept(team, channel, words):
    return words in team.server.stored() + json.dumps(team.posts(channel))


@pytest.mark.parametrize("read", [mention, explain, explain_a_remark, explain_and_share, open_save_as_fix])
def test_a_deleted_paste_is_gone_from_whatever_read_it(team, read):
    paste = team.write(channel := team.channel(), pastes.own(name := pastes.word()))
    read(team, paste)
    assert is_kept(team, channel, name)
    told = len(team.slack.private[channel])
    team.announce(team.deletion(paste))
    assert not is_kept(team, channel, name)
    assert len(team.slack.private[channel]) == told


def test_a_reply_says_that_its_paste_is_gone(team):
    mention(team, paste := team.say(channel := team.channel(), pastes.own(pastes.word())))
    team.announce(team.deletion(paste))
    assert ["changed or deleted" in shown(reply) for reply in team.posts(channel)] == [True]


def test_an_edit_reaches_the_answer_to_a_mention(team):
    old, new = pastes.word(), pastes.word()
    mention(team, paste := team.say(channel := team.channel(), pastes.own(old)))
    team.edit(paste, pastes.own(new))
    assert not is_kept(team, channel, old)
    assert [new in shown(reply) for reply in team.posts(channel)] == [True]


def test_a_file_that_is_removed_after_an_edit_is_gone(team):
    log = team.slack.new_file("run.log", pastes.own(name := pastes.word()).encode())
    message = team.say(channel := team.channel(), "@burnerr see the lgo", files=[log])
    team.edit(message, "@burnerr see the log")
    assert is_kept(team, channel, name)
    team.announce(team.change(message, is_edit=False, files=[{"id": log["id"], "mode": "tombstone"}]))
    assert not is_kept(team, channel, name)


def test_a_deleted_remark_is_gone_and_the_answer_stays(team):
    paste = team.write(channel := team.channel(), pastes.matmul())
    remark = team.say(channel, f"it broke {(name := pastes.word())}'s demo", thread=paste)
    mention(team, paste)
    assert is_kept(team, channel, name)
    team.announce(team.deletion(remark))
    assert not is_kept(team, channel, name)
    assert ["inner dimensions" in shown(reply) for reply in team.posts(channel)] == [True]


def test_a_paste_that_is_deleted_while_it_is_being_read_is_not_kept(team):
    paste = team.write(channel := team.channel(), pastes.own(name := pastes.word()))
    team.announce(team.deletion(paste))
    team.slack.messages[channel][paste["ts"]] = paste  # as the mention's job still finds it
    mention(team, paste)
    assert not is_kept(team, channel, name)
