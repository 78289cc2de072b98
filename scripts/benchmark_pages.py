"""Compares questions asked in pages, by `ask_many`, with questions asked one at a time.

    python scripts/benchmark_pages.py POOLS... [--page 12] [--model small]

Prints the percent of each finished pool that is wrong, with a tenth answered.
"""

import argparse
from pathlib import Path

import numpy as np
from pools import Labelled, labelled_pools

import all_labeller as al

FLOOR = 0.1  # a percent wrong counts as at least this in a ratio


def percent_wrong(data: Labelled, page: int, **options) -> float:
    labeller = al.Labeller(data.pool, 0.1, **options)
    while items := labeller.ask_many(page):
        for item in items:
            labeller.tell(item, data.oracle(item))
    return 100 * np.mean(np.array(labeller.result().labels) != data.truth)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pools", nargs="+", type=Path)
    parser.add_argument("--page", type=int, default=12)
    parser.add_argument("--seeds", type=int, help="default: 6 under 1,000 rows, else 2")
    parser.add_argument("--model")
    parser.add_argument("--method", default="graph")
    given, ratios = parser.parse_args(), []
    print(f"| pool | one at a time | pages of {given.page} | ratio |\n| --- | ---: | ---: | ---: |")
    for data in labelled_pools(given.pools):
        seeds = range(given.seeds or (6 if len(data.truth) < 1000 else 2))
        single, paged = (
            np.mean(
                [
                    percent_wrong(data, page, seed=seed, model=given.model, method=given.method)
                    for seed in seeds
                ]
            )
            for page in (1, given.page)
        )
        ratios.append(max(paged, FLOOR) / max(single, FLOOR))
        print(f"| {data.name} | {single:.2f} | {paged:.2f} | {ratios[-1]:.2f} |", flush=True)
    print(f"\nGeometric mean of the ratios: {np.exp(np.mean(np.log(ratios))):.2f}")


if __name__ == "__main__":
    main()
