"""Progress and warnings, on standard error. A task that lasts gets a bar, or a few lines in a log."""

import sys
import time
from typing import Any

import click

_QUIET_SECONDS = 0.5
_bars: dict[str, Any] = {}
_started_at: dict[str, float] = {}
_quarter_shown: dict[str, int] = {}


def show_progress(task: str, done: int, total: int) -> None:
    if sys.stderr.isatty():
        _show_bar(task, done, total)
    else:
        _show_line(task, done, total)


def show_warning(problem: str) -> None:
    """It may quote a file's name or text, which must not drive the terminal."""
    printable = "".join(each if each.isprintable() else " " for each in problem)
    click.echo(f"Warning: {printable}", err=True)


def _show_bar(task: str, done: int, total: int) -> None:
    from tqdm import tqdm

    if task not in _bars:
        _bars[task] = tqdm(desc=task, total=total, unit="", delay=_QUIET_SECONDS, mininterval=1)
    _bars[task].update(done - _bars[task].n)
    if done == total:
        _bars.pop(task).close()


def _show_line(task: str, done: int, total: int) -> None:
    """At most one line for each quarter of the task, and one at its end."""
    if done == 0 or task not in _started_at:
        _started_at[task] = time.monotonic()
        _quarter_shown[task] = -1
    quarter = 4 * done // max(total, 1)
    if quarter > _quarter_shown[task] and time.monotonic() > _started_at[task] + _QUIET_SECONDS:
        _quarter_shown[task] = quarter
        click.echo(f"{task}: {done:,} of {total:,}", err=True)
