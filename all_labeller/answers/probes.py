"""A probe is a row drawn at random, whose label was forecast before its answer could teach.

Other answers cannot show how good the labels are: they are the hardest rows, and each was chosen in the
light of the ones before, so even random labels look learnable when they are left out one by one.
"""

from typing import NamedTuple

from all_labeller.answers.state import State

_FIRST = 12  # cases
_CLOSEST, _FARTHEST = 3, 60  # answers from one probe to the next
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


def is_probe_due(probes: list[Probe], cases: int) -> bool:
    """Probes thin out while they agree with the forecasts, and crowd after a surprise."""
    gap = _CLOSEST
    for probe in probes:
        if probe.is_right:
            gap = min(gap + gap // 4 + 1, _FARTHEST)
        elif probe.rank > _SURE:
            gap = max(gap // 3, _CLOSEST)
    return cases >= (probes[-1].cases + gap if probes else _FIRST)
