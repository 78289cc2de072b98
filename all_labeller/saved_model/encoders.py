"""A saved model names its encoders, and does not hold them. A name alone never fetches or opens anything."""

import os
import re
import shlex
from typing import NamedTuple, Self

from all_labeller.errors import UsageError
from all_labeller.similarity.encoders.hub import ModelSource
from all_labeller.similarity.encoders.models import PINNED
from all_labeller.similarity.encoders.picture import VisionEncoder, load_vision_encoder
from all_labeller.similarity.encoders.text import TextEncoder, load_encoder

_LARGEST_SIZE, _MOST_LAYERS = 1024, 100


class NamedEncoder(NamedTuple):
    reads: str  # "texts" or "pictures"
    name: str  # on the hub, or the last name of a folder's path
    revision: str | None  # None for a folder
    size: int  # the tokens that it reads of a text, or the pixels of a picture's side
    digest: str | None  # of a folder's files
    inner_layer: int | None = None

    @classmethod
    def of(cls, encoder: TextEncoder | VisionEncoder) -> Self:
        reads, layer = (
            ("texts", encoder.inner_layer) if isinstance(encoder, TextEncoder) else ("pictures", None)
        )
        if folder := encoder.source.folder:
            return cls(reads, folder.name, None, encoder.size, encoder.digest.hex(), layer)
        return cls(reads, encoder.source.name, encoder.revision, encoder.size, None, layer)

    def loaded(self, vouched_for: str | os.PathLike[str] | None) -> TextEncoder | VisionEncoder:
        """A folder may have moved, or have been copied to this machine, but its files must be the same."""
        if not (
            self.reads in ("texts", "pictures")
            and 0 < self.size <= _LARGEST_SIZE
            and self.inner_layer in (None, *range(1, _MOST_LAYERS))
            and re.fullmatch("[0-9a-f]+", self.revision or self.digest or "")
        ):
            raise ValueError("The encoder is not named rightly.")
        source = ModelSource(self.name, self.revision)
        if self.revision and (source in PINNED or str(vouched_for) == self.name):
            return self._from(source)
        if self.revision:
            raise UsageError(
                f"This model was made with the encoder {self.name!a}. If you trust that, add "
                f"--model {shlex.quote(ascii(self.name)[1:-1])} (in Python, model=): "
                "a file alone never fetches one."
            )
        if vouched_for is None or not (source := ModelSource(str(vouched_for))).folder:
            raise UsageError(
                f"This model was made with an encoder in a folder named {self.name!a}. "
                "Say where that folder is, with --model FOLDER (in Python, model=)."
            )
        if (encoder := self._from(source)).digest.hex() != self.digest:
            raise UsageError(
                f"{vouched_for} does not hold the encoder {self.name!a} that this model was made with."
            )
        return encoder

    def _from(self, source: ModelSource) -> TextEncoder | VisionEncoder:
        if self.reads == "pictures":
            return load_vision_encoder(source, self.size)
        return load_encoder(source, self.size, self.inner_layer)
