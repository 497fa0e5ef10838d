"""The rules of a conversation: which turns belong to a request, and which message gets a reply."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.storage import cases, channels
from bot.storage.cases import Case
from bot.storage.database import Database
from index.internal import Turn, find_mentions, only_states_release

REPLIES_A_MINUTE = 20
_LONGEST_REMARK = 1_000


class EarlierMessage(NamedTuple):
    """A message before the latest one, in the same thread."""

    turn: Turn
    # Downloads its files, and returns the turn with their text.
    with_files: Callable[[], Turn] | None = None
    author: str = ""


class Replies(NamedTuple):
    """What a front end must do so that the channel agrees with a case."""

    # The cases whose reply is to be posted, or brought up to date.
    to_show: tuple[Case, ...] = ()
    # The case may have had a reply of its own, and now has none.
    must_withdraw: bool = False
    # Its author asked, and is to be told privately why no reply comes.
    is_over_limit: bool = False
    # The keys of cases that shared its reply, which no longer answers them. Each is to be recorded again.
    unanswered_repeats: tuple[str, ...] = ()


def with_thread(case: Case, thread: Sequence[EarlierMessage], holds_failure: Callable[[Turn], bool]) -> Case:
    """Add the thread's latest failure if the case has none, and the short remarks, which may state a version.

    `thread` is oldest first.
    """
    has_own_failure = holds_failure(case.own_turn)
    own_words = [case.text, *(message.turn.text for message in thread if message.author == case.author)]
    has_named_release = any(map(_names_release, own_words))
    paste = None
    turns: list[Turn] = []
    for message in reversed(thread):
        needs_paste = not has_own_failure and paste is None
        turn = message.with_files() if needs_paste and message.with_files else message.turn
        if turn.is_empty:
            continue
        if not holds_failure(turn):
            # "It works for me on 0.22" says nothing about the release of the person who asks.
            is_others_release = (
                has_named_release and message.author != case.author and _names_release(turn.text)
            )
            if sum(map(len, (turn.text, *turn.attachments))) <= _LONGEST_REMARK and not is_others_release:
                turns.insert(0, turn)
        elif needs_paste:
            paste = turn
            turns.insert(0, turn)
    if has_own_failure:
        return replace(case, earlier=tuple(turns))
    if paste:
        return replace(case, earlier=tuple(turns), is_sighting=False)
    if case.own_turn.is_empty:
        opening_question, *remarks = turns or [Turn()]
        releases = [turn for turn in remarks if only_states_release(turn.text)]
        return replace(case, earlier=(opening_question, *releases))
    if only_states_release(case.text):
        return replace(case, earlier=tuple(turns))  # it answers the last question again
    return replace(case, earlier=tuple(turn for turn in turns if _names_release(turn.text)))


def with_current_sources(database: Database, case: Case) -> Case:
    """What the case copied from other messages, as those now are. A deleted one is stored empty."""

    def current(key: str, copied: Turn) -> Turn:
        source = cases.get(database, key) if key else None
        if source is None or not source.version:
            return copied
        has_changed = source.version > max(case.at, case.version) or source.is_deleted
        return replace(source.own_turn, id=copied.id) if has_changed else copied

    own = current(case.source or "", case.own_turn)
    earlier = tuple(current(turn.id, turn) for turn in case.earlier)
    case = replace(case, has_picture=own.has_picture)
    return replace(case, text=own.text, attachments=own.attachments, failures=own.failures, earlier=earlier)


def record(database: Database, case: Case) -> Replies:
    """Store the case, unless a later edit is stored. Safe to repeat, while holding the channel's lock."""
    known = cases.get(database, case.key)
    if known and known.version > case.version:
        return Replies()
    if case.is_draft:
        cases.save(database, case)
        return Replies()
    if case.is_private:
        cases.save(database, case)
        return Replies(to_show=(case,))
    case = replace(case, reply_key=_who_replies(database, case, known))
    cases.save(database, case)

    to_show = [case] if case.has_own_reply else []
    # A reply counts the repeats that share it, so it changes when this case joins it or leaves.
    shared_keys = {case.reply_key, known.reply_key if known else None} - {case.key}
    for key in filter(None, shared_keys):
        first = cases.get(database, key)
        if first and first.has_own_reply:
            to_show.append(first)
    return Replies(
        to_show=tuple(to_show),
        must_withdraw=not case.has_own_reply and bool(known or case.version),
        is_over_limit=case.asked and case.reply_key is None and known is None,
        unanswered_repeats=tuple(cases.unanswered_repeats(database, case)) if known else (),
    )


def is_muted(database: Database, case: Case) -> bool:
    """A mute never holds back an answer that someone asked for."""
    return not case.asked and channels.get(database, case.channel).is_muted


def is_within_limit(database: Database, case: Case) -> bool:
    return cases.replies_within(database, case, 60) < REPLIES_A_MINUTE


def is_outdated(database: Database, case: Case) -> bool:
    """Its message has since been edited or deleted."""
    latest = cases.get(database, case.key)
    return latest is not None and latest.version > case.version


def _names_release(text: str) -> bool:
    return find_mentions(text).latest is not None


def _who_replies(database: Database, case: Case, known: Case | None) -> str | None:
    """The key of the case whose reply answers this one, or None for silence."""
    if not case.asked and not (case.diagnosis and case.diagnosis.speak):
        return None
    if known and known.has_own_reply:
        return case.key
    if is_muted(database, case):
        return None
    if not case.asked and (first := cases.first_of_repeats(database, case)):
        return first
    return case.key if is_within_limit(database, case) else None
