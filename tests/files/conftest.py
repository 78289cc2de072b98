from pathlib import Path

import numpy as np
import pytest

from all_labeller import progress
from all_labeller.data.given import given_labels
from all_labeller.data.labelling import Labelling
from all_labeller.files import load, save


class Desk:
    """A folder to put files in, and the notes that were made meanwhile."""

    AWKWARD = Path(__file__).parent / "awkward"

    def __init__(self, folder):
        self.folder, self.notes = folder, []

    def put(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def load(self, name, content, **options):
        return load(self.put(name, content), **options)

    def awkward(self, name, **options):
        return load(self.AWKWARD / name, **options)

    def cells(self, name, content, **options):
        return self.plain(self.load(name, content, **options))

    def save(self, pool, name, labels=None, **options):
        """Rows that came with a label keep it, as they do in a run."""
        labelling = self.auto(["x"] * len(pool) if labels is None else list(labels))
        for row, given in given_labels(pool, "label", multilabel=True).labels.items():
            labelling.labels[row] = given[0] if len(given) == 1 else frozenset(given)
            labelling.sources[row], labelling.confidence[row] = "given", None
        save(pool, [labelling], self.folder / name, **options)
        return self.folder / name

    @staticmethod
    def plain(pool):
        return {
            name: cells.tolist() if isinstance(cells, np.ndarray) else list(cells)
            for name, cells in pool.columns.items()
        }

    @staticmethod
    def auto(labels, field="label"):
        sources = [None if label is None else "auto" for label in labels]
        confidence = [None if label is None else 0.5 for label in labels]
        return Labelling(
            field, labels, sources, confidence, any(isinstance(one, frozenset) for one in labels)
        )


@pytest.fixture
def desk(tmp_path):
    desk, watcher = Desk(tmp_path), progress.Watcher()
    watcher.note = desk.notes.append
    with progress.watched_by(watcher):
        yield desk
