"""What Relevance Bias saves in questions, and what it costs in the finished file, at a 10% budget.

    python scripts/reproduce_relevance.py clinc_domains.jsonl mnist.npz

Each file has the true class in `label`; an .npz has its rows in `X`. Every second class, in alphabetical
order from the first, is answered "irrelevant".
"""

from pathlib import Path
from typing import Any

import numpy as np
import reproduce_shared as shared

import all_labeller as al

FIGURES = ("irrelevant questions", "wrong in the file (%)", "wrong among the relevant rows (%)")


def load(path: Path) -> tuple[al.Pool, Any]:
    if path.suffix == ".npz":
        data = np.load(path)
        pool, truth = al.Pool(data["X"]), data["label"].astype(str)
    else:
        pool = al.load(path)
        pool, truth = pool.without("label"), np.array(pool.columns["label"], str)
    return pool, np.where(np.isin(truth, np.unique(truth)[::2]), al.IRRELEVANT, truth)


def run(pool: al.Pool, truth: Any, **options: Any) -> list[float]:
    labeller = al.Labeller(pool, 0.1, **options)
    wrong = np.not_equal(labeller.run(lambda item: str(truth[item.index])).labels, truth)
    return [labeller.counts[al.IRRELEVANT], 100 * wrong.mean(), 100 * wrong[truth != al.IRRELEVANT].mean()]


def measure(path: Path, methods: list[str], runs: int) -> dict[str, Any]:
    pool, truth = load(path)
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
    measured = {path.name.partition(".")[0]: measure(path, methods, given.runs) for path in given.pools}
    print(table(shared.stored(given.figures / "relevance.json", measured)))


if __name__ == "__main__":
    main()
