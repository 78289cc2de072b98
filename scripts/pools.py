"""Labelled pools for the benchmarks: any file that all-label reads, with the truth in its `label` field."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import all_labeller as al


@dataclass(frozen=True)
class Labelled:
    name: str
    pool: al.Pool  # without the truth
    truth: list

    @property
    def multilabel(self) -> bool:
        return isinstance(self.truth[0], frozenset)

    def oracle(self, item: al.Item):
        return self.truth[item.index]


def labelled_pools(paths: list[Path]) -> Iterator[Labelled]:
    """The names `churn` and `noise` stand for made-up pools."""
    for path in paths:
        if path == Path("churn"):
            yield churn_table()
            continue
        if path == Path("noise"):
            yield from noise_pools()
            continue
        for file in sorted(path.iterdir()) if path.is_dir() else [path]:
            pool = al.load(file)
            truth = [
                frozenset(cell) if isinstance(cell, list) else str(cell) for cell in pool.columns["label"]
            ]
            yield Labelled(file.name.split(".")[0], pool.without("label"), truth)


def with_slips(data: Labelled, share: float, seed: int) -> Labelled:
    """What a careless person would answer: this share of the rows get another class, drawn at random."""
    random, classes, said = np.random.default_rng(seed), sorted(set(data.truth)), list(data.truth)
    for row in np.flatnonzero(random.random(len(said)) < share):
        said[row] = str(random.choice([name for name in classes if name != said[row]]))
    return Labelled(data.name, data.pool, said)


def with_idle_columns(data: Labelled) -> Labelled:
    """Adds eight columns such as a help desk exports, none of which says anything about the label."""
    random, rows = np.random.default_rng(0), len(data.truth)
    actions = [
        "Called the customer back",
        "Passed to the second line",
        "Sent the standard reply",
        "Checked the account",
    ]
    states = [
        "awaiting a response",
        "no further action",
        "follow up next week",
        "closed as agreed",
        "see earlier ticket",
    ]
    idle = {
        "opened": (np.datetime64("2024-01-01") + random.integers(365, size=rows)).astype(str),
        "agent": random.choice([f"agent {letter}" for letter in "ABCDEFGHIJKL"], rows),
        "channel": random.choice(["email", "phone", "chat", "web"], rows),
        "region": random.choice(["north", "south", "east", "west", "abroad"], rows),
        "priority": random.choice(["low", "normal", "high"], rows, p=[0.3, 0.6, 0.1]),
        "amount": random.lognormal(4, 1, rows).round(2),
        "minutes": random.integers(1, 60, rows),
        "notes": np.array(
            [
                f"{random.choice(actions)} after {random.integers(2, 9)} days, {random.choice(states)}."
                for _ in range(rows)
            ]
        ),
    }
    columns = data.pool.columns | {name: values.tolist() for name, values in idle.items()}
    return Labelled(f"{data.name} with idle columns", al.Pool.from_columns(columns), data.truth)


def churn_table(rows: int = 3000) -> Labelled:
    """Made-up customers who leave by a toss of a coin, whose log odds are a sum over a few of the columns."""
    random = np.random.default_rng(0)
    columns = {
        "tenure": random.integers(1, 73, rows),
        "monthly": random.normal(65, 25, rows).clip(15).round(2),
        "support_calls": random.poisson(1.5, rows),
        "age": random.integers(18, 80, rows),
        "usage": random.lognormal(3, 0.8, rows).round(1),
        "contract": random.choice(["monthly", "one year", "two years"], rows, p=[0.55, 0.25, 0.2]),
        "payment": random.choice(["card", "transfer", "cheque", "cash"], rows),
        "region": random.choice(["north", "south", "east", "west"], rows),
        "paperless": random.choice(["yes", "no"], rows),
    }
    odds = 0.025 * columns["monthly"] - 0.04 * columns["tenure"] + 0.5 * columns["support_calls"] - 3.3
    odds += 1.5 * (columns["contract"] == "monthly") + 0.5 * (columns["payment"] == "cheque")
    truth = np.where(random.logistic(size=rows) < odds, "left", "stayed").tolist()
    return Labelled("churn", al.Pool.from_columns({name: v.tolist() for name, v in columns.items()}), truth)


def noise_pools(rows: int = 1500) -> Iterator[Labelled]:
    """Columns of random numbers and texts of random words, with labels that have nothing to do with them."""
    random = np.random.default_rng(0)
    words = "the a my cat dog bill city river green late sells finds under house".split()  # noqa: SIM905
    pools = {
        "columns": {f"x{column}": random.normal(size=rows).round(3).tolist() for column in range(8)},
        "texts": {"text": [" ".join(random.choice(words, 8)) for _ in range(rows)]},
    }
    for kind, columns in pools.items():
        pool = al.Pool.from_columns(columns)
        for name, shares in {
            "2 classes": [0.5] * 2,
            "85 to 15": [0.85, 0.15],
            "5 classes": [0.2] * 5,
        }.items():
            yield Labelled(
                f"noise {kind}, {name}", pool, [f"c{n}" for n in random.choice(len(shares), rows, p=shares)]
            )
        several = [frozenset(f"c{n}" for n in np.flatnonzero(random.random(3) < 0.3)) for _ in range(rows)]
        yield Labelled(f"noise {kind}, multilabel", pool, several)


def clustered_vectors(rows: int, width: int = 384, classes: int = 10) -> tuple[np.ndarray, np.ndarray]:
    """Unit vectors like sentence embeddings, and their classes. Each class has a few noisy topics."""
    random = np.random.default_rng(0)
    topics = random.standard_normal((5 * classes, width), np.float32)
    topic_of = random.integers(len(topics), size=rows)
    vectors = random.standard_normal((rows, width), np.float32)
    for start in range(0, rows, 10_000):
        some = vectors[start : start + 10_000]
        some += 0.3 * topics[topic_of[start : start + 10_000]]
        some /= np.linalg.norm(some, axis=1, keepdims=True)
    return vectors, topic_of % classes


def grown(data: Labelled, rows: int) -> Labelled:
    """A pool of any size and of the same kind: each row is a cross of two real rows of one class."""
    random, truth = np.random.default_rng(0), np.array(data.truth)
    firsts = random.integers(len(truth), size=rows)
    members = {label: np.flatnonzero(truth == label) for label in set(data.truth)}
    seconds = [random.choice(members[label]) for label in truth[firsts]]

    def crossed(first, second):
        if isinstance(first, list):
            return first[: len(first) // 2 + 1] + second[len(second) // 2 + 1 :]
        if isinstance(first, str) and " " in first:
            return " ".join(crossed(first.split(), second.split()))
        return first if random.random() < 0.5 else second

    columns = {
        name: [crossed(column[first], column[second]) for first, second in zip(firsts, seconds, strict=True)]
        for name, column in data.pool.without("id").columns.items()
    }
    return Labelled(data.name, al.Pool.from_columns(columns), truth[firsts].tolist())
