"""Among many errors, or one inside another, the cause leads. The compiler's errors are real ones, shortened."""

import pytest

from tests.support import MATMUL, REGISTRY, UNWRAP_ERR, UNWRAP_NONE, ask, panic, run

pytestmark = pytest.mark.usefixtures("home")


def error(headline, line, code, label, notes=""):
    return (
        f"{headline}\n  --> src/lib.rs:{line}:9\n   |\n{line} |     {code}\n   |     ^^^ {label}\n{notes}\n"
    )


def not_trainable(line):
    notes = f"""help: the trait `AutodiffModule<_>` is not implemented for `Net<B>`
  --> src/lib.rs:8:1
   |
 8 | pub struct Net<B: Backend> {{
   | ^^^^^^^^^^^^^^^^^^^^^^^^^^
   = help: the following other types implement trait `AutodiffModule<B>`:
             (L0, L1)
note: required by a bound in `burn::optim::Optimizer::step`
  --> {REGISTRY}/burn-optim-0.20.1/src/optim/base.rs:69:8
"""
    headline = "error[E0277]: the trait bound `Net<B>: AutodiffModule<_>` is not satisfied"
    return error(headline, line, "optimizer.step(0.1, net, grads);", "unsatisfied trait bound", notes)


def moved(line):
    label = "move occurs because `x` has type `burn::Tensor<B, 2>`, which does not implement the `Copy` trait"
    return error("error[E0382]: use of moved value: `x`", line, "x + x", label)


def mismatch(line, found):
    return error("error[E0308]: mismatched types", line, "size", f"expected `u32`, found `{found}`")


NO_DERIVE = (
    error("error[E0277]: `Net<B>` doesn't implement `std::fmt::Display`", 11, 'println!("{net}");', "here")
    + not_trainable(15)
    + error(
        "error[E0277]: the trait bound `OptimizerAdaptor<Adam, _, _>: Clone` is not satisfied",
        16,
        "optimizer.step(0.1, net, grads);",
        "the trait `Clone` is not implemented for `OptimizerAdaptor<Adam, _, _>`",
        "   = note: required for `OptimizerAdaptor<Adam, Net<B>, _>` to implement `Clone`\n",
    )
    + not_trainable(17)
    + error(
        "error[E0599]: no method named `to_device` found for struct `Net<B>` in the current scope",
        24,
        "net.to_device(device)",
        "method not found in `Net<B>`",
        "   = note: the following trait defines an item `to_device`, perhaps you need to implement it:\n"
        "           candidate #1: `burn::prelude::Module`\n",
    )
)


def ids(text):
    return [finding["id"] for finding in ask(text)["findings"]]


def test_a_missing_derive_is_one_finding_that_says_to_add_it():
    answer = ask(NO_DERIVE)
    [finding] = answer["findings"]
    assert answer["speak"]
    assert finding["solutions"][0].startswith("Put `#[derive(Module, Debug)]` on")
    assert (
        "errors at src/lib.rs:11, src/lib.rs:16, src/lib.rs:17 and 1 more."
        in run("ask", stdin=NO_DERIVE).stdout
    )


def test_other_mistakes_stay_apart_from_the_cascade():
    typo = "error[E0599]: no method named `forwrd` found for struct `Net<B>` in the current scope"
    text = NO_DERIVE + error(typo, 30, "net.forwrd(x)", "method not found") + moved(40)
    assert ids(text) == ["derive-module-missing", None, "tensor-used-after-move"]


@pytest.mark.parametrize(
    ("headline", "guide"),
    [
        ("cannot find derive macro `Module` in this scope", "derive-not-imported"),
        ("proc-macro derive panicked", None),
    ],
)
def test_nobody_is_told_to_add_a_derive_that_is_there_and_failed(headline, guide):
    answer = ask(error(f"error: {headline}", 10, "#[derive(Module, Debug)]", "") + NO_DERIVE)
    [finding] = answer["findings"]
    assert (finding["location"]["line"], answer["speak"]) == (10, bool(guide))
    assert guide in (None, finding["id"])


def test_a_field_that_is_no_module_is_one_finding():
    bounds = [
        "the trait bound `Settings: burn::prelude::Module<B>`",
        "the trait bound `Settings: AutodiffModule<B>`",
        "`?` couldn't convert the error: `Settings: burn::prelude::Module<B>`",
    ]
    text = "".join(
        error(f"error[E0277]: {each} is not satisfied", 17, "settings: Settings,", "") for each in bounds
    )
    assert ids(text) == ["derive-module-field-not-a-module"]


@pytest.mark.parametrize(("method", "receiver"), [("valid", "Net<B>"), ("load_record", "NetConfig")])
def test_a_method_that_is_missing_for_another_reason_asks_for_no_derive(method, receiver):
    headline = f"error[E0599]: no method named `{method}` found for struct `{receiver}` in the current scope"
    notes = "   = note: perhaps you need to implement it:\n           candidate #1: `burn::prelude::Module`\n"
    [finding] = ask(error(headline, 12, "net", f"method `{method}` not found for this struct", notes))[
        "findings"
    ]
    assert (finding["id"], finding["tier"]) != ("derive-module-missing", "exact")


