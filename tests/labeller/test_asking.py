from pathlib import Path

import numpy as np
import pytest
from small_pools import answer, blobs, by_id, said, texts

import all_labeller as al

RECIPES = Path(__file__).parents[2] / "recipes"


def test_a_run_labels_every_row_and_mostly_rightly(make, oracle):
    result = make().run(oracle)
    assert (result.sources.count("human"), result.sources.count("auto")) == (30, 90)
    assert (
        np.mean([label == oracle(item) for item, label in zip(result.pool, result.labels, strict=True)]) > 0.8
    )
    for source, confidence in zip(result.sources, result.confidence, strict=True):
        assert confidence == 1 if source == "human" else 0 < confidence < 1
    assert sum(result.counts().values()) == 120
    assert result.fields == ["x", "y"]
    assert "Accuracy is not measured" in repr(result)


def test_the_sample_recipes(make):
    pool = al.load(RECIPES / "recipes.xml").take(range(200))
    truth = {item["id"]: item["label"] for item in al.load(RECIPES / "desserts.csv")}
    result = make(pool, 0.2, model="none").run(lambda item: truth[item.id])
    assert np.mean([label == truth[item.id] for item, label in zip(pool, result.labels, strict=True)]) > 0.85


@pytest.mark.parametrize(
    ("budget", "answers"),
    [(0.1, 12), ("10%", 12), (" 12.5 % ", 15), ("0.1", 12), (80, 80), ("80", 80), (1, 1), (1.0, 120),
     ("1.0", 120), (0, 0), (0.001, 0), (1 / 3, 40),
     (999, 120), (np.int64(7), 7), (np.float32(0.5), 60)],
)  # fmt: skip
def test_the_forms_of_a_budget(rows, budget, answers):
    assert al.Labeller(rows, budget).budget == answers


@pytest.mark.parametrize("budget", [-1, -0.1, 1.5, "110%", "ten", True, float("nan"), "", "1e3"])
def test_what_is_no_budget(rows, budget):
    with pytest.raises(al.UsageError, match="not a budget"):
        al.Labeller(rows, budget)


def test_the_budget_is_a_hard_stop_that_irrelevant_counts_against_and_a_skip_does_not(make, oracle):
    labeller = make(budget=5)
    labeller.skip(skipped := labeller.ask())
    labeller.tell(labeller.ask(), al.IRRELEVANT)
    asked = answer(labeller, oracle)
    assert len(asked) == 4
    assert skipped.id not in asked
    assert (labeller.spent, labeller.counts[al.IRRELEVANT]) == (5, 1)
    with pytest.raises(al.UsageError, match="is spent"):
        labeller.tell(skipped, "ant")


def test_asking_twice_gives_the_same_question_and_thinking_changes_none(make, oracle):
    labeller, asked = make(), []
    while (item := labeller.ask()) is not None:
        with labeller.thinking():
            assert labeller.ask() == item
        labeller.tell(item, oracle(item))
        asked.append(item.id)
    assert asked == answer(make(), oracle) != answer(make(seed=1), oracle)


def test_a_budget_of_none_and_of_all(make, oracle, rows):
    assert set(make(budget=0).run(oracle).labels) == {None}
    result = make(rows[:25], 1.0).run(oracle)
    assert result.labels == list(map(oracle, result.pool))
    assert set(result.sources) == {"human"}


def test_skipping_everything_ends(make, rows):
    assert set(make(rows[:15]).run(lambda item: None).labels) == {None}


@pytest.mark.parametrize("size", [1, 2, 3])
@pytest.mark.parametrize("kind", ["table", "text", "vector"])
def test_tiny_pools(make, rows, size, kind):
    pool = {"table": rows, "text": texts()[0], "vector": np.random.default_rng(0).random((3, 4))}[kind][:size]
    assert make(pool, model="none", budget=0.1).run(pytest.fail).labels == [None] * size
    labeller = make(pool, model="none", budget=2)
    result = labeller.run(lambda item: labeller.spent)
    assert None not in result.labels
    assert len(labeller.review()) == (2 if size > 1 else 0)
    assert len(result.explain(0)) == min(size, 2) - (result.sources[0] == "human")


