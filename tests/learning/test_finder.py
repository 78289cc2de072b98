"""`find=` asks about the likeliest rows first, whatever the pool and whatever is known at the start."""

import threading

import numpy as np
import pytest
from small_pools import answer

import all_labeller as al
from all_labeller.learning.finding import phases, ranker

ROWS = 400
IS_RARE = np.arange(ROWS) % 25 == 0
POINTS = (
    np.random.default_rng(0).normal(size=(ROWS, 2)) * np.where(IS_RARE, 0.2, 1)[:, None]
    + 4 * IS_RARE[:, None]
)


def words(row, count):
    random = np.random.default_rng(row)
    topic = ["comet", "orbit", "tail", "ice"] if IS_RARE[row] else []
    return [*(f"word{number}" for number in random.integers(60, size=count)), *random.permutation(topic)[:3]]


TEXTS = [" ".join(words(row, 5)) for row in range(ROWS)]
TABLE = [{"x": x, "y": y} for x, y in POINTS.tolist()]
POOLS = {
    "texts": (TEXTS, {}),
    "papers": ([{"title": TEXTS[row], "abstract": " ".join(words(row, 70))} for row in range(ROWS)], {}),
    "recipes": ([{"title": TEXTS[row], "ingredients": words(row, 3)} for row in range(ROWS)], {}),
    "table": (TABLE, {}),
    "vectors": (np.repeat(POINTS, 10, axis=1), {}),
    "own similarity": (
        TABLE,
        {"similarity": lambda one, other: -abs(one["x"] + one["y"] - other["x"] - other["y"])},
    ),
}


class Model:
    """Only its vectors show a text's class, and that a meteor is of it. The background waits until let go."""

    def __init__(self, held=False):
        self.read, self.free = set(), threading.Event()
        if not held:
            self.free.set()

    def encode(self, texts):
        assert threading.current_thread() is threading.main_thread() or self.free.wait(60)
        self.read.update(texts)
        rows = [0 if text == "meteor" else int(text.partition(" number ")[2] or 1) for text in texts]
        return np.array([np.random.default_rng(row).normal(3 * IS_RARE[row], 1, 16) for row in rows])


OPAQUE = [f"ticket w{row % 17} w{row % 23} number {row}" for row in range(ROWS)]


def search(pool, name="rare", **options):
    return al.Labeller(pool, ROWS, find=name, **{"model": "none"} | options)


def read(labeller, count, name="rare"):
    ids = answer(labeller, lambda item: name if IS_RARE[item.index] else "other", count)
    return [int(id_) - 1 for id_ in ids]


@pytest.mark.parametrize("kind", POOLS)
def test_one_find_leads_to_the_rest(kind):
    pool, options = POOLS[kind]
    labeller = search(pool, **options)
    labeller.tell(0, "rare")
    assert IS_RARE[read(labeller, 30)].sum() == 15


def test_a_row_with_several_labels_is_a_find_if_one_is_sought():
    labeller = search(TEXTS, multilabel=True)
    labeller.tell(0, {"rare", "old"})
    answer(labeller, lambda item: {"old", "rare"} if IS_RARE[item.index] else {"old"}, 20)
    assert labeller.counts["rare"] == 16


def test_the_name_starts_a_search_by_its_words_or_its_meaning():
    assert IS_RARE[read(search(TEXTS, "Comet"), 3, "Comet")].all()
    assert IS_RARE[read(search(OPAQUE[:26], "meteor", model=Model()), 2, "meteor")].all()


def test_a_name_that_misleads_is_not_followed_for_long():
    texts = [f"included {text}" if row % 5 == 1 else text for row, text in enumerate(TEXTS)]
    asked = answer(search(texts, "included"), lambda item: "excluded", 50)
    assert 5 <= sum(int(id_) % 5 == 2 for id_ in asked) <= 20


def test_until_the_first_find_the_questions_cover_the_pool():
    corners = np.eye(12)[np.arange(ROWS) % 12] + np.random.default_rng(0).normal(0, 0.05, (ROWS, 12))
    asked = answer(search(corners), lambda item: "other", 12)
    assert len({int(id_) % 12 for id_ in asked}) >= 10  # as many random rows would be from about 8


def test_of_many_cases_the_finds_are_kept_and_the_unread_rest_is_ranked(monkeypatch):
    monkeypatch.setattr(ranker, "_MOST_CASES", 20)
    given = ["rare" if rare else "other" for rare in IS_RARE[:200]] + [None] * 200
    labeller = search([{"text": text, "label": label} for text, label in zip(TEXTS, given, strict=True)])
    ranks = np.array(labeller.result().ranks, float)
    assert sorted(ranks[200:][IS_RARE[200:]]) == list(range(1, 9))
    assert IS_RARE[read(labeller, 40)][:8].all()


def test_a_large_pool_comes_in_by_phases_and_any_row_can_teach_from_the_start(monkeypatch):
    monkeypatch.setattr(phases, "_WORK_A_ROW", 5e8)
    monkeypatch.setattr(ranker, "_FITTED", 150)
    with search(TEXTS) as labeller:
        for row in (0, 25):
            labeller.tell(row, "rare")
        assert IS_RARE[read(labeller, 25)].sum() == 14


def test_the_first_questions_do_not_wait_for_the_encoder_but_the_ranks_do():
    with search(OPAQUE, model=(model := Model(held=True))) as labeller:
        labeller.tell(0, "rare")
        asked = read(labeller, 3)
        assert not model.read & set(OPAQUE)
        model.free.set()
        ranks = np.array(labeller.result().ranks, float)
    assert np.nanmax(ranks[IS_RARE]) == 15 - IS_RARE[asked].sum()


def test_the_questions_do_not_depend_on_thinking_undoing_or_resuming(tmp_path):
    unbroken = read(search(OPAQUE, model=Model()), 70)
    assert IS_RARE[unbroken].sum() == 16
    with search(OPAQUE, model=Model(), journal=tmp_path / "journal") as first:
        for row in unbroken[:60]:
            with first.thinking():
                threading.Event().wait(0.002)
            assert read(first, 1) == [row]
    with search(OPAQUE, model=Model(), journal=tmp_path / "journal") as second:
        assert second.ask().index == unbroken[60]
        for _ in range(58):
            second.undo()
        assert read(second, 68) == unbroken[2:]


@pytest.mark.parametrize("pool", [["a"], ["a", "b"], ["one", "two", "three"], [{"x": 1.0}, {"x": 2.0}]])
@pytest.mark.parametrize("label", ["rare", "other"])
def test_a_tiny_pool_is_read_to_its_end(pool, label):
    assert al.Labeller(pool, len(pool), find="rare", model="none").run(lambda item: label).labels == [
        label
    ] * len(pool)
