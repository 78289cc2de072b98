"""Labelled pools for the benchmarks: any file that all-label reads, with the truth in its `label` field."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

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
