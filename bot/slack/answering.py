"""The jobs that answer a text, and the rules on when a channel gets a reply."""

import sys
import time
from typing import Literal

from msgspec import structs

from bot.ci.posts import links_in
from bot.memory import cases, channels
from bot.memory.cases import Case
from bot.slack import inquiry, layout, posting, run_replies, runs
from bot.slack.blocks import Message, notice
from bot.slack.context import Bot, Job
from bot.slack.posts import Post
from index.knowledge import REFETCH_AFTER

REPLIES_A_MINUTE = 20
_SLOW_DOWN = f"The limit is {REPLIES_A_MINUTE} replies here within a minute, for each person. Ask again soon."


class Heard(Job, tag="heard", kw_only=True):
    """A message was posted, or edited at the time `version`."""

    post: Post
    asked: bool = False
    version: float = 0
    # A mention's own event does not say.
    visibility: Literal["public", "private"] | None = None

    def run(self, bot: Bot) -> None:
        post = self.post
        if self.visibility:
            at = self.version or float(post.ts)
            channels.set_public(bot.database, post.channel, self.visibility == "public", at)
        case = structs.replace(_blank(post, self.version), asked=self.asked, is_sighting=True)
        case = inquiry.examine(bot, post, case, with_thread=self.asked)
        if _follows_runs(bot, case, inquiry.links(bot, post, case)):
            case = _blank(post, self.version)
        if case.asked or case.failure:
            settle(bot, case)
            _catalogue(bot, case)
        elif self.version:
            settle(bot, _blank(post, self.version))  # the edit may have taken a failure out


class Deleted(Job, tag="deleted", kw_only=True):
    post: Post

    def run(self, bot: Bot) -> None:
        settle(bot, case := _blank(self.post, sys.float_info.max))
        run_replies.withdraw(bot, case)


class AskedPrivately(Job, tag="asked_privately", kw_only=True):
    """By /burnerr, whose case holds the text, or by the shortcut on a post."""

    case: Case
    post: Post | None = None

    def run(self, bot: Bot) -> None:
        if self.post:
            case = inquiry.examine(bot, self.post, self.case, with_thread=True)
        else:
            case = inquiry.diagnosed(bot, self.case)
        links = inquiry.links(bot, self.post, case) if self.post else links_in({"text": case.text})
        if not _follows_runs(bot, case, links):
            settle(bot, case)
            _catalogue(bot, case)


class Reconsider(Job, tag="reconsider", kw_only=True):
    """More is known than when the case was answered."""

    case: str

    def run(self, bot: Bot) -> None:
        case = cases.get(bot.database, self.case)
        if case and case.key.startswith(run_replies.PREFIX):
            run_replies.reconsider(bot, case)
        elif case and case.text:
            settle(bot, inquiry.diagnosed(bot, case))


class Catalogue(Job, tag="catalogue", kw_only=True):
    case: str
    version: float
    releases: list[str]

    def run(self, bot: Bot) -> None:
        if bot.knowledge.fetch(self.releases):
            bot.jobs.submit(f"catalogued:{self.case}:{self.version}", Reconsider(case=self.case))
        else:
            bot.unfetchable |= dict.fromkeys(self.releases, time.monotonic() + REFETCH_AFTER)


def settle(bot: Bot, case: Case) -> None:
    """Store the case, and make Slack agree with it. Safe to repeat, and in any order."""
    with bot.database.lock(case.channel):
        known = cases.get(bot.database, case.key)
        if known and known.version > case.version:
            return
        if case.response_url:
            cases.keep(bot.database, case)
            posting.respond_once(bot, case.key, case.response_url, case.thread, render(bot, case))
            return
        case = structs.replace(case, reply_key=_who_replies(bot, case, known))
        cases.keep(bot.database, case)
        if case.reply_key != case.key and (known or case.version):
            posting.withdraw(bot, case.key, case.channel, case.thread)
        if case.asked and case.reply_key is None and not known:
            posting.whisper(bot, case.channel, case.author, notice(_SLOW_DOWN))
        # The first of a flood shows a count, which changes when a paste joins it or leaves.
        for key in {case.reply_key, known and known.reply_key} - {None}:
            shown = case if key == case.key else cases.get(bot.database, str(key))
            if shown and shown.reply_key == shown.key:
                posting.post_once(bot, shown.key, shown.channel, shown.thread, render(bot, shown))


def render(bot: Bot, case: Case) -> Message:
    history = cases.history(bot.database, case)
    return layout.reply(case, history, bot.me.link(*history.last) if history.last else None)


def _who_replies(bot: Bot, case: Case, known: Case | None) -> str | None:
    """The key of the case whose reply answers this one, or None for silence."""
    if not case.asked and not (case.failure and case.diagnosis and case.diagnosis.speak):
        return None
    if known and known.reply_key == case.key:
        return case.key
    if not case.asked and case.failure:
        if channels.get(bot.database, case.channel).is_muted:
            return None
        if first := cases.first_of_flood(bot.database, case, case.failure.identity):
            return first
    return case.key if cases.replies_within(bot.database, case, 60) < REPLIES_A_MINUTE else None


def _follows_runs(bot: Bot, case: Case, links: list[str]) -> bool:
    is_allowed = not links or cases.replies_within(bot.database, case, 60) < REPLIES_A_MINUTE
    return is_allowed and runs.follow(bot, case, links)


def _blank(post: Post, version: float) -> Case:
    key, at = f"{post.channel}:{post.ts}", float(post.ts)
    return Case(key=key, channel=post.channel, thread=post.thread, author=post.author, at=at, version=version)


def _catalogue(bot: Bot, case: Case) -> None:
    missing = case.diagnosis.uncatalogued if case.diagnosis else []
    if due := [release for release in missing if bot.unfetchable.get(release, 0) < time.monotonic()]:
        job = Catalogue(case=case.key, version=case.version, releases=due)
        bot.jobs.submit(f"catalogue:{case.key}:{case.version}", job, queue="catalog")
