"""Finding the root failure in the output of Cargo and nextest, in a short log and in a long one."""

from itertools import repeat

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from index import InputError
from index.model.request import Turn
from index.reading.log import MAX_EXCERPT, excerpt
from index.reading.turns import read
from tests.ci import outputs
from tests.ci.outputs import binary, panic, result, signalled

# Where a test may print any amount. The long form of each log has 100 kB there.
NOISE = "…\n"
CHATTER = "INFO trainer: epoch 3, iteration 120, loss 0.12345\n" * 2000
NEXTEST = (
    "────────────\n Nextest run ID 5f11ed2f with nextest profile: ci\n    Starting 3 tests across 1 binary\n"
)


def nextest_try(status, test, stderr, heading="  {} ───", indent="    "):
    output = "".join(indent + line for line in stderr.splitlines(keepends=True))
    return f"{status:>12} [   0.018s] (─────) trainer {test}\n{heading.format('stdout')}\n{NOISE}{heading.format('stderr')}\n{output}\n"


def flaky_then_real(**style):
    return (
        NEXTEST
        + nextest_try("TRY 1 FAIL", "flaky", panic("flaky", "first try"), **style)
        + nextest_try("TRY 1 FAIL", "fails", panic("fails", "the fault"), **style)
        + f"{NOISE}  TRY 2 PASS [   0.022s] (1/2) trainer flaky\n{NOISE}"
        + "     Summary [   4.170s] 2 tests run: 1 passed (1 flaky), 1 failed, 0 skipped\n"
        + "   FLAKY 2/2 [   0.022s] (1/2) trainer flaky\n  TRY 1 FAIL [   0.018s] (2/2) trainer fails\nerror: test run failed\n"
    )


FAILS = f"{binary('model', 1)}test fails ... FAILED\n\nfailures:\n\n---- fails stdout ----\n{NOISE}{panic('fails', 'the fault')}\nfailures:\n    fails\n{result(0, 1)}"
LOGS = {
    "captured output": (FAILS, [("fails", "the fault")]),
    "tests that should panic, or catch one": (
        f"{binary('model', 3)}{NOISE}{panic('rejects', 'expected')}test rejects - should panic ... ok\n{NOISE}"
        f"{panic('io::catches', 'caught')}\n{NOISE}test io::catches ... ok\n{NOISE}{panic('fails', 'the fault')}test fails ... FAILED\n"
        f"\nfailures:\n\nfailures:\n    fails\n{result(2, 1)}",
        [("fails", "the fault")],
    ),
    "a binary that passed": (f"{binary('data', 1)}{NOISE}{panic('<unnamed>', 'harmless')}\n{NOISE}{result(1)}{FAILS}", [("fails", "the fault")]),
    "a worker's panic before its join": (
        f"{binary('model', 1)}{NOISE}---- joins stdout ----\n{panic('<unnamed>', 'the fault')}\n"
        f"{panic('joins', 'called `Result::unwrap()` on an `Err` value: Any { .. }')}\nfailures:\n    joins\n{result(0, 1)}",
        [("joins", "the fault"), ("joins", "called `Result::unwrap()` on an `Err` value: Any { .. }")],
    ),
    "a returned error, on one thread": (
        f'{binary("model", 1)}{NOISE}test loads ... Error: "no checkpoint"\nFAILED\n\nfailures:\n    loads\n{result(0, 1)}',
        [("loads", '"no checkpoint"')],
    ),
    "a test that did not panic": (
        f"{binary('model', 1)}{NOISE}---- never stdout ----\nnote: test did not panic as expected\n\nfailures:\n    never\n{result(0, 1)}",
        [("never", "test did not panic as expected")],
    ),
    "a doctest": (
        f"   Doc-tests trainer\n\nrunning 1 test\n{NOISE}---- src/lib.rs - two (line 1) stdout ----\nstderr:\n\n{panic('main', 'drift')}\n"
        f"failures:\n    src/lib.rs - two (line 1)\n{result(0, 1)}",
        [("src/lib.rs - two (line 1)", "drift")],
    ),
    "a stack overflow, then a binary that passes": (
        f"\nrunning 2 tests\n{NOISE}thread 'deep' (17) has overflowed its stack\n{signalled('crash', '6, SIGABRT')}\nrunning 1 test\n{result(1)}",
        [("deep", "thread 'deep' (17) has overflowed its stack"), ("deep", "process didn't exit successfully")],
    ),
    "a signal, on one thread": (
        f"{binary('gpu', 2)}{NOISE}test fine ... ok\ntest wild ... {signalled('gpu', '11, SIGSEGV')}",
        [("wild", "process didn't exit successfully")],
    ),
    "a rerun that passed": (f"{FAILS}{NOISE}{binary('model', 1)}test fails ... ok\n{result(1)}", []),
    "a rerun of other tests": (f"{FAILS}{NOISE}{binary('model', 1)}test other ... ok\n{result(1, filtered=1)}", [("fails", "the fault")]),
    "nextest's retries": (flaky_then_real(), [("fails", "the fault")]),
    "nextest without indents": (flaky_then_real(heading="── {} ──", indent=""), [("fails", "the fault")]),
    "nextest's crashes and timeouts": (
        f"{NEXTEST}{NOISE}     SIGSEGV [   0.009s] (1/2) trainer::gpu wild\n  stdout ───\n\n    (test aborted with signal 11: SIGSEGV)\n\n"
        f"{NOISE}     TIMEOUT [  60.004s] (2/2) trainer slow\n  stdout ───\n\n    (test timed out)\n\n{NOISE}error: test run failed\n",
        [("wild", "test aborted with signal 11: SIGSEGV"), ("slow", "test timed out")],
    ),
    "a build script": (
        f"{NOISE}error: failed to run custom build command for `trainer v0.1.0`\n\nCaused by:\n  --- stdout\n{NOISE}  --- stderr\n\n"
        "  thread 'main' (9) panicked at build.rs:1:9:\n  model.onnx has no graph\n  note: run with `RUST_BACKTRACE=1`\n",
        [(None, "model.onnx has no graph"), (None, "error: failed to run custom build command")],
    ),
    "the compiler": (
        f"{NOISE}\x1b[1m\x1b[91merror[E0308]\x1b[0m\x1b[1m: mismatched types\x1b[0m\n --> src/lib.rs:5:48\n\nerror: could not compile `trainer` (lib)\n{NOISE}",
        [(None, "error[E0308]: mismatched types")],
    ),
    "a GitHub step that survived": (
        f"##[group]Run ./smoke || true\n{NOISE}{panic('main', 'survived')}\n{NOISE}##[group]Run cargo test\n{FAILS}##[error]Process completed with exit code 101.\n",
        [("fails", "the fault")],
    ),
    "a GitLab command that survived": (
        f"\x1b[32;1m$ ./smoke || true\x1b[0;m\n{NOISE}{panic('main', 'survived')}\n{NOISE}\x1b[32;1m$ npm test\x1b[0;m\n{NOISE}ERROR: Job failed: exit code 1\n",
        [],
    ),
    "a line that GitLab split": (
        "2026-01-02T03:04:05.123456Z 01E thread 'main' panicked at src/main.rs:3:5:\n"
        f"2026-01-02T03:04:05.123456Z 01E the fa\n2026-01-02T03:04:05.123457Z 01E+ult\n\n{NOISE}",
        [(None, "the fault")],
    ),
}  # fmt: skip


