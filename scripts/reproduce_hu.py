"""Figures 2 and 3 of Hu, Mac Namee and Delany, Sweetening the Dataset.

    python scripts/reproduce_hu.py desserts.jsonl

The file holds recipes, with the true class in `label`. F1 is that of the smaller class.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import reproduce_shared as shared
from matplotlib.figure import Figure
from pools import labelled_pools

import all_labeller as al
from all_labeller.simulation import score

MARKS = [*range(20, 100, 10), *range(100, 401, 20)]
LEARNERS: dict[str, dict[str, Any]] = {
    "knn": {"method": "knn", "strategy": "margin"},
    "knn, random": {"method": "knn", "strategy": "random"},
    "graph": {"method": "graph"},
}
# The paper's 95% intervals for the mean accuracy and the mean F1.
PAPER = {"knn": ("93.1 to 94.9", "0.849 to 0.877"), "knn, random": ("88.8 to 90.4", "0.742 to 0.763")}


def curve(pool: al.Pool, truth: Sequence[Any], marks: Sequence[int], **options: Any) -> list[list[float]]:
    """The accuracy and F1 of the whole pool at each count of answers."""
    labeller, points = al.Labeller(pool, marks[-1], **options), []
    for mark in marks:
        while labeller.spent < mark and (item := labeller.ask()) is not None:
            labeller.tell(item, truth[item.index])
        found = score(labeller.result().labels, truth)
        points.append([100 * found.accuracy, found.f1])
    return points


def measure(
    pool: al.Pool, truth: Sequence[Any], names: Sequence[str], runs: int, marks: Sequence[int] = MARKS
) -> dict[str, Any]:
    figures = {}
    for name in names:
        tenths, curves = (
            np.array([curve(pool, truth, counts, seed=seed, **LEARNERS[name]) for seed in range(runs)])
            for counts in ([len(pool) // 10], marks)
        )
        figures[name] = {"runs": runs, "answers": list(marks)}
        for place, key in enumerate(("accuracy", "f1")):
            figures[name][key] = {
                "tenth": shared.mean_and_error(tenths[:, 0, place], 4),
                "curve": curves[:, :, place].mean(axis=0).round(3).tolist(),
                "mean": round(np.trapezoid(curves[:, :, place].mean(axis=0), marks) / np.ptp(marks), 4),
            }
    return figures


def table(figures: dict[str, Any]) -> str:
    rows = [["learner", "accuracy at 10%", "F1 at 10%", "mean accuracy", "paper", "mean F1", "paper"]]
    for name, found in figures.items():
        accuracy, f1, paper = found["accuracy"], found["f1"], PAPER.get(name, ("", ""))
        at_a_tenth = "{:.1f} ± {:.1f}".format(*accuracy["tenth"]), "{:.3f} ± {:.3f}".format(*f1["tenth"])
        rows.append([name, *at_a_tenth, f"{accuracy['mean']:.1f}", paper[0], f"{f1['mean']:.3f}", paper[1]])
    return shared.table(rows)


def plot(figures: dict[str, Any]) -> Figure:
    styles = {"knn": (shared.ORANGE, "-"), "knn, random": (shared.GREY, ":"), "graph": (shared.BLUE, "-")}
    figure, [both] = shared.panels(1, 2)
    for axes, key, title in zip(both, ("f1", "accuracy"), ("F1", "Accuracy (%)"), strict=True):
        for name, found in figures.items():
            axes.plot(
                found["answers"], found[key]["curve"], styles[name][1], color=styles[name][0], label=name
            )
        axes.set(title=f"{title} of the whole pool", xlabel="Answers")
    both[0].legend(frameon=False, loc="lower right")
    return figure


def main() -> None:
    parser = shared.parser(__doc__, runs=20)
    parser.add_argument("recipes", type=Path)
    given = parser.parse_args()
    data = next(labelled_pools([given.recipes]))
    names = [name for name, options in LEARNERS.items() if given.only in (None, options["method"])]
    measured = measure(data.pool, data.truth, names, given.runs)
    figures = shared.stored(given.figures / "hu.json", {data.name: measured})[data.name]
    shared.save(plot(figures), given.images / "hu.png")
    print(table(figures))


if __name__ == "__main__":
    main()
