"""A `sources.json` that the first release wrote still opens, and loses no entry. Never change SOURCES."""

import json

import pytest

from tests.support import MATMUL, REGISTRY, first, manifest, panic, run, write

COMMIT = "7be0c55a91d24f3386ab10c9e4d7f2a05c6e38b1"
SOURCES = """\
{
  "records": [
    "/home/dev/ours.json"
  ],
  "crates": [
    "ledger@1.2.3"
  ],
  "folders": [
    "/home/dev/trainer"
  ],
  "lockfile": "/home/dev/trainer/Cargo.lock",
  "locked": [
    [
      "burn",
      "0.20.1",
      "",
      ""
    ],
    [
      "burn-core",
      "0.20.1",
      "",
      "/home/dev/fork/burn-core"
    ],
    [
      "burn-ir",
      "0.20.1",
      "7be0c55a91d24f3386ab10c9e4d7f2a05c6e38b1",
      ""
    ]
  ]
}
"""
LOCKFILE = """\
version = 4

[[package]]
name = "burn"
version = "0.20.1"
source = "registry+https://registry.example-0123abcd/index"

[[package]]
name = "burn-core"
version = "0.20.1"

[[package]]
name = "burn-ir"
version = "0.20.1"
source = "git+{repository}#{commit}"
"""
PATCH = '[patch.crates-io]\nburn-core = { path = "../fork/burn-core" }\n'
# Each function's name tells which source it came from.
MESSAGES = {
    "in_crate": "the ledger was never opened for this stream",
    "in_folder": "the trainer's warmup schedule outlasts its epochs",
    "in_fork": "the forked module refuses a frozen parameter",
    "in_checkout": "the operation graph lost its dispatcher lane",
}


def code(function):
    return f'fn {function}() {{ panic!("{MESSAGES[function]}"); }}\n'


def record(message, solution):
    return json.dumps({"errorMessage": message, "solutions": [solution]})


@pytest.fixture
def sources(home, tmp_path, unpack):
    """The file, and all that it names."""
    unpack("ledger", "1.2.3", {"src/lib.rs": code("in_crate")})
    checkout = f"cargo/git/checkouts/burn-0123abcd/{COMMIT[:7]}"
    files = {
        "ours.json": record("shard {} has no owner in the placement table", "Run the rebalancer."),
        "trainer/Cargo.toml": manifest("trainer", "0.1.0") + PATCH,
        "trainer/Cargo.lock": LOCKFILE.format(repository=(tmp_path / "burn").as_uri(), commit=COMMIT),
        "trainer/src/main.rs": code("in_folder"),
        "fork/burn-core/Cargo.toml": manifest("burn-core", "0.20.1"),
        "fork/burn-core/src/lib.rs": code("in_fork"),
        f"{checkout}/.cargo-ok": "",
        f"{checkout}/crates/burn-ir/Cargo.toml": manifest("burn-ir", "0.20.1"),
        f"{checkout}/crates/burn-ir/src/lib.rs": code("in_checkout"),
    }
    write(tmp_path, files)
    write(home, {"sources.json": SOURCES.replace("/home/dev", str(tmp_path))})
    return home / "sources.json"


def test_its_records_answer(sources):
    assert first("shard 12 has no owner in the placement table")["solutions"] == ["Run the rebalancer."]


def test_its_locked_release_is_assumed_without_the_lock_file(sources, tmp_path):
    (tmp_path / "trainer/Cargo.lock").unlink()
    assert any("0.20.1" in note for note in first(panic(MATMUL, "src/main.rs:12"))["notes"])


def test_its_crates_folders_and_lock_file_are_catalogued(sources):
    places = {
        "in_crate": f"{REGISTRY}/ledger-1.2.3/src/lib.rs:1",
        "in_folder": "src/main.rs:1",
        "in_fork": "/home/dev/fork/burn-core/src/lib.rs:1",
        "in_checkout": f"/home/dev/.cargo/git/checkouts/burn-0123abcd/{COMMIT[:7]}/crates/burn-ir/src/lib.rs:1",
    }
    assert run("index").exit_code == 0
    for function, place in places.items():
        assert first(panic(MESSAGES[function], place))["function"] == function


def test_adding_records_keeps_every_entry(sources, tmp_path):
    expected = json.loads(sources.read_text())
    expected["records"].append(str(tmp_path / "more.json"))
    write(tmp_path, {"more.json": record("the lease on ledger {} ran out", "Renew it.")})
    assert run("index", "--records", tmp_path / "more.json").exit_code == 0
    saved = json.loads(sources.read_text())
    assert {name: saved[name] for name in expected} == expected
