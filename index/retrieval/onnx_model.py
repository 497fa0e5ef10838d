"""The default model on ONNX Runtime. It gives sentence-transformers' vectors, without loading torch."""

import sys
from collections.abc import Sequence
from typing import Any

import numpy as np
from huggingface_hub import try_to_load_from_cache
from numpy.typing import NDArray

# An export of the default model's float32 weights.
_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_WEIGHTS = "onnx/model.onnx"
_TOKENIZER = "tokenizer.json"
# As sentence-transformers sets it for this model.
_TOKEN_LIMIT = 256


def is_on_disk() -> bool:
    return all(_on_disk(file) for file in (_WEIGHTS, _TOKENIZER))


class OnnxModel:
    def __init__(self, *, offline: bool) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(_get(_TOKENIZER, offline))
        self._tokenizer.enable_truncation(_TOKEN_LIMIT)
        self._tokenizer.no_padding()
        options = onnxruntime.SessionOptions()
        # Threads that spin while they wait would take the processor from the server's other work.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(
            _get(_WEIGHTS, offline), options, providers=["CPUExecutionProvider"]
        )

    def encode(self, texts: Sequence[str]) -> NDArray[Any]:
        """One text at a time, which needs no padding and keeps memory low."""
        return np.stack([self._encode_one(text) for text in texts])

    def _encode_one(self, text: str) -> NDArray[Any]:
        ids = np.array([self._tokenizer.encode(text.strip()).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        [token_vectors] = self._session.run(["last_hidden_state"], inputs)
        mean = token_vectors[0].mean(axis=0)
        unit: NDArray[Any] = mean / np.linalg.norm(mean)
        return unit


def _on_disk(file: str) -> str | None:
    path = try_to_load_from_cache(_REPOSITORY, file)
    return path if isinstance(path, str) else None


def _get(file: str, offline: bool) -> str:
    """A copy on disk is used without asking the hub, which may be slow or out of reach."""
    if path := _on_disk(file):
        return path
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import disable_progress_bars

    if not sys.stderr.isatty():
        disable_progress_bars()
    return hf_hub_download(_REPOSITORY, file, local_files_only=offline)
