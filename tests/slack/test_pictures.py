"""A screenshot is read only when someone asks."""

import pytest

from tests.screenshots import NOTE, picture_of
from tests.slack import pastes
from tests.slack.workspace import shown

TITLE = "Matmul: inner dimensions differ (3 and 4)"


@pytest.fixture(scope="module")
def picture():
    return picture_of(pastes.matmul())


def attach(team, content):
    return [team.slack.new_file("screen.png", content, "image/png")]


def test_a_screenshot_is_not_downloaded_until_someone_asks_in_its_thread(team, picture):
    before = team.slack.calls["download"]
    root = team.say(channel := team.channel(), "it broke", files=attach(team, picture))
    assert (team.replies(root), team.slack.calls["download"]) == ([], before)
    answer = shown(team.reply_to(channel, "@burnerr", thread=root))
    assert (answer.startswith(TITLE), NOTE in answer) == (True, True)


def test_a_follow_up_still_says_that_the_failure_came_from_a_picture(team, picture):
    root = team.say(channel := team.channel(), "@burnerr", files=attach(team, picture))
    before = team.slack.calls["download"]
    team.say(channel, "@burnerr this is on burn 0.21.0", thread=root)
    first, *later = map(shown, team.replies(root))
    assert first.startswith(TITLE)
    assert [NOTE in each for each in (first, *later) if TITLE in each] in ([True], [True, True])
    assert team.slack.calls["download"] == before


def test_the_shortcut_reads_a_screenshot(team, picture):
    message = team.write(channel := team.channel(), files=attach(team, picture))
    team.shortcut("Explain this failure", message)
    [answer] = map(shown, team.slack.private[channel])
    assert (answer.startswith(TITLE), NOTE in answer) == (True, True)


def test_only_a_screenshot_s_redacted_text_is_stored(team):
    picture = picture_of(pastes.panic("the cellar refused password=marmalade"))
    assert NOTE in shown(team.reply_to(team.channel("im"), files=attach(team, picture)))
    stored = team.server.stored()
    assert ("the cellar refused" in stored, "marmalade" in stored) == (True, False)
    kept = [path for path in team.server.home.rglob("*") if path.is_file()]
    assert not any(picture[100:200] in path.read_bytes() for path in kept)


def test_a_screenshot_of_no_failure_is_said_to_have_been_read(team):
    files = attach(team, picture_of("lunch at noon?"))
    assert "I read the picture" in shown(team.reply_to(team.channel("im"), files=files))


def test_a_damaged_picture_earlier_in_the_thread_is_explained(team):
    root = team.say(channel := team.channel(), files=attach(team, b"not a picture"))
    answer = shown(team.reply_to(channel, "@burnerr", thread=root))
    assert "I did not read screen.png: The picture is damaged" in answer
