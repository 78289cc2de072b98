"""Which fields mattered: how far the scores move when a field's values are shuffled among the rows."""

from collections import defaultdict

import numpy as np

from all_labeller.learning.graph.process import GaussianProcess
from all_labeller.similarity.features import Features
from all_labeller.similarity.space import Space

_ROWS = 300
_MAX_FIELDS = 40


def importance(space: Space, process: GaussianProcess, sample: Features) -> dict[str, float]:
    """Each field's share, the largest first."""
    blocks, columns = defaultdict(list), defaultdict(list)
    for place, block in enumerate(space.blocks):
        if block.field:
            blocks[block.field].append(place)
    for place, field in enumerate(space.layout.fields if space.layout else ()):
        columns[field].append(place)
    if not len(process.targets):
        return {}
    if len(blocks) + len(columns) < 2:
        return dict.fromkeys([*blocks, *columns], 1.0)
    scales = np.ones(0) if process.kernel.scales is None else process.kernel.scales
    rows = sample[:_ROWS]
    shuffled = rows[np.roll(np.arange(len(rows)), 1)]  # the sample is in random order
    advice = np.zeros((len(rows), len(process.trust)), np.float32)  # it is the same either way
    scores, moved = process.scores(rows, advice), {}
    for field in [*blocks, *sorted(columns, key=lambda field: -scales[columns[field]].max())[:_MAX_FIELDS]]:
        mixed = [
            (shuffled if place in blocks[field] else rows).blocks[place] for place in range(len(rows.blocks))
        ]
        if own := columns.get(field):
            mixed[0] = mixed[0].copy()
            mixed[0][:, own] = shuffled.blocks[0][:, own]
        moved[field] = float(np.square(process.scores(Features(mixed), advice) - scores).sum())
    total = sum(moved.values()) or 1.0
    return {field: moved[field] / total for field in sorted(moved, key=lambda field: -moved[field])}
