import csv
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from all_labeller.similarity.recipes.wordnet import similarities, wordnet


def test_distances_are_those_of_nltk():
    with Path(__file__).with_name("nltk_jcn.csv").open(encoding="utf-8") as file:
        pairs = list(csv.DictReader(file))
    assert len(pairs) == 230
    for pair in pairs:
        first, second = (wordnet().names.index(pair[side]) for side in ("first", "second"))
        # NLTK gives 1 / distance, and 1e300 where the distance is 0.
        distance = 1 / float(pair["jcn_similarity"])
        assert wordnet().distances(first)[second] == pytest.approx(distance, abs=1e-7), pair
        assert similarities(first)[second] == pytest.approx(1 / (1 + distance), rel=1e-6), pair


def test_similarity_is_symmetric_and_1_only_for_the_same_concept():
    concepts = np.random.default_rng(0).choice(len(wordnet().names), 200, replace=False)
    alike = np.array([similarities(concept)[concepts] for concept in concepts.tolist()])
    assert (alike == alike.T).all()
    assert (alike > 0).all()
    assert ((alike >= 1) == np.eye(200)).all()


def test_counts_are_smoothed_and_grow_towards_the_root():
    table = wordnet()
    assert table.names[0] == "entity.n.01"
    assert min(table.counts) == 1
    for concept, parents in enumerate(table.parents[1:], start=1):
        assert parents
        assert all(parent < concept and table.counts[parent] > table.counts[concept] for parent in parents)


def test_nltk_is_not_needed():
    code = "import sys; sys.modules['nltk'] = None\n"
    code += "from all_labeller.similarity.recipes.foods import food_of; print(food_of('2 fresh eggs'))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "eggs"
