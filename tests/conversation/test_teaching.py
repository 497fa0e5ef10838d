"""Lessons: what they answer, where they show, and what a form refuses."""

import pytest

from bot.service import LessonForm, Person
from tests.slack import pastes

FIX = "Renew the lease."
FAILURE = pastes.own("north")


def test_a_lesson_answers_the_same_failure_with_other_values(chat):
    chat.teach(chat.say(chat.channel(), FAILURE), FIX)
    assert FIX in chat.reply_to(chat.channel(), pastes.own("north", shard=4096))
    assert chat.reply_to(chat.channel(), pastes.own("south")) is None


@pytest.mark.parametrize(("changes", "shows_elsewhere"), [({}, False), ({"shared": True}, True)])
def test_a_private_channel_keeps_its_lesson_unless_it_is_shared(chat, changes, shows_elsewhere):
    chat.teach(chat.say(private := chat.channel(is_public=False), FAILURE), FIX, **changes)
    assert FIX in chat.reply_to(private, FAILURE)
    assert (FIX in chat.reply_to(chat.channel(), FAILURE, asked=True)) == shows_elsewhere


def test_only_its_author_changes_who_sees_a_lesson(chat):
    lesson = chat.teach(chat.say(chat.channel(), FAILURE), FIX)
    edited = chat.service.teach(
        lesson, LessonForm(lesson.pattern, "Restart it.", shared=False), Person("cy", "cy")
    )
    assert (edited.shared, edited.answer, edited.editor_name) == (True, "Restart it.", "cy")


@pytest.mark.parametrize(
    ("changes", "field", "words"),
    [
        ({"pattern": "{} of {}"}, "pattern", "too loose"),
        ({"pattern": "an entirely different complaint"}, "pattern", "does not match"),
        ({"answer": "  "}, "answer", "Write the fix"),
    ],
)
def test_a_bad_form_names_its_fault_and_saves_nothing(chat, changes, field, words):
    faults = chat.teach(chat.say(chat.channel(), FAILURE), **{"answer": FIX} | changes)
    assert words in faults[field]
    assert chat.service.lessons_of("bob") == []
