"""Embeds texts with a sentence model."""

import json
import pickle
import re
from collections import defaultdict
from collections.abc import Callable, Generator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_128_digest

from all_labeller.cache import cache_folder
from all_labeller.data.pool import Floats
from all_labeller.similarity.encoders import hub
from all_labeller.similarity.encoders.onnx_file import OnnxFile, opened
from all_labeller.similarity.encoders.session import on_every_core, session_of
from all_labeller.similarity.encoders.stored import (
    StoredEncoder,
    explaining,
    model_digest,
    packed,
    stored_network,
)

MAX_TOKENS = 256
_CHARACTERS_A_TOKEN, _MOST_CHARACTERS_A_TOKEN = 4.2, 8
_TEXTS_AT_ONCE, _TOKENS_A_RUN = 4096, 160
_FORMAT = b"2"  # change it with anything that changes the vectors, so that the old ones are not used
_ROLE = "a sentence encoder"
# The E5 models were trained with a prefix, but their files do not say so.
_E5, _E5_PREFIX = re.compile(r"\be5-(small|base|large)(?!.*instruct)", re.IGNORECASE), "query: "
_POOLINGS: dict[str, Callable[[Floats], Floats]] = {
    "cls": lambda tokens: tokens[:, 0],
    "max": lambda tokens: tokens.max(axis=1),
    "lasttoken": lambda tokens: tokens[:, -1],
}

Layers = Callable[[NDArray[np.int64]], list[Floats]]  # from texts x tokens to each layer's vectors for them


class _Loaded(NamedTuple):
    tokenize: Callable[[Sequence[str]], list[list[int]]]
    layers: Layers
    first_word: int  # its place among the tokens, after the prefix


