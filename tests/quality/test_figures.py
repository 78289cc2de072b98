"""The statistical promises: an interval's coverage, and a target's false claims."""

import runpy
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import hypergeom
from small_pools import blobs

import all_labeller as al
from all_labeller.quality.intervals import least_wrong, most_wrong
from all_labeller.quality.review import outlook
from all_labeller.quality.target import risk_of_look, tolerated

GRID = [(size, n) for size in (1, 2, 7, 50, 333, 2000, 100_000) for n in (1, 5, 20, 50, 200) if n <= size]


def bounds(size, n):
    return np.array([[bound(size, n, k, 0.025) for k in range(n + 1)] for bound in (least_wrong, most_wrong)])


@pytest.mark.parametrize(("size", "n"), GRID)
def test_the_interval_covers_every_count_of_errors_at_least_95_times_in_100(size, n):
    low, high = bounds(size, n)
    # Coverage is lowest just outside a bound.
    counts = np.unique(np.clip([*np.linspace(0, size, 51).astype(int), *low - 1, *high + 1], 0, size))[
        :, None
    ]
    chances = np.exp(hypergeom.logpmf(np.arange(n + 1), size, counts, n))
    assert (chances * ((low <= counts) & (counts <= high))).sum(axis=1).min() >= 0.95 - 1e-9

    seen, slack = np.arange(n + 1), 1e-9
    assert (hypergeom.cdf(seen, size, high, n) > 0.025 - slack).all()
    assert (hypergeom.cdf(seen, size, high + 1, n)[high < size] <= 0.025 + slack).all()
    assert (hypergeom.sf(seen - 1, size, low, n) > 0.025 - slack).all()
    assert (hypergeom.sf(seen - 1, size, low - 1, n)[low > 0] <= 0.025 + slack).all()


@pytest.mark.parametrize("target", [0.5, 0.9, 0.95, 1.0])
@pytest.mark.parametrize("n", [5, 40, 150, 180])
def test_the_errors_that_planning_tolerates_are_those_that_show_the_target(target, n):
    passing = [k for k in range(n + 1) if 200 - (most_wrong(180, n, k, 0.025) - k) >= round(200 * target)]
    assert passing == list(range(tolerated(target, 180, 200, n, 0.025) + 1))


def test_all_looks_together_risk_five_percent():
    assert 0.0499 < sum(map(risk_of_look, range(1, 10_000))) < 0.05


def test_a_target_is_seldom_claimed_falsely():
    benchmark = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "benchmark_target.py"))
    runs = [benchmark["synthetic_run"](seed, "knn") for seed in range(40)]
    assert sum(run.false_looks > 0 for run in runs) >= 8  # a false claim was there to be made
    assert any(run.reached for run in runs)
    assert sum(run.shown > run.accuracy for run in runs) <= 2  # a false claim is one such bound


def test_review_says_how_many_slips_remain_and_when_to_stop():
    rows, truth = blobs(600, 0.45)
    slipped = set(range(0, 600, 20))
    other = {"ant": "bee", "bee": "cow", "cow": "ant"}
    rows = [
        row | {"label": other[truth[row["id"]]] if at in slipped else truth[row["id"]]}
        for at, row in enumerate(rows)
    ]
    suspects = al.Labeller(rows).review()
    changed = [suspect.item.index in slipped for suspect in suspects[:40]]
    assert sum(changed) >= 26 and 20 < outlook(suspects).remaining < 40 and outlook(suspects).pays
    assert outlook(suspects, changed).remaining < 5 and "pays little" in str(outlook(suspects, changed))
