"""Given labels are what they seem, and what a person last said reaches the file."""

import csv
import json

import numpy as np
import pytest
from small_pools import blobs

import all_labeller as al


def notes(*labels):
    return [{"text": f"note {'abcdefghijklmnop'[at] * 3}", "label": label} for at, label in enumerate(labels)]


def labeller_of(rows, **options):
    return al.Labeller(rows, 1.0, **{"model": "none"} | options)


def read(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def write(path, rows):
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
    return path


@pytest.mark.parametrize("mark", ["NA", "N/A", "#N/A", "nan", "NULL", "?", "-"])
def test_the_usual_marks_mean_unlabelled_unless_they_are_named(mark, caplog, tmp_path):
    rows = notes("a", "b", mark, mark)
    labeller = labeller_of(rows)
    assert labeller.classes == ["a", "b"] and labeller.ask().index > 1
    assert f"{mark} means unlabelled (2 rows)" in caplog.text
    labeller.result().save(tmp_path / "out.csv")
    assert {row["label"] for row in read(tmp_path / "out.csv")} == {"a", "b"}
    assert labeller_of(rows, labels=["a", "b", mark]).label_of(2) == mark


def test_a_mark_that_a_person_answered_is_a_class_in_the_output_too(tmp_path):
    labeller = labeller_of(notes("EU", None))
    labeller.run(lambda item: "NA").save(tmp_path / "out.csv")
    assert labeller_of(al.load(tmp_path / "out.csv")).label_of(1) == "NA"


def test_a_file_with_no_blank_label_says_why_nothing_is_asked(caplog):
    rows = notes(0, 1, -1, -1.0, "-1")
    assert labeller_of(rows).ask() is None
    assert all(hint in caplog.text for hint in ("--unlabelled -1", "--label-field", "review"))
    assert labeller_of(rows, unlabelled=-1).run(lambda item: 1).labels == [0, 1, 1, 1, 1]


def test_a_partly_filled_field_is_mentioned(caplog):
    rows = [{"text": f"note {at}", "topic": ["a", "b", "", ""][at % 4]} for at in range(20)]
    labeller_of(rows)
    assert "topic is partly filled" in caplog.text
    caplog.clear()
    labeller_of(rows, label_field="topic")
    assert not caplog.text


def test_spellings_are_merged_in_one_step_that_reaches_the_file(caplog, tmp_path):
    given = [
        "Card Arrival",
        "card_arrival",
        "card_arrival",
        "card-arrival",
        "top up",
        "TopUp",
        "C",
        "C++",
        "-1",
        "1",
        "1-2",
        "12",
    ]
    labeller = labeller_of(notes(*given))
    assert labeller.spellings == [["Card Arrival", "card_arrival", "card-arrival"], ["top up", "TopUp"]]
    assert "look like spellings of one" in caplog.text
    labeller.merge_spellings()
    labeller.result().save(tmp_path / "out.csv")
    assert [row["label"] for row in read(tmp_path / "out.csv")] == ["card_arrival"] * 4 + [
        "top up"
    ] * 2 + given[6:]
    labeller.undo()
    assert labeller.result().labels == given


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "xlsx", "xml", "parquet"])
def test_a_changed_or_renamed_given_label_is_what_the_output_holds(tmp_path, suffix):
    source = write(tmp_path / "in.csv", notes("ant", "ant", "bee", "cow", "COW"))
    before, labeller = source.read_bytes(), labeller_of(al.load(source))
    labeller.tell(0, "cow")
    labeller.rename("bee", "wasp")
    labeller.rename("ant", "Ant")
    labeller.result().save(tmp_path / f"out.{suffix}")
    saved = al.load(tmp_path / f"out.{suffix}")
    assert list(saved.columns["label"]) == ["cow", "Ant", "wasp", "cow", "COW"]
    assert list(saved.columns["label_source"]) == ["human"] + ["given"] * 4
    assert source.read_bytes() == before


def test_twins_teach_their_majority_and_the_dissent_is_reviewed_first():
    twins = [{"text": "win a prize", "label": label} for label in ["ham", *["spam"] * 9, None]]
    labeller = labeller_of([*twins, *notes("ham", "spam", "ham")])
    result = labeller.result()
    assert (result.labels[0], result.labels[10], result.confidence[10]) == ("ham", "spam", 0.9)
    first = labeller.review()[0]
    assert (first.item.index, first.label, first.suggestion) == (0, "ham", "spam")
    labeller.tell(first.item, "spam")
    assert set(labeller.result().labels[:11]) == {"spam"}


def test_whole_numbers_match_their_decimal_spelling():
    labeller = labeller_of(notes("0.0", "1.0", "1.10", None, None), labels=["0.0", "1.0", "1.10"])
    labeller.tell(3, "0")
    labeller.tell(4, 1)
    assert labeller.result().labels[3:] == ["0.0", "1.0"]


