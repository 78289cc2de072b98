"""Prints how many labels are wrong with a machine's suggestions and a few answers.

    python scripts/benchmark_suggestions.py POOLS... [--seeds 3]

Each pool has the truth in `label`, a machine's labels in `machine`, and its text in `text`.
"""

import argparse
from pathlib import Path

import numpy as np
from pools import Labelled, labelled_pools

import all_labeller as al


def wrong(data: Labelled, suggested: list | None, budgets: list[float], seeds: int) -> list[float]:
    columns = {"text": data.pool.columns["text"]} | ({"machine": suggested} if suggested else {})
    options = {"labels": sorted(set(data.truth)), "suggestions": suggested and "machine"}
    figures = []
    for seed in range(seeds):
        for budget in budgets:
            with al.Labeller(al.Pool.from_columns(columns), budget, seed=seed, **options) as labeller:
                figures.append(100 * np.mean(np.not_equal(labeller.run(data.oracle).labels, data.truth)))
    return np.reshape(figures, (seeds, -1)).mean(axis=0).tolist()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pools", nargs="+", type=Path)
    parser.add_argument("--seeds", type=int, default=3)
    arguments = parser.parse_args()
    print("| pool | the machine | no answers | 3% answered | 10% | 10%, no source | 10%, a random source |")
    print("| --- |" + " ---: |" * 6)
    for data in labelled_pools(arguments.pools):
        machine = list(data.pool.columns["machine"])
        at_random = np.random.default_rng(0).choice(sorted(set(data.truth)), len(machine)).tolist()
        figures = [
            100 * np.mean(np.not_equal(machine, data.truth)),
            *wrong(data, machine, [0.0, 0.03, 0.1], arguments.seeds),
            *wrong(data, None, [0.1], arguments.seeds),
            *wrong(data, at_random, [0.1], arguments.seeds),
        ]
        print(f"| {data.name} | {' | '.join(f'{figure:.2f}' for figure in figures)} |", flush=True)


if __name__ == "__main__":
    main()
