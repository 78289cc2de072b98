"""Times the default method at large sizes. Each job runs in a process of its own, with cold caches.

    python scripts/benchmark_scale.py [JOB...] [--texts POOL] [--rows N] [--think SECONDS] [--model small]

The jobs: million, given, answers, resume, rare, texts and embedding. The last two need --texts, a labelled
pool of texts, and embedding needs: pip install ".[peers]".
"""

import argparse
import os
import resource
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from time import perf_counter, sleep

import numpy as np
from pools import clustered_vectors, grown, labelled_pools

import all_labeller as al
from all_labeller.similarity.encoders import models


def timed(work: Callable):
    start = perf_counter()
    return work(), perf_counter() - start


def session(pool, truth, answers: int, think: float = 0, **options) -> tuple[str, al.Labeller]:
    start = perf_counter()
    labeller = al.Labeller(pool, answers, **options)
    item = labeller.ask()
    first, pauses = perf_counter() - start, []
    while item is not None:
        if think:
            with labeller.thinking():
                sleep(think)
        answered = perf_counter()
        labeller.tell(item, truth[item.index])
        item = labeller.ask()
        pauses.append(perf_counter() - answered)
    result, labelling = timed(labeller.result)
    waits, auto = 1000 * np.array(pauses), np.equal(result.sources, "auto")
    return (
        f"first question {first:.1f} s; waits: median {np.median(waits):.1f} ms "
        f"({np.median(waits[-100:]):.1f} ms at the end), 95th {np.quantile(waits, 0.95):.0f} ms, "
        f"worst {waits.max():,.0f} ms; all labels {labelling:.1f} s; "
        f"whole run {perf_counter() - start:.0f} s; "
        f"auto labels wrong {np.mean(np.not_equal(result.labels, truth)[auto]):.2%}"
    ), labeller


def million(_arguments) -> str:
    vectors, truth = clustered_vectors(1_000_000)
    found, _ = session(vectors, truth, 1000)
    from sklearn.linear_model import LogisticRegression

    baseline = (
        LogisticRegression(C=30).fit(vectors[:1000], truth[:1000]).score(vectors[-50_000:], truth[-50_000:])
    )
    return f"{found} (logistic regression on as many random answers: {1 - baseline:.2%})"


def given(_arguments) -> str:
    vectors, truth = clustered_vectors(200_000)
    labels = [*truth[:100_000].tolist(), *[None] * 100_000]
    return session(al.Pool.from_columns({"vector": vectors, "label": labels}), truth, 1000)[0]


def answers(_arguments) -> str:
    return session(*clustered_vectors(50_000), 5000)[0]


def resume(_arguments) -> str:
    vectors, truth = clustered_vectors(10_000)
    journal = Path(os.environ["ALL_LABEL_CACHE"]) / "journal.jsonl"
    session(vectors, truth, 1000, journal=journal)[1].close()
    labeller, opening = timed(lambda: al.Labeller(vectors, 2000, journal=journal))
    _, asking = timed(labeller.ask)
    undoing = [timed(lambda: (labeller.undo(), labeller.ask()))[1] for _ in range(21)]
    return f"next question after {opening + asking:.1f} s; undo: median {1000 * np.median(undoing):.1f} ms"


def rare(_arguments) -> str:
    """An eleventh class, of 1 row in 2,000, with 5 given labels among 2,000."""
    random, findings = np.random.default_rng(0), []
    truth = random.integers(10, size=100_000)
    truth[:5] = truth[-45:] = 10
    labels = [*truth[:2000].tolist(), *[None] * 98_000]
    for signal in (0.7, 0.45, 0.3):
        vectors = random.standard_normal((len(truth), 384), np.float32)
        vectors += signal * random.standard_normal((11, 384), np.float32)[truth]
        pool = al.Pool.from_columns({"vector": vectors, "label": labels})
        found = np.equal(al.Labeller(pool, 0).result().labels, 10)
        findings.append(
            f"signal {signal} x noise: {found[-45:].sum()} of 45 found, {found[5:-45].sum()} falsely"
        )
    return "; ".join(findings)


def texts(arguments) -> str:
    data = next(labelled_pools([arguments.texts]))
    data = grown(data, arguments.rows) if arguments.rows else data
    answers = arguments.answers or min(len(data.truth) // 10, 1000)
    return session(data.pool, data.truth, answers, arguments.think, model=arguments.model)[0]


def embedding(arguments) -> str:
    from sentence_transformers import SentenceTransformer

    some, findings = (
        list(dict.fromkeys(next(labelled_pools([arguments.texts])).pool.columns["text"]))[
            : arguments.rows or 500
        ],
        [],
    )
    for source, name, prefix in [
        (models.MINILM, "sentence-transformers/all-MiniLM-L6-v2", ""),
        (models.E5, models.E5.name, "query: "),
        (models.MPNET, models.MPNET.name, ""),
    ]:
        theirs = SentenceTransformer(name, device="cpu")
        theirs.max_seq_length = 256 if source == models.MINILM else 128
        rates = []
        for embed in (models.text_encoder(source).embed, partial(theirs.encode, prompt=prefix)):
            embed(["warm up"])
            rates.append(len(some) / timed(partial(embed, some))[1])
        findings.append(
            f"{name} {rates[0]:,.1f} texts a second against {rates[1]:,.1f}: {rates[0] / rates[1]:.1f}x"
        )
    return "; ".join(findings)


def alone(job: Callable, arguments) -> str:
    with tempfile.TemporaryDirectory() as os.environ["ALL_LABEL_CACHE"]:
        return f"{job(arguments)}; peak {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20:.1f} GB"


def main() -> None:
    jobs = {job.__name__: job for job in (million, given, answers, resume, rare, texts, embedding)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("jobs", nargs="*", default=list(jobs)[:5])
    parser.add_argument("--texts", type=Path)
    parser.add_argument("--rows", type=int, help="grow the texts to this many, or embed this many")
    parser.add_argument(
        "--think", type=float, default=0, help="seconds of thought before each answer on a text"
    )
    parser.add_argument("--answers", type=int, help="on the texts; default: a tenth, up to 1,000")
    parser.add_argument("--model")
    arguments = parser.parse_args()
    for name in arguments.jobs:
        with ProcessPoolExecutor(1) as process:
            print(f"{name}: {process.submit(alone, jobs[name], arguments).result()}", flush=True)


if __name__ == "__main__":
    main()
