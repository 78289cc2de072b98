"""How many answers a budget allows."""

import re
from fractions import Fraction

from all_labeller.errors import UsageError


def answers_allowed(budget: float | str, rows: int) -> int:
    """`0.1` and `10%` are shares of the rows, rounded down. `80` is a count: `1` is one answer, `1.0` all."""
    text = f"{budget:.12f}" if isinstance(budget, float) else str(budget).replace(" ", "")
    if re.fullmatch(r"[0-9]{1,18}", text):
        return min(int(text), rows)
    if match := re.fullmatch(r"([0-9]{1,3}\.?[0-9]{0,18}|\.[0-9]{1,18})(%?)", text):
        share = Fraction(match[1]) / (100 if match[2] else 1)
        if share <= 1:
            return int(share * rows)
    raise UsageError(f"{budget!r} is not a budget. Give a share (0.1 or 10%) or a count of answers (80).")
