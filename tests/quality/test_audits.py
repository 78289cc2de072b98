import pytest
from small_pools import answer, blobs, said, standing

import all_labeller as al


@pytest.fixture
def labelled(stored, oracle):
    answer(labeller := stored(budget=12), oracle)
    return labeller


def test_an_audit_measures_the_frozen_labels_and_corrects_just_its_own_rows(labelled, oracle):
    before, asked = labelled.result(), []

    def contrary(item):
        asked.append(item.index)
        return "dog" if len(asked) <= 5 else before.labels[item.index]

    found = labelled.audit(contrary, 20)
    assert (found.asked, found.wrong, found.population, found.estimate) == (20, 5, 108, 0.75)
    assert found.low < 0.75 < found.high
    assert found.file_estimate == pytest.approx(1 - (27 - 5) / 120)
    assert {label for _, label, _ in found.confusions} == {"dog"}
    assert sum(count for *_, count in found.confusions) == 5
    after = labelled.result()
    assert {before.sources[row] for row in asked} == {"auto"}
    assert {after.sources[row] for row in asked} == {"human"}
    assert [row for row in range(120) if after.labels[row] != before.labels[row]] == sorted(asked[:5])
    assert (labelled.spent, labelled.ask(), after.audit, found.out_of_date) == (12, None, found, False)
    assert str(found) in after.summary()


def test_audit_answers_teach_once_labelling_goes_on_which_dates_the_audit(labelled, stored, oracle):
    labelled.audit(lambda item: "dog" if oracle(item) == "cow" else oracle(item), 40)
    labeller = stored(budget=13)
    before = standing(labeller)
    assert ["dog", "auto"] not in before["labels"].values()
    answer(labeller, oracle)
    assert ["dog", "auto"] in standing(labeller)["labels"].values()
    assert "Out of date" in str(labeller.result().audit)
    labeller.undo()
    assert standing(labeller) == before


def test_an_audit_of_everything_is_exact(labelled, oracle):
    before = labelled.result()
    wrong = sum(label != oracle(item) for item, label in zip(before.pool, before.labels, strict=True))
    found = labelled.audit(oracle, 1000)
    assert found.low == found.high == pytest.approx(1 - wrong / 108) == found.estimate
    assert found.file_low == 1
    assert labelled.audit(pytest.fail) == found


def test_an_interrupted_audit_goes_on_and_a_finished_one_grows(labelled, make, stored, oracle):
    labelled.start_audit(10)
    first = answer(labelled, oracle, 4)
    assert (labelled.auditing, labelled.result().audit.asked) == ((4, 10), 4)
    labeller = stored(budget=12)
    assert labeller.ask() is None
    labeller.start_audit(10)
    rest = answer(labeller, oracle)
    answer(unbroken := make(budget=12), oracle)
    unbroken.start_audit(10)
    assert first + rest == answer(unbroken, oracle)
    assert labeller.audit(oracle, 5).asked == 15


def test_an_oracle_that_fails_leaves_no_audit_running(labelled):
    with pytest.raises(ZeroDivisionError):
        labelled.audit(lambda item: 1 / 0)
    assert labelled.ask() is None


def test_undo_inside_and_out_of_an_audit(labelled, oracle):
    labelled.start_audit(3)
    asked, last = answer(labelled, oracle), said(labelled)[11][0]
    assert labelled.undo().id == labelled.ask().id == asked[-1]
    assert labelled.auditing == (2, 3)
    assert [labelled.undo().id for _ in range(3)] == [asked[1], asked[0], last]
    assert (labelled.ask().id, labelled.auditing, labelled.result().audit) == (last, None, None)


def test_undo_across_two_audits_returns_to_the_first(labelled, oracle):
    labelled.start_audit(4)
    asked = answer(labelled, oracle)
    labelled.tell(labelled.answers[0][0], "dog")
    labelled.audit(lambda item: "dog", 1)
    while labelled.counts["dog"]:
        labelled.undo()
    assert not labelled.result().audit.out_of_date
    assert labelled.undo().id == labelled.ask().id == asked[-1]
    assert labelled.auditing == (3, 4)


def test_an_audit_ends_when_its_labels_change(labelled, oracle):
    labelled.start_audit(10)
    answer(labelled, oracle, 3)
    labelled.rename("ant", "emmet")
    assert (labelled.auditing, labelled.ask(), labelled.result().audit.out_of_date) == (None, None, True)


def test_correcting_an_audit_answer_corrects_the_figure(labelled):
    before = labelled.result()
    labelled.audit(lambda item: before.labels[item.index], 5)
    labelled.tell(labelled.answers[-1][0], "dog")
    found = labelled.result().audit
    assert (found.asked, found.wrong, found.out_of_date) == (5, 1, False)


