import pickle

import numpy as np
import pytest
from small_pools import answer, blobs

import all_labeller as al


def test_a_result_stays_as_it_was_when_labelling_goes_on(make, oracle):
    labeller = make()
    answer(labeller, oracle, 10)
    result = labeller.result()
    labels = list(result.labels)
    answer(labeller, oracle)
    labeller.rename("ant", "emmet")
    labeller.result()
    assert result.labels == labels
    assert len(result.explain(result.sources.index("auto"), 99)) == 10


def test_looking_at_results_changes_no_question(make, oracle):
    labeller, asked = make(), []
    for _ in range(6):
        asked += answer(labeller, oracle, 5)
        labeller.result().explain(0)
        labeller.review()
    assert asked == answer(make(), oracle)


def test_explain_shows_answered_cases_and_one_that_bears_the_label_out(make, oracle):
    labeller = make()
    result = labeller.run(oracle)
    for row in [row for row, source in enumerate(result.sources) if source == "auto"][:20]:
        cases = result.explain(row, 3)
        assert [case.similarity for case in cases] == sorted((c.similarity for c in cases), reverse=True)
        assert [case.label for case in cases] == [labeller.label_of(case.item) for case in cases]
        assert result.labels[row] in [case.label for case in cases]
    item = labeller.answers[0][0]
    assert item not in [case.item for case in labeller.nearest(item, 99)]
    for row in (120, "r1", al.Pool(["other"])[0]):
        with pytest.raises(al.UsageError):
            result.explain(row)


def test_min_confidence_leaves_just_the_doubtful_rows_unlabelled(make, oracle):
    whole, sure = make().run(oracle), make(min_confidence=0.8).run(oracle)
    pairs = zip(whole.labels, whole.confidence, strict=True)
    assert sure.labels == [label if confidence >= 0.8 else None for label, confidence in pairs]
    assert 0 < sure.labels.count(None) < 90


def test_predict_labels_new_rows_and_agrees_with_the_result_on_old_ones(make, rows, oracle):
    labeller = make()
    labeller.run(oracle)
    labeller.audit(lambda item: "dog", 2)
    result, again = labeller.result(), labeller.predict(rows[::-1])
    assert (again.labels[::-1], again.sources[::-1]) == (result.labels, result.sources)
    new, truth = blobs(seed=5)
    predicted = labeller.predict([*new, {"x": 0, "y": 0, "label": "own"}, {"x": None}])
    assert np.mean([a == b for a, b in zip(predicted.labels, truth.values(), strict=False)]) > 0.8
    assert (predicted.labels[-2:], predicted.sources[-2:], predicted.blank) == (
        ["own", None],
        ["given", None],
        1,
    )
    assert labeller.predict([]).labels == []
    with pytest.raises(al.UsageError, match="none of the fields"):
        labeller.predict(["some text"])


def test_a_predictor_can_be_pickled_and_its_fingerprint_follows_what_it_was_made_from(stored, rows, oracle):
    answer(labeller := stored(), oracle)
    predictor, new = labeller.predictor(), al.Pool(blobs(seed=5)[0])
    assert pickle.loads(pickle.dumps(predictor))(new) == predictor(new)
    assert stored(rows[::-1]).predictor().fingerprint == predictor.fingerprint
    others = [stored(seed=1).predictor(), stored([*rows, {"x": 9, "y": 9}]).predictor()]
    (labeller := stored()).undo()
    assert len({each.fingerprint for each in [predictor, labeller.predictor(), *others]}) == 4


def test_a_notebook_shows_labels_as_text(make):
    assert "&lt;b&gt;" in make(budget=1).run(lambda item: "<b>")._repr_html_()


def test_new_rows_that_lack_a_field_say_so(caplog):
    rows = [{"size": size * 7 % 40 + 0.5, "weight": size % 7} for size in range(40)]
    labeller = al.Labeller(rows, budget=6)
    labeller.run(lambda item: item["size"] > 20)
    labeller.predict([{"Size": 3, "weight": 1}])
    assert not caplog.text
    labeller.predict([{"size": 3, "weigth": 1}])
    assert "less sure: weight." in caplog.text


def test_the_summary_counts_rows_that_have_none_of_several_labels():
    labeller = al.Labeller(["red car", "blue van", "old bus"], budget=1.0, multilabel=True, model="none")
    assert (
        "Classes: red 1. With none: 2." in labeller.run(lambda item: {"red"} & {item["text"][:3]}).summary()
    )


@pytest.mark.parametrize("name", ["o.csv", "o.jsonl", "o.xml", "o.xlsx"])
def test_an_answer_of_no_labels_is_given_when_the_output_is_loaded(tmp_path, name):
    options = {"multilabel": True, "model": "none"}
    labeller = al.Labeller(["red car", "blue van", "red bus", "red van"], budget=3, **options)
    for row, labels in enumerate([{"red"}, {"blue"}, set()]):
        labeller.tell(row, labels)
    labeller.result().save(tmp_path / name)
    again = al.Labeller(al.load(tmp_path / name), budget=0, **options).result()
    assert (again.labels[2], again.sources) == (frozenset(), ["given", "given", "given", "auto"])
