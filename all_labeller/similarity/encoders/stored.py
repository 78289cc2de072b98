"""What the built-in encoders share: their vectors, and the networks that they build, are kept on disk."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
from xxhash import xxh3_128, xxh3_128_digest

from all_labeller.cache import Cache
from all_labeller.data.pool import Floats
from all_labeller.errors import LabellingError, SimilarityError
from all_labeller.progress import advance
from all_labeller.similarity.encoders import hub

_VECTOR_CACHE, _NETWORK_CACHE = 4 << 30, 2 << 30  # bytes
_CONTENTS_A_SAVE = 64


class StoredEncoder(ABC):
    views: int
    task: str  # what the progress line calls the work

    def __init__(self) -> None:
        self._vectors = Cache("vectors", _VECTOR_CACHE)

    def has_embedded(self, contents: Sequence[str]) -> list[bool]:
        keys = self._keys(contents)
        return list(map(self._vectors.get(keys).__contains__, keys))

    def embed(self, contents: Sequence[str]) -> Floats:
        flat = np.frombuffer(b"".join(self._packed(contents)), np.float16)
        return flat.astype(np.float32).reshape(len(contents), self.views, -1)

    @abstractmethod
    def _keys(self, contents: Sequence[str]) -> list[bytes]:
        """Hashes of all that each content's vectors depend on."""

    @abstractmethod
    def _embedded(self, contents: dict[bytes, str]) -> Generator[dict[bytes, bytes], None, None]:
        """The `packed` vectors by key, a few at a time. A content that cannot be read has none."""

    def _packed(self, contents: Sequence[str]) -> list[bytes]:
        keys = self._keys(contents)
        vectors = self._vectors.get(dict.fromkeys(keys))
        if missing := {key: own for key, own in zip(keys, contents, strict=True) if key not in vectors}:
            vectors |= self._embed_and_save(missing)
        return [vectors.get(key, b"") for key in keys]

    def _embed_and_save(self, contents: dict[bytes, str]) -> dict[bytes, bytes]:
        """The vectors are saved as they come, so that an interrupted run goes on where it stopped."""
        saved, fresh = dict[bytes, bytes](), dict[bytes, bytes]()
        try:
            advance(self.task, 0, len(contents))
            with closing(self._embedded(contents)) as results:
                for result in results:
                    fresh |= result
                    if len(fresh) >= _CONTENTS_A_SAVE:
                        self._vectors.put(fresh)
                        saved |= fresh
                        fresh = {}
                    advance(self.task, len(saved) + len(fresh), len(contents))
        finally:
            self._vectors.put(fresh)
            advance(self.task, len(contents), len(contents))
        return saved | fresh


def packed(vectors: Floats) -> bytes:
    if not (np.abs(vectors) <= np.finfo(np.float16).max).all():
        raise ValueError("it gave numbers that are infinite or far too large")
    return vectors.astype(np.float16).tobytes()


def model_digest(source: hub.ModelSource, files: hub.ModelFiles) -> bytes:
    """A hash of the model's files, so that two models never share their vectors."""
    digests, stamp = Cache("vectors", _VECTOR_CACHE), xxh3_128_digest(files.stamp().encode())
    if (digest := digests.get([stamp]).get(stamp)) is None:
        paths = files.all()
        if not (source.folder or all(map(Path.exists, paths))):
            hub.download_model(source)  # another program fetched the graph without its data
        digests.put({stamp: (digest := _digest_of(paths))})
    return digest


def stored_network(identity: bytes, build: Callable[[], bytes]) -> bytes:
    networks = Cache("networks", _NETWORK_CACHE)
    if (network := networks.get([identity]).get(identity)) is None:
        networks.put({identity: (network := build())})
    return network


@contextmanager
def explaining(source: hub.ModelSource, role: str) -> Iterator[None]:
    try:
        yield
    except LabellingError:
        raise
    except Exception as error:  # the errors of ONNX Runtime and of the tokenizer share no other base
        reason = str(error).strip().rstrip(".")
        raise SimilarityError(f"The model {source.name} does not work as {role}: {reason}.") from error


def _digest_of(paths: Sequence[Path]) -> bytes:
    digest = xxh3_128()
    for path in paths:
        with path.open("rb") as file:
            while part := file.read(1 << 22):
                digest.update(part)
    return digest.digest()
