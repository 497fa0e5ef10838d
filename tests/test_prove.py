"""The prover, with real Cargo and the real build script, on a stand-in for Burn that builds at once."""

import json
import shutil
import subprocess

import pytest

from index import BurnerrError
from index.catalog import cargo
from index.records import proofs
from tools.prove.project import Project
from tools.prove.proving import prove
from tools.prove.selection import OTHERS, changed_and_some_others

pytestmark = pytest.mark.skipif(not cargo.is_installed(), reason="It needs cargo.")

MATMUL, MOVED, CAT = "matmul-inner-dimensions", "tensor-used-after-move", "cat-different-shapes"
MATMUL_PANIC = 'panic!("The inner dimension of matmul should be the same, but got 3 and 4.");'
MANIFEST = """
[package]
name = "proofs"
edition = "2024"
[workspace]
[features]
broken = []
[dependencies]
burn = { version = "=9.9.9", path = "burn" }
"""


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.delenv("CARGO_TARGET_DIR", raising=False)
    root = tmp_path / "proofs"
    shutil.copytree(proofs.PROJECT / "src", root / "src")
    shutil.copy(proofs.PROJECT / "build.rs", root)
    files = {
        "Cargo.toml": MANIFEST,
        "Cargo.lock": 'version = 4\n[[package]]\nname = "burn"\nversion = "9.9.9"\n',
        "burn/Cargo.toml": '[package]\nname = "burn"\nversion = "9.9.9"\nedition = "2024"\n',
        "burn/src/lib.rs": "pub struct Tensor<const D: usize>;",
        "verified.json": "[]",
    }
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    (root / "guides").mkdir()
    return root


def write(root, guide, before, after="", *, broken=False):
    attribute = '#[cfg(feature = "broken")]\n' * broken
    (root / "guides" / f"{guide}.rs").write_text(
        f"{attribute}pub fn before() {{ {before} }}\npub fn after() {{ {after} }}\n"
    )


def run(root, knowledge, *guides, check=False, timeout=120):
    return prove(Project(root, timeout), knowledge, root / "verified.json", list(guides), check=check)


def recorded(root):
    return [each["guide"] for each in json.loads((root / "verified.json").read_text())]


def test_panics_and_compile_errors_are_each_proven_for_their_own_guide(root, knowledge, capsys):
    """The borrow checker would never run if the type error were compiled along with it."""
    write(root, MATMUL, MATMUL_PANIC, 'assert_eq!(std::fs::read_dir(".").unwrap().count(), 0);')
    write(root, MOVED, "let x = burn::Tensor::<1>; drop(x); drop(x);", broken=True)
    write(root, "tensor-has-no-index-operator", "burn::Tensor::<1>[0];", broken=True)

    assert run(root, knowledge)

    assert recorded(root) == [MATMUL, "tensor-has-no-index-operator", MOVED]
    assert json.loads((root / "verified.json").read_text())[0] == {
        "guide": MATMUL,
        "burn": "9.9.9",
        "proof": proofs.digest((root / "guides" / f"{MATMUL}.rs").read_text()),
    }
    assert f"[1/3] {MATMUL}: ok" in capsys.readouterr().out


def test_a_proof_that_proves_nothing_is_named_and_not_recorded(root, knowledge, capsys):
    write(root, MATMUL, MATMUL_PANIC, 'panic!("the fix does not work");')
    write(root, CAT, MATMUL_PANIC)
    write(root, MOVED, "", broken=True)
    write(root, "rank-zero-tensor", "")
    write(root, "repeated-axis", 'panic!("something else");')

    assert not run(root, knowledge)

    assert recorded(root) == []
    printed = capsys.readouterr().out
    assert f"{MATMUL}: FAULT: `after` failed" in printed
    assert "the fix does not work" in printed
    assert f"{CAT}: FAULT: burnerr answered {MATMUL} (exact)" in printed
    assert f"{MOVED}: FAULT: `before` passed" in printed
    assert "rank-zero-tensor: FAULT: `before` passed" in printed
    assert "repeated-axis: FAULT: burnerr answered something else (unknown)" in printed


def test_a_proof_that_hangs_is_stopped(root, knowledge, capsys):
    write(root, MATMUL, MATMUL_PANIC, "loop { std::thread::park() }")
    assert not run(root, knowledge, timeout=0.2)
    assert "`after` timed out" in capsys.readouterr().out


def test_check_fails_on_a_difference_and_leaves_the_record_alone(root, knowledge, capsys):
    write(root, MATMUL, MATMUL_PANIC)
    assert not run(root, knowledge, check=True)
    assert recorded(root) == []
    assert run(root, knowledge)
    assert run(root, knowledge, check=True)

    write(root, MATMUL, MATMUL_PANIC, "let changed = true;")
    capsys.readouterr()
    assert not run(root, knowledge, check=True)
    assert f"verified.json differs from this run for {MATMUL}" in capsys.readouterr().out


def test_proving_one_guide_keeps_the_others_and_proving_all_drops_the_stale(root, knowledge):
    write(root, MATMUL, MATMUL_PANIC)
    (root / "verified.json").write_text(json.dumps([{"guide": CAT, "burn": "9.9.9", "proof": "0"}]))
    assert run(root, knowledge, MATMUL)
    assert recorded(root) == [CAT, MATMUL]
    assert run(root, knowledge)
    assert recorded(root) == [MATMUL]


def test_an_unknown_guide_or_a_broken_build_is_an_error_that_loses_nothing(root, knowledge):
    write(root, MATMUL, MATMUL_PANIC, "not rust")
    (root / "verified.json").write_text(json.dumps([{"guide": MATMUL, "burn": "9.9.9", "proof": "0"}]))
    with pytest.raises(BurnerrError, match="There is no proof for matmul"):
        run(root, knowledge, "matmul")
    with pytest.raises(BurnerrError, match="do not compile"):
        run(root, knowledge)
    assert recorded(root) == [MATMUL]


def test_a_lock_file_for_another_burn_is_replaced_by_the_release_s_own(
    root, knowledge, tmp_path, monkeypatch
):
    unpacked = tmp_path / "unpacked"
    unpacked.mkdir()
    shutil.copy(root / "Cargo.lock", unpacked)
    (root / "Cargo.lock").write_text('version = 99\n[[package]]\nname = "burn"\nversion = "1.0.0"\n')
    monkeypatch.setattr(
        cargo, "release", lambda name, version, offline: {("burn", "9.9.9"): unpacked}[name, version]
    )
    write(root, MATMUL, MATMUL_PANIC)
    assert run(root, knowledge)


def test_ci_picks_the_changed_proofs_and_a_few_others(root):
    def git(*arguments):
        identity = ["-c", "user.name=Ada", "-c", "user.email=ada@example.com"]
        subprocess.run(["git", *identity, *arguments], cwd=root.parent, check=True, capture_output=True)

    guides = [f"guide-{number}" for number in range(40)]
    (root.parent / "guides").mkdir()
    for guide in guides:
        write(root, guide, "")
        (root.parent / f"guides/{guide}.toml").write_text("")
    git("init")
    git("add", ".")
    git("commit", "--message", "First")

    for guide in guides[:10]:
        write(root, guide, "let changed = true;")
    for guide in guides[10:20]:
        (root.parent / f"guides/{guide}.toml").write_text("# changed")
    picked = changed_and_some_others(root, guides, "HEAD")
    assert (set(picked) >= set(guides[:20]), len(picked)) == (True, 20 + OTHERS)

    (root / "Cargo.toml").write_text("# another Burn")
    assert changed_and_some_others(root, guides, "HEAD") == sorted(guides)
