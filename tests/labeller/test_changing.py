import pytest
from small_pools import answer, said, standing, texts

import all_labeller as al


def test_undo_goes_back_to_any_depth_and_the_same_questions_come_again(make, oracle):
    labeller = make()
    asked = answer(labeller, oracle)
    assert [labeller.undo().id for _ in asked] == asked[::-1]
    assert (labeller.undo(), labeller.spent, labeller.can_undo) == (None, 0, False)
    assert answer(labeller, oracle) == asked


def test_a_correction_is_free_and_can_be_undone(make, oracle):
    labeller = make(budget=10)
    asked = answer(labeller, oracle)
    item, label = labeller.answers[2]
    labeller.tell(item, "dog")
    assert (labeller.spent, labeller.label_of(item), labeller.result().labels[item.index]) == (
        10,
        "dog",
        "dog",
    )
    assert labeller.undo() == item
    assert labeller.label_of(item) == label
    assert labeller.undo().id == labeller.ask().id == asked[-1]


def test_a_given_label_can_be_corrected_until_the_file_itself_says_otherwise(stored, rows):
    rows[0]["label"] = "ant"
    labeller = stored(budget=0)
    labeller.tell(0, "bee")
    labeller.undo()
    assert labeller.result().sources[0] == "given"
    labeller.tell(0, "bee")
    result = stored().result()
    assert (result.labels[0], result.sources[0], labeller.spent) == ("bee", "human", 0)
    rows[0]["label"] = "cow"
    assert stored().result().labels[0] == "cow"


@pytest.mark.parametrize(
    ("change", "classes"),
    [
        (lambda labeller: labeller.rename("ant", "emmet"), ["emmet", "bee", "cow"]),
        (lambda labeller: labeller.rename("ant", "Ant"), ["Ant", "bee", "cow"]),
        (lambda labeller: labeller.rename("ant", "COW"), ["bee", "cow"]),
        (lambda labeller: labeller.merge("cow", "ant"), ["ant", "bee"]),
        (lambda labeller: labeller.merge("cow", al.IRRELEVANT), ["ant", "bee"]),
    ],
)
def test_renaming_and_merging_lose_no_answer_and_can_be_undone(stored, oracle, change, classes):
    labeller = stored(labels=["ant", "bee", "cow"])
    answer(labeller, oracle, 20)
    before = standing(labeller)
    change(labeller)
    labeller = stored(labels=["ant", "bee", "cow"])
    assert labeller.classes == classes
    assert sum(labeller.counts.values()) == labeller.spent == 20
    assert set(labeller.result().labels) - {al.IRRELEVANT} == set(classes)
    assert labeller.undo() is None
    assert standing(labeller) == before


def test_a_dropped_class_is_asked_again_first_and_refunded(make, oracle):
    labeller = make(budget=20)
    answer(labeller, oracle)
    before, cows = standing(labeller), [id for id, label in said(labeller) if label == "cow"]
    labeller.drop("cow")
    assert labeller.spent == 20 - len(cows)
    assert "cow" not in labeller.result().labels
    assert answer(labeller, lambda item: "bee") == cows
    for _ in [*cows, "drop"]:
        labeller.undo()
    assert standing(labeller) == before


def test_given_labels_of_a_dropped_class_stay_and_are_not_asked(make, rows):
    for row, label in zip(rows, ["ant", "bee", "cow", "cow"], strict=False):
        row["label"] = label
    labeller = make(rows[:12], 1.0)
    labeller.drop("cow")
    assert labeller.result().labels.count("cow") == 2
    assert len(answer(labeller, lambda item: "ant")) == 8


@pytest.mark.parametrize(
    "change",
    [
        lambda labeller: labeller.rename("dog", "cat"),
        lambda labeller: labeller.rename("ant", " "),
        lambda labeller: labeller.rename(al.IRRELEVANT, "junk"),
        lambda labeller: labeller.merge("ant", "dog"),
        lambda labeller: labeller.drop(al.IRRELEVANT),
        lambda labeller: labeller.keep(0),
    ],
)
def test_changes_that_make_no_sense_are_refused(rows, change):
    labeller = al.Labeller(rows, labels=["ant"])
    with pytest.raises(al.UsageError):
        change(labeller)
    assert not labeller.can_undo


def test_search_finds_unlabelled_or_labelled_rows(make):
    labeller = make(texts()[0], model="none")
    hits = labeller.search("hammer", 3)
    assert ["hammer" in item["text"] for item in hits] == [True] * 3
    labeller.tell(hits[0], "tool")
    assert hits[0] not in labeller.search("hammer", 60)
    assert labeller.search("hammer", answered=True) == hits[:1]


def test_review_leads_with_a_slip_and_leaves_out_what_was_reviewed(make, rows, oracle):
    for item in al.Pool(rows[:60]):
        rows[item.index]["label"] = oracle(item)
    rows += [{"id": "given", "x": -0.2, "y": -0.1, "label": "bee"}, {"id": "typed", "x": 2.2, "y": -0.1}]
    labeller = make()
    labeller.tell(121, "cow")
    suspects = labeller.review()
    assert len(suspects) == 62
    assert [suspect.doubt for suspect in suspects] == sorted((s.doubt for s in suspects), reverse=True)
    leading = {(s.item.id, s.label, s.source, s.suggestion) for s in suspects[:6]}
    assert leading >= {("given", "bee", "given", "ant"), ("typed", "cow", "human", "bee")}
    labeller.keep(120)
    labeller.tell(121, "bee")
    assert len(labeller.review()) == 60
    labeller.undo()
    labeller.undo()
    assert labeller.review() == suspects
