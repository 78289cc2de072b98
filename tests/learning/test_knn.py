"""The method of Hu et al."""

from collections import Counter

import numpy as np
import pytest

import all_labeller as al


def line(rows):
    return [{"x": x} for x in range(rows)]


def nearness(a, b):
    return 1 / (1 + abs(a["x"] - b["x"]))


def scores_seen(pool, similarity):
    """Each row's scores by class, as a strategy sees them."""
    seen = {}

    def look(standing):
        for row, scores in zip(standing.rows, standing.scores, strict=True):
            seen[row] = dict(zip(standing.classes, scores, strict=True))
        return standing.rows

    al.Labeller(pool, 1, method="knn", similarity=similarity, strategy=look).ask()
    return seen


def test_equation_1_by_hand():
    to_query = [0.9, 0.8, 0.7, 0.6, 0.5, 0.3, 0.2, 0.1, 0.05]
    labels = ["yes", "no", "yes", "no", "no", "yes", "no", "yes", "yes"]
    pool = [{"x": 0}] + [{"x": x + 1, "label": label} for x, label in enumerate(labels)]

    def similarity(a, b):
        return 0 if a["x"] and b["x"] else to_query[a["x"] + b["x"] - 1]

    # The seven nearest: (0.9 + 0.7 + 0.3) / (1.9 + 0.8 + 0.6 + 0.5 + 0.2)
    assert scores_seen(pool, similarity)[0] == pytest.approx({"yes": 1.9 / 4.0, "no": 2.1 / 4.0})
    assert al.Labeller(pool, 0, method="knn", similarity=similarity).result().labels[0] == "no"


def test_the_row_nearest_to_a_half_is_asked():
    pool = line(21)
    pool[0]["label"], pool[14]["label"] = "low", "high"
    assert al.Labeller(pool, 1, method="knn", similarity=nearness).ask().index == 7


def opening_length(budget, oracle):
    """The answers given before the strategy is first heard, and all the answers."""
    heard = []

    def strategy(standing):
        heard.append(len(standing.answered))
        return standing.rows

    labeller = al.Labeller(line(200), budget, method="knn", similarity=nearness, strategy=strategy)
    labeller.run(oracle)
    return heard[0], [label for _, label in labeller.answers]


@pytest.mark.parametrize(("budget", "length"), [(100, 20), (40, 20), (25, 12)])
def test_the_opening_is_20_or_half_the_budget(budget, length):
    assert opening_length(budget, lambda item: "ab"[item["x"] % 2])[0] == length


def test_the_opening_goes_on_until_two_classes_have_appeared():
    said = iter(["common"] * 15 + [al.IRRELEVANT] * 15 + ["rare"] + ["common"] * 9)
    assert opening_length(40, lambda item: next(said))[0] == 31


def test_an_answer_computes_one_column_and_no_pair_is_computed_twice():
    pairs = Counter()

    def counted(a, b):
        pairs[frozenset([a["x"], b["x"]])] += 1
        return nearness(a, b)

    def oracle(item):
        return ["low", al.IRRELEVANT, "high"][item["x"] // 30]

    labeller = al.Labeller(line(90), 40, method="knn", similarity=counted)
    item = labeller.ask()
    for answers in range(1, 31):
        labeller.tell(item, oracle(item))
        before, answered, item = set(pairs), item["x"], labeller.ask()
        assert len(set(pairs) - before) == 90 - answers
        assert all(answered in pair for pair in set(pairs) - before)
    labeller.result()
    for _ in range(5):
        labeller.undo()
        labeller.ask()
    labeller.tell(labeller.answers[0][0], "high")
    result = labeller.run(oracle)
    result.explain(result.sources.index("auto"))
    labeller.review()
    assert set(pairs.values()) == {1}


@pytest.mark.parametrize("shift", [0, 1, -5])
def test_minus_a_distance_is_a_similarity(shift):
    def similarity(a, b):
        return shift - abs(a["x"] - b["x"])

    truth = ["low"] * 60 + ["high"] * 40
    labeller = al.Labeller(line(100), 30, method="knn", similarity=similarity)
    assert labeller.run(lambda item: truth[item.index]).labels == truth
    assert labeller.predict([{"x": -50}, {"x": 500}]).labels == ["low", "high"]


def test_the_nearer_case_weighs_more_by_minus_a_distance():
    pool = [{"x": 0, "label": "near"}, {"x": 1}, {"x": 4, "label": "far"}]
    scores = scores_seen(pool, lambda a, b: -abs(a["x"] - b["x"]))
    assert scores[1] == pytest.approx({"near": 0.75, "far": 0.25})


def test_a_row_that_is_like_no_case_gets_no_confident_label():
    def same_word(a, b):
        return float(a["word"] == b["word"])

    pool = [{"word": "tea", "n": n, "label": "drink"} for n in range(9)]
    pool += [{"word": "pie", "n": 9, "label": "food"}, {"word": "sock", "n": 10}, {"word": "tea", "n": 11}]
    labeller = al.Labeller(pool, 0, method="knn", similarity=same_word)
    new = labeller.predict([{"word": "shoe", "n": 12}])
    assert labeller.result().confidence[10] < 0.6 > new.confidence[0]
    assert labeller.result().confidence[11] > 0.9


@pytest.mark.parametrize("method", ["knn", "svm"])
def test_a_similarity_that_fails_once_changes_no_later_question(method):
    def asked(failing):
        broken = False

        def similarity(a, b):
            return 1 / 0 if broken else nearness(a, b)

        labeller = al.Labeller(line(60), 16, method=method, similarity=similarity)
        while (item := labeller.ask()) is not None:
            labeller.tell(item, "ab"[item["x"] // 30])
            if broken := failing and labeller.spent == 10:
                with pytest.raises(al.SimilarityError):
                    labeller.ask()
                broken = False
        return [item.index for item, _ in labeller.answers]

    assert asked(failing=True) == asked(failing=False)


def test_held_rows_and_new_rows_are_judged_alike():
    points = np.random.default_rng(0).normal(size=(80, 3))
    pool = [{"vector": point, "copy": 0} for point in points.tolist()]

    def similarity(a, b):
        return np.exp(-np.sum(np.subtract(a["vector"], b["vector"]) ** 2))

    labeller = al.Labeller(pool, 30, method="knn", similarity=similarity)
    result = labeller.run(lambda item: ["a", "b", al.IRRELEVANT][points[item.index].argmax()])
    auto = [row for row, source in enumerate(result.sources) if source == "auto"]
    copies = labeller.predict([pool[row] | {"copy": 1} for row in auto])
    assert copies.labels == [result.labels[row] for row in auto]
    assert copies.confidence == pytest.approx([result.confidence[row] for row in auto], abs=0.002)
