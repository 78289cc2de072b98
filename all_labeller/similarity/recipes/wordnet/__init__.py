"""WordNet 3.0's foods, from the table that scripts/build_wordnet.py makes, and Jiang-Conrath distance."""

import gzip
import json
from functools import cache
from pathlib import Path

import numpy as np

from all_labeller.data.pool import Floats, Rows

TABLE = Path(__file__).with_name("foods.json.gz")
# A word this like a food word (1 - edits / length) may be a misspelling of it.
NEAR_SPELLING = 0.8


class WordNet:
    """The senses in `noun.food`, a few other staples, and all above them. A concept is a place in `names`."""

    def __init__(self) -> None:
        table = json.loads(gzip.decompress(TABLE.read_bytes()))
        self.names: list[str] = table["names"]
        # A parent always comes before its children, so the root is concept 0.
        self.parents: list[list[int]] = table["parents"]
        # Each concept's tag count plus one, summed with those of everything below it.
        self.counts: list[int] = table["counts"]
        # Each name of a food, with the sense that a recipe means by it.
        self.lemmas: dict[str, int] = table["lemmas"]
        # English words, like "batten", that are spelt nearly as a food word is and are no mistake.
        self.lookalikes = frozenset[str](table["lookalikes"])
        self._information: Floats = np.log(self.counts[0] / np.array(self.counts))
        self._ancestors: list[set[int]] = []
        descendants: list[list[int]] = [[] for _ in self.names]
        for concept, parents in enumerate(self.parents):
            self._ancestors.append({concept}.union(*(self._ancestors[parent] for parent in parents)))
            for ancestor in self._ancestors[concept]:
                descendants[ancestor].append(concept)
        self._descendants: list[Rows] = [np.array(concepts) for concepts in descendants]

    def distances(self, concept: int) -> Floats:
        """Jiang and Conrath's distance from one concept to every concept."""
        shared = np.zeros(len(self.names))
        for ancestor in sorted(self._ancestors[concept], key=self.counts.__getitem__, reverse=True):
            shared[self._descendants[ancestor]] = self._information[ancestor]
        return np.asarray(self._information + self._information[concept] - 2 * shared)


@cache
def wordnet() -> WordNet:
    return WordNet()


@cache
def similarities(concept: int) -> Floats:
    """1 / (1 + distance) from one concept to every concept: 1 for itself, about 0.1 for an unrelated food."""
    return (1 / (1 + wordnet().distances(concept))).astype(np.float32)