def found(log):
    return [(failure.test, failure.message) for failure in read(Turn(excerpt([log.encode()]))).failures]


@pytest.mark.parametrize("noise", ["", CHATTER], ids=["short", "long"])
@pytest.mark.parametrize(("log", "expected"), LOGS.values(), ids=LOGS)
def test_only_what_failed_the_job_is_found(log, expected, noise):
    failures = found(log.replace(NOISE, noise))
    assert [test for test, _ in failures] == [test for test, _ in expected]
    for (_, message), (_, start) in zip(failures, expected, strict=True):
        assert message.startswith(start)


def test_a_panic_that_no_test_is_known_to_own_comes_last():
    log = f"{binary('model', 2)}{panic('worker', 'unowned')}\n{CHATTER}{panic('fails', 'the fault')}"
    log += f"\nfailures:\n    fails\n{result(1, 1)}"
    assert found(log) == [("fails", "the fault"), (None, "unowned")]


def test_a_message_stops_at_nextests_next_line():
    log = NEXTEST + nextest_try("TRY 1 FAIL", "loads", 'Error: "no checkpoint"\n') * 2
    assert found(log.replace(NOISE, "")) == [("loads", '"no checkpoint"')]


def test_a_flood_of_harmless_panics_does_not_crowd_out_the_failure():
    names = [f"rejects_{n:x}".translate(str.maketrans("0123456789", "ghijklmnop")) for n in range(3000)]
    tests = "".join(
        f"{panic(name, name)}test {name} - should panic ... ok\n{CHATTER[:510]}" for name in names
    )
    passing = binary("guards", 3000) + tests + result(3000)
    assert found(passing + FAILS.replace(NOISE, "") + passing) == [("fails", "the fault")]


def test_the_excerpt_is_bounded():
    log = "".join(f"error: {'x' * (n % 150)}\n{CHATTER[:5100]}" for n in range(2000))
    assert 0 < len(excerpt([log.encode()])) <= MAX_EXCERPT


def test_an_endless_log_is_refused():
    with pytest.raises(InputError, match="over 2 GB"):
        excerpt(repeat(bytes(1 << 20)))


@settings(derandomize=True, max_examples=40, deadline=None)
@given(before=st.integers(0, 600_000), size=st.integers(500, 300_000))
def test_neither_the_failures_place_nor_the_size_of_chunks_matters(before, size):
    log = ((CHATTER * 6)[:before] + "\n" + outputs.matmul() + CHATTER).encode()
    [failure] = read(Turn(excerpt(log[at : at + size] for at in range(0, len(log), size)))).failures
    assert (failure.test, failure.location.line) == ("model::projects", 900)
    assert failure.message.endswith("rhs shape [4, 5].")
