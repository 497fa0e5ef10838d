"""The first release stored secrets that it did not recognise. An upgrade masks them, and keeps the rest."""

import json
from contextlib import closing

import pytest

from tests.compatibility.test_data import Release, old_reply
from tests.slack import pastes
from tests.slack.fake import FakeSlack
from tests.slack.running import Server
from tests.slack.workspace import Workspace, shown

SECRET = "Zq7marzipan"
# It has no quotes, so it needs no escaping at any depth of JSON.
PRINTED = f"password: `{SECRET}`"
# Words of the dumps, and what is put in their place.
PLANTED = {
    "Renew the alder lease.": f"Renew the alder lease with {PRINTED} today.",  # a lesson
    "was left unlatched overnight": f"was left unlatched by {PRINTED} overnight",  # a paste and its title
    "quokkas is unbalanced": f"quokkas is unbalanced for {PRINTED} today",  # a CI report
    "the census of wombats came up short": f"the census of wombats refused {PRINTED} today",  # a job
}


class LeakyRelease(Release):
    def read(self, name):
        text = super().read(name)
        if name != "slack.json":
            for words, planted in PLANTED.items():
                text = text.replace(words, planted)
        return text


@pytest.fixture(params=["sqlite", "postgresql"])
def leaky(request, home):
    """The old data and its Slack, before any server has started."""
    release = LeakyRelease()
    with closing(FakeSlack()) as slack:
        release.fill_slack(slack)
        settings = release.fill_database(request, home)
        yield Workspace(slack, Server(slack, home, home / "cache", BURNERR_CI_WAIT="1", **settings))


def test_an_upgrade_masks_stored_secrets(leaky):
    before = leaky.server.stored()
    assert all(planted in before for planted in list(PLANTED.values())[:3])

    with leaky.server as server:
        server.settle()
        assert SECRET not in server.stored()
        assert "Renew the alder lease with password: `[redacted]` today." in server.stored()
        assert SECRET not in json.dumps([leaky.home("cy"), leaky.slack.messages, leaky.slack.private])
        assert "alder lease" in shown(leaky.reply_to(leaky.channel(), pastes.own("alder")))
        assert "left unlatched by password" in shown(leaky.press(old_reply(leaky, "CTEACH"), "Teach"))
        assert len(leaky.slack.private["CJOBPRIVATE"]) == 1  # its response URL still works
    if (path := leaky.server.home / "team.sqlite").exists():
        assert SECRET.encode() not in path.read_bytes()