def test_skips_widen_the_interval(labelled, make, oracle):
    answer(unskipped := make(budget=12), oracle)
    whole = unskipped.audit(oracle, 30)
    found = labelled.audit(lambda item: oracle(item) if item.index % 3 else None, 30)
    assert found.skipped == 30 - found.asked > 0
    assert found.low < whole.low
    assert found.high >= whole.high


def test_an_audit_that_is_all_skipped_or_of_no_rows_is_refused(labelled, oracle):
    with pytest.raises(al.UsageError, match="skipped"):
        labelled.audit(lambda item: None, 3)
    for n in (0, 0.5, None):
        with pytest.raises(al.UsageError, match="at least one"):
            labelled.audit(oracle, n)


def test_twins_weigh_as_rows_and_are_asked_once(make, rows, oracle):
    answer(labeller := make(rows[:20] * 3, 8), oracle)
    labeller.start_audit(1000)
    assert len(answer(labeller, oracle)) == 12
    found = labeller.result().audit
    assert (found.asked, found.population, found.file_low) == (36, 36, 1)


def test_the_twin_of_a_given_row_is_audited_and_the_given_label_stays(make, rows):
    given = [rows[0] | {"label": "ant"}, rows[1] | {"label": "bee"}]
    labeller = make(given + rows[:2], 0)
    assert labeller.audit(lambda item: item["label"] or "cow").wrong == 2
    assert labeller.result().labels == ["ant", "bee", "cow", "cow"]


def easy(size=400):
    rows, truth = blobs(size, spread=0.25)
    return rows, lambda item: truth[item.id]


def test_a_target_within_reach_stops_early_and_stays_reached(stored):
    rows, oracle = easy()
    verdict = (labeller := stored(rows, 200, target=0.9)).run(oracle).verdict
    assert verdict.reached
    assert "is reached" in str(verdict)
    assert labeller.spent == len(labeller.answers) < 100
    assert (stored(rows, 300, target=0.9).ask(), stored(rows, target=0.9).result().verdict) == (None, verdict)
    assert stored(rows, 300, target=0.999).ask() is not None


def test_a_target_out_of_reach_says_what_was_shown_and_goes_on_with_a_larger_budget(stored, oracle):
    result = (labeller := stored(budget=45, target=0.99)).run(oracle)
    assert labeller.spent == 45
    assert 0.3 < result.verdict.shown < 0.99
    assert "not shown: at least" in str(result.verdict)
    assert stored(budget=1.0, target=0.99).run(oracle).verdict.reached


def test_skips_in_the_last_audit_do_not_throw_it_away(make, oracle):
    labeller = make(budget=45, target=0.99)
    result = labeller.run(lambda item: None if labeller.auditing == (3, 15) else oracle(item))
    assert (result.audit.asked, result.audit.skipped, result.audit.out_of_date) == (14, 1, False)


def test_a_run_with_a_target_resumes_at_any_answer(make, stored):
    rows, oracle = easy(150)
    asked = answer(make(rows, 90, target=0.88), oracle)
    for id in asked:
        item = stored(rows, 90, target=0.88).ask()
        assert item.id == id
        stored(rows, 90, target=0.88).tell(item, oracle(item))
    assert stored(rows, 90, target=0.88).result().verdict.reached


def test_a_plain_audit_beside_a_target_is_free_and_ends(make):
    rows, oracle = easy()
    answer(labeller := make(rows, 200, target=0.9), oracle, 15)
    labeller.start_audit(7)
    assert len(answer(labeller, oracle)) == 7
    assert (labeller.spent, labeller.result().verdict.reached) == (15, False)
    while labeller.ask() is not None and not labeller.auditing:
        answer(labeller, oracle, 1)
    spent = labeller.spent
    labeller.audit(oracle)  # finishes the target's
    assert labeller.spent == spent
    assert labeller.result().verdict.reached
    labeller.start_audit(5)
    answer(labeller, oracle, 2)
    assert labeller.audit(oracle).asked == labeller.result().audit.asked
    assert (labeller.spent, labeller.ask()) == (spent, None)


def test_a_verdict_when_there_is_nothing_to_audit(make, rows, oracle):
    assert make(rows[:2], 1.0, target=1.0).run(oracle).verdict.shown == 1
    assert make(target=0.5).run(lambda item: "ant").verdict.shown is None
    assert make(target=0.5, min_confidence=1).run(oracle).verdict.shown is None
    assert make(rows[:10], target=0.5).run(lambda item: None).verdict.shown is None
