"""Times the wait from an answer to the next question: all-label's default method beside the peers.

    python scripts/benchmark_waits.py [--threads 1] [--rows 1000 10000 100000 1000000]

Nobody gets thinking time. Needs: pip install ".[peers]".
"""

import argparse
from collections.abc import Callable
from time import perf_counter

import numpy as np
from modAL.models import ActiveLearner, learners
from modAL.uncertainty import margin_sampling
from peers import small_text_learner
from pools import clustered_vectors
from skactiveml.classifier import SklearnClassifier
from skactiveml.pool import UncertaintySampling
from sklearn.linear_model import LogisticRegression
from sklearn.utils import check_X_y
from threadpoolctl import threadpool_limits

import all_labeller as al

LAST = 21  # our median is of the waits nearest to the stated count of answers, as the peers' is

Step = Callable[[], object]

# modAL still passes a keyword that scikit-learn has since renamed.
learners.check_X_y = lambda *data, force_all_finite, **rest: check_X_y(
    *data, ensure_all_finite=force_all_finite, **rest
)


def timed(step: Step, times: int) -> np.ndarray:
    marks = [perf_counter()]
    for _ in range(times):
        step()
        marks.append(perf_counter())
    return np.diff(marks)


def all_label(vectors: np.ndarray, truth: np.ndarray, answers: int) -> np.ndarray:
    labeller = al.Labeller(vectors, answers + LAST)
    item = labeller.ask()

    def step() -> None:
        nonlocal item
        labeller.tell(item, truth[item.index])
        item = labeller.ask()

    return timed(step, answers + LAST // 2)


def small_text(vectors: np.ndarray, truth: np.ndarray, answers: int) -> Step:
    learner = small_text_learner(vectors, truth, np.arange(answers))
    return lambda: learner.update(truth[learner.query(1)])


def scikit_activeml(vectors: np.ndarray, truth: np.ndarray, answers: int) -> Step:
    known = np.where(np.arange(len(truth)) < answers, truth, -1)
    classifier = SklearnClassifier(LogisticRegression(), classes=np.unique(truth), missing_label=-1)
    strategy = UncertaintySampling("margin_sampling", missing_label=-1)

    def step() -> None:
        asked = strategy.query(vectors, known, classifier)
        known[asked] = truth[asked]

    return step


def modal(vectors: np.ndarray, truth: np.ndarray, answers: int) -> Step:
    learner = ActiveLearner(LogisticRegression(), margin_sampling, vectors[:answers], truth[:answers])
    rest = answers

    def step() -> None:
        nonlocal rest  # a slice stands in for removing the asked row, which spares modAL a copy of the pool
        asked = rest + learner.query(vectors[rest:])[0]
        learner.teach(vectors[asked], truth[asked])
        rest += 1

    return step


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--rows", type=int, nargs="+", default=[1000, 10_000, 100_000, 1_000_000])
    parser.add_argument("--threads", type=int, default=1)
    arguments = parser.parse_args()
    print(
        "| rows / answers | small-text | scikit-activeml | modAL | all-label | ratio | our 95th | our worst |"
    )
    print("| --- |" + " ---: |" * 7)
    with threadpool_limits(arguments.threads):
        for rows in arguments.rows:
            vectors, truth = clustered_vectors(rows)
            answers, times = min(rows // 10, 1000), 11 if rows <= 100_000 else 3
            peers = [
                np.median(timed(peer(vectors, truth, answers), times))
                for peer in (small_text, scikit_activeml, modal)
            ]
            waits = all_label(vectors, truth, answers)
            ours = np.median(waits[-LAST:])
            cells = [
                f"{1000 * wait:,.1f} ms" for wait in (*peers, ours, np.quantile(waits, 0.95), waits.max())
            ]
            cells.insert(4, f"{min(peers) / ours:.1f}x")
            print(f"| {rows:,} / {answers:,} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
