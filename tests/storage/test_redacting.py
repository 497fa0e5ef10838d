"""Masking data that is already stored."""

from bot.storage.redacting import redact_stored

SECRET = "Zq7marzipan"


def test_a_secret_is_masked_where_it_was_copied_without_its_name():
    stored = {
        "text": f'cannot open Login {{ password: Some("{SECRET}"), tries: 3 }}',
        "findings": [{"title": f"Cannot open {SECRET}", "captures": [SECRET, "3"], "values": {"p": SECRET}}],
    }
    assert redact_stored(stored) == {
        "text": 'cannot open Login { password: Some("[redacted]"), tries: 3 }',
        "findings": [
            {
                "title": "Cannot open [redacted]",
                "captures": ["[redacted]", "3"],
                "values": {"p": "[redacted]"},
            }
        ],
    }


def test_a_secret_that_is_an_ordinary_word_spoils_no_lesson():
    lesson = {"answer": "Run cargo test with the latest image", "scope": "src/test.rs"}
    redacted = redact_stored(lesson | {"message": 'password: Some("test")', "captures": ["test"]})
    assert redacted == lesson | {"message": 'password: Some("[redacted]")', "captures": ["[redacted]"]}


def test_what_is_no_user_s_text_is_kept():
    stored = {"response_url": "https://hooks.slack.com/commands/T1/2/" + "abc123", "at": 1.5, "asked": True}
    assert redact_stored(stored) == stored
