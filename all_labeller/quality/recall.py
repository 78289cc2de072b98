"""A bound on how many rows of a class are still unread, which holds however often it is looked at.

Rows that are read because they rank high prove nothing about the rest, so only rows drawn at random count.
Each number of rows that the class might have is a hypothesis. Against each, the likelihood ratio of a fixed
mixture of numbers is a martingale, which passes 1 / RISK with a chance of at most RISK (Ville's inequality).
"""

from bisect import bisect_left

import numpy as np
from numpy.typing import NDArray

from all_labeller.quality.intervals import RISK

_TERMS = 40  # of the mixture. Leaving the others out only makes it smaller, which is safe.


def most_unread(unread: int, hits: NDArray[np.bool_], drawn: NDArray[np.bool_]) -> int:
    """Of the class. For each row read, in turn: whether it was of the class, and whether it was drawn."""
    found, steps = int(hits.sum()), np.flatnonzero(drawn)
    if not len(steps):
        return unread
    before: NDArray[np.int64] = (np.cumsum(hits) - hits)[steps]
    among, is_hit = unread + len(hits) - steps, hits[steps]

    def log_likelihood(total: int) -> float:
        chances = np.clip((total - before) / among, 0, 1)
        with np.errstate(divide="ignore"):
            return float(np.log(np.where(is_hit, chances, 1 - chances)).sum())

    # A total's weight is fixed at the first draw, and is largest for the fewest rows left then.
    totals, first = range(found, found + _TERMS), int(before[0])
    terms = [log_likelihood(total) - np.log((total - first + 1) * (total - first + 2)) for total in totals]
    mixture = np.logaddexp.reduce(terms)

    def is_ruled_out(left: int) -> bool:
        """The likelihood has one peak, so all numbers from some point on are."""
        here = log_likelihood(found + left)
        return bool(mixture - here >= -np.log(RISK) and log_likelihood(found + left + 1) <= here)

    return max(bisect_left(range(unread + 1), True, key=is_ruled_out) - 1, 0)