def test_only_true_repeats_are_grouped():
    findings = ask(mismatch(10, "&str") + mismatch(20, "f64") + mismatch(30, "&str"))["findings"]
    assert [each["location"]["line"] for each in findings] == [10, 20]
    assert "also gives errors at src/lib.rs:30." in " ".join(findings[0]["notes"])


def test_an_unknown_first_error_does_not_hide_a_known_one():
    answer = ask(mismatch(10, "&str") + moved(20))
    assert ([each["id"] for each in answer["findings"]], answer["speak"]) == (
        ["tensor-used-after-move", None],
        True,
    )
    assert "first error is another, at src/lib.rs:10" in " ".join(answer["findings"][0]["notes"])


def traceback(exception):
    return f"""Traceback (most recent call last):
  File "/home/dev/.cache/burn-dataset/importer.py", line 201, in <module>
    run()
  File "/home/dev/.cache/burn-dataset/venv/lib/python3.12/site-packages/datasets/load.py", line 989, in load
    raise error
{exception}
"""


EXIT_STATUS = panic(f'{UNWRAP_ERR}Unknown("exit status: 1")', "src/main.rs:9")
NO_SCRIPTS = traceback("RuntimeError: Dataset scripts are no longer supported, but found squad.py")
OBJECTS = '"/app/target/debug/deps/libburn_cubecl-0123abcd.rlib" ' * 400
NO_HIP = "rust-lld: error: unable to find library -lamdhip64"
LOST = "2026-01-02T03:04:05.123456Z ERROR cubecl_wgpu::compute: Parent device is lost\n"
INSIDE = {
    "the dataset loader's Python": (NO_SCRIPTS + EXIT_STATUS, "huggingface-dataset-script-unsupported"),
    "a package that pip left out": (traceback("ModuleNotFoundError: No module named 'datasets'") + EXIT_STATUS, "huggingface-python-packages-missing"),
    "an unknown exception": (traceback("KeyError: 'splits'") + EXIT_STATUS, "huggingface-import-fails"),
    "a long linker command": (f'error: linking with `cc` failed: exit status: 1\n  |\n  = note: LC_ALL="C" "cc" {OBJECTS}\n  = note: {NO_HIP}\n', "rocm-not-found"),
    "a build script's compiler": (
        "error: failed to run custom build command for `kernels v0.1.0`\n\nCaused by:\n  process didn't exit successfully: `build-script-build` (exit status: 1)\n"
        "  --- stdout\n  cargo:rerun-if-changed=burn-rocm\n  cargo:warning=k.cpp:1:10: fatal error: 'hip/hip_runtime.h' file not found\n",
        "rocm-not-found",
    ),
    "a log line before a bare unwrap": (LOST + panic(UNWRAP_NONE, "src/main.rs:4"), "wgpu-device-lost"),
    "a log line before a known panic": (LOST + panic(MATMUL), "matmul-inner-dimensions"),
    "a log line after a panic": (panic(UNWRAP_NONE, "src/main.rs:4") + LOST, None),
}  # fmt: skip


@pytest.mark.parametrize(("text", "guide"), INSIDE.values(), ids=INSIDE)
def test_the_inner_error_beats_its_wrapper(text, guide):
    answer = ask(text)
    assert (answer["findings"][0]["id"], answer["speak"]) == (guide, bool(guide))


def test_the_inner_error_keeps_the_users_line():
    assert ask(NO_SCRIPTS + EXIT_STATUS)["findings"][0]["location"]["line"] == 9


@pytest.mark.parametrize(
    "text",
    [
        "/usr/bin/ld: cannot find -lquorum: No such file or directory",
        "LINK : fatal error LNK1181: cannot open input file 'quorum.lib'",
        'Undefined symbols for architecture arm64:\n  "_quorum", referenced from:',
        "./app: error while loading shared libraries: libquorum.so: cannot open shared object file",
        'failed to select a version for the requirement `quorum = "^9"`',
        "2026-01-02T03:04:05.123456Z ERROR ledger::sync: the quorum lapsed",
        "[2026-01-02T03:04:05Z ERROR ledger] the quorum lapsed",
        traceback("datasets.exceptions.LedgerError: the quorum lapsed"),
    ],
)
def test_another_programs_error_is_a_failure_and_no_question(text):
    answer = ask(f"what does this mean?\n{text}")
    [finding] = answer["findings"]
    assert (finding["kind"] != "text", "quorum" in finding["message"], answer["speak"]) == (True, True, False)


@pytest.mark.parametrize(
    "noise",
    [
        "error: XDG_RUNTIME_DIR is invalid or not set in the environment.",
        "[2026-01-02T03:04:05Z ERROR wgpu_hal::gles::egl] EGL 'eglInitialize' code 0x3001: DRI2: failed to load driver",
    ],
)
def test_a_drivers_noise_does_not_lead(noise):
    assert ids(f"{noise}\n{panic(MATMUL)}") == ["matmul-inner-dimensions"]
    unknown = ask(f"{noise}\n{panic('the quorum lapsed', 'src/main.rs:4')}")
    assert unknown["findings"][0]["message"] == "the quorum lapsed"
