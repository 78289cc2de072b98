import os

import pytest

import all_labeller as al
from all_labeller.similarity.encoders.hub import find_model


@pytest.fixture
def downloaded():
    """Gets models from the hub. Outside CI, a test is skipped where they cannot be had."""

    def download(*sources):
        try:
            return [find_model(source) for source in sources]
        except al.SimilarityError as error:
            if os.environ.get("CI"):
                raise
            pytest.skip(str(error))

    return download
