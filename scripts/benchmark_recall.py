"""Replays rankings under the rule of --recall, and prints its false claims and the reading that it saves.

    python scripts/benchmark_recall.py RANKINGS.json [--runs 130] [--peer]

The file is benchmark_finding.py's. Made-up rankings are added, in which some rows are hard to find.
--peer adds the rule of Callaghan and Müller-Hansen, looked at every 20 rows. Needs: pip install buscarpy.
"""

import argparse
import json
from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from all_labeller.quality.finds import ReadingOrder
from all_labeller.quality.recall_target import is_dry

RECALL = 0.95


def made_up(
    found: int, hard: int, at_the_end: bool, random: np.random.Generator, rows: int = 1500
) -> np.ndarray:
    """The hard rows lie anywhere, or rank last of all."""
    scores = random.normal(size=rows)
    scores[:found] += 2.5
    scores[found : found + hard] -= 10 * at_the_end
    return np.argsort(-scores) < found + hard


def ours(ranking: np.ndarray, random: np.random.Generator) -> tuple[int, int]:
    """How many rows are read, and how many found, if the bound is looked at after every row."""
    size = len(ranking)
    hits, drawn, is_read = np.zeros(size, bool), np.zeros(size, bool), np.zeros(size, bool)
    queues = iter(range(size)), iter(random.permutation(size))

    def order(read: int) -> ReadingOrder:
        return ReadingOrder(hits[:read], np.zeros(read, bool), drawn[:read], 0, size - read)

    def is_shown(read: int) -> bool:
        return (order(read).recall_shown() or 0) >= RECALL

    for step in range(size):
        drawn[step] = is_dry(order(step))
        row = next(row for row in queues[int(drawn[step])] if not is_read[row])
        is_read[row], hits[step] = True, ranking[row]
    # The bound only rises between two finds, so it is enough to look just before each.
    finds = np.flatnonzero(hits).tolist()
    for start, end in zip(finds, [*finds[1:], size], strict=True):
        if is_shown(end):
            read = bisect_left(range(end + 1), True, lo=start + 1, key=is_shown)
            return read, int(hits[:read].sum())
    raise AssertionError("all rows were read, and that shows any recall")


def peer(ranking: np.ndarray, _: np.random.Generator) -> tuple[int, int]:
    from buscarpy import calculate_h0

    looks = range(len(ranking) // 5, len(ranking), 20)
    read = next(
        (n for n in looks if calculate_h0(ranking[:n].astype(int), len(ranking), RECALL) < 0.05), len(ranking)
    )
    return read, int(ranking[:read].sum())


def measured(rule: Callable, make: Callable, runs: int) -> tuple[float, int]:
    """The share of the reading that is saved, and the false claims."""
    saved, false = [], 0
    for run in range(runs):
        ranking = make(random := np.random.default_rng(run))
        read, found = rule(ranking, random)
        saved.append(1 - read / len(ranking))
        false += found < RECALL * ranking.sum()
    return float(np.mean(saved)), int(false)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("rankings", type=Path)
    parser.add_argument("--runs", type=int, default=130)
    parser.add_argument("--peer", type=int, nargs="?", const=4, default=0, help="its runs")
    arguments = parser.parse_args()
    sets = {
        name: lambda random, own=own: np.array(own[random.integers(len(own))], bool)
        for name, own in json.loads(arguments.rankings.read_text()).items()
    }
    for found, hard in ((47, 3), (180, 20)):
        for where, at_the_end in (("anywhere", False), ("ranked last", True)):
            sets[f"{found} easy, {hard} {where}"] = partial(made_up, found, hard, at_the_end)
    print(
        "| rankings | reading saved | false claims | the peer saves | its false claims |\n| --- |"
        + " ---: |" * 4
    )
    for name, make in sets.items():
        rules = [(ours, arguments.runs), *[(peer, arguments.peer)] * bool(arguments.peer)]
        cells = ["{:.0%} | {} of {}".format(*measured(rule, make, runs), runs) for rule, runs in rules]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
