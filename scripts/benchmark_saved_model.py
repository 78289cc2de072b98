"""Measures a saved model: its size, the time to load it in a new process, and the time to label one row.

    python scripts/benchmark_saved_model.py POOLS... [--model NAME]

POOLS are files with the truth in the field `label`. The timed rows are new, so none is in any cache.
"""

import argparse
import json
import secrets
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from pools import labelled_pools

import all_labeller as al

TIMING = """
import json, statistics, sys, time
rows, began = json.load(sys.stdin), time.perf_counter()
import all_labeller as al
model = al.load_model(sys.argv[1])
times = [time.perf_counter()]
for row in rows:
    model.predict([row])
    times.append(time.perf_counter())
first, *rest = (1000 * (after - before) for before, after in zip(times, times[1:]))
print(f"{times[0] - began:.2f} s | {first:.0f} ms | {statistics.median(rest):.0f} ms |")
"""


def changed(item: al.Item) -> dict:
    words = {name: cell for name, cell in item.items() if isinstance(cell, str) and " " in cell}
    return dict(item) | {name: f"{cell} {secrets.randbelow(10**5)}" for name, cell in words.items()}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pools", nargs="+", type=Path)
    parser.add_argument("--model", choices=["small", "none"])
    arguments = parser.parse_args()
    print("| pool | size | import and load | first row | later rows, median |\n| --- |" + " ---: |" * 4)
    for data in labelled_pools(arguments.pools):
        with TemporaryDirectory() as folder, al.Labeller(data.pool, model=arguments.model) as labeller:
            labeller.run(data.oracle)
            labeller.save_model(path := Path(folder, "a.model"))
            print(f"| {data.name} | {path.stat().st_size / 1e6:.0f} MB | ", end="", flush=True)
            rows = json.dumps([changed(data.pool[row]) for row in range(30)])
            subprocess.run([sys.executable, "-c", TIMING, path], input=rows, text=True, check=True)


if __name__ == "__main__":
    main()
