"""How often a target is claimed falsely, and what a true claim costs.

python scripts/benchmark_target.py                          1,000 runs on synthetic pools
python scripts/benchmark_target.py POOL:TARGET ... --runs 5   on labelled files, whose `label` is the truth
"""

import argparse
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

import all_labeller as al


class Run(NamedTuple):
    target: float
    reached: bool
    shown: float | None
    accuracy: float  # of the finished pool
    answers: int
    looks: int
    false_looks: int  # audits that began while the labels were below the target


def pursue(pool: Any, truth: Sequence[Any], target: float, budget: float, **options: Any) -> Run:
    def accuracy() -> float:
        return float(np.mean([a == b for a, b in zip(labeller.result().labels, truth, strict=True)]))

    labeller, looks = al.Labeller(pool, budget, target=target, **options), []
    while (item := labeller.ask()) is not None:
        if (progress := labeller.auditing) and progress[0] == 0:
            looks.append(accuracy() < target)
        labeller.tell(item, truth[item.index])
    verdict = labeller.result().verdict
    return Run(target, verdict.reached, verdict.shown, accuracy(), labeller.spent, len(looks), sum(looks))


def synthetic_run(seed: int, method: str) -> Run:
    """Clear clusters with labels flipped at random, and a target near the share that is not flipped.

    No learner can find the flipped rows, and its confidence hardly shows them: so it audits, and is tempted.
    """
    random = np.random.default_rng(seed)
    size, noise = random.integers(300, 800), random.uniform(0.04, 0.15)
    side = random.integers(2, size=size)
    points = random.normal(size=(size, 3)) + 4 * side[:, None]
    truth = (side ^ (random.random(size) < noise)).tolist()
    target = round(1 - noise + random.uniform(-0.04, 0.03), 3)
    return pursue(points, truth, target, int(random.integers(80, 200)), method=method, seed=seed)


def report(name: str, runs: list[Run]) -> None:
    claims = [run for run in runs if run.reached]
    print(
        f"{name}: {len(runs)} runs, {sum(run.looks for run in runs)} audits; "
        f"{sum(run.false_looks > 0 for run in runs)} runs audited labels below the target; "
        f"{len(claims)} reached it, {sum(run.accuracy < run.target for run in claims)} falsely; "
        f"{sum(run.accuracy < (run.shown or 0) for run in runs)} showed a bound above the truth; "
        f"median {np.median([run.answers for run in runs]):.0f} answers, "
        f"{np.median([run.accuracy for run in runs]):.1%} right",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("pools", nargs="*", metavar="POOL:TARGET")
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--method", default="graph")
    parser.add_argument("--budget", default="0.5", help="for labelled files")
    arguments = parser.parse_args()
    seeds, method = range(arguments.runs), arguments.method
    if not arguments.pools:
        report(f"synthetic, {method}", [synthetic_run(seed, method) for seed in seeds])
    for path, _, target in (entry.rpartition(":") for entry in arguments.pools):
        labelled = al.load(path)
        pool, truth = labelled.without("label"), list(labelled.columns["label"])
        runs = [
            pursue(pool, truth, float(target), arguments.budget, method=method, seed=seed) for seed in seeds
        ]
        report(f"{path} ({len(pool):,} rows), {target}", runs)


if __name__ == "__main__":
    main()
