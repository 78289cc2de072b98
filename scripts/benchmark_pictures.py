"""Measures pictures: wrong labels beside the peers, speed beside transformers, and the first question.

    python scripts/benchmark_pictures.py ARCHIVES... [--only accuracy|speed|start] [--seeds 3]

Each archive is a zip of pictures with a labels.csv, whose columns are `file` and `label`.
Needs: pip install ".[peers]".
"""

import argparse
import csv
import os
import subprocess
import sys
import time
import zipfile
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

import all_labeller as al
from all_labeller.similarity.encoders.models import DINOV2, picture_encoder
from all_labeller.similarity.encoders.picture import SIDE

TIMED, BATCH, ROUNDS = 96, 16, 60
FIRST_QUESTION = "import sys, all_labeller as al; al.Labeller(al.load(sys.argv[1])).ask(); print(flush=True)"


def unpacked(archive: Path, folder: Path) -> dict[str, str]:
    with zipfile.ZipFile(archive) as packed:
        packed.extractall(folder, [name for name in packed.namelist() if name != "labels.csv"])
        rows = csv.DictReader(packed.read("labels.csv").decode().splitlines())
        return {row["file"]: row["label"] for row in rows}


def accuracy(folder: Path, labels: dict[str, str], seeds: int) -> None:
    """The peers get the model's own vector, and then all three of ours side by side."""
    from peers import scikit_activeml, small_text
    from sklearn.linear_model import LogisticRegression
    from sklearn.preprocessing import normalize, scale
    from sklearn.svm import SVC

    pool = al.load(folder)
    classes, truth = np.unique([labels[name] for name in pool.columns["file"]], return_inverse=True)
    budget, vectors = len(pool) // 10, picture_encoder(None).embed(pool.columns["file"])

    def ours(truth: np.ndarray, budget: int, _step: int, seed: int) -> np.ndarray:
        with al.Labeller(pool, budget, seed=seed) as labeller:
            return np.searchsorted(classes, labeller.run(lambda item: str(classes[truth[item.index]])).labels)

    own = normalize(scale(normalize(vectors[:, 0]), with_std=False))
    inner = [0.6 * normalize(scale(vectors[:, view])) for view in (1, 2)]
    contestants = {"all-label": ours}
    for name, features in {"class token": own, "three vectors": normalize(np.hstack([own, *inner]))}.items():
        logistic, svm = LogisticRegression(C=30, max_iter=300), SVC(C=10, probability=True, random_state=0)
        contestants[f"small-text, {name}"] = partial(small_text, features)
        contestants[f"scikit-activeml, logistic, {name}"] = partial(scikit_activeml, logistic, features)
        contestants[f"scikit-activeml, RBF SVM, {name}"] = partial(scikit_activeml, svm, features)
    for name, run in contestants.items():
        wrong = [
            np.mean(run(truth, budget, max(budget // ROUNDS, 1), seed) != truth) for seed in range(seeds)
        ]
        print(f"  {name}: {np.mean(wrong):.2%} wrong", flush=True)


def speed(folder: Path) -> None:
    """From file to vector, in turns. Each has one thread a picture or batch, and is timed by its CPU time."""
    import torch
    from PIL import Image
    from transformers import AutoImageProcessor, AutoModel

    torch.set_num_threads(1)
    model = AutoModel.from_pretrained(DINOV2.name, revision=DINOV2.revision).eval()
    processor = AutoImageProcessor.from_pretrained(DINOV2.name, revision=DINOV2.revision)

    def theirs(pictures: list, **sizes: dict[str, int]) -> None:
        with torch.inference_mode():
            model(**processor([Image.open(one.path) for one in pictures], return_tensors="pt", **sizes))

    square = {"size": {"shortest_edge": SIDE}, "crop_size": {"height": SIDE, "width": SIDE}}
    with TemporaryDirectory() as cache:
        before, os.environ["ALL_LABEL_CACHE"] = dict(os.environ), cache
        contestants = {
            "all-label": picture_encoder(None).embed,
            "transformers": theirs,
            f"transformers at {SIDE} pixels": partial(theirs, **square),
        }
        pictures, seconds = al.load(folder).columns["file"], {name: [] for name in contestants}
        for start in range(0, TIMED + BATCH, BATCH):
            for name, embed in contestants.items():
                began = time.process_time()
                embed(pictures[start : start + BATCH])
                seconds[name].append(time.process_time() - began)
        os.environ.clear()
        os.environ.update(before)
    for name, own in seconds.items():
        print(f"  {name}: {TIMED / sum(own[1:]):.1f} pictures a second on one core", flush=True)


def start(folder: Path) -> None:
    """In a new process. The model is downloaded, and nothing else is in the cache."""
    waits = []
    for _ in range(3):
        with TemporaryDirectory() as cache:
            command, began = [sys.executable, "-c", FIRST_QUESTION, str(folder)], time.perf_counter()
            environment = os.environ | {"ALL_LABEL_CACHE": cache}
            with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
                process.stdout.readline()
                waits.append(time.perf_counter() - began)
    print(f"  the first question: {median(waits):.1f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("archives", nargs="+", type=Path)
    parser.add_argument("--only", choices=["accuracy", "speed", "start"])
    parser.add_argument("--seeds", type=int, default=3)
    arguments = parser.parse_args()
    picture_encoder(None)  # downloads the model
    for archive in arguments.archives:
        with TemporaryDirectory() as place:
            labels = unpacked(archive, folder := Path(place))
            print(f"{archive.stem}, {len(labels):,} pictures", flush=True)
            measures = {
                "start": start,
                "speed": speed,
                "accuracy": partial(accuracy, labels=labels, seeds=arguments.seeds),
            }
            for name in [arguments.only] if arguments.only else measures:
                measures[name](folder)


if __name__ == "__main__":
    main()
