"""A whole `burnerr ask` process, beside Python importing NumPy."""

import compileall
import os
import subprocess
import sys
from pathlib import Path

import bot
import index
from benchmarks.common import BURNERR, QUESTIONS, SAMPLE, Row, full_knowledge, medians


def ask(text: str) -> None:
    subprocess.run([BURNERR, "ask", text], check=True, stdout=subprocess.DEVNULL)


def import_numpy(_: str) -> None:
    subprocess.run([sys.executable, "-c", "import numpy"], check=True)


def peak_megabytes(text: str) -> float:
    process = subprocess.Popen([BURNERR, "ask", text], stdout=subprocess.DEVNULL)
    return os.wait4(process.pid, 0)[2].ru_maxrss / 1024


def timed(work: str, texts: list[str], rounds: int, target: int) -> Row:
    ours, numpy = medians(texts, ask, import_numpy, rounds=rounds)
    measured = f"{ours / numpy:.1f} times ({ours:.0f} ms against {numpy:.0f} ms)"
    return work, f"{target} times `import numpy`", measured, ours <= target * numpy


def run() -> list[Row]:
    full_knowledge()
    for package in (bot, index):  # as pip does on installing
        compileall.compile_dir(Path(package.__path__[0]), quiet=1)
    exact = timed("A cold exact `burnerr ask`", [SAMPLE.read_text()], rounds=21, target=4)
    question = timed("A cold question", QUESTIONS, rounds=4, target=15)
    peak = max(map(peak_megabytes, QUESTIONS))
    return [exact, question, ("A cold question, memory", "400 MB", f"{peak:.0f} MB", peak <= 400)]
