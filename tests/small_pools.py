"""Small seeded pools, and ways to drive a labeller through them."""

import numpy as np

NAMES = ("ant", "bee", "cow")
WORDS = {
    "fruit": ["apple", "pear", "plum", "ripe", "juice", "orchard", "peel", "sweet"],
    "tool": ["hammer", "saw", "nail", "steel", "drill", "bench", "screw", "sharp"],
}


def blobs(size=120, spread=0.6, seed=0):
    """Rows around three centres, and the truth by id."""
    random = np.random.default_rng(seed)
    kinds = random.integers(3, size=size)
    points = np.array([[0, 0], [2, 0], [1, 1.8]])[kinds] + spread * random.normal(size=(size, 2))
    rows = [{"id": f"r{at}", "x": x, "y": y} for at, (x, y) in enumerate(points.round(4).tolist())]
    return rows, {row["id"]: NAMES[kind] for row, kind in zip(rows, kinds, strict=True)}


def texts(size=60, seed=0):
    """Distinct texts of two classes, and the truth of each."""
    random, truth = np.random.default_rng(seed), {}
    while len(truth) < size:
        kind = list(WORDS)[len(truth) % 2]
        truth[" ".join(random.choice(WORDS[kind], 4, replace=False))] = kind
    return list(truth), truth


def answer(labeller, oracle, count=None):
    """Answer this many questions, or all, and return their ids."""
    asked = []
    while len(asked) != count and (item := labeller.ask()) is not None:
        labeller.tell(item, oracle(item))
        asked.append(item.id)
    return asked


def said(labeller):
    return [(item.id, label) for item, label in labeller.answers]


def by_id(result):
    return {item.id: entry for item, *entry in zip(result.pool, result.labels, result.sources, strict=True)}


def standing(labeller):
    """All that a user can see of a labeller."""
    item, result = labeller.ask(), labeller.result()
    return {
        "question": None if item is None else item.id,
        "auditing": labeller.auditing,
        "answers": said(labeller),
        "spent": labeller.spent,
        "counts": list(labeller.counts.items()),
        "can_undo": labeller.can_undo,
        "labels": by_id(result),
        "audit": result.audit,
        "verdict": result.verdict,
    }
