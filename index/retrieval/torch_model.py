"""Any sentence-transformers model. It takes seconds to start, and about 700 MB.

It runs in a child process: on macOS torch and FAISS each bring their own OpenMP, and two in one process can
crash it (https://github.com/pytorch/pytorch/issues/149201).
"""

import pickle
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, cast

from huggingface_hub import try_to_load_from_cache
from numpy.typing import NDArray

from index.errors import ModelError

_PROGRAM = Path(__file__).with_name("torch_process.py")


def is_on_disk(name: str) -> bool:
    return any(
        isinstance(try_to_load_from_cache(name, file), str) for file in ("modules.json", "config.json")
    )


class TorchModel:
    """Safe to share between threads."""

    def __init__(self, name: str, *, offline: bool) -> None:
        command = [sys.executable, "-P", str(_PROGRAM), name, "offline" if offline else "online"]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)
        self._lock = threading.Lock()
        self._receive()

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def encode(self, texts: Sequence[str]) -> NDArray[Any]:
        with self._lock:
            with suppress(BrokenPipeError):  # the missing reply reports it
                pickle.dump(list(texts), self._requests)
                self._requests.flush()
            vectors: NDArray[Any] = self._receive()
            return vectors

    def _receive(self) -> Any:
        try:
            reply = pickle.load(self._replies)
        except (EOFError, pickle.UnpicklingError):
            reply = "The model's process ended. It may have run out of memory."
        if isinstance(reply, str):
            self._process.kill()
            self._process.wait()
            raise ModelError(reply)
        return reply


_started: dict[str, TorchModel] = {}


def start(name: str, *, offline: bool) -> TorchModel:
    """One process serves every user of a model."""
    is_hub_name = "/" in name and not Path(name).exists()
    if offline and is_hub_name and not is_on_disk(name):
        raise ModelError("It is not on this machine.")  # importing torch to learn that would take seconds
    if name not in _started or not _started[name].is_running:
        _started[name] = TorchModel(name, offline=offline)
    return _started[name]
