"""The jobs behind the buttons of a reply, and App Home."""

from msgspec.structs import replace

from bot.present.sections import Reply, SmallPrint, notice
from bot.slack import messages, posting, views
from bot.slack.context import Bot, Job
from bot.storage import cases, stats
from bot.storage.votes import Vote

_SOLVED = "Noted, thank you."
_WRONG = (
    "Noted. I will not offer this answer for this failure unless I am asked. "
    'When someone finds the fix, choose "Save as fix" on their message. '
    "To take your vote back, press Solved it."
)


class Voted(Job, tag="voted", kw_only=True):
    vote: Vote
    thread: str | None
    response_url: str

    def run(self, bot: Bot) -> None:
        bot.service.vote(self.vote)
        posting.respond(
            bot, self.response_url, self.thread, notice(_WRONG if self.vote.is_wrong else _SOLVED)
        )


class Shared(Job, tag="shared", kw_only=True):
    """Someone chose to show the channel their private answer."""

    case: str
    name: str
    response_url: str

    def run(self, bot: Bot) -> None:
        private = cases.get(bot.database, self.case)
        if private is None:
            posting.respond(bot, self.response_url, None, notice(views.EXPIRED))
            return
        case = replace(private, response_url=None)
        summary, sections = messages.reply_to(bot, case)
        reply = Reply(summary, [SmallPrint((f"Shared by {self.name}",)), *sections])
        with bot.database.lock(case.channel):
            is_posted = posting.show_once(bot, replace(case, key=f"shared:{case.key}"), reply)
        if not is_posted:  # the bot is no member here
            posting.respond(bot, self.response_url, case.thread, reply, response_type="in_channel")
        posting.respond(bot, self.response_url, None, None, delete_original=True)


class OpenedHome(Job, tag="opened_home", kw_only=True):
    user: str

    def run(self, bot: Bot) -> None:
        view = views.home(stats.tables(bot.database), bot.service.lessons_of(self.user))
        bot.client.views_publish(user_id=self.user, view=view)
