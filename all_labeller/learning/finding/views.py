"""The pool's views, weighed for finding. A search has too few finds to learn their weights from."""

from dataclasses import replace
from statistics import fmean

from all_labeller.data.pool import Pool
from all_labeller.similarity.choice import Prose, Views
from all_labeller.similarity.encoders.models import Reader
from all_labeller.similarity.features import Featurizer
from all_labeller.similarity.sources import TextsOf
from all_labeller.similarity.terms import Terms, letters

_EVEN_LENGTH = 400  # characters, at which a text's words count as much as its meaning
_LENGTH_POWER = 0.7  # so a title counts for about a sixth of its abstract
_LAYERS = 2  # an encoder's last, which knows a text's topic, and an inner one, which knows its manner


def text_lengths(views: Views, glance: Pool) -> dict[str, float]:
    """The mean characters in each main text field."""
    texts = {text.name: text.read(glance) for text, _ in views.prose if isinstance(text.read, TextsOf)}
    return {name: max(fmean(map(len, own)), 1) for name, own in texts.items()}


def for_finding(views: Views, lengths: dict[str, float]) -> Views:
    """Short texts share few words, and an encoder reads only the start of long ones. So the longer a text,
    the more its words count beside its meaning.
    """
    shares = {name: (length / max(lengths.values())) ** _LENGTH_POWER for name, length in lengths.items()}
    by_words = {name: length / (length + _EVEN_LENGTH) for name, length in lengths.items()}

    def plain() -> list[Featurizer]:
        found: list[Featurizer] = []
        for part in views.plain():
            if not (isinstance(part, Terms) and isinstance(part.read, TextsOf) and part.read.field in shares):
                found.append(part)
                continue
            name = part.read.field
            is_long = lengths[name] > _EVEN_LENGTH  # then runs of letters are slow, and add nothing
            if not (is_long and part.split is letters):
                share = shares[name] * by_words[name] / (2 if is_long else 3)
                found.append(Terms(replace(part.block, share=share), part.read, part.split))
        return found

    def weighed(text: Prose, readers: list[Reader]) -> Prose:
        if not isinstance(text.read, TextsOf):
            return text
        share = shares[text.name] * (1 - by_words[text.name])
        layers = min([_LAYERS, *(reader.encoder.views for reader in readers)])
        return text._replace(blocks=[replace(text.blocks[0], share=share / layers)] * layers)

    return replace(
        views, plain=plain, prose=[(weighed(text, readers), readers) for text, readers in views.prose]
    )
