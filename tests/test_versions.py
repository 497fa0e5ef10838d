"""Advice and source are those of the user's release of Burn."""

import pytest

from index.versions import numbers
from tests.support import REGISTRY, UNWRAP_NONE, ask, first, panic

# Each guide's message, under what the guide says about releases.
BEFORE_0_20 = "The provided slice has a range where the start index is bigger or equal to its end."
FROM_0_22 = "two-level quantization is not supported in fused kernels yet"
MENDED_IN_0_22_0 = "float_argtopk not implemented for ndarray"
MENDED_IN_0_23_0_PRE_1 = "rfft: signal length must be a power of two"
# One of its fixes is for ">=0.19, <0.19.1".
NO_AXIS_LEFT = "Resulting dimensions 0 do not match the required D2 size 1."
LEDGER = "the ledger was never opened for this stream"
SOURCE = f'#[derive(thiserror::Error)]\npub enum LedgerError {{ #[error("{LEDGER}")] Unopened }}'

pytestmark = pytest.mark.usefixtures("home")


def raised_in(version, message):
    return panic(message, f"{REGISTRY}/burn-tensor-{version}/src/tensor/api/base.rs:120")


def in_own_code(message):
    return panic(message, "src/main.rs:12")


@pytest.mark.parametrize(
    ("message", "version", "fits"),
    [
        (BEFORE_0_20, "0.9.0", True),
        (BEFORE_0_20, "0.19.1", True),
        (BEFORE_0_20, "0.20.0-pre.1", False),
        (BEFORE_0_20, "0.20.0", False),
        (BEFORE_0_20, "0.20.1", False),
        (FROM_0_22, "0.21.0", False),
        (FROM_0_22, "0.22.0-pre.1", True),
        (FROM_0_22, "0.22.0", True),
        (FROM_0_22, "1.0.0", True),
    ],
)
def test_advice_for_another_release_is_given_only_when_asked(message, version, fits):
    diagnosis = ask(raised_in(version, message))
    [finding] = diagnosis["findings"]
    assert (finding["tier"], finding["source"]) == ("exact", "guide")
    assert diagnosis["speak"] == fits
    assert any("This advice is for" in note for note in finding["notes"]) == (not fits)


@pytest.mark.parametrize(
    ("version", "fits"), [("0.18.0", False), ("0.19.0-pre.1", True), ("0.19.0", True), ("0.19.1", False)]
)
def test_a_bound_can_name_a_patch_release(version, fits):
    solutions = first(raised_in(version, NO_AXIS_LEFT))["solutions"]
    assert any("upgrade to Burn 0.19.1" in solution for solution in solutions) == fits


@pytest.mark.parametrize(
    ("message", "version", "is_mended"),
    [
        (MENDED_IN_0_22_0, "0.21.0-pre.1", False),
        (MENDED_IN_0_22_0, "0.21.0", False),
        (MENDED_IN_0_22_0, "0.22.0-pre.1", False),
        (MENDED_IN_0_22_0, "0.22.0", True),
        (MENDED_IN_0_22_0, "0.22.1", True),
        (MENDED_IN_0_23_0_PRE_1, "0.22.1", False),
        (MENDED_IN_0_23_0_PRE_1, "0.23.0-pre.1", True),
        (MENDED_IN_0_23_0_PRE_1, "0.23.0", True),
    ],
)
def test_an_upgrade_is_advised_only_before_the_mending_release(message, version, is_mended):
    diagnosis = ask(raised_in(version, message))
    [finding] = diagnosis["findings"]
    assert finding["solutions"][0].startswith("Upgrade") == (not is_mended)
    assert any("mended this bug" in note for note in finding["notes"]) == is_mended
    assert diagnosis["speak"] == (not is_mended)


def test_an_upgrade_is_advised_when_the_release_is_unknown():
    diagnosis = ask(in_own_code(MENDED_IN_0_22_0))
    assert diagnosis["findings"][0]["solutions"][0].startswith("Upgrade")
    assert diagnosis["speak"]


