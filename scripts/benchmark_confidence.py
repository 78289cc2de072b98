"""Prints the mean confidence less the accuracy of the auto labels, in points, with a tenth answered.

    python scripts/benchmark_confidence.py POOLS... [--methods graph knn svm] [--seeds 2] [--cost]

POOLS may include `churn` and `noise`. With --cost, each run is repeated without probes.
"""

import argparse
from pathlib import Path
from unittest.mock import patch

import numpy as np
from pools import Labelled, labelled_pools

import all_labeller as al
from all_labeller.learning import picker


def measured(data: Labelled, method: str, arguments) -> tuple[float, float]:
    """The gap and the wrong labels, as means over the seeds."""
    figures = []
    for seed in range(arguments.seeds):
        options = {"method": method, "seed": seed, "multilabel": data.multilabel, "model": arguments.model}
        with al.Labeller(data.pool, **options) as labeller:
            result = labeller.run(data.oracle)
        right = np.array([label == true for label, true in zip(result.labels, data.truth, strict=True)])
        auto = np.equal(result.sources, "auto")
        figures.append((np.array(result.confidence)[auto].mean() - right[auto].mean(), 1 - right.mean()))
    return tuple(100 * np.mean(figures, axis=0))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pools", nargs="+", type=Path)
    parser.add_argument("--methods", nargs="+", default=["graph", "knn", "svm"])
    parser.add_argument("--seeds", type=int, default=2)
    parser.add_argument("--model")
    parser.add_argument("--cost", action="store_true")
    arguments = parser.parse_args()
    print(f"| pool | {' | '.join(arguments.methods)} |\n| --- |{' ---: |' * len(arguments.methods)}")
    gaps, costs = [], []
    for data in labelled_pools(arguments.pools):
        runs = [measured(data, method, arguments) for method in arguments.methods]
        gaps.append([gap for gap, _ in runs])
        cells = (f"{gap:+.1f} ({wrong:.2f}% wrong)" for gap, wrong in runs)
        print(f"| {data.name} | {' | '.join(cells)} |", flush=True)
        if arguments.cost:
            with patch.object(picker, "is_probe_due", return_value=False):
                _, without = measured(data, arguments.methods[0], arguments)
            costs.append(max(runs[0][1], 0.1) / max(without, 0.1))
    print(f"| mean size | {' | '.join(f'{size:.1f}' for size in np.abs(gaps).mean(axis=0))} |")
    if costs:
        print(f"\nWrong labels with probes over those without: {np.exp(np.log(costs).mean()):.3f}")


if __name__ == "__main__":
    main()
