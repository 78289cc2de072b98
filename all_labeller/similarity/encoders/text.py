"""Embeds texts with a sentence model."""

import json
import pickle
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_128, xxh3_128_digest

from all_labeller.cache import Cache, cache_folder
from all_labeller.data.pool import Floats
from all_labeller.errors import SimilarityError
from all_labeller.progress import advance
from all_labeller.similarity.encoders import hub
from all_labeller.similarity.encoders.onnx_file import OnnxFile, opened
from all_labeller.similarity.encoders.session import on_every_core, session_of

MAX_TOKENS = 256
_CHARACTERS_A_TOKEN, _MOST_CHARACTERS_A_TOKEN = 4.2, 8
_TEXTS_AT_ONCE, _TOKENS_A_RUN, _TEXTS_A_SAVE = 4096, 160, 64
_FORMAT = b"2"  # change it with anything that changes the vectors, so that the old ones are not used
_VECTOR_CACHE, _NETWORK_CACHE = 4 << 30, 2 << 30  # bytes
_TASK = "Reading the texts for their meaning"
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


class TextEncoder:
    """One pass gives three vectors for a text. The last layer knows its topic, an inner layer knows its
    tone, and the first few words, in their context, show what sort of sentence it is.
    """

    views = 3

    def __init__(self, source: hub.ModelSource, max_tokens: int) -> None:
        self.source, self._files = source, hub.find_model(source)
        self._made_from = source, max_tokens
        self._config = self._files.settings(hub.CONFIG)
        with self._explaining():
            own_limits = (
                self._files.settings(hub.LENGTH).get("max_seq_length"),
                self._config.get("max_position_embeddings", max_tokens + 2) - 2,
            )
            self._max_tokens: int = min(limit for limit in (max_tokens, *own_limits) if limit)
            self._prefix, self._pooled = self._own_prefix(), self._own_pooling()
        self._vectors, self._loading = Cache("vectors", _VECTOR_CACHE), Lock()

    def __reduce__(self) -> tuple[Any, ...]:
        return load_encoder, self._made_from

    def work(self, contents: Sequence[str]) -> float:
        width, layers = self._config.get("hidden_size", 384), self._config.get("num_hidden_layers", 6)
        return float(
            24 * layers * width**2 * token_count([self._prefix + text for text in contents], self._max_tokens)
        )

    def has_embedded(self, contents: Sequence[str]) -> list[bool]:
        keys, _ = self._keyed(contents)
        return list(map(self._vectors.get(keys).__contains__, keys))

    def embed(self, contents: Sequence[str]) -> Floats:
        keys, texts = self._keyed(contents)
        vectors = self._vectors.get(dict.fromkeys(keys))
        if missing := {key: text for key, text in zip(keys, texts, strict=True) if key not in vectors}:
            vectors |= self._embed_and_save(missing)
        flat = np.frombuffer(b"".join(vectors[key] for key in keys), np.float16)
        return flat.astype(np.float32).reshape(len(keys), self.views, -1)

    def _keyed(self, contents: Sequence[str]) -> tuple[list[bytes], list[str]]:
        """The texts' keys in the cache, and the texts as the model is given them."""
        longest = _MOST_CHARACTERS_A_TOKEN * self._max_tokens
        texts = [self._prefix + text[:longest].encode("utf-8", "replace").decode() for text in contents]
        return [xxh3_128_digest(self._identity + text.encode()) for text in texts], texts

    def _embed_and_save(self, texts: dict[bytes, str]) -> dict[bytes, bytes]:
        """The vectors are saved as they come, so that an interrupted run goes on where it stopped."""
        keys, saved = list(texts), dict[bytes, bytes]()
        fresh: dict[bytes, bytes] = {}
        try:
            advance(_TASK, 0, len(keys))
            for start in range(0, len(keys), _TEXTS_AT_ONCE):
                batches = self._batches({key: texts[key] for key in keys[start : start + _TEXTS_AT_ONCE]})
                with on_every_core(self._run, batches) as results:
                    for result in results:
                        fresh |= result
                        if len(fresh) >= _TEXTS_A_SAVE:
                            self._vectors.put(fresh)
                            saved |= fresh
                            fresh = {}
                        advance(_TASK, len(saved) + len(fresh), len(keys))
        finally:
            self._vectors.put(fresh)
            advance(_TASK, len(keys), len(keys))
        return saved | fresh

    def _batches(self, texts: dict[bytes, str]) -> list[dict[bytes, list[int]]]:
        """Texts run together only if they have equally many tokens, so nothing is padded. An ONNX file may
        quantise a whole batch on one scale, so its texts run alone.
        """
        with self._explaining():
            tokens = self._model().tokenize(list(texts.values()))
        by_length = defaultdict(list)
        for key, ids in zip(texts, tokens, strict=True):
            kept = ids if len(ids) <= self._max_tokens else ids[: self._max_tokens - 1] + ids[-1:]
            by_length[len(kept) or 1].append((key, kept or [0]))
        batches = []
        for length, alike in by_length.items():
            size = 1 if self._files.network.suffix == ".onnx" else max(_TOKENS_A_RUN // length, 1)
            batches += [dict(alike[start : start + size]) for start in range(0, len(alike), size)]
        return batches

    def _run(self, batch: dict[bytes, list[int]]) -> dict[bytes, bytes]:
        with self._explaining():
            model = self._model()
            layers = model.layers(np.array(list(batch.values()), np.int64))
            inner, late = layers[max(2 * len(layers) // 3 - 1, 0)], layers[max(len(layers) - 2, 0)]
            opening = late[:, min(model.first_word, late.shape[1] - 1) :][:, :3]
            vectors = np.stack([self._pooled(layers[-1]), inner.mean(axis=1), opening.mean(axis=1)], axis=1)
            if not (np.abs(vectors) <= np.finfo(np.float16).max).all():
                raise ValueError("it gave numbers that are infinite or far too large")
        return {key: own.tobytes() for key, own in zip(batch, vectors.astype(np.float16), strict=True)}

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
        networks, path = Cache("networks", _NETWORK_CACHE), self._files.network
        if (network := networks.get([self._identity]).get(self._identity)) is None:
            network = pickle.dumps(opened(path)) if path.suffix == ".onnx" else self._built()
            networks.put({self._identity: network})
        if path.suffix == ".onnx":
            return OnnxFile(pickle.loads(network), path.parent)
        session = session_of(network)
        return lambda ids: list(session.run(None, {"input_ids": ids}))

    def _built(self) -> bytes:
        from all_labeller.similarity.encoders.bert import bert_network  # slow to import, and seldom needed

        return bytes(bert_network(self._config, self._files.network, self._max_tokens).SerializeToString())

    @cached_property
    def _identity(self) -> bytes:
        """A hash of all that the vectors depend on, so that two models never share them."""
        stamp = xxh3_128_digest(self._files.stamp().encode())
        if (content := self._vectors.get([stamp]).get(stamp)) is None:
            with self._explaining():
                paths = self._files.all()
                if not (self.source.folder or all(map(Path.exists, paths))):
                    hub.download_model(self.source)  # another program fetched the graph without its data
                content = _digest_of(paths)
            self._vectors.put({stamp: content})
        return xxh3_128_digest(b"%b %b %d" % (content, _FORMAT, self._max_tokens))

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

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except SimilarityError:
            raise
        except Exception as error:  # the errors of ONNX Runtime and of the tokenizer share no other base
            reason = str(error).strip().rstrip(".")
            raise SimilarityError(
                f"The model {self.source.name} does not work as a sentence encoder: {reason}."
            ) from error


def _digest_of(paths: Sequence[Path]) -> bytes:
    digest = xxh3_128()
    for path in paths:
        with path.open("rb") as file:
            while part := file.read(1 << 22):
                digest.update(part)
    return digest.digest()


def token_count(texts: Sequence[str], max_tokens: int) -> float:
    """An estimate that needs no tokenizer. Counting bytes allows for scripts that take more tokens."""
    sizes = (len(text[: _MOST_CHARACTERS_A_TOKEN * max_tokens].encode("utf-8", "replace")) for text in texts)
    return sum(min(2 + size / _CHARACTERS_A_TOKEN, max_tokens) for size in sizes)


def load_encoder(source: hub.ModelSource, max_tokens: int = MAX_TOKENS) -> TextEncoder:
    """A folder is known by its full path, which a process that works in another folder can follow too."""
    source = hub.ModelSource(str(source.folder.absolute())) if source.folder else source
    return _loaded_once(source, max_tokens, hub.find_model(source).stamp(), cache_folder())


@lru_cache(maxsize=4)
def _loaded_once(source: hub.ModelSource, max_tokens: int, _stamp: str, _cache: Path) -> TextEncoder:
    return TextEncoder(source, max_tokens)
