"""Sources can be dropped, and one that is broken is named and costs no other answer."""

import json

import pytest

from index import Knowledge
from tests.support import MATMUL, REGISTRY, ask, first, manifest, panic, run, write

SHARD = "shard 12 has no owner in the placement table"
RECORD = json.dumps({"errorMessage": SHARD.replace("12", "{}"), "solutions": ["Rebalance."]})
LEDGER = "the ledger was never opened for this stream"
CODE = f'fn open() {{ panic!("{LEDGER}"); }}\n'
COMMIT = "7be0c55a91d24f3386ab10c9e4d7f2a05c6e38b1"
DAMAGE = {
    "a trailing comma": b'{"records": [],}',
    "nothing": b"",
    "zeros": bytes(200),
    "a wrong type": b'{"records": "ours.json"}',
    "UTF-16": "{}".encode("utf-16"),
    "deep nesting": b'{"other": ' + b"[" * 100_000,
    "a folder": None,
}


@pytest.fixture
def remembered(home, tmp_path):
    write(tmp_path, {"ours.json": RECORD})
    return (
        write(home, {"sources.json": json.dumps({"records": [str(tmp_path / "ours.json")]})}) / "sources.json"
    )


def source_of(knowledge, text):
    return next((each.source for each in knowledge.diagnose(text, asked=False).findings), None)


@pytest.mark.parametrize("content", DAMAGE.values(), ids=DAMAGE)
def test_the_last_good_sources_answer_until_the_file_is_mended(home, remembered, caplog, content):
    server = Knowledge(home, offline=True)
    assert source_of(server, SHARD) == "record"
    remembered.unlink()
    if content is None:
        remembered.mkdir()
    else:
        remembered.write_bytes(content)
    assert [source_of(server, SHARD), source_of(server, panic(MATMUL))] == ["record", "guide"]
    assert caplog.text.count("sources.json cannot be read") == 1

    newcomer = run("ask", SHARD)
    assert (newcomer.exit_code, "Rebalance." in newcomer.stdout) == (0, True)
    assert newcomer.stderr.count("sources.json cannot be read") == 1

    remembered.rename(home / "broken")
    remembered.write_text("{}")
    assert source_of(server, SHARD) is None


def test_index_and_doctor_name_broken_sources_and_leave_them(home):
    write(home, {"sources.json": '{"crates": [],}'})
    assert run("ask", panic(MATMUL)).exit_code == 0
    for arguments in (["index", "--crate", "a@1.0.0"], ["index", "--drop", "a@1.0.0"], ["doctor"]):
        result = run(*arguments)
        assert (result.exit_code > 0, "trailing comma" in result.output) == (True, True)
    assert (home / "sources.json").read_text() == '{"crates": [],}'


@pytest.mark.parametrize(
    ("content", "cause"), [(RECORD[:-1] + ",}", "not valid JSON"), (None, "No such file")]
)
def test_a_broken_records_file_is_named(home, remembered, tmp_path, caplog, content, cause):
    (tmp_path / "ours.json").unlink()
    if content:
        write(tmp_path, {"ours.json": content})
    result = run("ask", "--json", panic(MATMUL))
    assert (result.exit_code, json.loads(result.stdout)["speak"], "ours.json" in result.stdout) == (
        0,
        True,
        False,
    )
    server = Knowledge(home, offline=True)
    assert [source_of(server, panic(MATMUL)) for _ in range(2)] == ["guide", "guide"]
    for output in (result.stderr, caplog.text, run("doctor").stdout):
        assert (output.count("ours.json"), cause in output) == (1, True)


@pytest.fixture
def rust(tmp_path, unpack):
    """The same panic as a published crate, a folder and a commit in a lock file."""
    unpack("ledger", "1.2.3", {"src/lib.rs": CODE})
    checkout = f"cargo/git/checkouts/burn-0123abcd/{COMMIT[:7]}"
    source = f"git+{(tmp_path / 'burn').as_uri()}#{COMMIT}"
    files = {
        "app/Cargo.toml": manifest("app"),
        "app/src/lib.rs": CODE,
        "Cargo.lock": f'[[package]]\nname = "burn-ir"\nversion = "0.21.0"\nsource = "{source}"',
        f"{checkout}/.cargo-ok": "",
        f"{checkout}/Cargo.toml": manifest("burn-ir"),
        f"{checkout}/src/lib.rs": CODE,
    }
    write(tmp_path, files)


@pytest.mark.usefixtures("rust")
@pytest.mark.parametrize("by_hand", [False, True])
@pytest.mark.parametrize(
    ("option", "name", "key", "folder"),
    [
        ("--crate", "ledger@1.2.3", "crates", f"{REGISTRY}/ledger-1.2.3/"),
        ("--source", "app", "folders", ""),
        (
            "--lockfile",
            "Cargo.lock",
            "lockfile",
            f"/home/dev/.cargo/git/checkouts/burn-0123abcd/{COMMIT[:7]}/",
        ),
    ],
)
def test_dropped_code_is_forgotten_and_fetched_releases_stay(
    home, unpack, option, name, key, folder, by_hand
):
    unpack("burn-nn", "0.20.7", {"src/lib.rs": "fn f() {\n    cells.unwrap();\n}"})
    assert first(panic("", f"{REGISTRY}/burn-nn-0.20.7/src/lib.rs:2"))["source_line"] == "cells.unwrap();"
    server, text = Knowledge(home, offline=True), panic(LEDGER, f"{folder}src/lib.rs:1")
    assert "holds 2 crate" in run("index", option, name).stdout
    assert source_of(server, text) == "catalog"
    if by_hand:
        saved = json.loads((home / "sources.json").read_text())
        del saved[key]
        write(home, {"sources.json": json.dumps(saved)})
    else:
        run("index", "--drop", name)
    assert (source_of(server, text), server.diagnose(text, asked=False).speak) == (None, False)
    assert "holds 1 crate" in run("index").stdout


def test_records_are_dropped_by_a_relative_path_that_is_gone(remembered, tmp_path):
    assert ask(SHARD)["speak"] is True
    (tmp_path / "ours.json").unlink()
    assert run("index", "--drop", "ours.json").exit_code == 0
    assert (json.loads(remembered.read_text())["records"], run("ask", panic(MATMUL)).stderr) == ([], "")


def test_an_unknown_source_is_refused_with_those_remembered(remembered, tmp_path):
    before = remembered.read_text()
    result = run("index", "--drop", "ours.json", "--drop", "theirs.json")
    assert (result.exit_code, remembered.read_text()) == (2, before)
    assert "theirs.json is not a remembered source" in result.stderr
    assert str(tmp_path / "ours.json") in result.stderr
