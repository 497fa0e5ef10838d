"""The words after `/burnerr` that are no question: help, and a channel's settings."""

from typing import NamedTuple

from bot.present.reply import HELP
from bot.storage import channels
from bot.storage.database import Database
from index import InputError
from index.internal import newest_first, parse_version

_MUTED = "I will keep quiet in this channel unless I am mentioned. `/burnerr unmute` undoes this."
_UNMUTED = "I will answer failures in this channel without being asked."
_NO_RELEASE = "This channel has no Burn release. Set one with `/burnerr version 0.20`."
_RELEASE = "I answer for Burn {} in this channel, unless a paste or a person names another release."


class Outcome(NamedTuple):
    text: str
    # A changed setting affects everyone in the channel, so they all see it.
    is_for_channel: bool = False


def run(database: Database, channel: str, text: str) -> Outcome | None:
    """None if the text is no command."""
    match text.lower().split():
        case [] | ["help"]:
            return Outcome(HELP)
        case ["mute"]:
            channels.set_muted(database, channel, True)
            return Outcome(_MUTED, is_for_channel=True)
        case ["unmute"]:
            channels.set_muted(database, channel, False)
            return Outcome(_UNMUTED, is_for_channel=True)
        case ["version"]:
            burn = channels.get(database, channel).burn
            return Outcome(_RELEASE.format(burn) if burn else _NO_RELEASE)
        case ["version", "clear"]:
            channels.set_burn(database, channel, None)
            return Outcome(_NO_RELEASE, is_for_channel=True)
        case ["version", written] | ["version", "burn", written]:
            return _set_release(database, channel, written)
    return None


def _set_release(database: Database, channel: str, written: str) -> Outcome:
    try:
        burn = parse_version(written.strip("`"))
    except InputError as error:
        return Outcome(f"{error} Nothing has changed.")
    known = sorted({".".join(release.split(".")[:2]) for release in newest_first()})
    if ".".join(burn.split(".")[:2]) not in known:
        return Outcome(f"I know Burn {known[0]} to {known[-1]}, and not {burn}. Nothing has changed.")
    channels.set_burn(database, channel, burn)
    return Outcome(_RELEASE.format(burn), is_for_channel=True)
