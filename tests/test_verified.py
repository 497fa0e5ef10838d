"""A reply shows code, and says "verified", only as far as a proof reaches."""

import json

import pytest
from click.testing import CliRunner

from bot.cli import main
from index.records import guides, proofs
from tests.support import MATMUL, REGISTRY, first, panic, run, write

LOST, TORN, FULL = (
    f"The ledger {words} entry {{number}}" for words in ("has lost", "has torn", "is full at")
)
RESTORE, GROW = "Restore the ledger.", "Grow the ledger."
GUIDE = f"""
title = "The ledger is damaged"
cause = "A write was cut short."
messages = ["{LOST}", "{TORN}", "{FULL}"]
scenarios = ["How do I repair a damaged ledger after a crash?"]
solutions = [{{ message = "is full", text = "{GROW}" }}, "{RESTORE}"]
validation = "assert!(ledger.is_whole());"
"""
QUESTION = "How do I repair a damaged ledger after a crash?"


def on(version, message):
    return panic(message.replace("{number}", "7"), f"{REGISTRY}/burn-tensor-{version}/src/lib.rs:1")


def proof(after, before="ledger.read();"):
    source = f"pub fn after() {{\n    {after}\n    // Check\n}}\n"
    if before is None:
        return source
    return f"pub fn before() {{\n    {before}\n}}\n{source}"


@pytest.fixture
def ship(tmp_path, home, monkeypatch):
    """Ships one guide in place of all, with passes given as (source, release, solution, raised)."""
    proofs.newest_release()
    data = tmp_path / "data"
    monkeypatch.setattr(proofs, "DATA", data)
    monkeypatch.setattr(proofs, "PROJECT", data / "proofs")
    monkeypatch.setattr(proofs, "VERIFIED", data / "verified.json")
    monkeypatch.setattr(guides, "FOLDER", data / "guides")

    def ship(*passes, guide=GUIDE):
        lines = []
        for number, (source, burn, solution, raised) in enumerate(passes):
            name = f"ledger.{number}.rs"
            write(data, {f"proofs/guides/{name}": source})
            hashes = {"proof": proofs.digest(source), "solution": proofs.digest(solution)}
            lines.append({"guide": "ledger", "file": name, "burn": burn, "raised": raised, **hashes})
        return write(data, {"guides/ledger.toml": guide, "verified.json": json.dumps(lines)})

    return ship


def shown(text):
    finding = first(text)
    assert finding["id"] == "ledger"
    return finding["example"] and finding["example"].splitlines()[-1], finding["verified"]


def test_code_is_from_the_user_s_minor_release_or_else_the_newest(ship):
    ship((proof("old();"), "0.20.1", RESTORE, LOST), (proof("new();"), "0.22.1", RESTORE, LOST))
    both = ["0.20.1", "0.22.1"]
    assert shown(on("0.20.0", LOST)) == ("+ old();", both)
    assert shown(on("0.22.0", LOST)) == ("+ new();", both)
    assert shown(panic(LOST.format(number=7), "src/main.rs:1")) == ("+ new();", both)
    for version in ("0.18.0", "0.21.0", "0.23.0-pre.1"):
        assert shown(on(version, LOST)) == (None, [])


def test_another_message_shares_the_code_only_if_it_leads_with_the_same_solution(ship):
    ship((proof("restore();"), "0.22.1", RESTORE, LOST))
    assert shown(on("0.22.1", TORN)) == ("+ restore();", [])
    assert shown(on("0.22.1", FULL)) == (None, [])
    assert first(on("0.22.1", TORN))["solutions"] == [RESTORE]
    assert first(on("0.22.1", FULL))["solutions"] == [GROW, RESTORE]


def test_a_proof_of_a_later_solution_vouches_for_nothing(ship):
    ship((proof("restore();"), "0.22.1", RESTORE, FULL))
    assert shown(on("0.22.1", FULL)) == (None, [])
    assert shown(on("0.22.1", LOST)) == (None, [])


