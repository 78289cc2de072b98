import json
import random

import numpy as np
import pytest
from sklearn.metrics import accuracy_score, f1_score

import all_labeller as al
from all_labeller.simulation import read_answers, score, simulate


@al.batched
def nearness(items, other):
    return [1 / (1 + 10 * abs(item["x"] - other["x"])) for item in items]


def line(classes=("low", "high"), rows=200, field="truth"):
    """Points on a line, with one class for each equal stretch of it."""
    return [{"x": n / rows, field: classes[n * len(classes) // rows]} for n in range(rows)]


def run(rows, truth="truth", **options):
    return simulate(rows, truth, **{"method": "knn", "similarity": nearness, "seeds": 2} | options)


@pytest.fixture
def answers(tmp_path):
    def read(text, ids="abc", name="answers.csv", texts=None, **options):
        (tmp_path / name).write_text(text)
        pool = al.Pool([{"id": id_, "text": (texts or range(9))[row]} for row, id_ in enumerate(ids)])
        return read_answers(tmp_path / name, pool, **options)

    return read


# Scores


@pytest.mark.parametrize("seed", range(10))
def test_scores_agree_with_scikit_learn(seed):
    rng = random.Random(seed)
    for classes, how in (("aaab", {"average": "binary", "pos_label": "b"}), ("abcd", {"average": "macro"})):
        truth, labels = rng.choices(classes, k=80), rng.choices(classes, k=80)
        assert score(labels, truth).f1 == pytest.approx(f1_score(truth, labels, **how))
        assert score(labels, truth).accuracy == pytest.approx(accuracy_score(truth, labels))
    tables = np.random.default_rng(seed).random((2, 80, 4)) < 0.3
    truth, labels = ([frozenset(np.flatnonzero(row).tolist()) for row in table] for table in tables)
    assert score(labels, truth).f1 == pytest.approx(f1_score(*tables, average="micro"))
    assert score(labels, truth).accuracy == pytest.approx(accuracy_score(*tables))


def test_a_score_says_which_f1_it_is():
    assert (
        str(score("aabb", "aaab")) == "3 of 4 rows are right: accuracy 75.0% (25.0% wrong), F1 of 'b' 0.667."
    )
    assert "macro F1" in str(score("abc", "abc"))
    assert "micro F1" in str(score([{"a", "b"}], ["a|b"]))


def test_a_row_without_truth_is_not_scored_and_one_without_a_label_is_wrong():
    found = score(["a", None, "b", "b"], ["a", "b", None, float("nan")])
    assert (found.rows, found.right, found.wrong) == (2, 1, 0.5)
    assert score([None, frozenset()], [[], []]).right == 1


def test_spellings_of_a_class_are_one_class():
    assert score(["Dessert", 1, "irrelevant"], ["dessert ", 1.0, "Spam"], irrelevant=["spam"]).accuracy == 1


@pytest.mark.parametrize(("labels", "truth"), [(["a"], ["a", "b"]), (["a"], [None]), ([], [])])
def test_nothing_to_score_is_an_error(labels, truth):
    with pytest.raises(al.UsageError):
        score(labels, truth)


# Files of answers


def test_answers_are_matched_by_id(answers, caplog):
    assert answers(" Label ,ID\nyes,c\nno, a\n,b\nno,z\nNO,a\n") == ["no", None, "yes"]
    assert "1 id(s)" in caplog.text


def test_rows_without_ids_are_numbered_from_one(tmp_path):
    (tmp_path / "a.csv").write_text("id,label\n2,yes\n")
    assert read_answers(tmp_path / "a.csv", al.Pool(["x", "y"])) == [None, "yes"]


def test_ids_that_a_spreadsheet_respelled_still_match(answers):
    assert answers("id,label\n7,yes\n8.0,no\n1,no\n", ids=["007", "8", "01", "001"]) == [
        "yes",
        "no",
        None,
        None,
    ]


def test_label_sets_may_be_empty(answers):
    assert answers("id,label\nb,\na,x|y\n", multilabel=True) == [{"x", "y"}, frozenset(), None]


def test_auto_labels_of_an_earlier_run_are_no_answers(answers):
    assert answers("id,label,label_source\na,x,human\nb,y,auto\nc,,\n") == ["x", None, None]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,answer\na,x\n", "needs the columns id and label.*id, answer"),
        ("name,label\na,x\n", "needs the columns id and label"),
        ("id,label\n1,x\n2,y\n", r"No id in .*\(1, 2\).*\(a, b, c\)"),
        ("id,label\na,x\na,y\n", "id 'a' with both 'x' and 'y'"),
        ("id,label\na,\n", "no answers"),
    ],
)
def test_a_bad_file_of_answers_is_named_as_such(answers, text, message):
    with pytest.raises(al.FileError, match=message):
        answers(text)


def test_an_answer_never_goes_to_another_row_with_the_same_id(answers, caplog):
    assert answers("id,label\na,x\na,y\nb,z\n", ids="aab") == ["x", "y", "z"]
    assert answers("id,label\nb,z\na,x\n", ids="aab", texts="ppq") == ["x", "x", "z"]
    assert answers("id,label\nb,z\na,x\n", ids="aab") == [None, None, "z"]
    assert "share an id (a)" in caplog.text
    with pytest.raises(al.FileError, match="Several rows have that id"):
        answers("id,label\nb,z\na,x\na,y\n", ids="aab")


# Simulations


def test_each_seed_is_a_run_of_the_real_labeller():
    rows = line("abcde")
    truth = [row["truth"] for row in rows]
    found = run(rows, budget=30, seed=3, relevance_bias=True).as_dict()
    assert found["seeds"] == [3, 4]
    for name, strategy in (("active", None), ("random", "random")):
        expected = []
        for seed in (3, 4):
            blind = [{"x": row["x"]} for row in rows]
            labeller = al.Labeller(blind, 30, method="knn", similarity=nearness, seed=seed, strategy=strategy)
            expected.append(score(labeller.run(lambda item: truth[item.index]).labels, truth).accuracy)
        assert [each["accuracy"] for each in found[name]["runs"]] == expected
        assert found[name]["accuracy"] == pytest.approx(
            {"mean": np.mean(expected), "sd": np.std(expected, ddof=1)}
        )
        assert found[name]["unasked_accuracy"]["mean"] == pytest.approx((np.mean(expected) * 200 - 30) / 170)
    assert json.loads(json.dumps(found)) == found


def test_the_table_sets_the_method_beside_random_selection():
    simulation = run(line(), budget=40)
    found, table = simulation.as_dict(), str(simulation).splitlines()
    assert found["active"]["accuracy"]["mean"] > found["random"]["accuracy"]["mean"]
    assert table[2].split() == ["knn", "random", "selection"]
    assert table[3].split()[1::3] == [
        f"{found[name]['accuracy']['mean']:.1%}" for name in ("active", "random")
    ]


@pytest.mark.parametrize("field", ["truth", "label", "Label"])
@pytest.mark.parametrize("as_list", [False, True])
def test_the_truth_reaches_the_learner_only_through_answers(field, as_list):
    rng, seen = random.Random(0), set()
    truth = rng.choices("ab", k=200)
    own = "label" if as_list else field
    rows = [
        {"x": n / 200, own: true, f"{own}_source": "human", f"{own}_confidence": 1}
        for n, true in enumerate(truth)
    ]
    if own == "truth":
        rows = [row | {"label": row[own]} for row in rows]

    def spy(item, other):
        seen.update(item)
        return 1 / (1 + abs(item["x"] - other["x"]))

    found = run(rows, truth if as_list else field.upper(), similarity=spy, seeds=1).as_dict()
    assert seen == {"x"}
    assert found["active"]["answers"]["mean"] == 20
    assert found["active"]["accuracy"]["mean"] < 0.7


def test_the_truth_cannot_be_named_as_evidence():
    with pytest.raises(al.UsageError, match="cannot be evidence"):
        simulate(line(), "truth", fields="x,truth")


def test_a_field_that_restates_the_truth_is_no_evidence(caplog):
    rng = random.Random(0)
    rows = [{"x": rng.random(), "label": (n := rng.randrange(2)), "label_text": "ab"[n]} for _ in range(200)]
    assert simulate(rows, "label", seeds=1).as_dict()["active"]["accuracy"]["mean"] < 0.7
    assert "'label_text' only restates the truth" in caplog.text
    kept = simulate(rows, "label", seeds=1, fields="x,label_text")
    assert kept.as_dict()["active"]["accuracy"]["mean"] > 0.9


def test_a_row_without_truth_is_skipped_at_no_cost():
    rows = line()
    found = run(rows, [row.pop("truth") if n % 2 else None for n, row in enumerate(rows)]).as_dict()
    assert (found["scored_rows"], found["active"]["answers"]["mean"]) == (100, 20)


def test_irrelevant_classes_are_answered_so():
    everything = run(line("abcd", rows=40), budget=1.0, irrelevant=["C", "d"], seeds=1)
    found = everything.as_dict()["active"]
    assert (found["irrelevant_questions"]["mean"], found["accuracy"]["mean"]) == (20, 1)
    assert "not asked" not in str(everything)
    one_answer = run(line("ab"), budget=1, irrelevant="b", seeds=1).as_dict()["active"]["runs"][0]
    assert one_answer["relevant_accuracy"] == (0 if one_answer["irrelevant_questions"] else 0.01)


def test_label_sets_are_simulated():
    rows = [{"x": n / 200, "truth": ["a"] * (n < 100) + ["b"] * (50 < n < 150)} for n in range(200)]
    found = run(rows, multilabel=True, budget=40).as_dict()
    assert (found["f1_kind"], found["scored_rows"]) == ("micro F1", 200)
    assert found["active"]["f1"]["mean"] > 0.9


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"irrelevant": "lo"}, "no class 'lo'.*high, low"),
        ({"truth": "nothing"}, "no field 'nothing'.*x, truth"),
        ({"truth": ["a"]}, "1 true labels for 200 rows"),
        ({"truth": [None] * 200}, "No row has a true label"),
        ({"truth": [["a", "b"]] * 200}, "--multilabel"),
        ({"seeds": 0}, "--seeds"),
        ({"budget": 0}, "allows no answers"),
    ],
)
def test_a_simulation_that_makes_no_sense_is_refused(options, message):
    with pytest.raises(al.UsageError, match=message):
        run(line(), **options)


def test_curves_change_no_result_and_class_names_stay_text(tmp_path):
    rows = line([r"$\frac{ 甜点 $", "rest", "rest"])
    plain, curved = run(rows, budget=40), run(rows, budget=40, curves=True)
    found = curved.as_dict()["active"]
    assert found["runs"] == plain.as_dict()["active"]["runs"]
    assert [step["answers"]["mean"] for step in found["curve"]] == [
        4,
        7,
        10,
        14,
        17,
        20,
        24,
        27,
        30,
        34,
        37,
        40,
    ]
    curved.plot(tmp_path / "curves.png")
    assert (tmp_path / "curves.png").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(al.UsageError, match=r"\.png"):
        curved.plot(tmp_path / "curves.csv")
    with pytest.raises(al.FileError, match="does not exist"):
        curved.plot(tmp_path / "nowhere" / "curves.png")
    with pytest.raises(al.UsageError, match="curves=True"):
        plain.plot(tmp_path / "none.png")
