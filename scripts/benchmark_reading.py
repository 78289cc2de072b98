"""Measure reading and saving in each format: python scripts/benchmark_reading.py [--rows N ...]

Each measurement runs in a process of its own, so that its peak memory is its own. Linux only.
"""

import argparse
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from all_labeller.data.labelling import Labelling
from all_labeller.data.pool import Pool
from all_labeller.files import default_output, label_in_chunks, load, save

FORMATS = ("csv", "csv.gz", "txt", "jsonl", "json", "xml", "parquet", "xlsx", "npy", "ris", "folder")
CHUNKED = ("csv", "csv.gz", "txt", "jsonl", "parquet", "npy", "ris", "folder")
# A million files would measure the disk alone.
MOST_DOCUMENTS = 100_000


def make(path: Path, rows: int) -> None:
    if path.suffix == ".npy":
        np.save(path, np.random.default_rng(0).random((rows, 64), np.float32))
        return
    chance = random.Random(0)
    words = ["".join(chance.choices("abcdefghijklmnopqrstuvwxyzé", k=6)) for _ in range(5000)]
    texts = [" ".join(chance.choices(words, k=12)) for _ in range(rows)]
    if path.suffix == ".txt":
        path.write_text("\n".join(texts), "utf-8")
    elif path.suffix == ".folder":
        path.mkdir()
        for row, text in enumerate(texts):
            (path / f"{row}.txt").write_text(text, "utf-8")
    elif path.suffix == ".ris":
        records = (f"TY  - JOUR\nID  - {row}\nTI  - {text}\nER  - \n\n" for row, text in enumerate(texts))
        path.write_text("".join(records), "utf-8")
    else:
        save(Pool.from_columns({"id": list(map(str, range(rows))), "text": texts}), [], path)


def labels(pool: Pool) -> list[Labelling]:
    return [Labelling("label", ["some class"] * len(pool), ["auto"] * len(pool), [0.875] * len(pool))]


def whole(path: Path) -> list[float]:
    start = time.process_time()
    pool = load(path)
    loaded = time.process_time()
    save(pool, labels(pool), default_output(path))
    return [loaded - start, time.process_time() - loaded]


def chunks(path: Path) -> list[float]:
    start = time.process_time()
    label_in_chunks(path, default_output(path), labels)
    return [time.process_time() - start]


def peak_megabytes() -> int:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) // 1000


def measured(job: str, path: Path) -> str:
    return subprocess.check_output([sys.executable, __file__, f"--{job}", path], text=True).strip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[100_000, 1_000_000])
    parser.add_argument("--formats", nargs="+", choices=FORMATS, default=FORMATS)
    parser.add_argument("--whole", type=Path, help="measure loading and saving this one file")
    parser.add_argument("--chunks", type=Path, help="measure labelling this one file in chunks")
    options = parser.parse_args()
    if options.whole or options.chunks:
        seconds = whole(options.whole) if options.whole else chunks(options.chunks)
        print(*(f"{one:.2f}" for one in seconds), f"{peak_megabytes():,}", sep=" | ")
        return
    print("| format | rows | load, s | save, s | peak, MB | in chunks, s | peak, MB |")
    print("| --- |" + " ---: |" * 6)
    for suffix in options.formats:
        for rows in options.rows:
            if suffix == "folder" and rows > MOST_DOCUMENTS:
                continue
            with tempfile.TemporaryDirectory() as folder:
                make(path := Path(folder, f"pool.{suffix}"), rows)
                chunked = measured("chunks", path) if suffix in CHUNKED else " | "
                print(f"| {suffix} | {rows:,} | {measured('whole', path)} | {chunked} |", flush=True)


if __name__ == "__main__":
    main()