def test_one_class_labels_nothing_more(make):
    labeller = make(budget=8)
    result = labeller.run(lambda item: "ant")
    assert (result.labels.count("ant"), result.labels.count(None)) == (8, 112)
    assert result.confidence.count(None) == 112
    with pytest.raises(al.UsageError, match="no auto labels"):
        labeller.audit(lambda item: "ant")


@pytest.mark.parametrize("other", ["bee", al.IRRELEVANT])
def test_irrelevant_rows_are_marked(make, oracle, other):
    labeller = make()
    result = labeller.run(
        lambda item: al.IRRELEVANT if oracle(item) == "cow" else "ant" if oracle(item) == "ant" else other
    )
    cows = [label for item, label in zip(result.pool, result.labels, strict=True) if oracle(item) == "cow"]
    assert cows.count(al.IRRELEVANT) > 0.7 * len(cows)
    assert al.IRRELEVANT not in labeller.classes


def test_twins_are_asked_once_and_cost_nothing(make):
    words, truth = texts(10)
    labeller = make([*words, *(f"  {text} " for text in words)], 1.0, model="none")
    result = labeller.run(lambda item: truth[item["text"].strip()])
    assert labeller.spent == 10
    assert set(result.sources) == {"human"}
    assert result.labels == 2 * list(truth.values())


def test_a_field_named_as_evidence_tells_rows_apart_even_if_it_passes_for_an_id(make):
    labeller = make([{"key": at, "shop": "ab"[at % 2]} for at in range(30)], 8, fields="key")
    result = labeller.run(lambda item: item["key"] < 15)
    assert result.sources.count("human") == 8
    assert (result.labels[:2], result.labels[-2:]) == ([True] * 2, [False] * 2)


def test_blank_rows_are_neither_asked_nor_labelled(make):
    words, truth = texts(12)
    labeller = make(["", *words, None, " "], 1.0, model="none")
    result = labeller.run(lambda item: truth[item["text"]])
    assert result.blank == result.labels.count(None) == 3
    assert (labeller.label_of(0), result.explain(0)) == (None, [])
    with pytest.raises(al.UsageError, match="blank"):
        labeller.tell(0, "fruit")


@pytest.mark.parametrize(
    ("pool", "cause"), [([], "no rows"), (["", " "], "blank"), ([{"label": "a"}], "no field but")]
)
def test_pools_with_nothing_to_label(make, pool, cause):
    with pytest.raises(al.UsageError, match=cause):
        make(pool)


def test_given_labels_teach_for_free_and_stay(make, rows, oracle):
    for item in al.Pool(rows[:40]):
        rows[item.index]["label"] = oracle(item)
    rows[0]["label"] = "odd"
    result = make(budget=0).result()
    assert result.sources == ["given"] * 40 + ["auto"] * 80
    assert result.labels[:40] == [row["label"] for row in rows[:40]]
    asked = answer(make(budget=1.0), oracle)
    assert sorted(asked) == sorted(row["id"] for row in rows[40:])


def test_our_own_auto_labels_are_not_taken_as_given(make, oracle, tmp_path):
    first = make().run(oracle)
    first.save(tmp_path / "out.jsonl")
    again = make(al.load(tmp_path / "out.jsonl"), 0).result()
    assert again.sources == ["given" if source == "human" else "auto" for source in first.sources]
    assert again.fields == ["x", "y"]


def test_twins_that_were_given_two_labels_teach_the_same_in_any_order(make, rows):
    twins = [rows[0] | {"id": "a", "label": "bee"}, rows[0] | {"id": "b", "label": "ant"}]
    rows[1]["label"] = "cow"
    assert by_id(make(rows + twins).result()) == by_id(make(rows + twins[::-1]).result())


@pytest.mark.parametrize("convert", [int, np.int64, np.array, float, np.float32, bool, np.str_])
def test_labels_keep_their_type_through_the_journal(stored, oracle, convert):
    answer(stored(budget=10), lambda item: convert(int(oracle(item) == "ant")))
    expected = {np.array(convert(value)).item() for value in (0, 1)}
    labels = set(stored(budget=10).result().labels)
    assert labels == expected
    assert set(map(type, labels)) == set(map(type, expected))


def test_the_spellings_of_a_class_are_one_class(make):
    labeller = make()
    for index, label in enumerate(["Café", " café ", "CAFE\u0301", 1, 1.0, "1", "Irrelevant"]):
        labeller.tell(index, label)
    assert labeller.counts == {"Café": 3, 1: 3, "irrelevant": 1}


