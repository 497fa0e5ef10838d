"""`burnerr ask` and its settings."""

import gzip
import json
import lzma
import random
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import MATMUL, UNWRAP_NONE, panic, run

ROOT = Path(__file__).parent.parent


@pytest.fixture(autouse=True)
def _home(home):
    pass


def test_an_answer_leads_with_the_cause_and_the_fix():
    result = run(
        "ask", stdin=f"running 1 test\n{panic(MATMUL, thread='tests::forward')}test tests::forward ... FAILED"
    )
    lines = result.stdout.splitlines()
    assert (result.exit_code, lines[0]) == (0, "Matmul: inner dimensions differ (3 and 4)")
    assert lines[2].startswith("1. ")
    assert lines[-1].startswith(
        "Exact match · burn-tensor 0.21.0, src/tensor/api/numeric.rs:915 · in test tests::forward"
    )


def test_a_text_a_file_and_a_pipe_agree(tmp_path):
    (tmp_path / "log").write_bytes(b"\xef\xbb\xbf\xff noise\n" * 50_000 + panic(MATMUL).encode())
    outputs = [run("ask", panic(MATMUL)), run("ask", "--file", "log"), run("ask", stdin=panic(MATMUL))]
    assert len({each.stdout for each in outputs}) == 1


def test_an_unknown_failure_is_quoted_and_exits_with_1():
    result = run("ask", panic(UNWRAP_NONE, "src/main.rs:4"))
    assert result.exit_code == 1
    assert result.stdout.startswith("I don't know this one.")
    assert UNWRAP_NONE in result.stdout


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ([], "", "2>&1"),
        ([], "panicked".encode("utf-16"), "UTF-16"),
        ([], (ROOT / "docs/reply.png").read_bytes()[:200], "damaged"),
        ([], panic(MATMUL).encode("utf-16-be"), "UTF-16"),
        ([], ("noise\n" * 9_000 + panic(MATMUL)).encode("utf-16"), "UTF-16"),
        ([], ("noise\n" * 90_000 + panic(MATMUL)).encode("utf-16-le"), "UTF-16"),
        ([], gzip.compress(panic(MATMUL).encode(), mtime=0), "gzip"),
        ([], lzma.compress(panic(MATMUL).encode()), "xz"),
        ([], b"PK\x03\x04" + panic(MATMUL).encode(), "zip"),
        ([], b"\x28\xb5\x2f\xfd" + panic(MATMUL).encode(), "zstd"),
        ([], random.Random(0).randbytes(300_000), "binary"),
        ([__file__], None, "--file"),
        (["--file", "absent"], None, "No such file"),
        (["text", "--json", "--markdown"], None, "does not go with"),
        (["x" * 1_000_001], None, "limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_exits_with_2_and_names_the_cause(arguments, stdin, cause):
    result = run("ask", *arguments, stdin=stdin)
    assert (result.exit_code, cause in result.stderr) == (2, True)


@pytest.mark.parametrize("stray", [b"\0\0\0\0", bytes(5_000), b"caf\xe9 \0\x01\xff"], ids=len)
def test_stray_bytes_do_not_hide_a_failure(stray):
    assert run("ask", stdin=stray + b"\n" + panic(MATMUL).encode()).exit_code == 0


def test_a_deeply_nested_batch_line_spoils_no_other():
    lines = ['{"id": ' + "[" * 100_000 + "]" * 100_000 + "}", json.dumps({"text": panic(MATMUL)})]
    nested, good = map(json.loads, run("ask", "--batch", "-", stdin="\n".join(lines)).stdout.splitlines())
    assert (nested["error"], good["speak"]) == ("line 1: Its JSON is nested too deeply.", True)


def test_json_has_the_fields_of_the_contract():
    diagnosis = json.loads(run("ask", "--json", panic(MATMUL)).stdout)
    finding = diagnosis["findings"][0]
    assert diagnosis["speak"] is True
    assert finding.keys() >= {
        "tier",
        "source",
        "id",
        "message",
        "location",
        "templates",
        "captures",
        "source_line",
        "title",
        "solutions",
        "verified",
    }
    assert finding["location"].keys() >= {"crate", "version", "path", "line"}


def test_a_batch_answers_every_line_and_reports_bad_ones(tmp_path):
    lines = [
        json.dumps({"id": 7, "text": panic(MATMUL)}),
        "",
        "not JSON",
        json.dumps({"id": "b", "text": ""}),
        json.dumps({"id": "c", "text": 5}),
    ]
    (tmp_path / "batch").write_text("\ufeff" + "\r\n".join(lines))
    result = run("ask", "--batch", "batch")
    good, bad, empty, mistyped = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, good["id"], good["speak"]) == (0, 7, True)
    assert bad["error"].startswith("line 3")
    assert (empty["id"], empty["findings"]) == ("b", [])
    assert (mistyped["id"], "Expected `str`" in mistyped["error"]) == ("c", True)


def test_a_text_needs_no_quotes():
    words = MATMUL.partition("1. ")[2].split()
    assert run("ask", *words).stdout.startswith("Matmul: inner dimensions differ (3 and 4)")


def test_the_start_of_an_unrelated_compile_error_is_no_match():
    error = (
        "error[E0382]: borrow of moved value: `name`\n --> src/main.rs:5:20\n  |\n"
        "  |  ---- move occurs because `name` has type `String`, which does not implement the `Copy` trait"
    )
    assert json.loads(run("ask", "--json", error).stdout)["findings"][0]["tier"] != "exact"


def test_users_text_stays_text():
    hostile = panic(MATMUL.replace("got 3", "got <img src=x>[a](b)@all"), thread="t::\x1b]0;title\x07")
    assert "\x1b" not in run("ask", hostile).stdout
    assert "\\<img src=x\\>\\[a\\](b)\\@all" in run("ask", "--markdown", hostile).stdout


def test_a_secret_is_not_repeated():
    token = "ghp_" + "a1B2" * 9
    assert token not in run("ask", "--markdown", panic(f"the server refused {token}", "src/main.rs:4")).stdout


def test_an_exact_answer_imports_nothing_heavy():
    heavy = "{'torch', 'numpy', 'faiss', 'sqlalchemy', 'slack_sdk', 'httpx', 'PIL', 'index.reading.pictures'}"
    code = f"import sys, atexit; atexit.register(lambda: print({heavy} & set(sys.modules))); from bot.cli import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", code, "ask"], input=panic(MATMUL), capture_output=True, text=True, check=True
    )
    assert done.stdout.startswith("Matmul")
    assert done.stdout.endswith("set()\n")


@pytest.mark.parametrize(
    "saved", ["BURNERR_CACHE=elsewhere\n", '\ufeffexport BURNERR_CACHE = "elsewhere" # why\r\n']
)
def test_settings_come_from_a_dotenv_file(tmp_path, saved):
    (tmp_path / ".env").write_text(saved)
    run("ask", panic(MATMUL))
    assert (tmp_path / "elsewhere/index.msgpack").exists()


@pytest.mark.parametrize(("value", "exit_code"), [("true", 0), ("Yes", 0), ("on", 0), ("maybe", 2)])
def test_a_switch_takes_the_usual_words(monkeypatch, value, exit_code):
    monkeypatch.setenv("BURNERR_OFFLINE", value)
    result = run("ask", MATMUL)
    assert (result.exit_code, "BURNERR_OFFLINE" in result.stderr) == (exit_code, bool(exit_code))
