import os

import pytest


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """No test reads or fills the embedding cache of whoever runs the tests."""
    os.environ["ALL_LABEL_CACHE"] = str(tmp_path_factory.mktemp("cache"))