class TextEncoder(StoredEncoder):
    """One pass gives three vectors for a text. The last layer knows its topic, an inner layer knows its
    tone, and the first few words, in their context, show what sort of sentence it is.
    """

    views, task = 3, "Reading the texts for their meaning"

    def __init__(self, source: hub.ModelSource, max_tokens: int, inner_layer: int | None) -> None:
        super().__init__()
        self.inner_layer = inner_layer  # counted from 1; by default it lies two thirds of the way up
        self.source, self.size, self._files = source, max_tokens, hub.find_model(source)
        self.revision = self._files.revision
        self._config = self._files.settings(hub.CONFIG)
        with explaining(self.source, _ROLE):
            own_limits = (
                self._files.settings(hub.LENGTH).get("max_seq_length"),
                self._config.get("max_position_embeddings", max_tokens + 2) - 2,
            )
            self._tokens_read: int = min(limit for limit in (max_tokens, *own_limits) if limit)
            self._prefix, self._pooled = self._own_prefix(), self._own_pooling()
        self._loading = Lock()

    def __reduce__(self) -> tuple[Any, ...]:
        return load_encoder, (self.source, self.size, self.inner_layer)

    def work(self, contents: Sequence[str]) -> float:
        width, layers = self._config.get("hidden_size", 384), self._config.get("num_hidden_layers", 6)
        return float(
            24
            * layers
            * width**2
            * token_count([self._prefix + text for text in contents], self._tokens_read)
        )

    def warm_up(self) -> None:
        self._run(self._batches({self._identity: "A text."})[0])

    @property
    def digest(self) -> bytes:
        """Of all that its vectors depend on."""
        return xxh3_128_digest(self._identity + self._as_read("").encode())

    def _keys(self, contents: Sequence[str]) -> list[bytes]:
        return [xxh3_128_digest(self._identity + self._as_read(text).encode()) for text in contents]

    def _as_read(self, text: str) -> str:
        longest = _MOST_CHARACTERS_A_TOKEN * self._tokens_read
        return self._prefix + text[:longest].encode("utf-8", "replace").decode()

    def _embedded(self, contents: dict[bytes, str]) -> Generator[dict[bytes, bytes], None, None]:
        keys = list(contents)
        for start in range(0, len(keys), _TEXTS_AT_ONCE):
            texts = {key: self._as_read(contents[key]) for key in keys[start : start + _TEXTS_AT_ONCE]}
            with on_every_core(self._run, self._batches(texts)) as results:
                yield from results

    def _batches(self, texts: dict[bytes, str]) -> list[dict[bytes, list[int]]]:
        """Texts run together only if they have equally many tokens, so nothing is padded. An ONNX file may
        quantise a whole batch on one scale, so its texts run alone.
        """
        with explaining(self.source, _ROLE):
            tokens = self._model().tokenize(list(texts.values()))
        by_length = defaultdict(list)
        for key, ids in zip(texts, tokens, strict=True):
            kept = ids if len(ids) <= self._tokens_read else ids[: self._tokens_read - 1] + ids[-1:]
            by_length[len(kept) or 1].append((key, kept or [0]))
        batches = []
        for length, alike in by_length.items():
            size = 1 if self._files.network.suffix == ".onnx" else max(_TOKENS_A_RUN // length, 1)
            batches += [dict(alike[start : start + size]) for start in range(0, len(alike), size)]
        return batches

    def _run(self, batch: dict[bytes, list[int]]) -> dict[bytes, bytes]:
        with explaining(self.source, _ROLE):
            model = self._model()
            layers = model.layers(np.array(list(batch.values()), np.int64))
            inner = layers[(self.inner_layer or max(2 * len(layers) // 3, 1)) - 1]
            late = layers[max(len(layers) - 2, 0)]
            opening = late[:, min(model.first_word, late.shape[1] - 1) :][:, :3]
            vectors = np.stack([self._pooled(layers[-1]), inner.mean(axis=1), opening.mean(axis=1)], axis=1)
            return dict(zip(batch, map(packed, vectors), strict=True))

    def _model(self) -> _Loaded:
        with self._loading:
            return self._loaded

    @cached_property
    def _loaded(self) -> _Loaded:
        from tokenizers import Tokenizer

        settings = self._files.settings(hub.TOKENIZER) | {"padding": None, "truncation": None}
        tokenizer: Any = Tokenizer.from_str(json.dumps(settings))
        # tokenizers 1 has this step; transformers, which users may have beside us, needs version 0.
        tokenizer = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer
        lower = self._files.settings(hub.LENGTH).get("do_lower_case")

        def tokenize(texts: Sequence[str]) -> list[list[int]]:
            return [found.ids for found in tokenizer.encode_batch([t.lower() if lower else t for t in texts])]

        return _Loaded(tokenize, self._layers(), max(len(tokenize([self._prefix.strip()])[0]) - 1, 1))

    def _layers(self) -> Layers:
        if (path := self._files.network).suffix == ".onnx":
            network = stored_network(self._identity, lambda: pickle.dumps(opened(path)))
            return OnnxFile(pickle.loads(network), path.parent)
        session = session_of(stored_network(self._identity, self._built))
        return lambda ids: list(session.run(None, {"input_ids": ids}))

    def _built(self) -> bytes:
        from all_labeller.similarity.encoders.bert import bert_network  # slow to import, and seldom needed

        return bytes(bert_network(self._config, self._files.network, self._tokens_read).SerializeToString())

    @cached_property
    def _identity(self) -> bytes:
        with explaining(self.source, _ROLE):
            digest = model_digest(self.source, self._files)
        layer = b" %d" % self.inner_layer if self.inner_layer else b""
        return xxh3_128_digest(b"%b %b %d%b" % (digest, _FORMAT, self._tokens_read, layer))

    def _own_prefix(self) -> str:
        settings = self._files.settings(hub.PROMPTS)
        prompts = settings.get("prompts") or {}
        if prompt := prompts.get(settings.get("default_prompt_name")) or prompts.get("classification"):
            return str(prompt)
        return _E5_PREFIX if _E5.search(self.source.name) or prompts.get("query") == _E5_PREFIX else ""

    def _own_pooling(self) -> Callable[[Floats], Floats]:
        """Older files have a flag for each mode, and newer ones name the mode."""
        settings = self._files.settings(hub.POOLING)
        modes = str([settings.get("pooling_mode"), *(flag for flag, on in settings.items() if on is True)])
        return next(
            (pool for mode, pool in _POOLINGS.items() if mode in modes), lambda tokens: tokens.mean(axis=1)
        )


def token_count(texts: Sequence[str], max_tokens: int) -> float:
    """An estimate that needs no tokenizer. Counting bytes allows for scripts that take more tokens."""
    sizes = (len(text[: _MOST_CHARACTERS_A_TOKEN * max_tokens].encode("utf-8", "replace")) for text in texts)
    return sum(min(2 + size / _CHARACTERS_A_TOKEN, max_tokens) for size in sizes)


def load_encoder(
    source: hub.ModelSource, max_tokens: int = MAX_TOKENS, inner_layer: int | None = None
) -> TextEncoder:
    return _loaded_once(
        source.anywhere, max_tokens, inner_layer, hub.find_model(source).stamp(), cache_folder()
    )


@lru_cache(maxsize=4)
def _loaded_once(
    source: hub.ModelSource, max_tokens: int, inner_layer: int | None, _stamp: str, _cache: Path
) -> TextEncoder:
    return TextEncoder(source, max_tokens, inner_layer)
