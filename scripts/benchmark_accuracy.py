"""Runs all-label and the peers side by side on labelled pools, and prints how many labels each leaves wrong.

    python scripts/benchmark_accuracy.py POOLS... [--plot accuracy.png] [--keep figures.json] [--slips 0.1]

POOLS are files or folders of files, with the truth in the field `label`, or `churn` for a made-up table.
Needs: pip install ".[peers]".
"""

import argparse
import json
import re
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from peers import Peer, peers_for
from pools import Labelled, labelled_pools, with_idle_columns, with_slips

import all_labeller as al

OURS = "all-label"
FLOOR = 0.1  # our percent wrong counts as at least this in a ratio


def as_numbers(labels: list, classes: list[str]) -> np.ndarray:
    if isinstance(labels[0], frozenset):
        return np.array([[name in answer for name in classes] for answer in labels], int)
    numbers = {name: number for number, name in enumerate(classes)}
    return np.array([numbers.get(label, -1) for label in labels])


def measured(labels: np.ndarray, truth: np.ndarray) -> dict[str, float]:
    if truth.ndim == 2:
        wrong, f1 = (
            (labels != truth).any(axis=1).mean(),
            2 * (labels & truth).sum() / (labels.sum() + truth.sum()),
        )
        return {"wrong": 100 * wrong, "micro F1": f1}
    rarest = truth == np.bincount(truth).argmin()
    return {
        "wrong": 100 * np.mean(labels != truth),
        "rarest class found": float(np.sum((labels == truth)[rarest])),
    }


def contestants(data: Labelled, classes: list[str], arguments) -> dict[str, Callable[[], Peer]]:
    def ours(answers: np.ndarray, budget: int, _step: int, seed: int) -> np.ndarray:
        def oracle(item: al.Item):
            said = answers[item.index]
            return frozenset(np.array(classes)[said > 0].tolist()) if data.multilabel else classes[said]

        options = {"seed": seed, "multilabel": data.multilabel, "model": arguments.model}
        return as_numbers(al.Labeller(data.pool, budget, **options).run(oracle).labels, classes)

    found = {OURS: lambda: ours, **dict(peers_for(data.pool, data.multilabel))}
    return {name: make for name, make in found.items() if re.search(arguments.only, name)}


def run(arguments) -> dict[str, dict[str, dict[str, float]]]:
    kept = json.loads(arguments.keep.read_text()) if arguments.keep and arguments.keep.exists() else {}
    figures = {}
    for data in labelled_pools(arguments.pools):
        data = with_idle_columns(data) if arguments.idle_columns else data
        classes = sorted(set().union(*data.truth) if data.multilabel else set(data.truth))
        truth, rows = as_numbers(data.truth, classes), len(data.truth)
        budget = arguments.answers or rows // 10
        seeds, step = range(arguments.seeds or (8 if rows < 1000 else 3)), max(budget // arguments.rounds, 1)
        said = [with_slips(data, arguments.slips, seed) if arguments.slips else data for seed in seeds]
        figures[data.name] = found = kept.setdefault(data.name, {})
        for name, make in contestants(data, classes, arguments).items():
            if name not in found:
                contestant = make()
                runs = [
                    measured(contestant(as_numbers(said[seed].truth, classes), budget, step, seed), truth)
                    for seed in seeds
                ]
                found[name] = {figure: float(np.mean([one[figure] for one in runs])) for figure in runs[0]}
                print(data.name, name, found[name], file=sys.stderr, flush=True)
                if arguments.keep:
                    arguments.keep.write_text(json.dumps(kept, indent=1))
    return figures


def best_peer(found: dict[str, dict[str, float]]) -> tuple[str, float]:
    return min(
        ((name, one["wrong"]) for name, one in found.items() if name != OURS),
        default=("none", np.nan),
        key=lambda peer: peer[1],
    )


def ratio(found: dict[str, dict[str, float]]) -> float:
    return best_peer(found)[1] / max(found[OURS]["wrong"], FLOOR)


def print_table(figures: dict) -> None:
    print("| pool | all-label | best peer | ratio | the best peer was |")
    print("| --- | ---: | ---: | ---: | --- |")
    for pool, found in figures.items():
        peer, wrong = best_peer(found)
        print(f"| {pool} | {found[OURS]['wrong']:.2f} | {wrong:.2f} | {ratio(found):.2f} | {peer} |")
    print(
        f"\nGeometric mean of the ratios: {np.exp(np.mean(np.log(list(map(ratio, figures.values()))))):.2f}"
    )


def plot(figures: dict, path: Path) -> None:
    pools = sorted(figures, key=lambda pool: ratio(figures[pool]))
    figure = Figure((8, 1.2 + 0.42 * len(pools)), layout="constrained")
    axes, places = figure.subplots(), np.arange(len(pools))
    ours, theirs = (
        [figures[pool][OURS]["wrong"] for pool in pools],
        [best_peer(figures[pool])[1] for pool in pools],
    )
    for values, shift, colour, name in ((ours, 0.2, "#1f6fb2", OURS), (theirs, -0.2, "#b8b8b8", "best peer")):
        axes.bar_label(
            axes.barh(places + shift, values, 0.38, color=colour, label=name), fmt="%.2f", padding=3, size=8
        )
    axes.set_yticks(places, pools)
    axes.set_xlabel("wrong labels in the finished pool (%); shorter is better")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pools", nargs="+", type=Path)
    parser.add_argument("--answers", type=int, help="a count, in place of a tenth of each pool")
    parser.add_argument("--seeds", type=int, help="default: 8 under 1,000 rows, else 3")
    parser.add_argument(
        "--rounds", type=int, default=60, help="a peer asks in batches, to refit about this often"
    )
    parser.add_argument("--slips", type=float, default=0, help="the share of the answers that are wrong")
    parser.add_argument("--idle-columns", action="store_true", help="add eight columns that say nothing")
    parser.add_argument("--model", help="all-label's --model")
    parser.add_argument("--only", default="", help="run only the contestants whose names match this pattern")
    parser.add_argument("--keep", type=Path, help="store each figure here, and do not measure it again")
    parser.add_argument("--plot", type=Path)
    arguments = parser.parse_args()
    figures = run(arguments)
    if all(OURS in found for found in figures.values()):
        print_table(figures)
        if arguments.plot:
            plot(figures, arguments.plot)


if __name__ == "__main__":
    main()
