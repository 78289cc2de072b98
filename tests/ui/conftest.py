import pytest
from command import food, labelled, run, said, table, terminal, truthful  # noqa: F401

import all_labeller as al


@pytest.fixture(autouse=True)
def in_food_folder(food):  # noqa: F811
    pass


@pytest.fixture
def served():
    """Serves a labeller, by default one of food.csv with its journal, and returns both."""
    started = []

    def served(pool="food.csv", budget=30, serving=None, **options):
        usual = {"method": "knn", "model": "none", "labels": ["sweet", "savoury"]}
        options = usual | {"journal": "food.csv.journal.jsonl"} | options
        labeller = al.Labeller(al.load(pool) if isinstance(pool, str) else pool, budget, **options)
        started.append((labeller, al.serve(labeller, **{"port": 0} | (serving or {}))))
        return started[-1]

    yield served
    for labeller, server in started:
        server.close()
        labeller.close()
