"""Exact bounds on how many rows are wrong, from a sample drawn without replacement."""

from bisect import bisect_left

import numpy as np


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
