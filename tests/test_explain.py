"""`ask --explain` and the debug log say what was matched, what was rejected, and why."""

import json
import logging

import pytest

from tests.support import MATMUL, UNWRAP_NONE, panic, run

pytestmark = pytest.mark.usefixtures("home")

MOVED_STRING = (
    "error[E0382]: borrow of moved value: `name`\n --> src/main.rs:5:20\n  |\n"
    "3 |     let name = String::new();\n"
    "  |  ---- move occurs because `name` has type `String`, which does not implement the `Copy` trait"
)


def explained(text):
    return run("ask", "--explain", text).stdout.partition("How I got there")[2]


def test_the_answer_stays_and_its_grounds_follow():
    backtrace = "stack backtrace:\n   0: app::forward\n      at ./src/model.rs:7:9"
    plain, full = (run("ask", *flags, panic(MATMUL) + backtrace).stdout for flags in ([], ["--explain"]))
    assert full.startswith(plain)
    assert "Unasked, I would reply." in full
    assert "Burn release: 0.21.0, from the path" in full
    assert "The first of your own: app::forward at src/model.rs:7" in full
    assert 'Matched:\n- guide matmul-inner-dimensions, by message "The inner dimension' in full


def test_a_record_that_lost_says_to_which(tmp_path):
    (tmp_path / "r.json").write_text(
        '{"id": "ours", "errorMessage": "The inner dimension of matmul should be"}'
    )
    run("index", "--records", "r.json")
    rejected = explained(panic(MATMUL)).partition("Rejected:")[2]
    assert "record ours, by message" in rejected
    assert "matmul-inner-dimensions fits better." in rejected


def test_a_compile_error_shows_its_code_and_why_a_guide_was_passed_over():
    words = explained(MOVED_STRING)
    assert "Quoted line 3: let name = String::new();" in words
    assert "Many compile errors begin with these words." in words.partition("Rejected:")[2]


def test_a_question_shows_the_scores_that_fell_short():
    words = explained("is the training session for new hires on monday?")
    assert "Read as a question" in words
    assert "Its score is under 0.5." in words


def test_silence_has_its_reason():
    words = explained(panic(UNWRAP_NONE, "src/main.rs:4"))
    assert "I would keep quiet. Nothing known fits the failure." in words
    assert "Nothing matched." in words


def test_json_stays_json():
    result = run("ask", "--explain", "--json", panic(MATMUL))
    assert json.loads(result.stdout) == json.loads(run("ask", "--json", panic(MATMUL)).stdout)
    assert "Matched:" in result.stderr


def test_the_debug_log_has_the_reasons_and_none_of_the_paste(knowledge, caplog):
    with caplog.at_level(logging.DEBUG, "index"):
        knowledge.diagnose(MOVED_STRING, asked=False)
    assert "rejected: Many compile errors begin with these words." in caplog.text
    assert "String" not in caplog.text
