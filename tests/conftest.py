import os

import pytest

from all_labeller.similarity.encoders import models


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """No test reads or fills the embedding cache of whoever runs the tests."""
    os.environ["ALL_LABEL_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session", autouse=True)
def quick_default_model():
    """Every English pool counts as large, and so gets MiniLM. Other processes are not affected."""
    with pytest.MonkeyPatch.context() as patch:
        real = models._BY_SIZE
        patch.setattr(models, "_BY_SIZE", {})
        yield real


@pytest.fixture
def strong_default_models(quick_default_model, monkeypatch):
    monkeypatch.setattr(models, "_BY_SIZE", quick_default_model)
