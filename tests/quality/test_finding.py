"""Finding every row of a class, and the claim that it has been."""

import numpy as np
import pytest
from small_pools import answer

import all_labeller as al
from all_labeller.quality.recall import most_unread


def haystack(size=500, needles=40, hidden=0):
    """The needles lie together, but for the hidden ones."""
    random = np.random.default_rng(0)
    points = random.normal(size=(size, 3))
    points[hidden:needles] += 4
    return [dict(zip("xyz", row, strict=True)) for row in points.round(4).tolist()], (
        lambda item: "needle" if item.index < needles else "hay"
    )


def test_the_likeliest_come_first_and_the_rest_is_ranked(tmp_path):
    rows, oracle = haystack()
    rows[0]["label"] = "needle"
    result = al.Labeller(rows, 25, find="needle").run(oracle)
    assert result.finds.found >= 22 and result.finds.read == 25 and result.verdict is None
    result.save(tmp_path / "out.csv")
    ranks = [int(item["label_rank"] or 0) for item in al.load(tmp_path / "out.csv")]
    assert sorted(filter(None, ranks)) == list(range(1, 475)) and max(ranks[:40]) < 30
    assert [rank or 0 for rank in result.ranks] == ranks


def test_a_recall_stops_early_goes_past_a_tenth_and_resumes(tmp_path):
    rows, oracle = haystack(needles=80)
    whole = al.Labeller(rows, find="needle", recall=0.9)
    asked = answer(whole, oracle)
    result = whole.result()
    assert result.verdict.reached and result.finds.found == 80 and 100 < len(asked) < 350
    assert "of the needle rows are found" in repr(result)
    again = []
    for count in (len(asked) - 20, None):
        with al.Labeller(rows, find="needle", recall=0.9, journal=tmp_path / "answers.jsonl") as labeller:
            again += answer(labeller, oracle, count)
    assert again == asked


def test_a_typed_budget_is_a_limit_and_skipped_rows_count_as_missed():
    rows, oracle = haystack(200, 20)
    assert not al.Labeller(rows, 30, find="needle", recall=0.95).run(oracle).verdict.reached
    result = al.Labeller(rows, find="needle", recall=0.95).run(
        lambda item: oracle(item) if item.index > 4 else None
    )
    assert result.verdict.shown == 15 / 20 and not result.verdict.reached


def test_the_search_follows_its_class_to_a_new_name():
    rows, oracle = haystack()
    answer(labeller := al.Labeller(rows, 60, find="needle"), oracle, 40)
    found = labeller.finds.found
    labeller.rename("needle", "pin")
    assert (labeller.finds.label, labeller.finds.found) == ("pin", found)


@pytest.mark.parametrize("left", [1, 3, 10])
def test_the_bound_is_seldom_below_the_truth_however_often_it_is_looked_at(left):
    random, broken = np.random.default_rng(left), 0
    for _ in range(150):
        hits = random.permutation(120) < left
        looks = range(4, 120, 8)
        broken += any(most_unread(120 - n, hits[:n], np.ones(n, bool)) < hits[n:].sum() for n in looks)
    assert broken <= 0.05 * 150


def test_ranked_reading_alone_shows_nothing():
    assert most_unread(100, np.arange(900) < 50, np.zeros(900, bool)) == 100


@pytest.mark.parametrize(
    "options", [{"recall": 0.9}, {"find": "a", "target": 0.9}, {"find": "c", "labels": ["a", "b"]}]
)
def test_options_that_do_not_go_with_a_search(options):
    with pytest.raises(al.UsageError, match="--find"):
        al.Labeller(["x", "y"], **options)


def test_only_rows_that_were_dealt_at_random_count_as_draws(tmp_path):
    rows, oracle = haystack(300, 30)
    with al.Labeller(rows, find="needle", recall=0.9, journal=tmp_path / "answers.jsonl") as labeller:
        answer(labeller, oracle, 40)
        for item in labeller.ask_many(100):  # the ranking runs dry in the middle of this page
            labeller.tell(item, oracle(item))
        labeller.tell(next(item for item in labeller.pool if labeller.label_of(item) is None), "hay")
        assert '"audit"' not in (tmp_path / "answers.jsonl").read_text()
        answer(labeller, oracle, 5)
    assert (tmp_path / "answers.jsonl").read_text().count('"audit": "recall"') == 5
