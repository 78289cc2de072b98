"""Embeds pictures: with a DINOv2 model, or by their colours alone."""

from abc import abstractmethod
from collections.abc import Generator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
from xxhash import xxh3_128_digest

from all_labeller.cache import cache_folder
from all_labeller.data.picture_cells import BrokenPictureError, Picture, is_usable, note_faults, upright
from all_labeller.data.pool import Floats
from all_labeller.similarity.encoders import hub
from all_labeller.similarity.encoders.session import on_every_core, session_of
from all_labeller.similarity.encoders.stored import (
    StoredEncoder,
    explaining,
    model_digest,
    packed,
    stored_network,
)

SIDE = 196  # pixels: nearly as good as the model's usual 224, and a third quicker
_FORMAT = b"2"  # change it with anything that changes the vectors, so that the old ones are not used
_MEAN, _SPREAD = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], np.float32)  # of ImageNet's colours
_WORK_TO_DECODE = 2.5e9
_ROLE = "a picture encoder"


class _PictureEncoder(StoredEncoder):
    """All of a picture is squeezed into a square, so nothing at its edge is lost. A blank gives zeros."""

    task = "Looking at the pictures"
    size: int  # pixels, each way
    width: int
    digest: bytes  # of all that its vectors depend on

    def _keys(self, contents: Sequence[str]) -> list[bytes]:
        return [
            xxh3_128_digest(self.digest + ascii(getattr(cell, "digest", "")).encode()) for cell in contents
        ]

    def embed(self, contents: Sequence[str]) -> Floats:
        vectors = np.zeros((len(contents), self.views, self.width), np.float32)
        usable = [at for at, cell in enumerate(contents) if is_usable(cell)]
        for at, own in zip(usable, self._packed([contents[at] for at in usable]), strict=True):
            if own:
                vectors[at] = np.frombuffer(own, np.float16).reshape(self.views, -1)
        return vectors

    def _embedded(self, contents: dict[bytes, Any]) -> Generator[dict[bytes, bytes], None, None]:
        with on_every_core(self._run, list(contents.values())) as results:
            for key, vectors in zip(contents, results, strict=True):
                yield {key: vectors} if vectors else {}
        note_faults(list(contents.values()))

    def _run(self, picture: Picture) -> bytes:
        from PIL.Image import Resampling

        try:
            whole = upright(picture.path, self.size)
        except BrokenPictureError as error:
            picture.spoil(error.fault)
            return b""
        square = whole.resize((self.size, self.size), Resampling.BICUBIC, reducing_gap=3)
        return self._of_pixels(np.asarray(square, np.float32) / 255)

    @abstractmethod
    def _of_pixels(self, pixels: Floats) -> bytes: ...


class ColourEncoder(_PictureEncoder):
    """Needs no model. It sees which colours a picture has, and where."""

    views, size, width = 2, 48, 192
    digest = b"colours " + _FORMAT

    def __reduce__(self) -> tuple[Any, ...]:
        return ColourEncoder, ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ColourEncoder)

    def __hash__(self) -> int:
        return hash(self.digest)

    def work(self, contents: Sequence[str]) -> float:
        return _WORK_TO_DECODE * len(contents)

    def _of_pixels(self, pixels: Floats) -> bytes:
        counts, _ = np.histogramdd(pixels.reshape(-1, 3), (6, 8, 4), [(0, 1)] * 3)
        layout = pixels.reshape(8, 6, 8, 6, 3).mean(axis=(1, 3))
        return packed(np.stack([np.sqrt(counts).ravel(), layout.ravel()]))


class VisionEncoder(_PictureEncoder):
    """One pass gives three vectors for a picture. The first token knows what it shows. The mean of a late
    layer's patches knows its parts, and that of an early layer its textures and materials.
    """

    views = 3

    def __init__(self, source: hub.ModelSource, side: int) -> None:
        super().__init__()
        self.source, self._files, self._loading = source, hub.find_model(source), Lock()
        self.revision, self._config = self._files.revision, self._files.settings(hub.CONFIG)
        with explaining(source, _ROLE):
            self.width, self._patches = self._config["hidden_size"], side // self._config["patch_size"]
            self.size = self._patches * self._config["patch_size"]
            facts = model_digest(source, self._files), _FORMAT, self.size
        self.digest = xxh3_128_digest(b"%b %b %d" % facts)

    def __reduce__(self) -> tuple[Any, ...]:
        return load_vision_encoder, (self.source, self.size)

    def work(self, contents: Sequence[str]) -> float:
        layers = self._config["num_hidden_layers"]
        return float(24 * layers * (self.width * self._patches) ** 2 * len(contents))

    def warm_up(self) -> None:
        self._of_pixels(np.zeros((self.size, self.size, 3), np.float32))

    def _of_pixels(self, pixels: Floats) -> bytes:
        with explaining(self.source, _ROLE):
            with self._loading:
                session = self._session
            layers = session.run(None, {"pixels": ((pixels - _MEAN) / _SPREAD).transpose(2, 0, 1)[None]})
            *inner, whole = (layer[0] for layer in layers)
            late, early = inner[-1], inner[max(len(layers) // 3 - 1, 0)]
            return packed(np.stack([whole[0], late[1:].mean(axis=0), early[1:].mean(axis=0)]))

    @cached_property
    def _session(self) -> Any:
        return session_of(stored_network(self.digest, self._built))

    def _built(self) -> bytes:
        from all_labeller.similarity.encoders.dinov2 import (
            dinov2_network,
        )  # slow to import, and seldom needed

        return bytes(dinov2_network(self._config, self._files.network, self.size).SerializeToString())


def load_vision_encoder(source: hub.ModelSource, side: int = SIDE) -> VisionEncoder:
    return _loaded_once(source.anywhere, side, hub.find_model(source).stamp(), cache_folder())


@lru_cache(maxsize=2)
def _loaded_once(source: hub.ModelSource, side: int, _stamp: str, _cache: Path) -> VisionEncoder:
    return VisionEncoder(source, side)
