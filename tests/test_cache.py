"""A cache that is damaged, replaced or read-only still answers."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import msgspec
import pytest

from index import Knowledge
from tests.support import MATMUL, REGISTRY, first, panic, run

LEDGER = panic("the ledger was never opened for stream 7", f"{REGISTRY}/burn-ir-0.21.0/src/lib.rs:1")
CODE = 'fn open() { panic!("the ledger was never opened for stream {id}"); }\n'


@pytest.fixture
def catalog(home, unpack):
    others = "".join(f'fn f{n}() {{ panic!("lane {n} lost its dispatcher"); }}\n' for n in range(300))
    unpack("burn-ir", "0.21.0", {"src/lib.rs": CODE + others})
    run("index")
    execute(home / "cache/catalog-1.sqlite", "PRAGMA wal_checkpoint(TRUNCATE)")
    return home / "cache/catalog-1.sqlite"


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)


def zero(path, start, end):
    """Between two shares of the file's size."""
    size = path.stat().st_size
    with path.open("r+b") as file:
        file.seek(int(size * start))
        file.write(bytes(int(size * (end - start))))


def source_of(knowledge, text):
    return knowledge.diagnose(text, asked=False).findings[0].source


DAMAGE = {
    "start": lambda path: zero(path, 0, 0.2),
    "tables": lambda path: zero(path, 0.07, 0.5),
    "end": lambda path: zero(path, 0.7, 1),
    "truncated": lambda path: os.truncate(path, path.stat().st_size // 2),
    "code": lambda path: execute(path, "UPDATE files SET code = zeroblob(length(code))"),
    "sites": lambda path: execute(path, "UPDATE sites SET site = zeroblob(length(site))"),
    "templates": lambda path: execute(path, "UPDATE templates SET anchor = NULL"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_guides_outlive_a_damaged_catalog_which_doctor_finds_and_index_mends(home, catalog, damage):
    server = Knowledge(home, offline=True)
    assert source_of(server, panic(MATMUL)) == "guide"
    damage(catalog)
    both = panic(MATMUL) + LEDGER
    assert (source_of(server, both), run("ask", both).exit_code) == ("guide", 0)
    assert f"MEND  Catalog: {catalog} is damaged" in run("doctor").stdout
    assert "was damaged" in run("index").stderr
    assert (source_of(server, LEDGER), first(LEDGER)["source_line"] is not None) == ("catalog", True)


@pytest.mark.parametrize("name", ["index.msgpack", "vectors.faiss"])
def test_doctor_finds_zeros_that_still_decode(home, name):
    server = Knowledge(home, offline=True)
    server.warm()
    path = home / "cache" / name
    content = path.read_bytes()
    at = content.index(b"inner dimension") if name == "index.msgpack" else len(content) // 2
    path.write_bytes(content[:at] + bytes(8) + content[at + 8 :])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Knowledge, "warm", lambda _: None)  # spares embedding every guide again
        assert f"MEND  Cache: {path} is damaged" in run("doctor").stdout
    assert server.diagnose("how do I freeze the backbone?").findings[0].id == "freeze-layers"


def test_zeroed_records_are_read_again(home):
    run("ask", panic(MATMUL))
    path = home / "cache/index.msgpack"
    content = path.read_bytes()
    path.write_bytes(content.replace(b"inner dimensions differ", bytes(23)))
    assert first(panic(MATMUL))["title"] == "Matmul: inner dimensions differ (3 and 4)"
    assert path.read_bytes() == content


def test_zeroed_vectors_in_a_file_with_no_checksum_are_embedded_again(home):
    path = home / "cache/vectors.faiss"
    saved = msgspec.msgpack.decode(path.read_bytes())
    saved.pop("checksum", None)
    saved["index"] = saved["index"][: -384 * 4] + bytes(384 * 4)
    path.write_bytes(msgspec.msgpack.encode(saved))
    assert "New passages: 1." in run("index").stdout


def test_a_server_follows_a_cache_that_is_deleted_and_made_again(home, cache, unpack):
    server = Knowledge(home, offline=True)
    assert source_of(server, LEDGER) is None
    shutil.rmtree(home / "cache")
    assert source_of(server, panic(MATMUL)) == "guide"
    shutil.rmtree(home / "cache")
    shutil.copytree(cache, home / "cache")
    unpack("burn-ir", "0.21.0", {"src/lib.rs": CODE})
    run("index")
    assert source_of(server, LEDGER) == "catalog"


@pytest.mark.parametrize("pattern", ["*", "*[!lm]"], ids=["with SQLite's log files", "without"])
def test_a_read_only_cache_answers(home, catalog, unpack, tmp_path, monkeypatch, pattern):
    unpack("burn-ir", "0.20.7", {"src/lib.rs": CODE})
    (copy := tmp_path / "read-only #1").mkdir()
    with closing(sqlite3.connect(catalog)) as reader:
        reader.execute("SELECT 1 FROM crates")
        for file in catalog.parent.glob(pattern):
            shutil.copy(file, copy)
            (copy / file.name).chmod(0o444)
    copy.chmod(0o555)
    monkeypatch.setenv("BURNERR_CACHE", str(copy))
    command = [
        sys.executable,
        "-c",
        "from bot.cli import main; main()",
        "ask",
        LEDGER.replace("21.0", "20.7"),
    ]
    if os.getuid() == 0:  # permissions bind root only without this capability
        command = ["setpriv", "--bounding-set=-dac_override", *command]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr, "Exact match" in done.stdout) == (0, "", True)
