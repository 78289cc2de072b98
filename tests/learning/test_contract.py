"""What holds for every method with every strategy that goes with it."""

import pickle

import numpy as np
import pytest

import all_labeller as al

ROWS, BUDGET = 160, 32
_random = np.random.default_rng(0)
_blob = np.arange(ROWS) % 4
POINTS = 4 * np.eye(4)[_blob] + _random.normal(size=(ROWS, 4))
TRUTH = np.array(["a", "b", "c", al.IRRELEVANT])[_blob].tolist()


def least_sure(standing):
    return -standing.scores.max(axis=1)


def farthest(standing):
    return -standing.similarities(standing.rows, standing.answered).max(axis=1)


PAIRS = [
    *(
        (method, strategy)
        for method in ("graph", "knn", "svm")
        for strategy in ("margin", "random", farthest)
    ),
    ("graph", None),
    ("svm", "maxmin"),
    ("svm", "diverse"),
]
SETTINGS = [
    *({"method": m, "strategy": s, "relevance_bias": bias} for m, s in PAIRS for bias in (False, True)),
    *({"method": method, "top": 0.1} for method in ("graph", "knn", "svm")),
]


def name_of(settings):
    return "-".join(getattr(value, "__name__", str(value)) for value in settings.values())


def oracle(item):
    return TRUTH[item.index]


def answer(labeller, count=ROWS):
    asked = []
    while len(asked) < count and (item := labeller.ask()) is not None:
        labeller.tell(item, oracle(item))
        asked.append(item.index)
    return asked


@pytest.mark.parametrize("settings", SETTINGS, ids=name_of)
def test_the_contract(settings, tmp_path):
    unbroken = al.Labeller(POINTS, BUDGET, **settings)
    asked = answer(unbroken)
    assert len(asked) == len(set(asked)) == unbroken.spent == BUDGET

    result = unbroken.result()
    auto = [row for row in range(ROWS) if row not in asked]
    assert {result.sources[row] for row in auto} == {"auto"}
    assert all(0 < result.confidence[row] < 1 for row in auto)
    assert np.mean([result.labels[row] == TRUTH[row] for row in auto]) > 0.6  # chance is 0.25

    with al.Labeller(POINTS, BUDGET, journal=tmp_path / "answers", **settings) as first:
        assert answer(first, 22) == asked[:22]
        for _ in range(3):
            first.tell(first.ask(), "a mistake")
        for _ in range(5):
            first.undo()
        assert first.ask().index == asked[20]
        assert answer(first, 5) == asked[20:25]
    with al.Labeller(POINTS, BUDGET, journal=tmp_path / "answers", **settings) as resumed:
        assert answer(resumed) == asked[25:]
        assert resumed.result().labels == result.labels


@pytest.mark.parametrize("method", ["graph", "knn", "svm"])
class TestEveryMethod:
    def test_another_seed_asks_other_questions(self, method):
        assert answer(al.Labeller(POINTS, 12, method=method)) != answer(
            al.Labeller(POINTS, 12, method=method, seed=1)
        )

    def test_it_labels_new_rows_after_pickling(self, method):
        labeller = al.Labeller(POINTS, BUDGET, method=method)
        labeller.run(oracle)
        predictor = pickle.loads(pickle.dumps(labeller.predictor()))
        assert list(predictor(al.Pool(4 * np.eye(4))).labels) == TRUTH[:4]

    def test_review_finds_a_wrong_answer(self, method):
        labeller = al.Labeller(POINTS, 60, method=method)
        for row in range(60):
            labeller.tell(row, "b" if row == 8 else TRUTH[row])
        suspect = labeller.review()[0]
        assert (suspect.item.index, suspect.suggestion) == (8, "a")

    def test_several_labels_an_item(self, method):
        truth = [{name for name, x in zip("xy", point, strict=False) if x > 2} for point in POINTS]
        labeller = al.Labeller(POINTS, 40, method=method, multilabel=True)
        result = labeller.run(lambda item: truth[item.index])
        assert np.mean([said == true for said, true in zip(result.labels, truth, strict=True)]) > 0.85

    @pytest.mark.parametrize("classes", [["a"], [al.IRRELEVANT], ["a", al.IRRELEVANT], ["a", "b"]])
    def test_a_tiny_pool_with_few_classes_is_asked_whole(self, method, classes):
        truth = [classes[row % len(classes)] for row in range(3)]
        labeller = al.Labeller(POINTS[:3], 1.0, method=method)
        assert labeller.run(lambda item: truth[item.index]).labels == truth
        assert len(labeller.review()) == (3 if len(classes) > 1 else 0)

    def test_an_undone_answer_leaves_no_trace_in_the_settling(self, method):
        labeller = al.Labeller(POINTS, BUDGET, method=method)
        answer(labeller, 3)
        labeller.tell(labeller.ask(), "new")
        labeller.ask()
        once = labeller.settling
        item = labeller.undo()
        labeller.ask()
        labeller.tell(item, "new")
        labeller.ask()
        assert labeller.settling == once


