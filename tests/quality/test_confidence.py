"""The confidence notices when it knows nothing, and the summary says so."""

import numpy as np
import pytest
from small_pools import blobs

import all_labeller as al


def noise(seed=0, size=800):
    random = np.random.default_rng(seed)
    rows = [dict(zip("abcd", row, strict=True)) for row in random.normal(size=(size, 4)).round(3).tolist()]
    return rows, random.choice(["heads", "tails"], size).tolist()


def gap(result, truth):
    auto = np.equal(result.sources, "auto")
    right = [label == true for label, true in zip(result.labels, truth, strict=True)]
    return np.array(result.confidence)[auto].mean() - np.array(right)[auto].mean()


@pytest.mark.parametrize("options", [{}, {"method": "knn"}, {"method": "svm"}, {"multilabel": True}], ids=str)
def test_random_labels_get_a_low_confidence(options):
    gaps, warned = [], 0
    for seed in range(3):
        rows, truth = noise(seed)
        truth = [frozenset([label]) for label in truth] if "multilabel" in options else truth
        result = al.Labeller(rows, 120, **options).run(lambda item, truth=truth: truth[item.index])
        gaps.append(gap(result, truth))
        warned += "cannot be told from the fields" in repr(result)
    assert np.median(gaps) < 0.1 and warned >= 2


@pytest.mark.parametrize("method", ["graph", "knn", "svm"])
def test_given_labels_show_it_too(method):
    rows, truth = noise()
    rows[:200] = [row | {"label": label} for row, label in zip(rows[:200], truth, strict=False)]
    assert gap(al.Labeller(rows, 0, method=method).result(), truth) < 0.1


def test_an_easy_pool_stays_confident_and_gets_few_probes():
    rows, truth = blobs(600, 0.3)
    labeller = al.Labeller(rows, 200)
    result = labeller.run(lambda item: truth[item.id])
    assert abs(gap(result, list(truth.values()))) < 0.04 and not result.warnings
    assert 1 <= len(labeller.log.state.forecasts) <= 6


def test_an_audit_corrects_the_confidence_and_that_lasts():
    """The answers follow a rule, and the other rows do not."""
    rows, truth = noise()
    labeller = al.Labeller(rows, 41, min_confidence=0.9)
    for _ in range(40):
        labeller.tell(item := labeller.ask(), "heads" if item["a"] > 0 else "tails")
    before = labeller.result().sources.count("auto")
    audit = labeller.audit(lambda item: truth[item.index], 60)
    result = labeller.result()
    assert before > 300 and audit.withdrawn == before and "auto" not in result.sources
    assert "whole file" not in repr(result) and "below --min-confidence" in repr(result)
    assert labeller.predict(noise(1)[0]).labels == [None] * 800
    labeller.tell(item := labeller.ask(), truth[item.index])
    assert labeller.result().sources.count("auto") < 20


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("leak", [lambda label: label.upper(), lambda label: len(label) + ord(label[0])])
def test_a_field_that_gives_the_answer_is_named(leak):
    rows, truth = blobs(300, 2)
    rows = [row | {"outcome": leak(truth[row["id"]])} for row in rows]
    result = al.Labeller(rows, 40).run(lambda item: truth[item.id])
    assert "The field outcome alone gives the answer" in repr(result)


@pytest.mark.parametrize("options", [{}, {"method": "knn"}, {"multilabel": True}], ids=str)
def test_chances_agree_with_the_labels(options):
    rows, truth = blobs(200)
    labeller = al.Labeller(rows, 40, **options)
    labeller.run(lambda item: truth[item.id])
    labeller.audit(lambda item: truth[item.id], 20)
    for result in (labeller.result(), labeller.predict(rows[:30] + blobs(30, seed=5)[0])):
        for chances, label, confidence in zip(result.chances, result.labels, result.confidence, strict=True):
            assert chances.keys() == {"ant", "bee", "cow"}
            if "multilabel" in options:
                assert {name for name, chance in chances.items() if chance > 0.5} <= label
            else:
                assert chances[label] == pytest.approx(confidence) == max(chances.values())
                assert sum(chances.values()) == pytest.approx(1, abs=1e-4)


def test_rows_unlike_the_pool_get_a_low_confidence():
    rows, truth = blobs(300, 0.4)
    labeller = al.Labeller(rows, 40)
    labeller.run(lambda item: truth[item.id])
    usual, strange = labeller.predictor()([{"x": 2.0, "y": 0.1}, {"x": 9.0, "y": -7.0}]).confidence
    assert usual > 0.9 and strange < 0.4
