"""A probe is a row drawn at random, whose label was forecast before its answer could teach.

Other answers cannot show how good the labels are: they are the hardest rows, and each was chosen in the
light of the ones before, so even random labels look learnable when they are left out one by one.
"""

from collections.abc import Callable
from math import log2
from typing import NamedTuple

from all_labeller.answers.state import State
from all_labeller.data.cases import TrainingSet

_FIRST, _LATEST_START, _LATE = 12, 200, 0.55  # cases, and a share of the budget
_CLOSEST, _FARTHEST = 3, 60  # answers from one probe to the next
_SHALLOW, _DEEP = 0.28, 0.45  # valleys that call for the closest and the farthest probes
_SURE = 0.4  # the rank from which a wrong forecast is a surprise


class Probe(NamedTuple):
    row: int
    cases: int  # how many the forecast was made from
    rank: float  # the share of the rows whose labels were less sure
    is_right: bool


def probes_in(state: State) -> list[Probe]:
    """Oldest first. A forecast is held against the answer as it stands now, under the present class names."""
    successor = state.classes.successor
    return [
        Probe(row, forecast.cases, forecast.rank, frozenset(map(successor, forecast.labels)) == said)
        for row, forecast in state.forecasts.items()
        if (said := state.answer_to(row)) is not None
    ]


def is_probe_due(
    probes: list[Probe], training: TrainingSet, budget: int, valley: Callable[[], float]
) -> bool:
    """They come late, when the labels are nearly the final ones. They thin out while they agree with the
    forecasts, and crowd after a surprise. Where the border lies in a deep `valley`, few are needed.
    """
    gap, start = float(_CLOSEST), max(len(training.given) + min(_LATE * budget, _LATEST_START), _FIRST)
    for probe in probes:
        if probe.is_right:
            gap = min(gap + 1 + gap // 8, _FARTHEST)
        elif probe.rank > _SURE:
            gap = max(gap // 3, _CLOSEST)
    # With many classes, a right forecast is far less likely to be luck.
    gap *= max(log2(len({classes for _, classes in training.answers[-200:]}) or 1), 1) ** 0.5
    if (since := len(training.cases) - (probes[-1].cases if probes else start)) < gap:
        return False
    depth = (valley() - _SHALLOW) / (_DEEP - _SHALLOW)
    return bool(since >= _CLOSEST * (_FARTHEST / _CLOSEST) ** min(depth, 1))
