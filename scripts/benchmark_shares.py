"""Simulates audits, and prints how often a class's interval holds its true share, and how wide it is.

python scripts/benchmark_shares.py [--runs 1000]
"""

import argparse
from collections import Counter
from itertools import product

import numpy as np

from all_labeller.answers.audit_sample import Draw
from all_labeller.quality.class_figures import Census, ClassFigures
from all_labeller.quality.intervals import least_wrong, most_wrong

ROWS, CLASSES = 3000, (frozenset(["no"]), frozenset(["yes"]))


def audits(share: float, missed: float, invented: float, size: int, runs: int) -> tuple[float, float]:
    """The coverage, and the mean width over that of a plain sample's exact interval."""
    random, truth = np.random.default_rng(0), np.arange(ROWS) < share * ROWS
    auto = truth ^ (random.random(ROWS) < np.where(truth, missed, invented))
    census = Census(Counter(yes=int(auto.sum()), no=int((~auto).sum())), Counter(), ROWS, ROWS, ROWS)
    everything = [(Draw(at, CLASSES[int(auto[at])], 1), CLASSES[int(truth[at])]) for at in range(ROWS)]
    covered, widths, plain = 0, 0.0, 0.0
    for _ in range(runs):
        rows = random.choice(ROWS, size, replace=False)
        _, low, high = ClassFigures(census, [everything[at] for at in rows]).share("yes")
        seen = int(truth[rows].sum())
        covered, widths = covered + (low - 1e-9 <= truth.mean() <= high + 1e-9), widths + high - low
        plain += (most_wrong(ROWS, size, seen, 0.025) - least_wrong(ROWS, size, seen, 0.025)) / ROWS
    return covered / runs, widths / plain


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000)
    runs = parser.parse_args().runs
    cases = list(product((0.005, 0.03, 0.15, 0.5), (0.05, 0.3, 0.9), (0, 0.05, 0.3), (30, 100)))
    found = {case: audits(*case, runs)[0] for case in cases}
    worst = min(found, key=found.__getitem__)
    mean, width = np.mean(list(found.values())), audits(0.5, 0.05, 0.05, 100, runs)[1]
    print(f"Coverage over {len(cases)} cases: mean {mean:.1%}, least {found[worst]:.1%} at {worst}")
    print(f"Width for an even split, 95% right, 100 rows: {width:.2f} of a plain sample's")


if __name__ == "__main__":
    main()
