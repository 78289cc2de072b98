"""Chooses the models for a pool's texts and pictures, by language, amount and the user's wish."""

import json
import os
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from all_labeller.errors import SimilarityError, UsageError
from all_labeller.progress import note
from all_labeller.similarity.encoders import hub
from all_labeller.similarity.encoders.custom import CustomEncoder, SentenceModel
from all_labeller.similarity.encoders.encoder import Encoder
from all_labeller.similarity.encoders.hub import ModelSource
from all_labeller.similarity.encoders.language import English
from all_labeller.similarity.encoders.picture import ColourEncoder, load_vision_encoder
from all_labeller.similarity.encoders.text import load_encoder, token_count

MINILM = ModelSource("Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9")
E5 = ModelSource("intfloat/e5-small-v2", "ffb93f3bd4047442299a41ebb6fa998a38507c52")
MPNET = ModelSource("sentence-transformers/all-mpnet-base-v2", "e8c3b32edf5434bc2275fc9bab85f82640a19130")
MULTILINGUAL = ModelSource(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
)
DINOV2 = ModelSource("facebook/dinov2-small", "ed25f3a31f01632728cabb09d1542f84ab7b0056")
PINNED = (MINILM, E5, MPNET, MULTILINGUAL, DINOV2)
_TWELVE_LAYERS = (E5, MPNET, MULTILINGUAL)
_TOKENS_READ, _INNER_LAYER = 128, 10  # for those
# The English models for a pool of up to so many tokens. A larger pool gets MiniLM alone.
_BY_SIZE = {400_000: (E5, MPNET), 2_500_000: (MINILM, E5)}
_MIXED, _FOREIGN = 0.05, 0.8  # the shares of foreign texts from which a field counts as such
_ALONE = 0.5  # the multilingual model is weaker than the English ones, and does not take over their share
_LONG_TEXT = 600  # tokens


class Reader(NamedTuple):
    """An encoder for one field."""

    encoder: Encoder[str]
    only: English | None = None  # if set, the texts in other languages get no vectors from it
    trust: float = 1.0  # scales its share of the distance between rows


def readers_for(
    samples: Mapping[str, Sequence[str]], texts: Sequence[str], scale: float, model: object, strong: bool
) -> dict[str, list[Reader]]:
    """The readers of each field, from a sample of its texts. The pool holds `scale` times as much as `texts`.

    Unless `strong`, the default is the quickest model for each language.
    """
    if not samples or _is_word(model, "none"):
        return {name: [] for name in samples}
    model = None if _sees_pictures(model) else model
    if model is not None and not _is_word(model, "small"):
        encoder = _own_encoder(model)
        return {name: [Reader(encoder)] for name in samples}
    tokens = scale * token_count(texts, _TOKENS_READ)
    fitting = [models for most, models in _BY_SIZE.items() if tokens <= most and strong and model is None]
    defaults = _Defaults(fitting[0] if fitting else (MINILM,), multilingual=model is None)
    return {name: defaults.readers(name, sample) for name, sample in samples.items()}


def picture_encoder(model: object) -> Encoder[str]:
    """A model that reads texts leaves the pictures to the default, and the other way round."""
    if _sees_pictures(model):
        return load_vision_encoder(_source(model))
    if not _is_word(model, "none"):
        try:
            hub.find_model(DINOV2)
        except SimilarityError as error:
            note(f"{error} Pictures are compared by their colours alone, which gives far worse labels.")
        else:
            return load_vision_encoder(DINOV2)
    return ColourEncoder()


def text_encoder(source: ModelSource) -> Encoder[str]:
    return (
        load_encoder(source, _TOKENS_READ, _INNER_LAYER) if source in _TWELVE_LAYERS else load_encoder(source)
    )


