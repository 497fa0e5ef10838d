"""The index builds itself, embeds only what changed, and is never left half written."""

import json
import os
import re
import resource
import select
import signal
import subprocess
import sys

import msgspec
import pytest

from index import Knowledge
from index.model.record import Record
from index.model.request import Team
from index.records.record_index import RecordIndex, pack
from tests.support import MATMUL, first, panic, run, write

QUESTION = "why does matmul complain that the inner dimensions are different?"
COMMAND = [sys.executable, "-c", "from bot.cli import main; main()"]


def save_records(path, count):
    path.write_text(
        json.dumps([{"errorMessage": f"placement table {n} lost its shard owner"} for n in range(count)])
    )


def test_only_new_text_is_embedded(home, tmp_path):
    save_records(tmp_path / "r.json", 3)
    assert "New passages: 3." in run("index", "--records", tmp_path / "r.json").stdout
    assert "New passages: 0." in run("index").stdout
    save_records(tmp_path / "r.json", 5)
    assert "New passages: 2." in run("index").stdout


@pytest.mark.parametrize("name", ["index.msgpack", "catalog-1.sqlite"])
def test_a_damaged_cache_builds_itself(home, name):
    (home / "cache" / name).write_bytes(b"not what it should be" * 100)
    assert first(panic(MATMUL))["tier"] == "exact"


@pytest.mark.parametrize("change", [{"model": "another"}, {"format": 0}, {"index": b"damaged"}])
def test_vectors_of_another_model_or_format_are_made_again(knowledge, tmp_path, change):
    def embedded():
        search_index = RecordIndex(pack([guide]), knowledge.embedder, tmp_path).search_index
        return search_index.update_saved_vectors(knowledge.embedder)

    guide, saved = next(iter(knowledge.store.indexes().records)), tmp_path / "vectors.faiss"
    count = embedded()
    assert (count > 0, embedded()) == (True, 0)
    saved.write_bytes(msgspec.msgpack.encode(msgspec.msgpack.decode(saved.read_bytes()) | change))
    assert embedded() == count


def test_a_full_disk_leaves_the_old_index(home, tmp_path):
    save_records(tmp_path / "r.json", 1)
    run("index", "--records", tmp_path / "r.json")
    before = {path: path.read_bytes() for path in (home / "cache").iterdir() if "catalog" not in path.name}
    save_records(tmp_path / "r.json", 2)
    failed = subprocess.run(
        [*COMMAND, "index"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert (failed.returncode, "Traceback" in failed.stderr) == (2, False)
    assert {
        path: path.read_bytes() for path in (home / "cache").iterdir() if "catalog" not in path.name
    } == before


def test_a_kill_while_embedding_leaves_the_old_vectors(home, tmp_path):
    before = (home / "cache/vectors.faiss").read_bytes()
    save_records(tmp_path / "r.json", 20_000)
    with subprocess.Popen(
        [*COMMAND, "index", "--records", tmp_path / "r.json"], stderr=subprocess.PIPE
    ) as process:
        seen = b""
        while b"Embedding passages" not in seen and (chunk := process.stderr.read1()):
            seen += chunk
        process.kill()
        process.communicate(timeout=60)  # the model's process shares this pipe, so it has ended too
    assert re.fullmatch(rb"(Embedding passages: [\d,]+ of 20,000\n)+", seen)
    assert (home / "cache/vectors.faiss").read_bytes() == before
    assert first(panic(MATMUL))["tier"] == "exact"


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_no_child_outlives_a_killed_index(home, unpack, tmp_path, monkeypatch, number):
    """A pool has parsed one crate, and a slow cargo with a child of its own is fetching the next."""
    unpack("ledger", "1.0.0", {"src/lib.rs": "fn f() {}"})
    os.mkfifo(tmp_path / "alive")
    write(tmp_path, {"bin/cargo": f"#!/bin/sh\nexec > '{tmp_path}/alive'\nsleep 100 &\necho started\nwait\n"})
    (tmp_path / "bin/cargo").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.delenv("BURNERR_OFFLINE")
    command = [*COMMAND, "index", "--crate", "ledger@1.0.0"]
    with (
        subprocess.Popen(command, stderr=subprocess.PIPE) as process,
        (tmp_path / "alive").open("rb") as alive,
    ):
        assert alive.readline() == b"started\n"
        process.send_signal(number)
        # A pipe ends only when every process that holds it has.
        process.communicate(timeout=30)
        assert select.select([alive], [], [], 30)[0] == [alive]
        assert alive.read() == b""


def test_one_more_lesson_is_all_that_is_embedded(knowledge):
    def embedded(count):
        lessons = [Record(id=str(n), source="team", title=f"kiln {n} is too cold") for n in range(count)]
        totals = [0]
        index = knowledge.store.indexes(Team(lessons=tuple(lessons))).lessons
        index.search(
            "kiln", knowledge.embedder.embed(["kiln"]), progress=lambda *step: totals.append(step[2])
        )
        return totals[-1]

    assert embedded(50) == 50
    assert [embedded(51), embedded(49)] == [1, 0]


def test_a_running_server_follows_the_index(home, tmp_path):
    server, text = Knowledge(home, offline=True), "placement table 0 lost its shard owner"
    assert server.diagnose(text, asked=False).findings == []
    save_records(tmp_path / "r.json", 1)
    run("index", "--records", tmp_path / "r.json")
    assert server.diagnose(text, asked=False).findings[0].source == "record"


def test_sources_outlive_the_cache_and_a_missing_file_is_named(home, tmp_path):
    save_records(tmp_path / "r.json", 1)
    run("index", "--records", "r.json")
    (home / "cache/index.msgpack").unlink()
    assert first("placement table 0 lost its shard owner")["source"] == "record"
    (tmp_path / "r.json").unlink()
    assert "r.json: No such file" in run("index").stderr


def test_damaged_sources_are_reported_and_kept(home):
    (home / "sources.json").write_text('{"records": [')
    result = run("index")
    assert (result.exit_code, "sources.json cannot be read" in result.stderr) == (2, True)
    assert (home / "sources.json").read_text() == '{"records": ['


def test_without_the_model_words_still_answer(home, monkeypatch):
    monkeypatch.setenv("BURNERR_MODEL", "nobody/no-such-model")
    assert first(panic(MATMUL))["tier"] == "exact"
    assert "did not load" in " ".join(first(QUESTION)["notes"])
    assert "MEND  Model" in run("doctor").stdout
    assert run("index").exit_code == 2
