"""Flips 5% of a labelled pool's labels, and counts how many are in the first 5% of the review list.

    python scripts/benchmark_review.py POOLS...

cleanlab gets out-of-sample chances from each of a few classifiers and encoders, and its best is shown.
Needs: pip install ".[peers]".
"""

import argparse
from pathlib import Path

import numpy as np
from cleanlab.rank import get_label_quality_scores
from peers import ENCODERS, embedded, numbers, texts_of
from pools import Labelled, labelled_pools, with_slips
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, cross_val_predict

import all_labeller as al
from all_labeller.quality.review import outlook

SLIPS = 0.05


def cleanlab_lists(data: Labelled, said: list) -> list[np.ndarray]:
    labels = np.unique(said, return_inverse=True)[1]
    if texts := texts_of(data.pool):
        vectors = [embedded(ENCODERS[name], texts) for name in ("e5", "mpnet")]
        both = np.hstack(vectors) / 2**0.5
        set_ups = [
            (features, LogisticRegression(C=c, max_iter=200))
            for features in (*vectors, both)
            for c in (3, 30)
        ]
    else:
        set_ups = [
            (numbers(data.pool), model)
            for model in (LogisticRegression(max_iter=200), RandomForestClassifier(random_state=0))
        ]
    folds = KFold(5, shuffle=True, random_state=0)
    chances = (
        cross_val_predict(model, features, labels, cv=folds, method="predict_proba")
        for features, model in set_ups
    )
    return [np.argsort(get_label_quality_scores(labels, one)) for one in chances]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pools", nargs="+", type=Path)
    print(
        "| pool | flipped | our estimate of that | all-label finds | cleanlab finds |\n| --- |"
        + " ---: |" * 4
    )
    for data in labelled_pools(parser.parse_args().pools):
        said = with_slips(data, SLIPS, seed=0).truth
        is_flipped, first = np.not_equal(said, data.truth), round(SLIPS * len(said))
        suspects = al.Labeller(al.Pool.from_columns(data.pool.columns | {"label": said})).review()
        ours = is_flipped[[suspect.item.index for suspect in suspects[:first]]].sum()
        theirs = max(is_flipped[order[:first]].sum() for order in cleanlab_lists(data, said))
        print(
            f"| {data.name} | {is_flipped.sum()} | {outlook(suspects).remaining:.0f} | {ours} | {theirs} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
