"""Compile proofs with rustc. They share one program, so that Burn's generic code is generated once."""

import json
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from index.records.proofs import ProofFile

_FLAGS = ("--edition=2024", "--error-format=json", "-Cembed-bitcode=no", "-Cstrip=debuginfo")
# A `before` often never reaches the end, and its imports serve `after` too.
_MAIN = """#![allow(unused, deprecated)]
{modules}
fn main() {{
    let arguments: Vec<String> = std::env::args().collect();
    match (arguments[1].as_str(), arguments[2].as_str()) {{
{arms}
        _ => std::process::exit(64),
    }}
}}
"""


class Compiled(NamedTuple):
    """A program that runs as `PROGRAM FILE before|after`, or else rustc's errors."""

    program: Path | None
    errors: str = ""


class Compiler:
    """It works on copies in `scratch`, so what passes is what was hashed, even while the files are edited."""

    def __init__(self, dependencies: list[str], scratch: Path) -> None:
        self._dependencies, self._scratch = dependencies, scratch

    def compile_together(self, proofs: list[ProofFile]) -> dict[ProofFile, Compiled]:
        """Those that do not compile drop out. That is cheap, as rustc generates no code after an error."""
        if not proofs:
            return {}
        program, errors = self._rustc(proofs, with_broken=False)
        if program or len(proofs) == 1:
            return dict.fromkeys(proofs, Compiled(program, _rendered(errors)))
        blamed = {}
        for proof in proofs:
            if own := [error for error in errors if f"src/{proof.name}" in _files(error)]:
                blamed[proof] = Compiled(None, _rendered(own))
        if blamed:
            return blamed | self.compile_together([proof for proof in proofs if proof not in blamed])
        # An error inside Burn's generic code, or the linker's, may name no proof.
        half = len(proofs) // 2
        return self.compile_together(proofs[:half]) | self.compile_together(proofs[half:])

    def compile_broken(self, proof: ProofFile) -> Compiled:
        """Alone, because rustc stops at the first phase that fails."""
        program, errors = self._rustc([proof], with_broken=True)
        return Compiled(program, _rendered(errors))

    def _rustc(self, proofs: list[ProofFile], *, with_broken: bool) -> tuple[Path | None, list[dict]]:
        folder = Path(tempfile.mkdtemp(dir=self._scratch))
        (folder / "src").mkdir()
        for proof in proofs:
            (folder / "src" / proof.name).write_text(proof.source, "utf-8")
        (folder / "src/main.rs").write_text(_main(proofs, with_broken), "utf-8")
        command = ["rustc", "src/main.rs", "--crate-name=proofs", *_FLAGS, *self._dependencies]
        if with_broken:
            command.append('--cfg=feature="broken"')
        done = subprocess.run(
            command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False
        )
        if done.returncode:
            return None, list(_errors(done.stderr))
        return folder / "proofs", []


def _main(proofs: list[ProofFile], with_broken: bool) -> str:
    modules, arms = [], []
    for number, proof in enumerate(proofs):
        modules.append(f'#[path = "{proof.name}"] mod proof_{number};')
        arms.append(f'("{proof.name}", "after") => proof_{number}::after(),')
        if proof.has_before and (with_broken or not proof.is_compile_error):
            arms.append(f'("{proof.name}", "before") => proof_{number}::before(),')
    return _MAIN.format(modules="\n".join(modules), arms="\n".join(arms))


def _errors(stderr: str) -> Iterator[dict]:
    """As Cargo shows them: without rustc's closing count."""
    for line in stderr.splitlines():
        if not line.startswith("{"):  # rustc itself has crashed
            yield {"rendered": f"{line}\n", "spans": []}
            continue
        diagnostic = json.loads(line)
        if diagnostic["level"].startswith("error") and not diagnostic["message"].startswith("aborting due"):
            yield diagnostic


def _files(error: dict) -> Iterator[str]:
    """Where the error is, and where each macro that led to it was called."""
    for span in error["spans"]:
        if not span["is_primary"]:
            continue
        yield span["file_name"]
        while span["expansion"]:
            span = span["expansion"]["span"]
            yield span["file_name"]


def _rendered(errors: list[dict]) -> str:
    return "".join(error["rendered"] for error in errors)
