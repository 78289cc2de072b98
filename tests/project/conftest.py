import pytest
from command import food, labelled, run, said, table, terminal, truthful  # noqa: F401


@pytest.fixture(autouse=True)
def in_food_folder(food):  # noqa: F811
    pass
