"""Several people, and several open questions."""

import random

import numpy as np
import pytest
from small_pools import answer, said, standing

import all_labeller as al


def test_two_people_never_hold_the_same_row_and_asking_writes_nothing(stored, oracle, journal):
    answer(labeller := stored(), oracle, 8)
    before = journal.read_bytes()
    ann, bob, nameless = labeller.ask_many(5, by="ann"), labeller.ask_many(5, by="bob"), labeller.ask()
    assert len({*ann, *bob, nameless}) == 11
    assert journal.read_bytes() == before
    labeller.tell(ann[0], oracle(ann[0]), by="ann")
    assert labeller.ask_many(5, by="ann")[:4] == ann[1:]
    assert (labeller.ask(by="bob"), labeller.ask()) == (bob[0], nameless)


def test_open_questions_count_against_the_budget_until_they_are_released(make):
    labeller = make(budget=7)
    assert [len(labeller.ask_many(5, by=name)) for name in ("ann", "bob", "cy")] == [5, 2, 0]
    labeller.release("ann")
    assert len(labeller.ask_many(9, by="cy")) == 5


def test_a_page_covers_the_pool_better_than_its_best_rows_would(rows, oracle):
    def spread(items):
        points = np.array([(item["x"], item["y"]) for item in items])
        return np.sort(np.linalg.norm(points[:, None] - points, axis=2), axis=1)[:, 1].mean()

    crowded = [row | {"id": row["id"], "x": row["x"] + copy / 1000} for row in rows for copy in range(6)]
    for method in ("graph", "knn"):
        answer(labeller := al.Labeller(crowded, 60, method=method), oracle, 24)
        page = labeller.ask_many(6)
        assert len({item.id for item in page}) >= 5 and spread(page) > 0.05


def test_undo_takes_back_ones_own_last_step(stored, oracle):
    labeller = stored()
    labeller.tell(first := labeller.ask(by="ann"), "ant", by="ann")
    labeller.tell(second := labeller.ask(by="bob"), "bee", by="bob")
    assert (labeller.undo(), labeller.can_undo, labeller.steps_of("ann")) == (None, False, 1)
    assert labeller.undo(by="ann") == first == labeller.ask(by="ann")
    assert labeller.undo(by="ann") is None
    assert said(labeller) == said(stored()) == [(second.id, "bee")]


def test_the_majority_stands_a_tie_teaches_nothing_and_a_correction_settles_it(stored):
    labeller = stored()
    labeller.tell(1, "cow")
    labeller.tell(0, "ant", by="ann")
    labeller.tell(0, "bee", by="bob")
    assert (labeller.label_of(0), labeller.spent, len(labeller.answers)) == (None, 3, 1)
    assert labeller.review()[0].item.index == 0 and "tied on 1 row" in repr(labeller.result())
    labeller.tell(0, "bee", by="cy")
    assert (labeller.label_of(0), labeller.result().confidence[0]) == ("bee", 0.667)
    labeller.tell(0, "ant", by="cy")
    assert (labeller.label_of(0), labeller.spent) == ("ant", 4)
    labeller.tell(0, "cow")
    assert (labeller.label_of(0), labeller.spent, labeller.result().confidence[0]) == ("cow", 4, 1)
    assert standing(labeller) == standing(stored())


def test_several_people_share_an_audit(make, oracle):
    answer(labeller := make(), oracle)
    labeller.start_audit(9)
    pages = {name: labeller.ask_many(5, by=name) for name in ("ann", "bob")}
    assert labeller.ask(by="cy") is None
    for name, page in pages.items():
        for item in page:
            labeller.tell(item, oracle(item), by=name)
    assert (labeller.result().audit.asked, labeller.spent) == (9, 30)


@pytest.mark.parametrize("seed", range(5))
def test_whatever_people_do_a_resumed_run_knows_the_same(rows, journal, seed):
    draw, labeller = random.Random(seed), al.Labeller(rows, 1.0, journal=journal, method="knn")
    for _ in range(60):
        by, label, chance = (
            draw.choice([None, "ann", "bob"]),
            draw.choice(["ant", "bee", "cow"]),
            draw.random(),
        )
        if chance < 0.3:
            labeller.tell(draw.choice(labeller.ask_many(3, by)), label, by)
        elif chance < 0.65:
            labeller.tell(draw.randrange(5), label, by)
        elif chance < 0.7:
            labeller.skip(labeller.ask(by), by)
        elif chance < 0.75 and label in labeller.classes:
            labeller.drop(label) if chance < 0.72 else labeller.rename(label, "ant")
        else:
            labeller.undo(by)
    live = said(labeller), labeller.spent, labeller.result().labels, labeller.settling
    labeller.close()
    resumed = al.Labeller(rows, 1.0, journal=journal, method="knn")
    assert (said(resumed), resumed.spent, resumed.result().labels, resumed.settling) == live


