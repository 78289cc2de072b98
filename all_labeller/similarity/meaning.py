"""The views of a text or a picture that come from an encoder."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from all_labeller.data.pool import Floats, Pool
from all_labeller.similarity.encoders.encoder import Encoder
from all_labeller.similarity.encoders.language import English
from all_labeller.similarity.features import Block, FeatureMatrix, unit


@dataclass(eq=False)
class Meaning:
    """There is one block for each of the encoder's first few vectors."""

    blocks: list[Block]
    read: Callable[[Pool], Sequence[str]]
    encoder: Encoder[str]
    only: English | None = None  # if set, the texts in other languages get no vectors
    _centre: Floats = field(init=False)
    _spread: Floats = field(init=False)

    def __post_init__(self) -> None:
        self.blocks = self.blocks[: self.encoder.views]

    def fit(self, sample: Pool) -> list[FeatureMatrix]:
        vectors, present = self._embedded(self.read(sample))
        known = vectors[present] if present.any() else vectors
        self._centre, self._spread = known.mean(axis=0), known.std(axis=0) + 1e-4
        self._spread[0] = 1  # only inner layers have a few columns that would drown the rest
        return self._centred(vectors, present)

    def encode(self, pool: Pool) -> list[FeatureMatrix]:
        return self._centred(*self._embedded(self.read(pool)))

    def of_names(self, names: Sequence[str]) -> Floats:
        """Class names or a query, comparable with the first block."""
        return np.asarray(
            self._centred(*self._embedded([re.sub(r"[_.\-/]+", " ", name) for name in names]))[0]
        )

    def _embedded(self, texts: Sequence[str]) -> tuple[Floats, NDArray[np.bool_]]:
        vectors = self.encoder.embed(texts)[:, : len(self.blocks)]
        vectors[:, 0] = unit(vectors[:, 0])
        return vectors, self._present(texts, vectors)

    def _present(self, contents: Sequence[str], vectors: Floats) -> NDArray[np.bool_]:
        present = np.array([bool(text.strip()) for text in contents])
        return present & self.only.reads(contents) if self.only else present

    def _centred(self, vectors: Floats, present: NDArray[np.bool_]) -> list[FeatureMatrix]:
        return [
            unit((vectors[:, view] - self._centre[view]) / self._spread[view] * present[:, None])
            for view in range(len(self.blocks))
        ]


class Looks(Meaning):
    """The same for pictures, which no name can be compared with."""

    def of_names(self, names: Sequence[str]) -> Floats:
        return np.zeros((len(names), self._centre.shape[1]), np.float32)

    def _present(self, contents: Sequence[str], vectors: Floats) -> NDArray[np.bool_]:
        return np.asarray(vectors.any(axis=(1, 2)))