def test_top_draws_from_the_best_share():
    def by_row(standing):
        return standing.rows

    labeller = al.Labeller(POINTS, BUDGET, method="svm", strategy=by_row, top=0.1, relevance_bias=False)
    for row in range(2):
        labeller.tell(row, TRUTH[row])
    asked = answer(labeller, 10)
    assert min(asked) >= ROWS - 16 - 10
    assert asked != sorted(asked, reverse=True)


def test_a_strategy_from_a_file_asks_what_the_function_does(tmp_path):
    (tmp_path / "mine.py").write_text("def pick(standing):\n    return -standing.scores.max(axis=1)\n")
    asked = [
        answer(al.Labeller(POINTS, BUDGET, method="svm", strategy=strategy))
        for strategy in (least_sure, f"{tmp_path / 'mine.py'}:pick", "margin")
    ]
    assert asked[0] == asked[1] != asked[2]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"method": "forest"}, "no method 'forest'.*graph, knn, svm"),
        ({"strategy": "maxmin"}, "'maxmin' needs --method svm"),
        ({"method": "knn", "strategy": "diverse"}, "'diverse' needs --method svm.*margin, random"),
        (
            {"method": "svm", "strategy": "simple"},
            "no strategy 'simple'.*maxmin, diverse, or file.py:function",
        ),
        ({"method": "knn:C=8"}, "Only svm takes a setting"),
        ({"method": "svm:C=0"}, "above 0"),
        ({"method": "svm:gamma=2"}, "svm:C=8"),
        ({"strategy": "absent.py:pick"}, "Cannot read the strategy's file absent.py"),
        ({"strategy": lambda a, b: 0}, "function of one argument"),
        ({"strategy": 3}, "function of one argument"),
        ({"multilabel": True, "relevance_bias": True}, "does not go with --multilabel"),
    ],
)
def test_what_does_not_go_together_is_refused_before_any_work(settings, message, tmp_path):
    with pytest.raises(al.UsageError, match=message):
        al.Labeller(POINTS, journal=tmp_path / "answers", **settings)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("strategy", "message"),
    [
        (lambda standing: 1 / 0, r"raised ZeroDivisionError.*\(test_contract.py, line \d+\)"),
        (lambda standing: None, "gave None"),
        (lambda standing: standing.scores, r"shape \(160, 2\).*each of the 160"),
        (lambda standing: np.where(standing.rows == 7, np.nan, 0), "nan for row 7"),
        (lambda standing: standing.scores.fill(0), "read-only"),
    ],
)
def test_a_strategy_s_fault_is_named_and_loses_nothing(strategy, message):
    labeller = al.Labeller(POINTS, BUDGET, method="svm", strategy=strategy)
    for row in range(2):
        labeller.tell(row, TRUTH[row])
    with pytest.raises(al.UsageError, match=message):
        labeller.ask()
    assert set(labeller.result().labels) == {"a", "b"}
