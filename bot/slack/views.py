"""Modals and App Home."""

from collections.abc import Iterable
from typing import Any

from bot.present import pages
from bot.present.sections import Code, Paragraph, Section
from bot.slack import blocks
from bot.slack.blocks import Block, plain
from bot.storage.lessons import ANSWER_LIMIT, Lesson
from bot.storage.stats import Table
from index import Finding
from index.internal import PATTERN_LIMIT

View = dict[str, Any]
EXPIRED = "I no longer keep this paste. Send it again for a fresh answer."


def note(text: str) -> View:
    return _modal("burnerr", [Paragraph(text)])


def more(findings: list[Finding], lessons: list[Lesson], channel: str) -> View:
    return _modal("More", pages.details(findings, lessons)) | {"private_metadata": f"\n{channel}"}


def home(tables: list[Table], lessons: list[Lesson]) -> View:
    return {"type": "home", "blocks": blocks.render(pages.overview(tables, lessons))}


def subject_of(view: View) -> tuple[str, str]:
    """What a form is about: "case" or "lesson", and its key."""
    kind, _, key = view["private_metadata"].partition("\n")[0].partition(" ")
    return kind, key


def channel_of(view: View) -> str:
    """Where a modal was opened, which is the second line of its metadata. Home is in no channel."""
    return str(view.get("private_metadata", "").partition("\n")[2])


def form(lesson: Lesson, *, case: str | None = None, channel: str = "", may_share: bool = True) -> View:
    """Teaches an answer to a case or, with none, edits the lesson."""
    hint = "{} stands for anything that varies."
    if lesson.scope:
        hint += f" This message is a common one, so the answer applies only in {lesson.scope}."
    failure: list[Section] = [Paragraph("The failure", style="bold"), Code(lesson.message, 600)]
    view = _modal("Teach burnerr" if case else "Edit the answer", failure)
    view["blocks"] += [
        _text_input("pattern", "Pattern", lesson.pattern, PATTERN_LIMIT, hint),
        _text_input("answer", "The fix", lesson.answer, ANSWER_LIMIT, "Backticks mark code."),
    ]
    if may_share:
        view["blocks"].append(_share_box(is_ticked=lesson.shared))
    return view | {
        "callback_id": "lesson",
        "private_metadata": f"case {case}" if case else f"lesson {lesson.id}\n{channel}",
        "submit": plain("Save", 24),
    }


def _text_input(name: str, label: str, value: str, limit: int, hint: str) -> Block:
    field = {"type": "plain_text_input", "action_id": name, "multiline": True, "max_length": limit}
    if value:
        field["initial_value"] = blocks.clip(value, limit)
    return {
        "type": "input",
        "block_id": name,
        "label": plain(label, 75),
        "hint": plain(hint, 500),
        "element": field,
    }


def _share_box(*, is_ticked: bool) -> Block:
    option = {"text": plain("Every channel may see this answer and the failure above", 75), "value": "share"}
    box = {"type": "checkboxes", "action_id": "share", "options": [option]}
    if is_ticked:
        box["initial_options"] = [option]
    return {
        "type": "input",
        "block_id": "share",
        "optional": True,
        "label": plain("Share", 75),
        "element": box,
    }


def _modal(title: str, sections: Iterable[Section]) -> View:
    return {
        "type": "modal",
        "title": plain(title, 24),
        "close": plain("Close", 24),
        "blocks": blocks.render(sections),
    }