@pytest.mark.parametrize("label", [None, "", " ", float("nan"), ["a", "b"], [], {"a": 1}, b"a", object()])
def test_what_is_no_label_changes_nothing(make, label):
    labeller = make()
    with pytest.raises(al.UsageError, match=r"not (a|one) label"):
        labeller.tell(0, label)
    assert (labeller.classes, labeller.can_undo) == ([], False)


def test_named_classes_are_the_only_ones_until_one_is_added(make):
    labeller = make(labels=np.array(["bee", "ant"]))
    with pytest.raises(al.UsageError, match="not one of the classes: bee, ant"):
        labeller.tell(0, "atn")
    labeller.add_class("cow")
    labeller.tell(0, "COW")
    labeller.tell(1, al.IRRELEVANT)
    assert said(labeller) == [("r0", "cow"), ("r1", "irrelevant")]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"lables": ["a"]}, "no option 'lables'. Did you mean 'labels'"),
        ({"zzz": 1}, "The options are: labels"),
        ({"labels": ["US", "us"]}, "would be one class"),
        ({"labels": [1, "1"]}, "would be one class"),
        ({"labels": "a,b"}, "list of class names"),
        ({"labels": 3}, "list of class names"),
        ({"labels": ["a", ""]}, "not a label"),
        ({"labels": range(1001)}, "more than 1,000"),
        ({"target": 95}, "from 0 to 1"),
        ({"target": "0.9"}, "from 0 to 1"),
        ({"min_confidence": None}, "from 0 to 1"),
        ({"seed": 1.5}, "seed"),
        ({"seed": None}, "seed"),
        ({"label_field": None}, "needs a name"),
        ({"method": "tree"}, "no method"),
        ({"fields": ["z"]}, "no field 'z'"),
    ],
)
def test_bad_options_are_named_before_a_journal_is_made(rows, journal, options, cause):
    with pytest.raises(al.UsageError, match=cause):
        al.Labeller(rows, journal=journal, **options)
    assert not journal.exists()


def test_an_item_may_come_from_a_copy_of_the_pool_but_not_from_another(make, rows):
    labeller = make()
    labeller.tell(al.Pool(rows)[3], "ant")
    labeller.tell(labeller.pool.take([7])[0], "bee")
    for stranger in (al.Pool(blobs(seed=1)[0])[4], al.Pool(rows[::-1])[4], al.Pool(["text"])[0]):
        with pytest.raises(al.UsageError, match="another pool"):
            labeller.tell(stranger, "ant")
    for index in (-1, 120, "r3", None, True, 1.0):
        with pytest.raises(al.UsageError):
            labeller.tell(index, "ant")
    assert said(labeller) == [("r3", "ant"), ("r7", "bee")]


def test_several_labels_an_item(stored):
    def sides(item):
        return {name for name, holds in [("right", item["x"] > 1), ("high", item["y"] > 0.9)] if holds}

    result = stored(budget=40, multilabel=True).run(sides)
    assert (
        np.mean([label == sides(item) for item, label in zip(result.pool, result.labels, strict=True)]) > 0.8
    )
    assert frozenset() in result.labels
    labeller = stored(budget=40, multilabel=True)
    assert labeller.result().labels == result.labels
    assert labeller.audit(sides, 20).asked == 20
    with pytest.raises(al.UsageError, match="no other labels"):
        labeller.tell(labeller.answers[0][0], ["high", al.IRRELEVANT])
    labeller.drop("high")
    assert labeller.spent == 40
    assert set(labeller.result().labels) == {frozenset(), frozenset(["right"])}


def test_settling_counts_the_labels_that_answers_changed(make):
    rows, truth = blobs(300, spread=0.15)
    labeller = make(rows, 70)
    answer(labeller, lambda item: truth[item.id], 8)
    assert labeller.settling.changed > 50
    assert not labeller.settling.settled
    answer(labeller, lambda item: truth[item.id])
    assert labeller.settling.settled


def test_a_part_of_a_pool_can_be_labelled(rows, oracle):
    part = al.Pool(rows).take(range(119, 40, -1))
    result = al.Labeller(part, 20).run(oracle)
    assert all(
        label == oracle(item)
        for item, label, source in zip(part, result.labels, result.sources, strict=True)
        if source == "human"
    )
    assert result.sources.count("human") == 20
