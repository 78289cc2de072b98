"""Sentence embeddings on ONNX Runtime."""

import json
import os
import re
from collections.abc import Container, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_64_hexdigest, xxh3_128_digest

from all_labeller.data.pool import Floats
from all_labeller.errors import SimilarityError
from all_labeller.progress import track
from all_labeller.similarity.encoders.language import is_foreign
from all_labeller.similarity.encoders.models import DEFAULT_MODEL, find_model
from all_labeller.similarity.encoders.vector_cache import VectorCache

MAX_TOKENS = 256
_MAX_CHARS = 8 * MAX_TOKENS
_TEXTS_AT_ONCE = 256
_LAYER = re.compile(r"/layer\.\d+/output/LayerNorm/(Add_1|LayerNormalization)_output_0$")


class Encoder:
    """Three vectors a text, from one pass: the last layer knows its topic, an inner layer its tone, and
    the first few words, in their context, what sort of sentence it is.
    """

    def __init__(self, name: str) -> None:
        self.name, self._files = name, find_model(name)
        self._cache = VectorCache(f"embeddings-1-{xxh3_64_hexdigest(self._files.network.read_bytes())}")

    def __reduce__(self) -> tuple[Any, ...]:
        return load_encoder, (self.name,)

    def embed(self, texts: Sequence[str]) -> Floats:
        """Texts x 3 x width."""
        texts = [text[:_MAX_CHARS].encode("utf-8", "replace").decode() for text in texts]
        keys = [xxh3_128_digest(text.encode()) for text in texts]
        vectors = self._cache.get(keys)
        missing = list(
            {key: text for key, text in zip(keys, texts, strict=True) if key not in vectors}.items()
        )
        for start in track(range(0, len(missing), _TEXTS_AT_ONCE), "Reading the texts for their meaning"):
            some, their_texts = zip(*missing[start : start + _TEXTS_AT_ONCE], strict=True)
            fresh = dict(zip(some, self._run(their_texts), strict=True))
            self._cache.put(fresh)
            vectors |= fresh
        flat = np.frombuffer(b"".join(vectors[key] for key in keys), np.float16)
        return flat.astype(np.float32).reshape(len(keys), 3, -1)

    def legible(self, texts: Sequence[str]) -> NDArray[np.bool_]:
        """For each text, whether the model can read it. The default one reads only English."""
        if self.name != DEFAULT_MODEL:
            return np.ones(len(texts), bool)
        return np.array([not is_foreign([text], self._vocabulary) for text in texts], bool)

    def can_read(self, texts: Sequence[str]) -> bool:
        """Whether it can read enough of these texts to be of use."""
        if self.name != DEFAULT_MODEL:
            return True
        return bool(self.legible(texts).mean() > 0.2 and not is_foreign(texts, self._vocabulary))

    def _run(self, texts: Sequence[str]) -> list[bytes]:
        """One text a run, a run a core. Nothing is padded, and a quantised model's result for a text cannot
        depend on the other texts of a batch.
        """
        try:
            session, tokens = (
                self._session,
                [found.ids for found in self._tokenizer.encode_batch(list(texts))],
            )
            inputs = [entry.name for entry in session.get_inputs()]

            def run(ids: list[int]) -> bytes:
                row = np.array(
                    [ids if len(ids) <= MAX_TOKENS else ids[: MAX_TOKENS - 1] + ids[-1:]], np.int64
                )
                feed = {
                    "input_ids": row,
                    "attention_mask": np.ones_like(row),
                    "token_type_ids": np.zeros_like(row),
                }
                last, inner, late = (
                    layer[0] for layer in session.run(self._layers, {name: feed[name] for name in inputs})
                )
                return np.array(
                    [last.mean(axis=0), inner.mean(axis=0), late[1:4].mean(axis=0)], np.float16
                ).tobytes()

            with ThreadPoolExecutor(_cores()) as workers:
                return list(workers.map(run, tokens))
        except Exception as error:  # ONNX Runtime's errors share no other base
            raise SimilarityError(
                f"The model {self.name} does not work as a sentence encoder: {error}"
            ) from error

    @cached_property
    def _session(self) -> Any:
        import onnx
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        network = onnx.load(self._files.network)
        last = network.graph.output[0].name
        layers = [*(name for node in network.graph.node for name in node.output if _LAYER.search(name)), last]
        self._layers = [last, layers[max(2 * len(layers) // 3 - 1, 0)], layers[max(len(layers) - 2, 0)]]
        network.graph.output.extend(onnx.ValueInfoProto(name=name) for name in set(self._layers) - {last})
        settings = onnxruntime.SessionOptions()
        settings.intra_op_num_threads, settings.log_severity_level = 1, 3
        return onnxruntime.InferenceSession(network.SerializeToString(), settings, ["CPUExecutionProvider"])

    @cached_property
    def _tokenizer_settings(self) -> Any:
        return json.loads(self._files.tokenizer.read_bytes()) | {"padding": None, "truncation": None}

    @property
    def _vocabulary(self) -> Container[str]:
        return self._tokenizer_settings["model"]["vocab"]  # type: ignore[no-any-return]

    @cached_property
    def _tokenizer(self) -> Any:
        from tokenizers import Tokenizer

        tokenizer: Any = Tokenizer.from_str(json.dumps(self._tokenizer_settings))
        # tokenizers 1 has this step; transformers, which users may have beside us, needs version 0.
        return tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer


@lru_cache(maxsize=2)
def load_encoder(name: str) -> Encoder:
    return Encoder(name)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
