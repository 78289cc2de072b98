"""Measures `label_confidence` and the review list on labelled pools, and fits the confidence's coefficients.

    python scripts/benchmark_confidence.py POOLS... [--seeds 2]

Each pool's confidence is checked with coefficients that were fitted on the other pools alone.
"""

import argparse
from pathlib import Path
from unittest.mock import patch

import numpy as np
from pools import Labelled, labelled_pools, with_slips
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

import all_labeller as al
from all_labeller.learning.graph import confidence
from all_labeller.learning.graph.confidence import Calibration

SLIPS = 0.05


def auto_labels(data: Labelled, seed: int) -> tuple[Calibration, np.ndarray, np.ndarray]:
    """The run's calibration, and the scores of its auto labels, with whether each is right."""
    labeller = al.Labeller(data.pool, seed=seed)
    with patch.object(Calibration, "__call__", autospec=True, side_effect=Calibration.__call__) as calibrate:
        result = labeller.run(data.oracle)
    calibration, scores = calibrate.call_args_list[0].args
    rows = result.neighbours.order[: len(scores)]
    auto = np.equal(result.sources, "auto")[rows]
    return calibration, scores[auto], np.equal(result.labels, data.truth)[rows][auto]


def slips_found(data: Labelled, seed: int) -> tuple[int, int]:
    """How many wrong answers the first tenth of the review list holds, and how many there are."""
    careless, labeller = with_slips(data, SLIPS, seed), al.Labeller(data.pool, seed=seed)
    while (item := labeller.ask()) is not None:
        labeller.tell(item, careless.oracle(item))
    slipped = [suspect.label != data.oracle(suspect.item) for suspect in labeller.review()]
    return sum(slipped[: round(len(slipped) / 10)]), sum(slipped)


def fitted(runs: list) -> np.ndarray:
    terms = np.vstack([calibration.terms(scores) for calibration, scores, _ in runs])
    right = np.concatenate([right for *_, right in runs])
    weights = np.concatenate([np.full(len(right), 1000 / len(right)) for *_, right in runs])
    return LogisticRegression(C=100, fit_intercept=False).fit(terms, right, weights).coef_[0]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pools", nargs="+", type=Path)
    parser.add_argument("--seeds", type=int, default=2)
    arguments = parser.parse_args()
    runs, found, seeds = {}, {}, range(arguments.seeds)
    for data in labelled_pools(arguments.pools):
        runs[data.name] = [auto_labels(data, seed) for seed in seeds]
        found[data.name] = np.divide(*np.sum([slips_found(data, seed) for seed in seeds], axis=0))
    print("| pool | auto labels right | mean confidence | gap | ranking (AUC) | slips found |")
    print("| --- |" + " ---: |" * 5)
    gaps = []
    for name, own in runs.items():
        others = fitted([run for other in runs if other != name for run in runs[other]])
        with patch.object(confidence, "COEFFICIENTS", others):
            sure = np.concatenate([calibration(scores).max(axis=1) for calibration, scores, _ in own])
        right = np.concatenate([right for *_, right in own])
        gaps.append(100 * (sure.mean() - right.mean()))
        ranking = roc_auc_score(right, sure)
        cells = f"{right.mean():.1%} | {sure.mean():.1%} | {gaps[-1]:+.1f} | {ranking:.2f}"
        print(f"| {name} | {cells} | {found[name]:.0%} |")
    print(f"\nMean size of the gap: {np.abs(gaps).mean():.1f} points.")
    print(f"Slips found: {np.mean(list(found.values())):.0%}.")
    print(f"Coefficients from all pools: {fitted([run for own in runs.values() for run in own]).round(2)}")


if __name__ == "__main__":
    main()