def models_at_hand(model: object) -> str | None:
    """Names the models that a run can use without a download. It loads none, and never uses the network.

    With the rows and the options, this determines the vectors. It is None for an object, which has no name.
    """
    if model is not None and not isinstance(model, str | os.PathLike):
        return None
    if _is_word(model, "none"):
        return ""
    own = [] if model is None else [MINILM if _is_word(model, "small") else _source(model)]
    found = list(map(hub.model_at_hand, own))
    if all(files and files.sees_pictures for files in found):
        found += map(hub.model_at_hand, (MINILM, *_TWELVE_LAYERS))
    return " ".join(files.stamp() for files in [*found, hub.model_at_hand(DINOV2)] if files)


class _Defaults:
    """After one download has failed, it tries no other, and goes on with the models that are here."""

    def __init__(self, english_models: Sequence[ModelSource], multilingual: bool) -> None:
        self._english_models, self._multilingual = english_models, multilingual
        self._is_offline = False

    def readers(self, name: str, texts: Sequence[str]) -> list[Reader]:
        english = self._english()
        foreign = english.foreign_share(texts) if english else 1.0
        readers = []
        if foreign >= _MIXED and self._multilingual and self._obtain(MULTILINGUAL):
            # It was trained on sentences, so the less of a long text it reads, the more the words count.
            read = token_count(texts, _TOKENS_READ) / token_count(texts, _LONG_TEXT)
            share = 1 if foreign < _FOREIGN else _ALONE
            readers.append(Reader(text_encoder(MULTILINGUAL), trust=share * read))
        if foreign < _FOREIGN:
            only = english if foreign >= _MIXED else None
            readers += [Reader(text_encoder(source), only) for source in self._obtained_english_models()]
        elif english and not self._multilingual:
            note(f"The small model reads only English, so it is not used for {name}. Leave out --model.")
        return readers

    def _obtained_english_models(self) -> list[ModelSource]:
        obtained = [source for source in self._english_models if self._obtain(source)]
        spares = (MINILM, E5) if self._multilingual else ()
        spare = [source for source in spares if source not in obtained and hub.model_at_hand(source)]
        return [*obtained, *spare][: len(self._english_models)]

    def _english(self) -> English | None:
        """The English models share one vocabulary."""
        at_hand = (hub.file_at_hand(source, hub.TOKENIZER) for source in (MINILM, E5, MPNET))
        path = next(filter(None, at_hand), None)
        if path is None and not self._is_offline:
            try:
                path = hub.download_file(MINILM, hub.TOKENIZER)
            except SimilarityError as error:
                self._go_offline(error)
        return _english_of(path) if path else None

    def _obtain(self, source: ModelSource) -> bool:
        if not self._is_offline:
            try:
                hub.find_model(source)
            except SimilarityError as error:
                self._go_offline(error)
        return hub.model_at_hand(source) is not None

    def _go_offline(self, error: SimilarityError) -> None:
        self._is_offline = True
        note(f"{error} Texts are compared by their words, and by any model that was downloaded before.")


@lru_cache(1)
def _english_of(tokenizer: Path) -> English:
    return English(frozenset(json.loads(tokenizer.read_bytes())["model"]["vocab"]))


def _own_encoder(model: object) -> Encoder[str]:
    """It is tried at once, so that a model that does not work stops the run before any answer is given."""
    encoder: Encoder[str]
    if isinstance(model, str | os.PathLike):
        encoder = text_encoder(_source(model))
    elif isinstance(model, SentenceModel) and not isinstance(model, type):
        encoder = CustomEncoder(model)
    else:
        raise UsageError(f"model takes a name, a folder or an object with encode(texts), not {model!r}.")
    encoder.embed(["A first text.", "Another."])
    encoder.embed(["A third."])
    return encoder


def _sees_pictures(model: object) -> bool:
    is_named = isinstance(model, str | os.PathLike) and not (
        _is_word(model, "none") or _is_word(model, "small")
    )
    return is_named and hub.find_model(_source(model)).sees_pictures


def _source(model: object) -> ModelSource:
    named = ModelSource(str(model))
    return next((pinned for pinned in PINNED if pinned.name == named.name and not named.folder), named)


def _is_word(model: object, word: str) -> bool:
    return isinstance(model, str) and model.casefold() == word
