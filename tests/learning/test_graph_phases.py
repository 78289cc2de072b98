"""Encoders come in at fixed counts of answers, whatever the background has done by then."""

import gc
import threading

import numpy as np
import pytest

import all_labeller as al
from all_labeller.learning.graph import phases

TEXTS = [f"ticket w{row % 17} w{row % 23} number {row}" for row in range(600)]
TRUTH = [row % 2 for row in range(600)]


class Model:
    """Only its vectors show a text's class. In the background it waits until it is let go."""

    def __init__(self, held=False):
        self.read, self.free, self.begun = [], threading.Event(), threading.Event()
        if not held:
            self.free.set()

    def encode(self, texts):
        if threading.current_thread() is not threading.main_thread():
            self.begun.set()
            assert self.free.wait(60)
        self.read += texts
        rows = [TEXTS.index(text) if text in TEXTS else 0 for text in texts]
        return np.array([np.random.default_rng(row).normal(2 * TRUTH[row] - 1, 1.5, 8) for row in rows])


@pytest.fixture(autouse=True)
def small_phases(monkeypatch):
    monkeypatch.setattr(phases, "_FIRST_SIZES", (150,))
    monkeypatch.setattr(phases, "_WORK_AN_ANSWER", 75e9)


def asked(labeller, count, thinking=False):
    rows = []
    while len(rows) < count and (item := labeller.ask()) is not None:
        if thinking:
            with labeller.thinking():
                threading.Event().wait(0.01)
        labeller.tell(item, TRUTH[item.index])
        rows.append(item.index)
    return rows


def test_the_first_questions_do_not_wait_for_the_encoder_but_the_labels_do():
    model = Model(held=True)
    labeller = al.Labeller(TEXTS, 60, model=model)
    assert len(asked(labeller, 7)) == 7
    assert not set(model.read) & set(TEXTS)
    model.free.set()
    assert np.mean(np.equal(labeller.result().labels, TRUTH)) > 0.85


def test_the_questions_do_not_depend_on_thinking_undoing_or_resuming(tmp_path):
    unbroken = asked(al.Labeller(TEXTS, 50, model=Model()), 50)
    assert unbroken != asked(al.Labeller(TEXTS, 50, model="none"), 50)
    with al.Labeller(TEXTS, 50, model=Model(), journal=tmp_path / "journal") as first:
        assert asked(first, 40, thinking=True) == unbroken[:40]
    with al.Labeller(TEXTS, 50, model=Model(), journal=tmp_path / "journal") as second:
        assert second.ask().index == unbroken[40]
        for _ in range(37):
            second.undo()
        assert asked(second, 50) == unbroken[3:]


@pytest.mark.parametrize("closed", [True, False], ids=["closed", "dropped"])
def test_the_background_ends_with_its_labeller(closed):
    model, before = Model(held=True), set(threading.enumerate())
    labeller = al.Labeller(TEXTS, 60, model=model)
    asked(labeller, 2)
    assert model.begun.wait(60)
    if closed:
        labeller.close()
    else:
        del labeller
        gc.collect()
    model.free.set()
    for thread in set(threading.enumerate()) - before:
        thread.join(60)
    assert len(set(model.read) & set(TEXTS)) == 150


def test_an_error_in_the_background_is_raised_when_its_vectors_are_needed():
    class Failing:
        def encode(self, texts):
            return np.ones((len(texts), 2)) if len(texts) < 10 else 1 / 0

    labeller = al.Labeller(TEXTS, 60, model=Failing())
    asked(labeller, 5)
    with pytest.raises(al.SimilarityError, match="ZeroDivisionError"):
        asked(labeller, 60)