def test_a_name_must_be_a_name(make):
    for by in ("", 3):
        with pytest.raises(al.UsageError, match="person's name"):
            make().ask(by=by)
    with pytest.raises(al.UsageError, match="whole number"):
        make().ask_many(0)


def test_a_question_that_someone_holds_keeps_its_place_in_the_budget(make, rows):
    labeller = make(budget=3)
    page = labeller.ask_many(3, by="ann")
    other = next(item for item in labeller.pool if item not in page)
    with pytest.raises(al.UsageError, match="held for open questions"):
        labeller.tell(other, "ant", by="bob")
    labeller.tell(page[0], "ant", by="ann")
    labeller.tell(page[0], "bee", by="ann")
    assert (labeller.held, labeller.ask_many(3, by="ann")) == (2, page[1:])


def test_an_answer_to_a_settled_row_costs_nothing(make):
    labeller = make()
    labeller.tell(0, "ant", by="ann")
    labeller.tell(0, "bee")
    labeller.tell(0, "cow", by="bob")
    assert (labeller.label_of(0), labeller.spent) == ("bee", 1)


def test_nobody_undoes_the_labels_under_an_audit(make, oracle):
    answer(labeller := make(), oracle, 12)
    labeller.tell(item := labeller.ask(by="ann"), oracle(item), by="ann")
    labeller.start_audit(5)
    with pytest.raises(al.UsageError, match="audit is under way"):
        labeller.undo(by="ann")
    assert labeller.auditing == (0, 5)


def test_overlap_gives_its_share_to_a_second_person_and_agreement_is_krippendorffs(stored, oracle, tmp_path):
    import krippendorff

    labeller, draw, names = stored(budget=60, overlap=0.25), random.Random(0), ["ann", "bob", None]
    table = np.full((3, 120), np.nan)
    while (item := labeller.ask(by=names[turn := draw.randrange(3)])) is not None:
        label = oracle(item) if draw.random() < 0.7 else "cow"
        assert np.isnan(table[turn, item.index])
        assert np.isnan(table[:, item.index]).all() or labeller.expected([item]) == [None]
        labeller.tell(item, label, by=names[turn])
        table[turn, item.index] = ["ant", "bee", "cow"].index(label)
    result = labeller.result()
    assert labeller.spent == 60 and result.agreement.rows in (11, 12)
    assert result.agreement.alpha == pytest.approx(krippendorff.alpha(table, level_of_measurement="nominal"))
    disputed = {index for index in range(120) if len(set(table[:, index][table[:, index] >= 0])) > 1}
    assert {one.item.index for one in labeller.review()[: len(disputed)]} == disputed

    result.save(tmp_path / "out.csv")
    written = al.load(tmp_path / "out.csv")
    for index in np.flatnonzero(np.isnan(table[1:]).all(axis=0) & (table[0] >= 0)):
        assert written[index]["label_by"] == "ann"
    assert "label_by" not in al.Labeller(written).evidence.kinds


def test_a_persons_answers_can_be_set_aside_and_restored(stored, oracle):
    answer(labeller := stored(), oracle, 10)
    before = standing(labeller)
    labeller.release()
    for item in labeller.ask_many(5, by="bob"):
        labeller.tell(item, "cow", by="bob")
    after = said(labeller)
    labeller.set_aside("bob")
    assert standing(labeller) == before
    with pytest.raises(al.UsageError, match="set aside"):
        labeller.ask(by="bob")
    labeller = stored()
    assert labeller.people == {None: (10, False), "bob": (5, True)}
    labeller.restore("bob")
    assert said(labeller) == after


def test_expected_labels_are_mostly_right_and_hidden_in_an_audit(make, oracle):
    labeller = make()
    assert labeller.expected([0]) == [None]
    answer(labeller, oracle)
    items = [item for item in labeller.pool if labeller.label_of(item) is None]
    assert np.mean(np.array(labeller.expected(items)) == [oracle(item) for item in items]) > 0.8
    labeller.start_audit(5)
    assert labeller.expected([labeller.ask()]) == [None]
