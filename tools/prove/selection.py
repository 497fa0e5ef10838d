"""The proofs that CI runs: those that a change touches, and a few others."""

import random
import subprocess
from collections.abc import Collection
from pathlib import Path, PurePosixPath

from index import BurnerrError

OTHERS = 8


def changed_and_some_others(root: Path, guides: Collection[str], base: str) -> list[str]:
    """`root` is the Cargo project. The others are drawn anew for each commit, so that all get their turn."""
    paths = _git(root, "diff", "--name-only", "--relative", "--end-of-options", base, "--", ".").splitlines()
    if any(not path.startswith("guides/") for path in paths):
        return sorted(guides)  # the build itself has changed
    # A changed guide may no longer be the answer to its proof's failure.
    paths += _git(root, "diff", "--name-only", "--end-of-options", base, "--", "../guides").splitlines()
    changed = {PurePosixPath(path).stem for path in paths}.intersection(guides)
    unchanged = sorted(set(guides) - changed)
    dice = random.Random(_git(root, "rev-parse", "HEAD"))
    return sorted([*changed, *dice.sample(unchanged, min(OTHERS, len(unchanged)))])


def _git(folder: Path, *arguments: str) -> str:
    done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise BurnerrError(f"git cannot tell what has changed: {done.stderr.strip()}")
    return done.stdout
