"""Suggestions are evidence, and never answers."""

import asyncio

import numpy as np
import pytest
from small_pools import NAMES, blobs

import all_labeller as al

REFUSAL = "I'm sorry, I can't classify this."


def suggested(right=0.85, covered=1.0, size=400, spread=0.9):
    """Rows whose `machine` is right this often, and the truth."""
    (rows, truth), random = blobs(size, spread), np.random.default_rng(1)
    for row in rows:
        others = [name for name in NAMES if name != truth[row["id"]]]
        row["machine"] = truth[row["id"]] if random.random() < right else str(random.choice(others))
        row["machine"] = row["machine"] if random.random() < covered else random.choice(["", REFUSAL]).item()
    return rows, list(truth.values())


def wrong(rows, truth, budget, **options):
    result = al.Labeller(rows, budget, **options).run(lambda item: truth[item.index])
    return np.mean(np.not_equal(result.labels, truth))


def test_with_no_answers_the_file_is_labelled_from_them():
    rows, truth = suggested(covered=0.6)
    labeller = al.Labeller(rows, 0, suggestions="machine")
    result = labeller.result()
    assert sorted(labeller.classes) == list(NAMES) and "machine" not in labeller.evidence.kinds
    assert set(result.sources) == {"auto"} and max(result.confidence) < 0.9 and labeller.spent == 0
    spoke = np.isin([row["machine"] for row in rows], NAMES)
    right = np.equal(result.labels, truth)
    assert right[spoke].mean() >= np.equal([row["machine"] for row in rows], truth)[spoke].mean()
    assert right[~spoke].mean() > 0.6
    assert labeller.predict(rows[:20]).labels == result.labels[:20]


def test_answers_and_suggestions_beat_either_alone():
    rows, truth = suggested()
    alone = min(wrong(rows, truth, 60, ignore="machine"), wrong(rows, truth, 0, suggestions="machine"))
    assert wrong(rows, truth, 60, suggestions="machine") < 0.85 * alone


def test_a_source_that_answers_at_random_is_found_out():
    rows, truth = suggested(right=1 / 3, spread=0.6)
    assert wrong(rows, truth, 80, suggestions="machine") < wrong(rows, truth, 80, ignore="machine") + 0.02


def test_trust_is_learned_class_by_class():
    rows, truth = suggested(right=1, spread=5)
    for row in rows:
        row["machine"] = {"ant": "bee", "bee": "ant"}.get(row["machine"], row["machine"])
    assert wrong(rows, truth, 80, suggestions="machine") < 0.1


@pytest.mark.parametrize("is_async", [False, True])
def test_a_function_is_called_once_for_each_row_and_for_new_rows(is_async, caplog):
    (rows, truth), calls = suggested(right=1, size=60), []

    def guess(item):
        calls.append(item.id)
        return {"r3": None}.get(item.id, f"{item['machine'].title()}.") if item.id != "r4" else 1 / 0

    async def awaited(item):
        await asyncio.sleep(0)
        return guess(item)

    labeller = al.Labeller(
        rows, 0, labels=NAMES, ignore="machine", suggestions=awaited if is_async else guess
    )
    assert labeller.result().labels[5:] == truth[5:] and "ZeroDivisionError" in caplog.text
    assert labeller.predict([rows[9], {"id": "new", "x": 0, "y": 0, "machine": "cow"}]).labels[1] == "cow"
    assert len(calls) == len(set(calls)) == 61


def test_an_audit_gives_each_sources_accuracy():
    rows, truth = suggested(right=0.7)
    for row, label in zip(rows, truth, strict=True):
        row["perfect"] = label
    labeller = al.Labeller(rows, 0, suggestions=["machine", "perfect"])
    audit = labeller.audit(lambda item: truth[item.index], 100)
    assert audit.suggestions["perfect"].estimate == 1 and audit.suggestions["machine"].high < 0.85
    assert "The suggestions of machine were right for" in repr(labeller.result())


def test_suggestions_follow_a_renamed_class_and_may_name_several():
    rows, truth = suggested(right=1, size=60)
    labeller = al.Labeller(rows, 0, suggestions="machine")
    labeller.rename("ant", "emmet")
    assert labeller.result().labels == [{"ant": "emmet"}.get(label, label) for label in truth]
    rows = [row | {"machine": f"{row['machine']}, big" if row["x"] > 1 else row["machine"]} for row in rows]
    labels = al.Labeller(rows, 0, suggestions="machine", multilabel=True).result().labels
    assert labels == [frozenset(row["machine"].split(", ")) for row in rows]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"suggestions": "nowhere"}, "no field 'nowhere'"),
        ({"suggestions": 3}, "takes a field's name"),
        ({"suggestions": "machine", "method": "knn"}, "default method"),
        ({"suggestions": lambda item: 1 / 0}, "ZeroDivisionError"),
        ({"suggestions": lambda item: REFUSAL}, "looks like a class"),
        ({"chat_url": "http://localhost"}, "need --chat-model"),
    ],
)
def test_what_cannot_suggest(options, message):
    with pytest.raises(al.UsageError, match=message):
        al.Labeller(suggested(size=30)[0], **options)


def test_an_oracle_that_never_answers_is_stopped_and_leaves_no_skips():
    labeller, calls = al.Labeller(blobs(400)[0], 10), []
    with pytest.raises(al.UsageError, match="gave None"):
        labeller.run(calls.append)
    assert len(calls) <= 100 and not labeller.can_undo
