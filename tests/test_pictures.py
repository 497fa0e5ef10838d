"""Screenshots in `burnerr ask` and `burnerr doctor`."""

import io
import json
import shutil
import struct
import zlib

import pytest
from PIL import Image

from index import Knowledge
from index.model.request import Request, Turn
from index.reading.pictures import misreadings, tesseract
from tests.screenshots import DARK, LIGHT_EDITOR, NOTE, need_tesseract, picture_of
from tests.support import MATMUL, REGISTRY, UNWRAP_NONE, panic, run


@pytest.fixture(autouse=True)
def _home(home):
    pass


def blank(kind="PNG", size=(200, 100), mode="RGB"):
    file = io.BytesIO()
    Image.new(mode, size).save(file, kind)
    return file.getvalue()


def claiming(width, height):
    """A PNG whose header gives this size. Decoded, it would prove damaged."""
    header = b"IHDR" + struct.pack(">II", width, height) + blank()[24:29]
    return blank()[:12] + header + struct.pack(">I", zlib.crc32(header)) + blank()[33:]


@pytest.mark.parametrize("look", [DARK, LIGHT_EDITOR], ids=["terminal-png", "editor-jpeg"])
def test_a_screenshot_gets_its_text_s_answer_and_says_that_it_was_a_picture(tmp_path, look):
    (tmp_path / "screen").write_bytes(picture_of(panic(MATMUL), look))
    [typed] = json.loads(run("ask", "--json", panic(MATMUL)).stdout)["findings"]
    [read] = json.loads(run("ask", "--json", "--file", "screen").stdout)["findings"]
    assert (read["tier"], read["id"], read["title"]) == ("exact", typed["id"], typed["title"])
    assert (NOTE in " ".join(read["notes"]), NOTE in " ".join(typed["notes"])) == (True, False)


def test_a_secret_in_a_piped_screenshot_is_not_repeated():
    picture = picture_of(panic("the ledger refused password=marmalade", "src/main.rs:4"))
    shown = run("ask", stdin=picture).stdout
    assert ("the ledger refused" in shown, NOTE in shown, "marmalade" in shown) == (True, True, False)


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (blank()[:12], "damaged"),
        (blank()[:-30], "damaged"),
        (blank("JPEG")[:-200], "damaged"),
        (b"\xff\xd8\xff and then words", "damaged"),
        (blank() + bytes(20_000_000), "over the limit of 20 MB"),
        (claiming(6_000, 5_000), "6,000 by 5,000 pixels"),
        (claiming(100_000, 100_000), "100,000 by 100,000 pixels"),
        (claiming(1, 20_000), "1 by 20,000 pixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_picture_exits_with_2_and_names_the_cause(picture, cause):
    result = run("ask", stdin=picture)
    assert (result.exit_code, cause in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("kind", "size", "mode"), [("PNG", (1, 1), "P"), ("PNG", (9, 300), "I;16"), ("JPEG", (300, 2), "CMYK")]
)
def test_a_picture_without_text_is_named_as_such(kind, size, mode):
    need_tesseract()
    result = run("ask", stdin=blank(kind, size, mode))
    assert (result.exit_code, "no text in the picture" in result.stderr) == (2, True)


def test_without_the_engine_it_says_how_to_install_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    result = run("ask", stdin=blank())
    assert (result.exit_code, "apt install tesseract-ocr" in result.stderr) == (2, True)
    assert "ok    Screenshots: off, as Tesseract is missing. Install it" in run("doctor").stdout


def test_doctor_tries_the_engine(tmp_path, monkeypatch):
    need_tesseract()
    assert "ok    Screenshots: tesseract " in run("doctor").stdout
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
    assert "MEND  Screenshots: Tesseract failed, and may lack its English data" in run("doctor").stdout


def test_a_stuck_engine_is_stopped(tmp_path, monkeypatch):
    (tmp_path / "tesseract").write_text(f"#!/bin/sh\nexec {shutil.which('sleep')} 60\n")
    (tmp_path / "tesseract").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(tesseract, "TIMEOUT", 0.1)
    result = run("ask", stdin=blank())
    assert (result.exit_code, "did not finish" in result.stderr) == (2, True)


def test_a_wrapped_compile_error_is_read_with_its_backticks_and_underscores():
    headline = "error[E0599]: no method named `leaky_relu` found for struct `burn::Tensor<B, D, K>` in the current scope"
    picture = picture_of(f"{headline}\n  --> src/model.rs:21:39")
    [read] = json.loads(run("ask", "--json", stdin=picture).stdout)["findings"]
    assert (read["id"], " ".join(read["message"].splitlines()[0].split())) == (
        "activation-is-not-a-method",
        headline,
    )


@pytest.mark.parametrize(
    ("misread", "mended"),
    [
        ("error{EQ599]: no method named “view found", "error[E0599]: no method named `view` found"),
        ("called ‘Result: :unwrap()* on an “Err’ value", "called `Result::unwrap()` on an `Err` value"),
        ("expected ~£32°, got [©, 1©]", "expected `f32`, got [0, 10]"),
        ("   I     AAKAAN nQ ‘Foo’ in ‘train*", "   |     ^^^ no `Foo` in `train`"),
        ("let x = *a * *b; // it's 'fine'", "let x = *a * *b; // it's 'fine'"),
    ],
)
def test_common_misreadings_are_mended(misread, mended):
    assert misreadings.mend(misread) == mended


def test_an_answer_that_rests_on_a_line_s_number_is_a_guess_from_a_picture(home, unpack):
    unpack(
        "burn-ir", "0.21.0", {"src/lib.rs": "fn head(rows: &[u8]) -> u8 {\n    *rows.first().unwrap()\n}\n"}
    )
    knowledge = Knowledge(home, offline=True)
    assert knowledge.fetch(["burn-ir@0.21.0"])
    text = panic(UNWRAP_NONE, f"{REGISTRY}/burn-ir-0.21.0/src/lib.rs:2")
    typed, pictured = Turn(text), Turn(attachments=(text,), has_picture=True)
    both = Turn(text, (text,), has_picture=True)
    answers = [knowledge.answer(Request(turns=(turn,))) for turn in (typed, pictured, both)]
    assert [answer.explanations[0].tier for answer in answers] == ["location", "similar", "location"]
