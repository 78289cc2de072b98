"""A user's own encoder: any object with `encode(texts)`."""

from collections.abc import Sequence
from threading import Lock
from typing import Any, Protocol, runtime_checkable

import numpy as np

from all_labeller.data.pool import Floats
from all_labeller.errors import SimilarityError
from all_labeller.progress import track
from all_labeller.similarity.user_code import describe

_TEXTS_AT_ONCE = 256
_MAX_KEPT = 100_000
_WORK_A_TEXT = 2.5e9  # unknown, so that of a short text and mpnet


@runtime_checkable
class SentenceModel(Protocol):
    def encode(self, texts: list[str], /) -> Any:
        """One vector for each text."""


class CustomEncoder:
    """Nothing tells one such object from another, so its vectors are kept in memory and never on disk."""

    views = 1

    def __init__(self, model: SentenceModel) -> None:
        self._model, self._calling = model, Lock()
        self._kept: dict[str, Floats] = {}
        self._width: int | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return CustomEncoder, (self._model,)

    def work(self, contents: Sequence[str]) -> float:
        return _WORK_A_TEXT * len(contents)

    def has_embedded(self, contents: Sequence[str]) -> list[bool]:
        return [text in self._kept for text in contents]

    def embed(self, contents: Sequence[str]) -> Floats:
        fresh: dict[str, Floats] = {}
        missing = [text for text in dict.fromkeys(contents) if text not in self._kept]
        for start in track(range(0, len(missing), _TEXTS_AT_ONCE), "Reading the texts for their meaning"):
            some = missing[start : start + _TEXTS_AT_ONCE]
            with self._calling:
                vectors = self._encoded(some)
            (self._kept if len(self._kept) < _MAX_KEPT else fresh).update(zip(some, vectors, strict=True))
        return np.array([[fresh[text] if text in fresh else self._kept[text]] for text in contents])

    def _encoded(self, texts: list[str]) -> Floats:
        try:
            given = self._model.encode(list(texts))
            # A tensor on a GPU cannot become an array, but it can become a list.
            vectors = np.array(given if isinstance(given, np.ndarray | list) else given.tolist(), np.float32)
        except Exception as error:
            raise SimilarityError(f"The model's encode(texts) failed: {describe(error)}") from error
        if vectors.ndim != 2 or vectors.shape != (len(texts), self._width or vectors.shape[1] or 1):
            raise SimilarityError(
                f"The model's encode(texts) gave the shape {vectors.shape} for {len(texts):,} texts. "
                "It must give one vector for each text, always of the same length."
            )
        if not np.isfinite(vectors).all():
            raise SimilarityError("The model's encode(texts) gave a NaN or an infinity.")
        self._width = vectors.shape[1]
        return vectors
