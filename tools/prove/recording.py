"""Prove what was selected, and keep verified.json: the record of what passed."""

from pathlib import Path

import msgspec
from filelock import FileLock

from index import Knowledge, files
from index.records import proofs
from index.records.proofs import Pass
from tools.prove.proving import Prover
from tools.prove.selection import Selection, has_vulkan_adapter, without_gpu


def prove_and_record(
    project: Path, selections: list[Selection], knowledge: Knowledge, *, check: bool, timeout: float = 120
) -> bool:
    """Whether all held. With `check`, compare with the record instead of writing it."""
    record = project.parent / proofs.VERIFIED.name
    all_held = True
    for selection in map(_runnable, selections):
        passes = Prover(project, selection.release, knowledge, timeout).prove(selection.files)
        if selection.files:
            print(
                f"{len(passes)} of {len(selection.files)} proofs pass on Burn {selection.release}.",
                flush=True,
            )
        if len(passes) < len(selection.files):
            all_held = False
        # Other provers may have written since this one started.
        with FileLock(project / "target" / "record.lock"):
            recorded = set(proofs.read_passes(record))
            kept = {each for each in recorded if not selection.covers(each)}
            differing = sorted({each.file for each in (kept | passes) ^ recorded})
            if differing and check:
                print(f"{record.name} differs from this run for {', '.join(differing)}. Run `make prove`.")
                all_held = False
            elif differing:
                _write(record, kept | passes)
    return all_held


def _runnable(selection: Selection) -> Selection:
    on_cpu = without_gpu(selection)
    if not on_cpu.left_out or has_vulkan_adapter():
        return selection
    print(
        f"Not run: {len(on_cpu.left_out)} wgpu proofs on Burn {selection.release}, "
        "because `vulkaninfo` is missing or finds no adapter. Their recorded passes are kept. "
        "On Debian, install vulkan-tools, and mesa-vulkan-drivers for an adapter that needs no GPU."
    )
    return on_cpu


def _write(record: Path, passes: set[Pass]) -> None:
    lines = (msgspec.json.format(msgspec.json.encode(each), indent=0) for each in sorted(passes))
    files.replace(record, b"[\n  " + b",\n  ".join(lines) + b"\n]\n")
