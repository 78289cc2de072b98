"""A probe is a row drawn at random from the surer ones. Its label is forecast before its answer teaches.

Other answers cannot show how good the labels are: they are the hardest rows, and each was chosen in the
light of the ones before, so even random labels look learnable when they are left out one by one.
"""

from collections import Counter
from collections.abc import Callable
from math import log
from typing import NamedTuple

import numpy as np

from all_labeller.answers.state import State
from all_labeller.data.cases import TrainingSet

SURE = 0.3  # the rank from which a row can be a probe
_FIRST, _LATEST_START, _LEFT = 12, 200, 24  # cases; the last is what ruling guessing out may need
_EARLY, _LATE = 0.45, 0.65  # the shares of the budget between which probes start
_CLOSEST, _FARTHEST = 3, 60  # answers from one probe to the next
_PROOF, _WHEN_LEARNED = 3.2, 0.93  # the log odds that rule guessing out, and how often a probe is then right
# Valleys as deep as the second are common with noise, and those beyond the third are not.
_SHALLOW, _DEEP, _BEYOND_NOISE = 0.2, 0.45, 0.6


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
    """They come late, when the labels are nearly the final ones, and are close until guessing is ruled out.
    From then on they are the fewer, the deeper the `valley` is that the border lies in.
    """
    late = min(max(budget - _LEFT, _EARLY * budget), _LATE * budget, _LATEST_START)
    start = max(len(training.given) + late, _FIRST)
    if (since := len(training.cases) - (probes[-1].cases if probes else start)) < _CLOSEST:
        return False
    latest = Counter(classes for _, classes in training.cases[-_LATEST_START:])
    by_guessing, proof = min(max(latest.values()) / latest.total(), 0.6), 0.0
    for probe in probes:
        if probe.rank >= SURE:
            ratio = _WHEN_LEARNED / by_guessing if probe.is_right else (1 - _WHEN_LEARNED) / (1 - by_guessing)
            proof = min(proof + log(ratio), 2 * _PROOF)
    depth = valley()
    if proof < np.interp(depth, [_DEEP, _BEYOND_NOISE], [_PROOF, 0]):
        return True
    return bool(since >= np.interp(depth, [_SHALLOW, _DEEP], [_FARTHEST / 4, _FARTHEST]))