def test_the_upgrade_line_is_not_the_first_solution(ship):
    ship((proof("restore();"), "0.21.0", RESTORE, LOST), guide=GUIDE + 'fixed_in = "0.22.0"')
    assert first(on("0.21.0", LOST))["solutions"][0].startswith("Upgrade")
    assert shown(on("0.21.0", LOST)) == ("+ restore();", ["0.21.0"])


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("guides/ledger.toml", GUIDE.replace(RESTORE, "Shake the ledger.")),
        ("proofs/guides/ledger.0.rs", proof("shake();")),
        ("proofs/guides/ledger.0.py", "print()"),
    ],
    ids=["solution", "proof", "script"],
)
def test_a_changed_solution_or_proof_is_not_verified(ship, file, text):
    write(ship((proof("restore();"), "0.22.1", RESTORE, LOST)), {file: text})
    assert shown(on("0.22.1", LOST)) == (None, [])
    assert "fix not verified" in run("ask", stdin=on("0.22.1", LOST)).stdout


def test_an_after_alone_vouches_for_a_question_but_for_no_message(ship):
    ship((proof("grow();", before=None), "0.22.1", GROW, ""))
    assert shown(QUESTION) == ("grow();", ["0.22.1"])
    assert first(QUESTION)["solutions"] == [GROW, RESTORE]
    assert shown(on("0.22.1", FULL)) == ("grow();", [])
    assert shown(panic("cannot repair the damaged ledger after a crash", "src/main.rs:1"))[1] == []


def test_a_site_is_verified_apart_from_the_guide_s_other_sites(ship, unpack):
    file = "burn-tensor/src/lib.rs"
    sites = f'sites = [{{ file = "{file}", code = "head.unwrap()" }}, {{ file = "{file}", code = "tail.unwrap()" }}]'
    ship((proof("restore();"), "0.22.1", RESTORE, f"{file}: head.unwrap()"), guide=GUIDE + sites)
    unpack(
        "burn-tensor", "0.22.1", {"src/lib.rs": "fn read() {\n    head.unwrap();\n    tail.unwrap();\n}\n"}
    )
    at_head = on("0.22.1", "called `Option::unwrap()` on a `None` value").replace("rs:1:", "rs:2:")
    assert shown(at_head) == ("+ restore();", ["0.22.1"])
    assert shown(at_head.replace("rs:2:", "rs:3:")) == ("+ restore();", [])


def test_validation_is_shown_on_the_newest_release_alone(ship):
    ship()
    assert first(on("0.22.0", LOST))["validation"] == "assert!(ledger.is_whole());"
    assert first(on("0.21.0", LOST))["validation"] is None


@pytest.mark.parametrize(("before", "is_coloured"), [("ledger.read();", True), (None, False)])
def test_only_a_diff_is_coloured_as_one(ship, before, is_coloured):
    ship((proof("let sum = one\n    + two;", before), "0.22.1", RESTORE, ""))
    printed = CliRunner().invoke(main, ["ask"], input=on("0.22.1", LOST), color=True).stdout
    [line] = [line for line in printed.splitlines() if "+ two;" in line]
    assert ("\x1b[32m" in line) == is_coloured


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('message = "is full"', 'message = ["is full", "is wet"]', "'is wet', which is in none"),
        (f', "{RESTORE}"', "", "no solution is for the message 'The ledger has lost"),
    ],
)
def test_solutions_and_messages_must_fit_each_other(ship, old, new, problem):
    ship(guide=GUIDE.replace(old, new))
    [sentence] = guides.read_guides()
    assert problem in sentence


def test_gaussian_noise_gets_its_own_fix_and_not_hardtanh_s(knowledge):
    def finding(message):
        return knowledge.diagnose(panic(message, f"{REGISTRY}/burn-nn-0.22.1/src/lib.rs:1")).findings[0]

    noise = finding("Standard deviation must be finite and non-negative, but got -1")
    assert ("GaussianNoise" in noise.example, "0.22.1" in noise.verified) == (True, True)
    assert "Hardtanh" not in " ".join([*noise.solutions, noise.example])
    bounds = finding(
        "Hardtanh min_val must be less than or equal to max_val, but got min_val=2 and max_val=1"
    )
    assert ("Hardtanh" in bounds.example, "0.22.1" in bounds.verified) == (True, True)


@pytest.mark.parametrize(("version", "tensor"), [("0.22.0", "Tensor::<2>"), ("0.21.0", "Tensor::<B, 2>")])
def test_the_example_is_written_as_on_the_user_s_release(knowledge, version, tensor):
    assert tensor in knowledge.diagnose(panic(MATMUL).replace("0.21.0", version)).findings[0].example
