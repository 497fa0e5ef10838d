"""Run one side of one proof, in an empty folder."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Literal, NamedTuple

from index.records.proofs import ProofFile


class Outcome(NamedTuple):
    ending: Literal["passed", "failed", "timed out", "has a script that failed"]
    output: str


def run_side(program: Path, proof: ProofFile, side: Literal["before", "after"], timeout: float) -> Outcome:
    with tempfile.TemporaryDirectory() as empty:
        if proof.script:
            written = _run([sys.executable, "-c", proof.script, side], empty, timeout)
            if written.ending != "passed":
                return Outcome("has a script that failed", written.output)
        return _run([str(program), proof.name, side], empty, timeout)


def _run(command: list[str], folder: str, timeout: float) -> Outcome:
    # The caller's own settings must not change what a proof prints.
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith(("BURN_", "CUBECL_"))
    }
    # Without a runtime folder, Mesa's Vulkan driver prints errors about Wayland.
    environment |= {"RUST_BACKTRACE": "0", "XDG_RUNTIME_DIR": folder}
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=timeout,
            check=False,
        )
    except subprocess.TimeoutExpired:
        return Outcome("timed out", "")
    return Outcome("failed" if done.returncode else "passed", done.stdout)