@pytest.mark.parametrize(
    ("words", "version"),
    [
        ("This worked with burn 0.18.0, and now I am on burn 0.20.1.", "0.20.1"),
        ("I went back from burn 0.20.1 to burn 0.18.0.", "0.18.0"),
        ("I tried burn 0.21.0, then burn 0.18.0, then burn 0.19.1.", "0.19.1"),
        ("I am on Burn 0.18.0, with burn-ledger 0.3.0.", "0.18.0"),
        ("It was burn 0.18.0, and is now cubecl 0.9.0.", "0.20.1"),
    ],
)
def test_the_last_release_that_is_stated_counts(words, version):
    notes = first(f"{words}\n\n{in_own_code(FROM_0_22)}")["notes"]
    assert any(f"you have {version}." in note for note in notes)


@pytest.mark.parametrize(
    ("words", "place", "version"),
    [
        ("", "src/main.rs:12", "0.21.0"),
        ("I am on burn 0.21.0.", "src/main.rs:12", "0.21.0"),
        ("I am on burn 0.20.1.", "src/main.rs:12", "0.20.1"),
        ("I am on burn 0.19.1.", "src/main.rs:12", "0.19.1"),
        ("I am on burn 0.20.1.", None, "0.20.1"),
        ("", f"{REGISTRY}/burn-core-0.20.1/src/lib.rs:12", "0.20.1"),
    ],
    ids=["unknown", "newest", "between", "oldest", "no location", "another crate's path"],
)
def test_the_source_is_of_the_users_release_or_else_the_newest(unpack, words, place, version):
    for each in ("0.20.1", "0.21.0", "0.19.1"):
        unpack("burn-ir", each, {"src/lib.rs": SOURCE})
        ask(panic(LEDGER, f"{REGISTRY}/burn-ir-{each}/src/lib.rs:1"))  # this catalogues it
    finding = first(f"{words}\n\n{panic(LEDGER, place) if place else LEDGER}")
    assert f"/burn-ir/{version}/" in finding["link"]


@pytest.mark.parametrize(
    ("crate", "versions", "stated", "expected"),
    [
        ("burn-ir", ("0.20.0", "0.21.0", "0.20.1"), "0.20", "0.20.1"),
        ("burn-ir", ("0.20.0", "0.21.0", "0.20.1"), "0.20.0", "0.20.0"),
        ("burn-ir", ("0.21.0", "0.20.1"), "0.20.0", "0.20.1"),
        ("cubecl-ir", ("0.10.0", "0.9.0", "0.8.1"), "0.20", "0.9.0"),
        ("cubecl-ir", ("0.10.0", "0.9.0", "0.8.1"), "0.19.1", "0.8.1"),
    ],
)
def test_the_source_is_of_the_latest_patch_that_fits(unpack, crate, versions, stated, expected):
    for each in versions:
        unpack(crate, each, {"src/lib.rs": SOURCE, "src/open.rs": "fn open() { ledger().unwrap(); }"})
        ask(panic(LEDGER, f"{REGISTRY}/{crate}-{each}/src/lib.rs:1"))  # this catalogues it
    pastes = [in_own_code(LEDGER), panic(LEDGER, f"crates/{crate}/src/lib.rs:2")]
    if stated.count(".") == 1:
        pastes.append(panic(UNWRAP_NONE, f"crates/{crate}/src/open.rs:1"))
    for paste in pastes:
        assert f"/{crate}/{expected}/" in first(f"I am on burn {stated}.\n\n{paste}")["link"]


@pytest.mark.parametrize(
    ("requirement", "fits"),
    [
        *((each, True) for each in (">=0.19.1", "<0.19.1", ">0.19.0", "==0.19.1", ">=0.19", "<=0.19")),
        *((each, False) for each in ("<0.19", "<0.19.0", ">0.19", ">=0.20.0", "==0.18.1")),
    ],
)
def test_a_version_without_a_patch_number_may_be_any_patch(requirement, fits):
    assert numbers.satisfies("0.19", requirement) == fits


@pytest.mark.parametrize(("stated", "is_mended"), [("0.21", False), ("0.22", True)])
def test_a_version_without_a_patch_number_is_mended_if_every_patch_is(stated, is_mended):
    finding = first(f"I am on burn {stated}.\n\n{in_own_code(MENDED_IN_0_22_0)}")
    assert finding["solutions"][0].startswith("Upgrade") == (not is_mended)
