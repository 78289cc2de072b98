import pytest
from small_pools import blobs

import all_labeller as al


@pytest.fixture(params=["graph", "knn"])
def method(request):
    return request.param


@pytest.fixture
def rows():
    return blobs()[0]


@pytest.fixture
def oracle():
    truth = blobs(200)[1] | blobs()[1]
    return lambda item: truth[item.id]


@pytest.fixture
def journal(tmp_path):
    return tmp_path / "answers.jsonl"


@pytest.fixture
def make(rows, method):
    return lambda pool=rows, budget=30, **options: al.Labeller(pool, budget, method=method, **options)


@pytest.fixture
def stored(make, journal):
    """Each call opens the same journal again."""
    return lambda *arguments, **options: make(*arguments, journal=journal, **options)
