"""Match a text's words against documents, so that identifiers and rare terms count."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import bm25s
import Stemmer
from numpy.typing import NDArray

_WORD = re.compile(r"[A-Za-z][A-Za-z0-9_]+")
# The name after the dot may be a stop word, as in `torch.where`.
_PYTHON_NAME = re.compile(r"\b(?:torch|np|numpy)(\.\w+)")
_PART = re.compile(r"[A-Z]?[a-z]+\d*|[A-Z]+\d*(?![a-z])")
_STOP_WORDS = frozenset(bm25s.stopwords.STOPWORDS_EN_PLUS)


def terms(text: str) -> list[str]:
    """Stems of the words. An identifier counts whole and in its parts."""
    return [stem for word in _WORD.findall(text) for stem in _stems(word)] + _PYTHON_NAME.findall(text)


@lru_cache(maxsize=50_000)
def _stems(word: str) -> tuple[str, ...]:
    parts = _PART.findall(word)
    forms = map(str.lower, [word, *parts] if len(parts) > 1 else [word])
    # A stemmer cannot be shared between threads.
    return tuple(Stemmer.Stemmer("english", 0).stemWords([form for form in forms if form not in _STOP_WORDS]))


class WordIndex:
    def __init__(self, texts: Iterable[str]) -> None:
        documents = [terms(text) or [""] for text in texts]
        self._size = len(documents)
        self._holders = Counter(term for document in documents for term in set(document))
        self._bm25 = bm25s.BM25(b=0.5)
        self._bm25.index(documents, show_progress=False)

    def scores(self, text: str) -> NDArray[Any]:
        """Each document's BM25, on one scale for any number of them: four rare words score at most 1.

        Words that a document lacks lower its score, but by a square root, as a long question has many.
        """
        query = list(dict.fromkeys(terms(text))) or ["?"]
        asked = sum(self._rarity(self._holders.get(term, 1)) for term in query)
        scores: NDArray[Any] = self._bm25.get_scores(query) / math.sqrt(asked * 4 * self._rarity(1))
        return scores

    def _rarity(self, holders: int) -> float:
        """BM25's inverse document frequency."""
        return math.log(1 + (self._size - holders + 0.5) / (holders + 0.5))
