"""Votes, counts and posted buttons are keyed by a failure's identity, and lessons are tied to its scope.

These values are the first release's. Never change one: that would orphan what teams have stored.
"""

import pytest

from tests.support import MATMUL, NOTE, REGISTRY, UNWRAP_ERR, UNWRAP_NONE, first, panic

IN_LIBRARY = f"{REGISTRY}/burn-fusion-0.21.0/src/stream/execution/ordering.rs:49"
NOT_FOUND = 'Os { code: 2, kind: NotFound, message: "No such file or directory" }'
COMPILE_ERROR = """\
error[E0599]: no method named `relu` found for struct `Tensor<B, 2>` in the current scope
  --> src/model.rs:31:11
   |
31 |         x.relu()
   |           ^^^^ method not found in `Tensor<B, 2>`
"""
CRASH = """\
error: test failed, to rerun pass `--lib`

Caused by:
  process didn't exit successfully: `target/debug/deps/trainer-0e699e3c0a691d70` (signal: 11, SIGSEGV: invalid memory reference)
"""


def called_from(frame):
    backtrace = f"stack backtrace:\n   0: rust_begin_unwind\n   1: core::option::unwrap_failed\n   2: {frame}"
    return panic(UNWRAP_NONE, IN_LIBRARY).replace(NOTE, backtrace)


FAILURES = {
    "tensor check": (panic(MATMUL), "2d8c31a43e95fdd9", None),
    "unwrap in the user's file": (
        panic(UNWRAP_NONE, "crates/trainer/src/loader.rs:10"),
        "348a91e5fe41e1bd",
        "src/loader.rs",
    ),
    "unwrap in a library": (
        panic(UNWRAP_NONE, IN_LIBRARY),
        "ed931bbbdf5eae18",
        "burn-fusion/src/stream/execution/ordering.rs:49",
    ),
    "unwrap under a frame with a path": (
        called_from("trainer::model::forward\n             at ./src/model.rs:42:17"),
        "e19c26f281403460",
        "src/model.rs",
    ),
    "unwrap under a frame with no path": (
        called_from("trainer::model::forward"),
        "89cb4f9e68757775",
        "trainer::model::forward",
    ),
    "index out of bounds": (
        panic("index out of bounds: the len is 3 but the index is 7", "src/batcher.rs:55"),
        "6b03ceb163b6f038",
        "src/batcher.rs",
    ),
    "assertion in a test": (
        panic(
            "assertion `left == right` failed\n  left: 3\n right: 4",
            "src/model.rs:90",
            "model::tests::keeps_rank",
        ),
        "17b9f7901b82e403",
        "model::tests::keeps_rank",
    ),
    "tensor assertion in a test": (
        panic("Tensors are not approx eq:\n  => Position 3: 0.5 != 0.7", thread="tests::loss_is_stable"),
        "8ab2c4be0a638ba2",
        "tests::loss_is_stable",
    ),
    "numbers and a path": (
        panic("ledger refused shard 17 of /srv/corpus/part-17.bin, as its quorum lapsed", "src/main.rs:12"),
        "4da09a728c494266",
        None,
    ),
    "an address, an id and a shape": (
        panic(
            "buffer 0x7f3a9c00 of job 7be0c55a-91d2-4f33-86ab-10c9e4d7f2a0 cannot hold [32, 768] at rate 1.5e-3",
            "src/main.rs:12",
        ),
        "41bf9245a7e08891",
        None,
    ),
    "several lines": (
        panic(
            "the exporter gave up\nits scratch volume has no quota left for spectrograms\nretry after the nightly cleanup has run",
            "src/main.rs:12",
        ),
        "1dd30150e63c83d0",
        None,
    ),
    "a long line": (
        panic("the quorum of the ledger lapsed again and " * 12, "src/main.rs:12"),
        "b52fd6f46e1800fb",
        None,
    ),
    "unwrapped error": (
        panic(f'{UNWRAP_ERR}DeserializeError("missing field `linear1` in the record")', "src/main.rs:20"),
        "7857bf705066ff87",
        None,
    ),
    "I/O error with the user's words": (
        panic(f"the tokenizer's vocabulary should be readable: {NOT_FOUND}", "src/vocab.rs:8"),
        "41fb193c640a9bfd",
        None,
    ),
    "compile error": (COMPILE_ERROR, "a12b8220ddbc59b9", None),
    "crash": (CRASH, "76b61b1fd6064ee5", None),
    "Error line": ("Error: the checkpoint of epoch 12 has no optimizer state\n", "c93e407961e95222", None),
    "bare message": (MATMUL.partition("1. ")[2], "2d8c31a43e95fdd9", None),
}

pytestmark = pytest.mark.usefixtures("home")


@pytest.mark.parametrize(("text", "identity", "scope"), FAILURES.values(), ids=FAILURES)
def test_a_failure_keeps_its_identity_and_scope(text, identity, scope):
    finding = first(text)
    assert (finding["identity"], finding["scope"]) == (identity, scope)


def test_a_bare_io_error_keeps_its_identity():
    """Its scope is left open. The first release gave it none, though any program can print this."""
    assert first(panic(UNWRAP_ERR + NOT_FOUND, "src/vocab.rs:8"))["identity"] == "2ce659f71f04a1c7"
