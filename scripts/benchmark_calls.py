"""Times every call of the API and every command, on pools grown from real ones. Prints seconds.

    python scripts/benchmark_calls.py POOLS... [--rows 1000 10000 100000]

Each pool gets 100 answers. The embedding cache is cold for the first question, and warm for the commands.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from time import perf_counter

from pools import Labelled, grown, labelled_pools

import all_labeller as al
from all_labeller.files import beside, save
from all_labeller.ui.report import write_report

ANSWERS = 100


def shared_values(item: al.Item, other: al.Item) -> float:
    field = next(iter(item))
    return len(set(str(item[field]).split()) & set(str(other[field]).split()))


def timings(data: Labelled, folder: Path) -> dict[str, float]:
    seconds, file = {}, folder / "pool.jsonl"

    def time(name: str, work: Callable):
        start = perf_counter()
        found = work()
        seconds[name] = perf_counter() - start
        return found

    def answer(labeller: al.Labeller) -> None:
        while (item := labeller.ask()) is not None:
            labeller.tell(item, data.oracle(item))

    def command(*words: object) -> None:
        subprocess.run(
            [sys.executable, "-m", "all_labeller", *map(str, words)], check=True, capture_output=True
        )

    save(data.pool, [], file)
    pool = time("load", lambda: al.load(file))
    with time(
        "Labeller()", lambda: al.Labeller(pool, ANSWERS, journal=beside(file, ".journal.jsonl"))
    ) as labeller:
        time("first ask", labeller.ask)
        time(f"{ANSWERS} answers", lambda: answer(labeller))
        result = time("result", labeller.result)
        time("save", lambda: result.save(folder / "saved.jsonl"))
        time("explain", lambda: result.explain(len(pool) - 1))
        time("audit", lambda: labeller.audit(data.oracle))
        time("review", labeller.review)
        time("search", lambda: labeller.search("sweet orange"))
        time("report", lambda: write_report(result, folder / "report.html", data.name))
    time("whole run, knn", lambda: al.Labeller(pool, ANSWERS, method="knn").run(data.oracle))
    time(
        "whole run, own similarity",
        lambda: al.Labeller(pool, ANSWERS, similarity=shared_values).run(data.oracle),
    )
    time("`status`", lambda: command("status", file))
    time("`explain`", lambda: command("explain", file, 1))
    time("`export`", lambda: command("export", file))
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pools", nargs="+", type=Path)
    parser.add_argument("--rows", type=int, nargs="+", default=[1000, 10_000, 100_000])
    arguments = parser.parse_args()
    columns = {}
    for data in labelled_pools(arguments.pools):
        for rows in arguments.rows:
            with tempfile.TemporaryDirectory() as os.environ["ALL_LABEL_CACHE"]:
                columns[name := f"{data.name} {rows:,}"] = timings(
                    grown(data, rows), Path(os.environ["ALL_LABEL_CACHE"])
                )
                print(name, {call: round(took, 2) for call, took in columns[name].items()}, file=sys.stderr)
    print(f"| | {' | '.join(columns)} |\n| --- |{' ---: |' * len(columns)}")
    for call in next(iter(columns.values())):
        print(f"| {call} | {' | '.join(f'{column[call]:.2f}' for column in columns.values())} |")


if __name__ == "__main__":
    main()
