"""Labelled pools for the benchmarks: any file that all-label reads, with the truth in its `label` field."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import all_labeller as al


@dataclass(frozen=True)
class Labelled:
    name: str
    pool: al.Pool  # without the truth
    truth: list

    @property
    def multilabel(self) -> bool:
        return isinstance(self.truth[0], frozenset)

    def oracle(self, item: al.Item):
        return self.truth[item.index]


def labelled_pools(paths: list[Path]) -> Iterator[Labelled]:
    for path in paths:
        for file in sorted(path.iterdir()) if path.is_dir() else [path]:
            pool = al.load(file)
            truth = [
                frozenset(cell) if isinstance(cell, list) else str(cell) for cell in pool.columns["label"]
            ]
            yield Labelled(file.name.split(".")[0], pool.without("label"), truth)


def clustered_vectors(rows: int, width: int = 384, classes: int = 10) -> tuple[np.ndarray, np.ndarray]:
    """Unit vectors like sentence embeddings, and their classes. Each class has a few noisy topics."""
    random = np.random.default_rng(0)
    topics = random.standard_normal((5 * classes, width), np.float32)
    topic_of = random.integers(len(topics), size=rows)
    vectors = random.standard_normal((rows, width), np.float32)
    for start in range(0, rows, 10_000):
        some = vectors[start : start + 10_000]
        some += 0.3 * topics[topic_of[start : start + 10_000]]
        some /= np.linalg.norm(some, axis=1, keepdims=True)
    return vectors, topic_of % classes


def grown(data: Labelled, rows: int) -> Labelled:
    """A pool of any size and of the same kind: each row is a cross of two real rows of one class."""
    random, truth = np.random.default_rng(0), np.array(data.truth)
    firsts = random.integers(len(truth), size=rows)
    members = {label: np.flatnonzero(truth == label) for label in set(data.truth)}
    seconds = [random.choice(members[label]) for label in truth[firsts]]

    def crossed(first, second):
        if isinstance(first, list):
            return first[: len(first) // 2 + 1] + second[len(second) // 2 + 1 :]
        if isinstance(first, str) and " " in first:
            return " ".join(crossed(first.split(), second.split()))
        return first if random.random() < 0.5 else second

    columns = {
        name: [crossed(column[first], column[second]) for first, second in zip(firsts, seconds, strict=True)]
        for name, column in data.pool.without("id").columns.items()
    }
    return Labelled(data.name, al.Pool.from_columns(columns), truth[firsts].tolist())
