"""Child processes that end when this one does, even if it is killed."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# Its input is a pipe from this process, which the system closes however this process ends.
_KILL_OWN_GROUP_AT_END_OF_INPUT = "read line; kill -s KILL -- -$$"


@contextmanager
def process_group() -> Iterator[int | None]:
    """A `process_group` for `subprocess`. Its members and their children are killed when the block ends."""
    if sys.platform == "win32":
        yield None
        return
    command = ["/bin/sh", "-c", _KILL_OWN_GROUP_AT_END_OF_INPUT]
    with subprocess.Popen(command, stdin=subprocess.PIPE, process_group=0) as leader:
        yield leader.pid