def test_an_indicator_vector_is_understood_or_refused():
    named = labeller_of(notes(None, None), multilabel=True, labels=["a", "b", "c"])
    named.tell(0, np.array([1, 0, 1]))
    named.tell(1, [False, False, False])
    assert named.result().labels == [{"a", "c"}, frozenset()]
    unnamed = labeller_of(notes(None, None), multilabel=True)
    for answer in ([0, 1], [1, 0, 1], (0.0, 0.0), "0|1|0"):
        with pytest.raises(al.UsageError, match="0 or 1 for each class"):
            unnamed.tell(0, answer)
    unnamed.tell(0, {0, 1})
    assert unnamed.label_of(0) == {0, 1}
    with pytest.raises(al.UsageError, match="0 or 1 for each class"):
        labeller_of(notes([0, 1], [1, 0], None), multilabel=True)


@pytest.mark.parametrize("multilabel", [False, True])
def test_a_correction_by_hand_is_a_persons_label(tmp_path, multilabel):
    rows, truth = blobs()
    al.Labeller(rows, 20, multilabel=multilabel).run(lambda item: truth[item.id]).save(tmp_path / "out.csv")
    saved = read(tmp_path / "out.csv")
    fixed, emptied, recased = [
        at for at, row in enumerate(saved) if row["label_source"] == "auto" and row["label"]
    ][:3]
    saved[fixed]["label"], saved[emptied]["label"] = "owl", ""
    saved[recased]["label"] = saved[recased]["label"].upper()
    result = al.Labeller(al.load(write(tmp_path / "edited.csv", saved)), multilabel=multilabel).result()
    assert result.labels[fixed] == ({"owl"} if multilabel else "owl")
    assert [result.sources[at] for at in (fixed, emptied, recased)] == [
        "given",
        "given" if multilabel else "auto",
        "auto",
    ]
    assert result.sources.count("given") == 21 + multilabel
    result.save(tmp_path / "again.csv")
    assert [read(tmp_path / "again.csv")[fixed][name] for name in ("label", "label_source")] == [
        "owl",
        "given",
    ]


def test_a_correction_in_doccano_is_a_persons_label(tmp_path):
    rows, truth = blobs()
    path = tmp_path / "doccano.jsonl"
    al.Labeller(rows, 20).run(lambda item: truth[item.id]).save(path, format="doccano")
    records = list(map(json.loads, path.read_text().splitlines()))
    fixed = next(at for at, record in enumerate(records) if record["label_source"] == "auto")
    records[fixed]["label"] = ["owl"]
    path.write_text("\n".join(map(json.dumps, records)))
    result = labeller_of(al.load(path)).result()
    assert (result.labels[fixed], result.sources.count("given")) == ("owl", 21)


def test_an_output_of_the_first_release_says_that_edits_cannot_be_told(caplog):
    rows = [row | {"label_source": "auto", "label_confidence": 0.9} for row in notes("a", "b")]
    assert labeller_of(rows).classes == []
    assert "cannot be told" in caplog.text


@pytest.mark.parametrize("tool", ["prodigy", "label-studio"])
def test_an_annotation_with_nothing_ticked_is_the_answer_none(tmp_path, tool):
    def task(text, ticked):
        if tool == "prodigy":
            return {"text": text, "_view_id": "choice", "accept": ticked or []} | (
                {} if ticked is None else {"answer": "accept"}
            )
        result = [
            {"from_name": "topic", "to_name": "text", "type": "choices", "value": {"choices": ticked}}
        ] * bool(ticked)
        return {"data": {"text": text}, "annotations": [] if ticked is None else [{"result": result}]}

    tasks = [task("red car", ["red"]), task("red van", []), task("blue car", ["blue"]), task("red bus", None)]
    (path := tmp_path / "export.json").write_text(json.dumps(tasks))
    result = labeller_of(al.load(path), multilabel=True).result()
    assert (result.labels[1], result.sources) == (frozenset(), ["given", "given", "given", "auto"])
    result.save(tmp_path / "out.json")
    assert labeller_of(al.load(tmp_path / "out.json"), multilabel=True).label_of(1) == frozenset()
    assert labeller_of(al.load(path)).label_of(1) is None


def test_renamings_are_not_applied_again_to_their_own_output(tmp_path):
    rows = [{"x": at, "label": ["ham", "spam", None][at % 3]} for at in range(30)]
    with al.Labeller(rows, journal=tmp_path / "answers.jsonl") as labeller:
        labeller.rename("ham", "ok")
        labeller.rename("spam", "ham")
        labeller.result().save(tmp_path / "out.csv")
    for pool in (rows, al.load(tmp_path / "out.csv")):
        with al.Labeller(pool, journal=tmp_path / "answers.jsonl") as labeller:
            assert labeller.result().labels[:2] == ["ok", "ham"]


def test_a_class_of_several_cannot_hold_the_mark_that_parts_them():
    with pytest.raises(al.UsageError, match="stands between labels"):
        al.Labeller(["a", "b"], 2, multilabel=True).tell(0, {"this|that"})
