"""Relevance Bias, on a pool whose irrelevant rows lie between the two classes, where the doubt is."""

import numpy as np
import pytest

import all_labeller as al

_blob = np.arange(300) % 3
POINTS = np.array([[-2, 0], [2, 0], [0, 5]])[_blob] + np.random.default_rng(0).normal(size=(300, 2))
TRUTH = np.array(["left", "right", al.IRRELEVANT])[_blob]


def finished(budget=60, **options):
    labeller = al.Labeller(POINTS, budget, **options)
    labeller.run(lambda item: str(TRUTH[item.index]))
    return labeller


def irrelevant_questions(**options):
    return sum(finished(seed=seed, **options).counts[al.IRRELEVANT] for seed in range(3))


@pytest.mark.parametrize(
    ("method", "strategy"),
    [("graph", None), ("knn", None), *(("svm", name) for name in ("margin", "maxmin", "diverse", "random"))],
)
def test_the_bias_asks_fewer_irrelevant_questions(method, strategy):
    biased, plain = (
        irrelevant_questions(method=method, strategy=strategy, relevance_bias=bias) for bias in (True, False)
    )
    assert biased < 0.8 * plain


@pytest.mark.parametrize(("method", "default"), [("graph", False), ("knn", True), ("svm", True)])
def test_the_papers_methods_have_the_bias_by_default(method, default):
    asked = [
        [item.index for item, _ in finished(method=method, relevance_bias=bias).answers]
        for bias in (None, default, not default)
    ]
    assert asked[0] == asked[1] != asked[2]


@pytest.mark.parametrize("method", ["graph", "knn", "svm"])
def test_the_bias_is_never_a_filter(method):
    surely_irrelevant = int(POINTS[:, 1].argmax())

    def wants_that_row(standing):
        return np.where(standing.rows == surely_irrelevant, 1, 0.001 * standing.random.random(300))

    pool = [{"vector": point, "label": str(true)} for point, true in zip(POINTS.tolist(), TRUTH, strict=True)]
    for row in (surely_irrelevant, *range(30)):
        pool[row]["label"] = None
    labeller = al.Labeller(pool, 1, method=method, strategy=wants_that_row, relevance_bias=True)
    assert labeller.ask().index == surely_irrelevant


@pytest.mark.parametrize("method", ["knn", "svm"])
def test_the_remaining_irrelevant_rows_are_marked(method):
    result = finished(method=method).result()
    auto, marked = np.equal(result.sources, "auto"), np.equal(result.labels, al.IRRELEVANT)
    assert marked[auto & (al.IRRELEVANT == TRUTH)].mean() > 0.85
    assert marked[auto & (al.IRRELEVANT != TRUTH)].mean() < 0.05


@pytest.mark.parametrize(("far_relevant_cases", "label"), [(0, "a"), (12, al.IRRELEVANT)])
def test_outnumbered_irrelevant_cases_count_for_more(far_relevant_cases, label):
    # Three of the seven neighbours of the first row are irrelevant.
    labels = [None, *"aabb", *[al.IRRELEVANT] * 3, *"b" * far_relevant_cases]
    pool = [{"x": x, "label": label} for x, label in enumerate(labels)]

    def similarity(a, b):
        return 1 - (a["x"] + b["x"]) / 1000

    assert al.Labeller(pool, 0, method="knn", similarity=similarity).result().labels[0] == label


@pytest.mark.parametrize("method", ["knn", "svm"])
def test_one_class_and_irrelevant_label_the_pool(method):
    truth = np.where(al.IRRELEVANT == TRUTH, al.IRRELEVANT, "keep").tolist()
    result = al.Labeller(POINTS, 40, method=method).run(lambda item: truth[item.index])
    assert np.equal(result.labels, truth).mean() > 0.9
