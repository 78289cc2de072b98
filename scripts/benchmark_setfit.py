"""Trains SetFit on a tenth of each pool, and prints how many labels it leaves wrong.

    python scripts/benchmark_setfit.py POOLS... [--body sentence-transformers/all-mpnet-base-v2] [--steps N]

Training it again after each round of questions would take hours, so its examples are those that small-text
asks about on mpnet's vectors. Needs: pip install ".[peers]".
"""

import argparse
import tempfile
from pathlib import Path
from time import perf_counter

import numpy as np
from datasets import Dataset
from peers import embedded, taught_small_text
from pools import labelled_pools
from setfit import SetFitModel, Trainer, TrainingArguments

from all_labeller.similarity.encoders.models import MPNET


def trained(texts: list[str], labels: np.ndarray, arguments) -> SetFitModel:
    model = SetFitModel.from_pretrained(arguments.body, head_params={"C": arguments.head_c, "max_iter": 300})
    with tempfile.TemporaryDirectory() as folder:
        settings = TrainingArguments(
            output_dir=folder,
            max_steps=arguments.steps,
            body_learning_rate=arguments.rate,
            num_iterations=20,
            save_strategy="no",
            report_to="none",
            show_progress_bar=False,
        )
        Trainer(model, settings, Dataset.from_dict({"text": texts, "label": labels.tolist()})).train()
    return model


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pools", nargs="+", type=Path)
    parser.add_argument("--body", default=MPNET.name)
    parser.add_argument(
        "--steps", type=int, default=-1, help="of 16 pairs; default: 40 pairs for each example"
    )
    parser.add_argument("--rate", type=float, default=2e-5, help="the body's learning rate")
    parser.add_argument("--head-c", type=float, default=1.0, help="the C of the logistic head")
    arguments = parser.parse_args()
    print("| pool | SetFit | its training time |\n| --- | ---: | ---: |")
    for data in labelled_pools(arguments.pools):
        texts, truth = list(data.pool.columns["text"]), np.unique(data.truth, return_inverse=True)[1]
        budget = len(truth) // 10
        asked = taught_small_text(
            embedded(MPNET, texts), truth, budget, max(budget // 30, 1), 0
        ).indices_labeled
        start = perf_counter()
        model = trained([texts[row] for row in asked], truth[asked], arguments)
        took = perf_counter() - start
        labels = model.predict(texts, as_numpy=True, use_labels=False)
        labels[asked] = truth[asked]
        print(f"| {data.name} | {100 * np.mean(labels != truth):.2f} | {took:,.0f} s |", flush=True)


if __name__ == "__main__":
    main()
