"""What Relevance Bias saves in questions, and what it costs in the finished file, at a 10% budget.

    python scripts/reproduce_relevance.py clinc_domains.jsonl mnist.npz

Each file has the true class in `label`; an .npz has its rows in `X`. Every second class, in alphabetical
order from the first, is answered "irrelevant".
"""

from pathlib import Path
from typing import Any

import numpy as np
import reproduce_shared as shared
from pools import Labelled, labelled_pools

import all_labeller as al

FIGURES = ("irrelevant questions", "wrong in the file (%)", "wrong among the relevant rows (%)")


def run(pool: al.Pool, truth: Any, **options: Any) -> list[float]:
    labeller = al.Labeller(pool, 0.1, strategy="margin" if options["method"] == "knn" else None, **options)
    wrong = np.not_equal(labeller.run(lambda item: str(truth[item.index])).labels, truth)
    return [labeller.counts[al.IRRELEVANT], 100 * wrong.mean(), 100 * wrong[truth != al.IRRELEVANT].mean()]


def measure(data: Labelled, methods: list[str], runs: int) -> dict[str, Any]:
    pool = data.pool
    truth = np.where(np.isin(data.truth, np.unique(data.truth)[::2]), al.IRRELEVANT, data.truth)
    figures = {}
    for method in methods:
        figures[method] = {"runs": runs, "answers": len(pool) // 10, "share": np.mean(truth == al.IRRELEVANT)}
        for key, bias in (("plain", False), ("biased", True)):
            found = [run(pool, truth, method=method, relevance_bias=bias, seed=seed) for seed in range(runs)]
            figures[method][key] = np.mean(found, axis=0).round(2).tolist()
    return figures


def table(figures: dict[str, Any]) -> str:
    rows = [["pool", "irrelevant rows", "answers", "method", *FIGURES]]
    for pool, methods in figures.items():
        for method, found in methods.items():
            pairs = zip(found["plain"], found["biased"], (0, 1, 1), strict=True)
            cells = [f"{plain:.{digits}f} → {biased:.{digits}f}" for plain, biased, digits in pairs]
            rows.append([pool, f"{found['share']:.0%}", str(found["answers"]), method, *cells])
    return shared.table(rows)


def main() -> None:
    parser = shared.parser(__doc__, runs=3)
    parser.add_argument("pools", type=Path, nargs="+")
    given = parser.parse_args()
    methods = [given.only] if given.only else ["knn", "graph"]
    measured = {data.name: measure(data, methods, given.runs) for data in labelled_pools(given.pools)}
    print(table(shared.stored(given.figures / "relevance.json", measured)))


if __name__ == "__main__":
    main()
