"""Finds the text fields that are about the same thing, such as a ticket's subject and its body."""

from collections.abc import Mapping, Sequence

import numpy as np

from all_labeller.data.pool import Floats, Pool
from all_labeller.similarity import terms
from all_labeller.similarity.features import Block

_RELATED = 0.05  # chance gives a correlation of about 0.005 on 500 rows


def related_texts(samples: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """Each field's group, named for its first field. Rows that are alike in one field are so in the rest."""
    if len(samples) < 2:
        return {name: name for name in samples}
    likeness = {name: _likeness(texts) for name, texts in samples.items()}
    groups: dict[str, str] = {}
    for name, own in likeness.items():
        groups[name] = next(
            (group for other, group in groups.items() if own @ likeness[other] > _RELATED), name
        )
    return groups


def _likeness(texts: Sequence[str]) -> Floats:
    """How many words each pair of texts shares, centred and of length 1."""
    words = terms.Terms(Block("", 1), lambda _: texts, terms.words).fit(Pool(list(texts)))[0]
    pairs = (words @ words.T).toarray()[np.triu_indices(len(texts), 1)]
    pairs -= pairs.sum() / max(len(pairs), 1)
    return np.asarray(pairs / (np.linalg.norm(pairs) or 1))
