"""The map: which rows it shows, where they lie, and where the classes' names go."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from all_labeller.data.cases import balanced, rows_of
from all_labeller.data.labelling import Source
from all_labeller.data.pool import Rows
from all_labeller.learning.neighbours import Neighbours
from all_labeller.result import Result
from all_labeller.ui.report.excerpts import abridged
from all_labeller.ui.report.layout import lay_out
from all_labeller.ui.report.legend import Legend

_POINTS = 2000
_MOST_ANSWERS = 500
_WIDTH, _HEIGHT, _MARGIN = 800, 600, 16
_LONGEST_NAME = 28
_CLUSTER, _REACH = 2, 25  # a lead of so many points, within about this distance, earns a name


class Point(NamedTuple):
    row: int
    x: float
    y: float
    entries: list[int]  # in the legend
    source: str | None


class Name(NamedTuple):
    entry: int
    text: str
    x: float
    y: float


class PoolMap:
    width, height = _WIDTH, _HEIGHT

    def __init__(self, result: Result, neighbours: Neighbours, legend: Legend) -> None:
        rows = _sample(result, neighbours)
        places = lay_out(rows, neighbours.similarities)
        places = _MARGIN + places * (np.array([_WIDTH, _HEIGHT]) - 2 * _MARGIN)
        points = (
            Point(row, x, y, legend.numbers(result.labels[row]), result.sources[row])
            for row, (x, y) in zip(rows.tolist(), places.round(1).tolist(), strict=True)
        )
        self.points = sorted(points, key=lambda point: point.source == Source.HUMAN)  # drawn on top
        self.is_sample = len(rows) < len(neighbours.order)
        self.radius = round(min(7, max(3, 110 / len(rows) ** 0.5)), 1)
        self.names = list(_names(self.points, legend))


def _sample(result: Result, neighbours: Neighbours) -> Rows:
    """Random rows, the answered ones, and one of each class that would else be missing."""
    order = neighbours.order
    if len(order) <= _POINTS:
        return order
    answered = rows_of(balanced(neighbours.training.answers, _MOST_ANSWERS))
    rows = dict.fromkeys([*order[: _POINTS - len(answered)].tolist(), *answered.tolist()])
    labels = result.labels
    shown = {labels[row] for row in rows}
    missing = {labels[row]: row for row in order[::-1].tolist() if labels[row] not in shown}
    return np.array([*rows, *list(missing.values())[:_MOST_ANSWERS]], np.intp)


def _names(points: Sequence[Point], legend: Legend) -> Iterator[Name]:
    """Each class's name where it most outnumbers the others. The page shows those that it has room for."""
    places = np.array([(point.x, point.y) for point in points], np.float32)
    colours = np.array([point.entries[0] for point in points])
    for entry in legend.entries[: legend.classes]:
        own = colours == entry.number
        squares = ((places[own, None] - places) ** 2).sum(axis=2) / _REACH**2
        lead = np.exp(-squares) @ np.where(own, 1, -0.5)
        if lead.max(initial=0) < _CLUSTER:
            continue
        middle = np.exp(-squares[:, own] / 16).sum(axis=1)  # of a class that is spread wide
        x, y = places[own][np.argmax((lead + middle) * (lead >= _CLUSTER))].tolist()
        yield Name(entry.number, abridged(entry.name, _LONGEST_NAME), round(x, 1), round(y, 1))
