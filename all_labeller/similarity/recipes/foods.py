"""Which food an ingredient line names, and how alike two foods are."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from all_labeller.data.pool import Floats
from all_labeller.similarity.recipes.wordnet import NEAR_SPELLING, similarities, wordnet

NO_CONCEPT = -1

_REMEMBERED = 1 << 15
_LONGEST_NAME = 4
_ACCENT = re.compile("[\u0300-\u036f]")
_NOTE = re.compile(r"[(\[（][^()\[\]（）]*[)\]）]")
_CLAUSE_END = re.compile(r"[,;:，；：]| (?:for|from|in|into|plus|such as|to|with) ")


class _Letters(dict[int, str]):
    """A table for `str.translate` that keeps letters and their marks, at which a regex would cut a word."""

    def __missing__(self, code: int) -> str:
        self[code] = chr(code) if unicodedata.category(chr(code))[0] in "LM" else " "
        return self[code]


_LETTERS = _Letters()


def words_of(text: str) -> list[str]:
    return unicodedata.normalize("NFKC", text.translate(_LETTERS)).lower().split()


@lru_cache(maxsize=_REMEMBERED)
def stem(word: str) -> str:
    """A form that a word shares with its English plural and with its spelling without accents."""
    if not word.isascii():
        word = _ACCENT.sub("", unicodedata.normalize("NFD", word))
    if len(word) > 2 and word.endswith("s") and not word.endswith("ss"):
        word = word[:-1]
    if word.endswith(("leave", "halve", "loave")):
        return word[:-2] + "f"
    if word.endswith(("ie", "oe", "che", "she", "sse", "xe")):
        word = word[:-1]
    return word[:-1] + "y" if word.endswith("i") else word


def stems_of(text: str) -> frozenset[str]:
    return frozenset(map(stem, words_of(text)))


_MEASURES = stems_of(
    """a about an and bag bottle box bunch c can cl cm cn container cup dash dl drop ea each envelope fl g
    gallon gram handful inch jar kg kilogram l large lb lbs lg liter litre md medium mg milliliter ml of or
    ounce oz package packet piece pinch pint pk pkg pn pound pt qt quart sm small sprig t taste tb tbs tbsp
    teaspoon tablespoon the ts tsp x"""
)
# Foods to WordNet, but in a recipe they mostly give the part, shape or use of another food.
_VAGUE = _MEASURES | stems_of(
    """bit bite breast center chip chop chunk course crumb cut dish drink filet fillet food fruit garnish
    green half heart ingredient joint juice leg loaf meat medallion mince mix mold nut paste peel plate
    portion rib rind roast round section seed serving shank shoulder side skin slice special spread stick
    thigh topping wedge whip white wing zest"""
)


class Food(NamedTuple):
    name: str
    concept: int = NO_CONCEPT


def food_of(line: str) -> str:
    """The food's name as the line gives it. If WordNet knows none, the line without amounts and notes."""
    return parse(line).name


@lru_cache(maxsize=_REMEMBERED)
def parse(line: str) -> Food:
    """The food in the first clause that has one, notes in brackets last; else a misspelt or a vague one."""
    line = line.lower()
    texts = _CLAUSE_END.split(_NOTE.sub(" ", line)) + _NOTE.findall(line)
    clauses = []
    for words in map(words_of, texts):
        if food := _food_in(words, stem, _VAGUE):
            return food
        if any(stem(word) not in _MEASURES for word in words):
            clauses.append(words)
    if not clauses:
        return Food("")
    return (
        _food_in(clauses[0], _corrected_stem, _VAGUE)
        or _food_in(clauses[0], stem, _MEASURES)
        or Food(" ".join(word for word in clauses[0] if stem(word) not in _MEASURES))
    )


class Foods:
    """Distinct foods, laid out to be compared all at once."""

    def __init__(self, foods: Sequence[Food]) -> None:
        self._names = [food.name for food in foods]
        self._concepts = np.array([food.concept for food in foods], np.intp)
        self._unmatched = np.flatnonzero(self._concepts == NO_CONCEPT)
        self._unmatched_names = [self._names[place] for place in self._unmatched]

    def compare(self, others: "Foods") -> Floats:
        """Jiang-Conrath similarity where both foods have a concept, and spelling where one has none."""
        alike = np.empty((len(others._names), len(self._names)), np.float32)
        for row, concept in zip(alike, others._concepts.tolist(), strict=True):
            if concept != NO_CONCEPT:
                row[:] = similarities(concept)[self._concepts]
        alike[others._unmatched] = _spelt_alike(others._unmatched_names, self._names)
        alike[:, self._unmatched] = _spelt_alike(others._names, self._unmatched_names)
        return alike.T


def _spelt_alike(names: list[str], others: list[str]) -> Floats:
    # Unrelated names share a third of their letters by chance. Squared, that is as low as unrelated concepts.
    alike: Floats = process.cdist(names, others, scorer=Indel.normalized_similarity, dtype=np.float32)
    return alike * alike


def _food_in(words: list[str], stem_of: Callable[[str], str], passed_over: frozenset[str]) -> Food | None:
    """The longest run of words that names a food, the rightmost first."""
    concepts = _concepts()
    stems = tuple(map(stem_of, words))
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        for start in range(len(words) - length, -1, -1):
            run = stems[start : start + length]
            if run in concepts and (length > 1 or run[0] not in passed_over):
                return Food(" ".join(words[start : start + length]), concepts[run])
    return None


@cache
def _concepts() -> dict[tuple[str, ...], int]:
    """The concept for each name of a food, by its words' stems. A singular wins over its plural."""
    return {tuple(map(stem, words_of(name))): concept for name, concept in reversed(wordnet().lemmas.items())}


@cache
def _food_words() -> dict[str, list[str]]:
    """The words of every food's name, by their first letter, which a misspelling seldom changes."""
    by_initial = defaultdict(list)
    for word in sorted(set(words_of(" ".join(wordnet().lemmas)))):
        by_initial[word[0]].append(word)
    return dict(by_initial)


@cache
def _food_stems() -> frozenset[str]:
    return frozenset().union(*_concepts())


@lru_cache(maxsize=_REMEMBERED)
def _corrected_stem(word: str) -> str:
    if len(word) < 5 or stem(word) in _food_stems() or word in wordnet().lookalikes:
        return stem(word)
    choices = _food_words().get(word[0], [])
    nearest = process.extractOne(word, choices, scorer=OSA.normalized_similarity, score_cutoff=NEAR_SPELLING)
    return stem(nearest[0] if nearest else word)
