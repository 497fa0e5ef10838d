"""The jobs behind the buttons of a reply, and App Home."""

from msgspec.structs import replace

from bot.present.sections import Reply, SmallPrint, notice
from bot.slack import messages, posting, sending, views
from bot.slack.apologies import SORRY
from bot.slack.context import Bot, Job
from bot.storage import cases, stats
from bot.storage.votes import Vote

_SOLVED = "Noted, thank you."
_SILENCED = (
    "Noted. I will not offer this answer for this failure in this channel unless I am asked. "
    'When someone finds the fix, choose "Save as fix" on their message. '
    "To take your vote back, press Solved it."
)
_OUTWEIGHED = (
    "Noted. It solved this failure for at least as many people, so I will still offer it. "
    'When someone finds your fix, choose "Save as fix" on their message.'
)
_NOT_THE_ASKER = "Only the person who asked can share this answer."


class Voted(Job, tag="voted", kw_only=True):
    vote: Vote
    thread: str | None
    response_url: str

    def run(self, bot: Bot) -> None:
        is_silenced = bot.service.vote(self.vote)
        if not self.vote.is_wrong:
            self._respond(bot, _SOLVED)
        elif is_silenced:
            self._respond(bot, _SILENCED)
        else:
            self._respond(bot, _OUTWEIGHED)

    def apologise(self, bot: Bot) -> None:
        self._respond(bot, SORRY)

    def _respond(self, bot: Bot, text: str) -> None:
        sending.respond(bot, self.response_url, self.thread, notice(text))


class Shared(Job, tag="shared", kw_only=True):
    """Someone chose to show the channel their private answer."""

    case: str
    name: str
    response_url: str
    user: str | None = None

    def run(self, bot: Bot) -> None:
        private = cases.get(bot.database, self.case)
        if private is None or not private.turns:
            self._respond(bot, views.EXPIRED)
            return
        if self.user not in (None, private.author):
            self._respond(bot, _NOT_THE_ASKER)
            return

        with bot.database.lock(private.channel):
            # It is answered afresh, since a lesson in it may no longer be shared.
            case = replace(bot.service.diagnose(bot.service.follow_sources(private)), response_url=None)
            summary, sections = messages.reply_to(bot, case)
            reply = Reply(summary, [SmallPrint((f"Shared by {self.name}",)), *sections])
            is_posted = posting.post_once(bot, messages.shared_copy(case), reply)
        if not is_posted:  # the bot is no member here
            sending.respond(bot, self.response_url, case.thread, reply, is_public=True)
        sending.delete_pressed_message(bot, self.response_url)

    def apologise(self, bot: Bot) -> None:
        self._respond(bot, SORRY)

    def _respond(self, bot: Bot, text: str) -> None:
        sending.respond(bot, self.response_url, None, notice(text))


class OpenedHome(Job, tag="opened_home", kw_only=True):
    user: str

    def run(self, bot: Bot) -> None:
        view = views.home(stats.tables(bot.database), bot.service.lessons_of(self.user))
        bot.client.views_publish(user_id=self.user, view=view)
