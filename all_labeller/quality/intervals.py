"""Exact bounds on how many rows are wrong, from a sample drawn without replacement."""

from bisect import bisect_left
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

import numpy as np

RISK = 0.05


class Estimate(NamedTuple):
    """A figure with its 95% interval."""

    estimate: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.estimate:.1%} ({between(self.low, self.high)})"


def between(low: float, high: float) -> str:
    """Rounded outwards, so that the interval is never narrower than it was found to be."""
    return f"{at_least(low)} to {ceil(round(high * 1000, 6)) / 10}%"


def at_least(share: float) -> str:
    return f"{floor(round(share * 1000, 6)) / 10}%"


def proportion(hits: int, trials: int, perhaps_hits: int = 0, perhaps_misses: int = 0) -> Estimate:
    """Clopper and Pearson's interval. Trials that may or may not count widen it."""
    from scipy.special import betaincinv

    misses = trials - hits
    low = betaincinv(hits, misses + perhaps_misses + 1, RISK / 2) if hits else 0
    high = betaincinv(hits + perhaps_hits + 1, misses, 1 - RISK / 2) if misses else 1
    return Estimate(hits / trials, float(low), float(high))


@lru_cache(4096)
def most_wrong(population: int, asked: int, wrong: int, risk: float) -> int:
    """The true count is above this with a chance of at most `risk`."""
    possible = range(wrong, population - (asked - wrong) + 1)
    too_many = bisect_left(
        possible, True, key=lambda count: chance_of_at_most(wrong, population, count, asked) <= risk
    )
    return possible[max(too_many - 1, 0)]


def least_wrong(population: int, asked: int, wrong: int, risk: float) -> int:
    """The true count is below this with a chance of at most `risk`."""
    return population - most_wrong(population, asked, asked - wrong, risk)


def chance_of_at_most(seen: int, population: int, count: int, asked: int) -> float:
    """The hypergeometric distribution function. SciPy's is slow to import and to call."""
    fewest = max(0, asked - (population - count))
    steps = np.arange(fewest, min(asked, count))
    ratios = (count - steps) * (asked - steps) / ((steps + 1.0) * (population - count - asked + steps + 1))
    logs = np.concatenate([[0.0], np.cumsum(np.log(ratios))])
    weights = np.exp(logs - logs.max())
    return float(weights[: max(seen - fewest + 1, 0)].sum() / weights.sum())
