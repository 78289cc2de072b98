"""How much must be read to find every row of a class, with `find=` and with ASReview's default model.

python scripts/benchmark_finding.py POOL ...                      files or folders, whose `label` is the truth
python scripts/benchmark_finding.py POOL ... --ranker asreview    ASReview 3 needs an environment of its own

Each run starts from one row of the class and one other, drawn by the seed, and goes on until all are found.
Loss is the mean, over the rows of the class, of the share of the other rows that were read before it.
A blank row cannot be judged, and we never ask about it. So the loss is given twice: without the blank rows,
and with them wherever the ranker put them, which for us is last.
"""

import argparse
import json
from collections import Counter, defaultdict
from math import ceil
from pathlib import Path
from statistics import fmean, geometric_mean
from time import process_time

import numpy as np
from pools import Labelled, labelled_pools

import all_labeller as al


def contents(data: Labelled) -> list[tuple[str, ...]]:
    rows = zip(*data.pool.without("id").columns.values(), strict=True)
    return [tuple(" ".join(str("" if cell is None else cell).split()) for cell in row) for row in rows]


def ours(data: Labelled, sought: str, start: list[int], seed: int, model: str | None) -> list[int]:
    """We ask once about twins. They are counted as read one after another, since the peer reads each."""
    keys = contents(data)
    twins = defaultdict(list)
    for row, key in enumerate(keys):
        twins[key].append(row)
    read, missing = {}, {row for row, label in enumerate(data.truth) if label == sought and any(keys[row])}
    with al.Labeller(data.pool, len(data.pool), find=sought, seed=seed, model=model) as labeller:
        waiting = list(start)
        while missing and (item := data.pool[waiting.pop(0)] if waiting else labeller.ask()):
            labeller.tell(item, data.oracle(item))
            read |= dict.fromkeys(twins[keys[item.index]])
            missing -= read.keys()
    return list(dict.fromkeys([*start, *read]))


def asreview(data: Labelled, sought: str, start: list[int], seed: int, model: str | None) -> list[int]:
    import asreview
    import pandas as pd
    from asreview.models.models import get_ai_config

    texts = pd.DataFrame({"title": "", "abstract": [" ".join(row) for row in contents(data)]})
    np.random.seed(seed)
    cycle = asreview.ActiveLearningCycle.from_meta(get_ai_config(model)["value"])
    labels = pd.Series([int(label == sought) for label in data.truth])
    simulation = asreview.Simulate(texts, labels, cycle, print_progress=False)
    simulation.label(start)
    simulation.review()
    return simulation._results["record_id"].tolist()


def loss(found: np.ndarray) -> float:
    found = found[2:]  # the rows that it started from
    return float(np.cumsum(~found)[found].mean() / np.sum(~found))


def read_for(recall: float, found: np.ndarray) -> float:
    return float((np.flatnonzero(found)[ceil(recall * found.sum()) - 1] + 1) / len(found))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("pools", nargs="+", type=Path)
    parser.add_argument("--ranker", choices=["ours", "asreview"], default="ours")
    parser.add_argument("--find", help="the class to find; by default, the rarest")
    parser.add_argument("--model")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--rankings", type=Path, help="write each run here, as 1 for a find and 0 for a miss")
    arguments = parser.parse_args()
    ranker, rankings, losses = {"ours": ours, "asreview": asreview}[arguments.ranker], {}, []
    print("| pool | rows | sought | loss | with blank rows | read for 95% recall | CPU ms an answer |")
    for data in labelled_pools(arguments.pools):
        sought = arguments.find or Counter(data.truth).most_common()[-1][0]
        is_sought, is_filled = np.array(data.truth) == sought, np.array(list(map(any, contents(data))))
        orders, answers, began = [], 0, process_time()
        for seed in range(arguments.seeds):
            random = np.random.default_rng(seed)
            start = [int(random.choice(np.flatnonzero(side & is_filled))) for side in (is_sought, ~is_sought)]
            read = ranker(data, sought, start, seed, arguments.model)
            answers += len(read)
            rest = np.argsort(~is_filled, kind="stable").tolist()
            orders.append(np.array(list(dict.fromkeys([*read, *rest]))))
        seconds = process_time() - began
        runs = [is_sought[order[is_filled[order]]] for order in orders]
        losses.append((fmean(map(loss, runs)), fmean(loss(is_sought[order]) for order in orders)))
        cells = [data.name, f"{len(is_sought):,}", is_sought.sum(), *(f"{own:.4f}" for own in losses[-1])]
        cells += [f"{fmean(read_for(0.95, run) for run in runs):.0%}", round(1000 * seconds / answers)]
        print("|", " | ".join(map(str, cells)), "|", flush=True)
        if arguments.rankings:
            rankings[data.name] = [run.astype(int).tolist() for run in runs]
            arguments.rankings.write_text(json.dumps(rankings))
    print(
        "| geometric mean | | | {:.4f} | {:.4f} | | |".format(*map(geometric_mean, zip(*losses, strict=True)))
    )


if __name__ == "__main__":
    main()
