"""The prover, with real Cargo and rustc, on two releases of a stand-in for Burn that builds at once."""

import json
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from index import BurnerrError
from index.catalog import cargo
from index.records import guides, proofs
from tests import support
from tools.prove import selection
from tools.prove.recording import prove_and_record

pytestmark = pytest.mark.skipif(not cargo.is_installed(), reason="It needs cargo.")

OLD, NEW = "9.8.0", "9.9.9"
MATMUL, MOVED, CAT = "matmul-inner-dimensions", "tensor-used-after-move", "cat-different-shapes"
SETTINGS = "activation-settings-out-of-range"
MATMUL_PANIC = 'panic!("The inner dimension of matmul should be the same, but got 3 and 4.");'
NOISE_PANIC = 'panic!("Standard deviation is required to be non-negative, but got -1");'
BURN = """
pub struct Tensor<const D: usize>;
pub fn rank<const D: usize>() { const { assert!(D > 0, "no rank") } }
"""


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.delenv("CARGO_TARGET_DIR", raising=False)
    files = {"verified.json": "[]", "proofs/releases/empty.rs": ""}
    for release, only_here in [(OLD, "pub fn old() {}"), (NEW, "pub fn new() {}")]:
        folder = f"proofs/releases/{release}"
        files |= {
            f"{folder}/Cargo.toml": support.manifest("proofs")
            + '[workspace]\n[lib]\npath = "../empty.rs"\n[dependencies]\nburn = { path = "burn" }\n',
            f"{folder}/Cargo.lock": "version = 4\n",
            f"{folder}/burn/Cargo.toml": support.manifest("burn", release),
            f"{folder}/burn/src/lib.rs": BURN + only_here,
        }
    root = support.write(tmp_path / "data", files) / "proofs"
    (root / "guides").mkdir()
    return root


def write(root, name, before, after="let mended = true;", *, broken=False, burn=">=9.9", solution=1):
    source = f"//! burn: {burn}\n//! solution: {solution}\n"
    if broken:
        source += '#[cfg(feature = "broken")]\n'
    if before is not None:
        source += f"pub fn before() {{\n{before}\n}}\n"
    source += f"pub fn after() {{\n{after}\n// Check\nassert!(true);\n}}\n"
    (root / "guides" / f"{name}.rs").write_text(source)


def run(root, knowledge, *names, burn=(), check=False, timeout=120):
    selected = selection.named(root, selection.choose_releases(root, burn), names)
    return prove_and_record(root, selected, knowledge, check=check, timeout=timeout)


def lines(root):
    return json.loads((root.parent / "verified.json").read_text())


def recorded(root):
    return [(each["file"].removesuffix(".rs"), each["burn"]) for each in lines(root)]


def seed(root, *passes):
    entries = [
        {"guide": guide, "file": f"{guide}.rs", "burn": burn, "proof": "0", "solution": "0"}
        for guide, burn in passes
    ]
    (root.parent / "verified.json").write_text(json.dumps(entries))


@pytest.mark.parametrize("has_adapter", [True, False])
def test_a_wgpu_proof_has_its_own_build_and_keeps_its_pass_where_it_cannot_run(
    root, knowledge, tmp_path, monkeypatch, capsys, has_adapter
):
    files = {
        "Cargo.toml": support.manifest("proofs")
        + '[workspace]\n[lib]\npath = "../../empty.rs"\n[dependencies]\nburn = { path = "burn" }\n',
        "Cargo.lock": "version = 4\n",
        "burn/Cargo.toml": support.manifest("burn", NEW),
        "burn/src/lib.rs": "pub fn wgpu() {}",
    }
    support.write(root / "releases" / NEW / "wgpu", files)
    programs = support.write(tmp_path / "bin", {"vulkaninfo": f"#!/bin/sh\nexit {int(not has_adapter)}\n"})
    (programs / "vulkaninfo").chmod(0o755)
    monkeypatch.setenv("PATH", str(programs), prepend=":")
    write(root, MATMUL, MATMUL_PANIC, "burn::wgpu();", burn=">=9.9\n//! backend: wgpu")
    write(root, CAT, None, "burn::new();")
    seed(root, (MATMUL, NEW))

    assert run(root, knowledge)

    assert recorded(root) == [(CAT, NEW), (MATMUL, NEW)]
    assert ("raised" in lines(root)[1]) == has_adapter
    assert ("Not run: 1 wgpu proofs" in capsys.readouterr().out) != has_adapter


