"""The program that `TorchModel` runs. It reads pickled lists of texts, and writes their vectors.

It writes None once the model is loaded, and a string for an error. It imports nothing of burnerr's.
"""

import os
import pickle
import queue
import signal
import sys
import threading
from typing import Any


def _load(name: str, offline: bool) -> Any:
    from huggingface_hub.utils.tqdm import disable_progress_bars
    from sentence_transformers import SentenceTransformer
    from transformers.utils.logging import set_tqdm_hook

    # Hides the bar for reading weights. A download's bar is the hub's own, and stays in a terminal.
    set_tqdm_hook(lambda bar, args, options: bar(*args, **options | {"disable": True}))
    if not sys.stderr.isatty():
        disable_progress_bars()
    # A copy on disk is used without asking the hub, which may be slow or out of reach.
    try:
        return SentenceTransformer(name, device="cpu", local_files_only=True)
    except Exception:
        if offline:
            raise
        return SentenceTransformer(name, device="cpu")


def _read(requests: queue.Queue[list[str]]) -> None:
    """The input ends when the parent does, however it ends. This thread sees that even in mid-batch."""
    try:
        with open(0, "rb", closefd=False) as pipe:
            while True:
                requests.put(pickle.load(pipe))
    finally:
        os._exit(0)


def main(name: str, offline: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    requests: queue.Queue[list[str]] = queue.Queue()
    threading.Thread(target=_read, args=(requests,), daemon=True).start()
    # What a library prints must not get among the replies.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def reply(value: object) -> None:
        pickle.dump(value, replies)
        replies.flush()

    try:
        model = _load(name, offline)
        reply(None)
        while True:
            vectors = model.encode(requests.get(), normalize_embeddings=True, show_progress_bar=False)
            reply(vectors.astype("float32", copy=False))
    except Exception as error:  # the hub and torch each raise their own
        reply(str(error))


if __name__ == "__main__":
    main(sys.argv[1], offline=sys.argv[2] == "offline")
