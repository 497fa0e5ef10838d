"""The rules of a conversation are tested in process, with the real service and database and no Slack."""

import itertools

import pytest
import sqlalchemy as sa
from msgspec.structs import replace

from bot import conversation
from bot.conversation import EarlierMessage
from bot.present.reply import reply
from bot.present.sections import Buttons, Listing, SmallPrint
from bot.service import LessonForm, Person, Service
from bot.storage import cases, channels
from bot.storage.cases import Case
from bot.storage.database import Database
from bot.storage.votes import Vote
from index.internal import Turn


class Chat:
    """The least front end there can be: it keeps each reply as lines of text."""

    def __init__(self, service):
        self.service = service
        self.database = service.database
        self.now = 1_000_000.0
        self.replies = {}  # the key of a case -> its reply
        self.told_to_wait = []
        self._numbers = itertools.count(1)

    def channel(self, *, is_public=True):
        name = f"C{next(self._numbers)}"
        channels.set_public(self.database, name, is_public, self.now)
        return name

    def say(self, channel, text, *, user="ada", asked=False, after=()):
        """`after` are the earlier messages of its thread: the user's own texts, or an author and a text."""
        thread = [(user, each) if isinstance(each, str) else each for each in after]
        self.now += 1
        key = f"{channel}:{self.now}"
        case = Case(
            key=key,
            channel=channel,
            thread=key,
            author=user,
            at=self.now,
            asked=asked,
            text=text,
            is_sighting=True,
        )
        return self.hear(case, [EarlierMessage(Turn(words), author=author) for author, words in thread])

    def edit(self, case, text):
        self.now += 1
        return self.hear(replace(case, text=text, version=self.now))

    def hear(self, case, thread=()):
        case = self.service.diagnose(case, thread)
        replies = conversation.record(self.database, case)
        if replies.must_withdraw:
            self.replies.pop(case.key, None)
        if replies.is_over_limit:
            self.told_to_wait.append(case.author)
        for each in replies.to_show:
            sections = reply(each, cases.history(self.database, each), None).sections
            self.replies[each.key] = "\n".join(map(_words, sections))
        for key in replies.unanswered_repeats:
            self.hear(cases.get(self.database, key))
        return case

    def reply(self, case):
        return self.replies.get(case.key)

    def reply_to(self, channel, text, **options):
        return self.reply(self.say(channel, text, **options))

    def vote(self, case, *, is_wrong, user="ada"):
        self.now += 1
        finding = case.diagnosis.findings[0]
        self.service.vote(
            Vote(
                identity=finding.identity,
                answer=finding.id,
                voter=user,
                channel=case.channel,
                is_wrong=is_wrong,
                at=self.now,
            )
        )

    def teach(self, case, answer, *, user="bob", **changes):
        """Sends the form with its defaults, but for the changes."""
        person = Person(user, user)
        draft = self.service.draft_lesson(case, person, f"team-{next(self._numbers)}")
        return self.service.teach(
            draft, LessonForm(draft.pattern, answer, draft.shared)._replace(**changes), person
        )


def _words(section):
    match section:
        case Listing(items) | SmallPrint(items):
            return "\n".join(items)
        case Buttons(buttons):
            return " ".join(f"[{button.label}]" for button in buttons)
    return section.text


@pytest.fixture
def chat(tmp_path, knowledge):
    database = Database(sa.make_url(f"sqlite:///{tmp_path}/team.sqlite"))
    database.migrate()
    return Chat(Service(database, knowledge))