def test_panics_and_compile_errors_are_each_proven_for_their_own_guide(root, knowledge, capsys):
    """The borrow checker would never run if the type error were compiled along with it."""
    write(root, MATMUL, MATMUL_PANIC, 'assert_eq!(std::fs::read_dir(".").unwrap().count(), 0);')
    write(root, MOVED, "let x = burn::Tensor::<1>; drop(x); drop(x);", broken=True)
    write(root, "tensor-has-no-index-operator", "burn::Tensor::<1>[0];", broken=True)

    assert run(root, knowledge)

    assert recorded(root) == [(MATMUL, NEW), ("tensor-has-no-index-operator", NEW), (MOVED, NEW)]
    guide = guides.read_guide(guides.FOLDER / f"{MATMUL}.toml", [])
    assert lines(root)[0] == {
        "guide": MATMUL,
        "file": f"{MATMUL}.rs",
        "burn": NEW,
        "proof": proofs.digest((root / "guides" / f"{MATMUL}.rs").read_text()),
        "solution": proofs.digest(guide.solutions[0].text),
        "raised": "The inner dimension of matmul should be the same, but got {left} and {right}.",
    }
    assert capsys.readouterr().out == f"3 of 3 proofs pass on Burn {NEW}.\n"


def test_a_proof_that_proves_nothing_is_named_and_not_recorded(root, knowledge, capsys):
    write(root, MATMUL, MATMUL_PANIC, 'panic!("the fix does not work");')
    write(root, CAT, MATMUL_PANIC)
    write(root, MOVED, "", broken=True)
    write(root, "rank-zero-tensor", "")
    write(root, "repeated-axis", 'panic!("something else");')
    write(root, SETTINGS, NOISE_PANIC)
    write(root, f"{MATMUL}.linear", MATMUL_PANIC, solution=2)
    write(root, f"{MATMUL}.ninth", MATMUL_PANIC, solution=9)
    write(root, f"{MATMUL}.vague", MATMUL_PANIC, burn="any")
    write(root, "unwritten", MATMUL_PANIC)
    support.write(root / "guides", {f"{MATMUL}.bare.rs": "", f"{MATMUL}.unchecked.rs": "//! burn: >=9.9"})

    assert not run(root, knowledge)

    assert recorded(root) == []
    printed = capsys.readouterr().out
    assert "the fix does not work" in printed
    for name, fault in {
        MATMUL: "`after` failed",
        CAT: f"burnerr answered {MATMUL} (exact)",
        MOVED: "`before` compiles",
        "rank-zero-tensor": "`before` passed",
        "repeated-axis": "burnerr has no answer",
        SETTINGS: "its solution is not for the message that it raised: Standard deviation",
        f"{MATMUL}.linear": "solution 2 is for Burn <0.21",
        f"{MATMUL}.ninth": "the guide has no solution 9",
        f"{MATMUL}.vague": "'any' is not a range of releases",
        f"{MATMUL}.bare": "it needs a header",
        f"{MATMUL}.unchecked": "`after` must end with `// Check`",
        "unwritten": "there is no guide unwritten",
    }.items():
        assert f"FAULT: {name}.rs on {NEW}: {fault}" in printed


def test_one_that_does_not_compile_gets_its_own_errors_and_the_rest_go_on(root, knowledge, capsys):
    write(root, MATMUL, MATMUL_PANIC, burn=">=9.8")
    write(root, f"{MATMUL}.new", MATMUL_PANIC, "burn::new();", burn=">=9.8")
    write(root, f"{MATMUL}.syntax", MATMUL_PANIC, "not rust")
    write(root, f"{MATMUL}.generic", MATMUL_PANIC, "burn::rank::<0>();")

    assert not run(root, knowledge)

    assert recorded(root) == [(f"{MATMUL}.new", NEW), (MATMUL, OLD), (MATMUL, NEW)]
    generic, syntax, new = capsys.readouterr().out.split("FAULT: ")[1:]
    assert ("no rank" in generic, "not rust" in generic) == (True, False)
    assert "not rust" in syntax
    assert new.startswith(f"{MATMUL}.new.rs on {OLD}: it does not compile\nerror[E0425]")


