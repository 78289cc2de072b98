"""Table 2 and figures 2 and 3 (top) of Mazzoni, Wagstaff and Burl, Active Learning with Irrelevant Examples.

    python scripts/reproduce_mazzoni.py --dna dna.npz --mnist mnist.npz

Each file holds the arrays `X` (a row an item) and `label` (for StatLog's DNA: ei, ie or n).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import reproduce_shared as shared
from matplotlib.figure import Figure
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.preprocessing import normalize

import all_labeller as al
from all_labeller.data.cases import classes_of, one_hot
from all_labeller.learning.relevance import biased, relevance_of
from all_labeller.learning.strategies import margin

TESTED = 100  # items of each of the two classes, drawn anew for each run
TOP = 0.1
THIRD_CLASS = "neither"


def scaled_bias(standing: al.Standing) -> Any:
    """The paper's proposal: the bias is only as strong as the relevance scorer's leave-one-out accuracy."""
    scorer: Any = standing.learner
    if (whether := scorer.training_sets(standing.training)[1]) is None:
        return margin(standing)
    said = one_hot(whether.cases, classes_of(whether.cases)).argmax(axis=1)
    accuracy = np.mean(scorer.relevance.second_opinion(whether).argmax(axis=1) == said)
    relevance = 1 - accuracy * (1 - relevance_of(scorer.votes(standing.training)))
    merit, is_open = np.zeros(len(relevance)), standing.is_open
    merit[is_open] = biased(margin(standing)[is_open], relevance[is_open])
    return merit


@dataclass(frozen=True)
class Learner:
    strategy: Any
    bias: bool
    paper: dict[str, float]  # its AUC in table 2
    method: str = "svm"
    irrelevant: str = al.IRRELEVANT  # the answer for such an item


LEARNERS = {
    "Random": Learner("random", False, {"DNA": 79.3, "MNIST": 87.1}),
    "Simple": Learner("margin", False, {"DNA": 81.7, "MNIST": 88.0}),
    "RB-Simple": Learner("margin", True, {"DNA": 82.8, "MNIST": 88.0}),
    "MaxMin": Learner("maxmin", False, {"DNA": 78.1, "MNIST": 54.0}),
    "RB-MaxMin": Learner("maxmin", True, {"DNA": 78.8, "MNIST": 65.0}),
    "Diverse": Learner("diverse", False, {"DNA": 81.7, "MNIST": 89.4}),
    "RB-Diverse": Learner("diverse", True, {"DNA": 82.8, "MNIST": 90.5}),
    "Multi-class": Learner("margin", False, {"DNA": 73.5, "MNIST": 73.2}, irrelevant=THIRD_CLASS),
    "RB-Simple, scaled": Learner(scaled_bias, False, {}),
    "graph": Learner(None, False, {}, "graph"),
    "RB-graph": Learner(None, True, {}, "graph"),
}


@dataclass(frozen=True)
class Problem:
    """A line of table 1."""

    points: Any
    labels: Any
    classes: Sequence[str]  # the two relevant ones
    each: int  # items of each label in the pool
    gamma: float
    cost: float
    rounds: int

    def draw(self, seed: int) -> tuple[Any, Any, int]:
        """The points and labels of a pool and then of a disjoint test set, and the size of the pool."""
        random = np.random.default_rng(seed)
        rows = {
            label: random.permutation(np.flatnonzero(self.labels == label))
            for label in np.unique(self.labels)
        }
        pool = np.concatenate([own[: self.each] for own in rows.values()])
        chosen = np.concatenate([pool, *(rows[label][self.each :][:TESTED] for label in self.classes)])
        return self.points[chosen], self.labels[chosen], len(pool)


class Trial:
    """One draw of a problem, which every learner meets with the same first item of each class."""

    def __init__(self, problem: Problem, seed: int) -> None:
        self.problem, self.seed = problem, seed
        self.points, self.truth, self.size = problem.draw(seed)
        self.gram = rbf_kernel(self.points, gamma=problem.gamma)

    def run(self, learner: Learner) -> tuple[Any, Any]:
        """The accuracy on the test set, and the irrelevant questions so far, after each round."""
        problem, (asker, test) = self.problem, self._labeller(learner)
        # The paper tests the two-class scorer alone: here, a labeller that hears only the relevant answers.
        tested = asker if learner.irrelevant == THIRD_CLASS else self._labeller(learner)[0]
        rounds = np.arange(1, problem.rounds + 1)
        # The default method's final fit is too slow for every round, so its curve is interpolated.
        marks = rounds if learner.method == "svm" else np.unique(np.geomspace(1, problem.rounds, 12).round())
        accuracy, irrelevant, has_news = [], [], True
        for number in rounds:
            item = asker.ask()
            assert item is not None
            is_relevant = (label := str(self.truth[item.index])) in problem.classes
            asker.tell(item, label if is_relevant else learner.irrelevant)
            if is_relevant and tested is not asker:
                tested.tell(item.index, label)
            irrelevant.append(not is_relevant)
            has_news |= is_relevant or tested is asker
            if number in marks:
                if has_news:
                    right = np.equal(tested.predict(test).labels, self.truth[self.size :]).mean()
                accuracy.append(right)
                has_news = False
        return 100 * np.interp(rounds, marks, accuracy), np.cumsum(irrelevant)

    def _labeller(self, learner: Learner) -> tuple[al.Labeller, al.Pool]:
        options: dict[str, Any] = {
            "strategy": learner.strategy,
            "relevance_bias": learner.bias,
            "seed": self.seed,
        }
        if learner.method == "svm":
            rbf = al.batched(lambda items, other: self.gram[other["n"], [item["n"] for item in items]])
            options |= {"method": f"svm:C={self.problem.cost}", "similarity": rbf, "top": TOP}
            columns: dict[str, Any] = {"n": list(range(len(self.points)))}
        else:
            columns = {"vector": self.points}
        starts = {int(np.argmax(self.truth == label)): label for label in self.problem.classes}
        rows = al.Pool.from_columns(columns | {"label": [starts.get(row) for row in range(len(self.points))]})
        pool, test = rows.take(range(self.size)), rows.take(range(self.size, len(rows)))
        return al.Labeller(pool, self.problem.rounds, **options), test


def measure(problem: Problem, names: Sequence[str], runs: int) -> dict[str, Any]:
    found: dict[str, list[Any]] = {name: [] for name in names}
    for seed in range(runs):
        trial = Trial(problem, seed)
        for name in names:
            found[name].append(trial.run(LEARNERS[name]))
    figures = {}
    for name, curves in found.items():
        accuracy, irrelevant = np.array(curves).transpose(1, 0, 2)
        figures[name] = {
            "auc": accuracy.mean(axis=1).round(2).tolist(),  # equation 1, for each run
            "accuracy": accuracy.mean(axis=0).round(1).tolist(),
            "irrelevant": irrelevant.mean(axis=0).round(1).tolist(),
        }
    return figures


def table(figures: dict[str, Any]) -> str:
    rows = [["learner", *(cell for pool in figures for cell in (f"{pool}: paper", "ours", "irrelevant"))]]
    for name, learner in LEARNERS.items():
        if all(name in found for found in figures.values()):
            rows.append([name])
            for pool, found in figures.items():
                auc, error = shared.mean_and_error(found[name]["auc"])
                irrelevant = found[name]["irrelevant"][-1]
                rows[-1] += [
                    str(learner.paper.get(pool, "")),
                    f"{auc:.1f} ± {error:.1f}",
                    f"{irrelevant:.0f}",
                ]
    return shared.table(rows)


def plot(figures: dict[str, Any]) -> Figure:
    styles = {
        "Random": (shared.GREY, ":"),
        "Simple": (shared.ORANGE, "--"),
        "RB-Simple": (shared.ORANGE, "-"),
        "graph": (shared.BLUE, "--"),
        "RB-graph": (shared.BLUE, "-"),
    }
    figure, (above, below) = shared.panels(2, len(figures))
    for top, bottom, (pool, found) in zip(above, below, figures.items(), strict=True):
        for name, (colour, dashes) in styles.items():
            for axes, key in ((top, "accuracy"), (bottom, "irrelevant")) if name in found else ():
                curve = found[name][key]
                axes.plot(range(1, len(curve) + 1), curve, dashes, color=colour, label=name)
        top.set(title=pool, ylabel="Accuracy on the test set (%)")
        bottom.set(xlabel="Questions", ylabel="Irrelevant questions")
    above[0].legend(frameon=False, loc="lower right")
    return figure


def main() -> None:
    parser = shared.parser(__doc__, runs=20)
    parser.add_argument("--dna", type=Path)
    parser.add_argument("--mnist", type=Path)
    given = parser.parse_args()
    problems = {}
    if given.dna:
        data = np.load(given.dna)
        problems["DNA"] = Problem(data["X"].astype(float), data["label"], ["ei", "ie"], 50, 2**-6, 8, 100)
    if given.mnist:
        # The paper does not say how it scaled the pixels. Its gamma of 1 suits rows of length 1.
        data = np.load(given.mnist)
        problems["MNIST"] = Problem(
            normalize(data["X"]), data["label"].astype(str), ["1", "7"], 100, 1, 1, 200
        )
    if not problems:
        parser.error("give --dna, --mnist or both")
    names = [name for name, learner in LEARNERS.items() if given.only in (None, learner.method)]
    measured = {pool: measure(problem, names, given.runs) for pool, problem in problems.items()}
    figures = shared.stored(given.figures / "mazzoni.json", measured)
    shared.save(plot(figures), given.images / "mazzoni.png")
    print(table(figures))


if __name__ == "__main__":
    main()
