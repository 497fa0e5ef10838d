"""Any sentence-transformers model. It takes seconds to import, and about 700 MB."""

from collections.abc import Sequence
from typing import Any

from huggingface_hub import try_to_load_from_cache
from numpy.typing import NDArray


def is_on_disk(name: str) -> bool:
    return isinstance(try_to_load_from_cache(name, "modules.json"), str)


class TorchModel:
    def __init__(self, name: str, *, offline: bool) -> None:
        from sentence_transformers import SentenceTransformer
        from transformers.utils.logging import set_tqdm_hook

        # Hides the bar for reading weights. A download's bar is the hub's own, and stays.
        set_tqdm_hook(lambda bar, args, options: bar(*args, **options | {"disable": True}))
        # A copy on disk is used without asking the hub, which may be slow or out of reach.
        try:
            self._model = SentenceTransformer(name, device="cpu", local_files_only=True)
        except Exception:
            if offline:
                raise
            self._model = SentenceTransformer(name, device="cpu")

    def encode(self, texts: Sequence[str]) -> NDArray[Any]:
        vectors: NDArray[Any] = self._model.encode(
            list(texts), normalize_embeddings=True, show_progress_bar=False
        )
        return vectors.astype("float32", copy=False)
