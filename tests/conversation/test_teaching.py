"""Lessons: what they answer, where they show, and what a form refuses."""

import pytest
from msgspec.structs import replace

from bot.service import LessonForm, Person
from bot.storage import lessons
from tests.slack import pastes
from tests.support import UNWRAP_ERR, panic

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


NOT_FOUND = 'Os { code: 2, kind: NotFound, message: "No such file or directory" }'
COMMON_ERRORS = [
    "chunk size must be non-zero",
    "byte index 3 is not a char boundary; it is inside 'é' (bytes 2..4) of `café au lait`",
    "source slice length (3) does not match destination slice length (4)",
    "overflow when subtracting durations",
    "cannot sample empty range",
    "Cannot start a runtime from within a runtime. This happens because a function attempted to block",
    NOT_FOUND,
    f"Io({NOT_FOUND})",
    "No such file or directory (os error 2)",
    "The process cannot access the file because it is being used by another process. (os error 32)",
    'Error { kind: UnexpectedEof, message: "failed to fill whole buffer" }',
    "ParseIntError { kind: InvalidDigit }",
    "invalid digit found in string",
    "ParseFloatError { kind: Invalid }",
    "Utf8Error { valid_up_to: 3, error_len: Some(1) }",
    "FromUtf8Error { bytes: [255, 254], error: Utf8Error { valid_up_to: 0, error_len: Some(1) } }",
    "invalid utf-8 sequence of 1 bytes from index 3",
    "TryFromIntError(())",
    "out of range integral type conversion attempted",
    "NotPresent",
    "environment variable not found",
    'Error("EOF while parsing a value", line: 1, column: 0)',
    'Error("invalid type: null, expected a string", line: 3, column: 14)',
    "expected value at line 1 column 1",
]


@pytest.mark.parametrize("error", COMMON_ERRORS)
def test_a_lesson_for_a_common_error_is_tied_to_its_file(chat, error):
    lesson = chat.teach(chat.say(chat.channel(), panic(UNWRAP_ERR + error, "src/vocab.rs:8")), FIX)
    assert lesson.scope == "src/vocab.rs"
    assert FIX in chat.reply_to(chat.channel(), panic(UNWRAP_ERR + error, "src/vocab.rs:31"))
    for other in (panic(UNWRAP_ERR + error, "src/billing.rs:8"), f"my script says `{error}` again"):
        assert FIX not in (chat.reply_to(chat.channel(), other) or "")


def test_a_common_error_with_the_programs_words_is_answered_in_any_file(chat):
    message = f"the tokenizer's vocabulary should be readable: {NOT_FOUND}"
    case = chat.say(chat.channel(), panic(message, "src/vocab.rs:8"))
    for part in ("No such file or directory", "such file or directory", "Os {{ code: {}, kind: NotFound"):
        assert "too loose" in chat.teach(case, FIX, pattern=part)["pattern"]
    chat.teach(case, FIX)
    assert FIX in chat.reply_to(chat.channel(), panic(message, "src/tokens.rs:8"))


@pytest.mark.parametrize("error", [NOT_FOUND, "No such file or directory (os error 2)"])
def test_a_common_error_with_no_location_cannot_be_taught(chat, error):
    assert "no file is known" in chat.teach(chat.say(chat.channel(), f"Error: {error}"), FIX)["pattern"]


def test_a_stored_lesson_with_a_common_error_and_no_file_is_only_a_guess(chat):
    paste = panic(UNWRAP_ERR + "ParseIntError { kind: InvalidDigit }", "src/vocab.rs:8")
    lesson = chat.teach(chat.say(chat.channel(), paste), FIX)
    lessons.save(chat.database, replace(lesson, scope=None))
    other = paste.replace("vocab", "billing")
    assert [each.answer for each in chat.service.lessons_of("bob")] == [FIX]
    assert chat.reply_to(chat.channel(), other) is None
    assert chat.reply_to(chat.channel(), "I got ParseIntError { kind: InvalidDigit } today") is None
    [finding] = chat.say(chat.channel(), other, asked=True).diagnosis.findings
    assert (finding.tier, finding.solutions) == ("similar", [FIX])