def test_a_how_to_needs_no_before_and_a_script_writes_each_side_s_input(root, knowledge, capsys):
    write(root, CAT, None)
    reads = f'if std::fs::read_to_string("input").unwrap() == "before" {{ {MATMUL_PANIC} }}'
    write(root, MATMUL, reads, reads)
    script = root / "guides" / f"{MATMUL}.py"
    script.write_text("import sys, pathlib\npathlib.Path('input').write_text(sys.argv[1])")

    assert run(root, knowledge)
    assert ["raised" in each for each in lines(root)] == [False, True]
    proof = proofs.read_proof(script.with_suffix(".rs"))
    assert proof.example() is None

    script.write_text("raise SystemExit('no model')")
    assert proofs.read_proof(script.with_suffix(".rs")).digest != proof.digest
    assert not run(root, knowledge, MATMUL)
    assert "has a script that failed\nno model" in capsys.readouterr().out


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
    assert f"verified.json differs from this run for {MATMUL}.rs" in capsys.readouterr().out


def test_proving_some_keeps_the_others_and_proving_all_drops_the_stale(root, knowledge):
    write(root, MATMUL, MATMUL_PANIC)
    seed(root, (CAT, NEW), (MATMUL, OLD))
    assert run(root, knowledge, MATMUL, burn=["9.9"])
    assert recorded(root) == [(CAT, NEW), (MATMUL, OLD), (MATMUL, NEW)]
    assert run(root, knowledge)
    assert recorded(root) == [(MATMUL, NEW)]


def test_provers_that_run_at_once_keep_each_other_s_passes(root, knowledge):
    write(root, MATMUL, MATMUL_PANIC)
    write(root, SETTINGS, NOISE_PANIC, solution=4)
    with ThreadPoolExecutor() as pool:
        assert all(pool.map(lambda name: run(root, knowledge, name), [MATMUL, SETTINGS]))
    assert recorded(root) == [(SETTINGS, NEW), (MATMUL, NEW)]


def test_an_unknown_name_or_a_broken_build_is_an_error_that_loses_nothing(root, knowledge):
    write(root, MATMUL, MATMUL_PANIC)
    write(root, CAT, MATMUL_PANIC, burn="<0.19")
    seed(root, (MATMUL, NEW))
    (root / f"releases/{NEW}/burn/src/lib.rs").write_text("not rust")
    with pytest.raises(BurnerrError, match="There is no proof for matmul"):
        run(root, knowledge, "matmul")
    with pytest.raises(BurnerrError, match=f"Choose from {NEW}, {OLD}"):
        run(root, knowledge, burn=["0.18"])
    with pytest.raises(BurnerrError, match="claims no release"):
        run(root, knowledge, CAT)
    with pytest.raises(BurnerrError, match="does not build"):
        run(root, knowledge, MATMUL)
    assert recorded(root) == [(MATMUL, NEW)]


def test_the_first_build_starts_from_the_release_s_own_lock_file(root, knowledge, tmp_path, monkeypatch):
    lock = root / f"releases/{NEW}/Cargo.lock"
    lock.unlink()
    unpacked = support.write(tmp_path / "unpacked", {"Cargo.lock": "# As published\nversion = 4\n"})
    monkeypatch.setattr(
        cargo, "release", lambda name, version, offline: {("burn", NEW): unpacked}[name, version]
    )
    write(root, MATMUL, MATMUL_PANIC)
    assert run(root, knowledge)
    assert "# As published" in lock.read_text()


def test_ci_picks_one_release_with_its_changed_proofs_and_a_few_others(root, monkeypatch):
    def git(*arguments):
        identity = ["-c", "user.name=Ada", "-c", "user.email=ada@example.com"]
        subprocess.run(["git", *identity, *arguments], cwd=root.parent, check=True, capture_output=True)

    def pick():
        picked = selection.changed_and_some_others(root, [NEW, OLD], "HEAD")
        return picked.release, {file.guide for file in picked.files}

    names = [f"guide-{number}" for number in range(40)]
    support.write(root.parent, {f"guides/{name}.toml": "" for name in names})
    for name in names:
        write(root, name, "")
        write(root, f"{name}.old", "", burn="<9.9")
    write(root, "only-old", "", burn="<9.9")
    git("init")
    git("add", ".")
    git("commit", "--message", "First")
    assert len(pick()[1]) == selection.OTHERS

    for name in [*names[:10], "only-old"]:
        write(root, name, "let changed = true;", burn="<9.9")
    support.write(root.parent, {f"guides/{name}.toml": "# changed" for name in names[10:20]})
    release, picked = pick()
    assert (release, picked >= {*names[:20], "only-old"}, len(picked)) == (OLD, True, 21 + selection.OTHERS)

    git("checkout", ".")
    shutil.copy(root / f"releases/{NEW}/Cargo.lock", root / f"releases/{NEW}/Cargo.toml")
    assert pick() == (NEW, set(names))
    monkeypatch.setattr(selection, "CHANGED_LIMIT", 5)
    assert len(pick()[1]) == 5
