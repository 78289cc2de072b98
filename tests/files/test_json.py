import json

import numpy as np
import pytest

from all_labeller.data.labelling import Labelling, label_fields
from all_labeller.data.pool import Pool
from all_labeller.errors import FileError, UsageError
from all_labeller.files import load, save

ROWS = [{"id": "1", "text": "a"}, {"id": "2", "text": "b"}]
LINES = "".join(json.dumps(row) + "\n" for row in ROWS)


def lines_of(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", "\n" + LINES.replace("\n", "\r\n\r\n")),
        ("a.json", LINES),
        ("a.json", json.dumps(ROWS)),
        ("a.jsonl", json.dumps(ROWS, indent=2)),
        ("a.json", json.dumps({"tags": ["x", "y", "z"], "count": 2, "items": ROWS})),
        ("a.json", json.dumps({"about": "This file", "result": {"items": ROWS}})),
        ("a.json", json.dumps({"id": ["1", "2"], "text": ["a", "b"]})),
        ("a.json", json.dumps({"id": {"0": "1", "1": "2"}, "text": {"0": "a", "1": "b"}})),
        ("a.json", json.dumps({"1": {"text": "a"}, "2": {"text": "b"}})),
        ("a.json", json.dumps({"columns": ["id", "text"], "data": [["1", "a"], ["2", "b"]]})),
    ],
)
def test_each_shape_gives_the_same_pool(desk, name, content):
    pool = desk.load(name, content)
    assert desk.plain(pool) == {"id": ["1", "2"], "text": ["a", "b"]}
    assert desk.plain(load(desk.save(pool, f"o.{name}")))["label"] == ["x", "x"]


def test_lists_of_texts_and_vectors(desk):
    assert desk.cells("a.json", '{"lines": ["a", "b"]}') == {"text": ["a", "b"]}
    vectors = desk.load("a.jsonl", '{"v": [0.5, 1]}\n{"v": [2, 3]}\n').columns["v"]
    assert isinstance(vectors, np.ndarray) and vectors.tolist() == [[0.5, 1], [2, 3]]


@pytest.mark.parametrize("row", [{"title": "a", "tags": ["b", "c"]}, {"text": "a", "spans": [{"end": 1}]}])
def test_a_lone_object_is_one_row(desk, row):
    assert [dict(item) for item in desk.load("a.json", json.dumps(row))] == [row]


def test_keys_in_another_case_are_one_field(desk):
    pool = desk.load("a.jsonl", '{"title": "a", "label": "p"}\n{"Title": "b", "Label": ""}')
    assert desk.plain(pool) == {"title": ["a", "b"], "label": ["p", ""]}
    assert load(desk.save(pool, "o.jsonl")).columns["label"] == ["p", "x"]


def test_record_picks_the_list(desk):
    content = json.dumps({"train": ROWS, "test": ROWS[:1]})
    assert len(desk.load("a.json", content, record="test")) == 1
    assert len(desk.load("a.json", content)) == 2
    assert "--record" in desk.notes[0]


def test_only_the_labels_change(desk):
    content = '{"v": 1.10, "rows": [\n {"n":1e400,"t":"\\u00e9", "label" : ""},\n'
    content += ' {\n  "n": 0.10\n }\n], "end": {}}\n'
    assert desk.save(desk.load("a.json", content), "o.json").read_text() == (
        '{"v": 1.10, "rows": [\n'
        ' {"n":1e400,"t":"\\u00e9", "label" : "x", "label_source": "auto", "label_confidence": 0.5'
        ', "label_auto": "x"},\n'
        ' {\n  "n": 0.10,\n  "label": "x",\n  "label_source": "auto",\n  "label_confidence": 0.5,\n'
        '  "label_auto": "x"\n }\n], "end": {}}\n'
    )


def test_lines_named_json_stay_lines(desk):
    assert len(lines_of(desk.save(desk.load("a.json", LINES), "o.json"))) == 2


@pytest.mark.parametrize(
    ("name", "content"), [("a.jsonl", LINES + '{"text": "cu'), ("a.json", '[\n{"a": 1},\n{"a":')]
)
def test_a_cut_off_file_names_its_line(desk, name, content):
    with pytest.raises(FileError, match=rf"{name}, line 3: the JSON is cut off"):
        desk.load(name, content)


def export(desk, tool, name):
    pool = Pool([{"id": str(n), "text": "abcd"[n], "label": "CAKE " if n == 0 else None} for n in range(4)])
    result = Labelling(
        "label", ["cake", "soup", "cake", None], ["given", "human", "auto", None], [1, 1, 0.8, None]
    )
    save(pool, [result], desk.folder / name, format=tool)
    return desk.folder / name


def test_label_studio_gets_annotations_and_predictions(desk):
    tasks = json.loads(export(desk, "label-studio", "o.json").read_text())
    cake = [{"from_name": "label", "to_name": "text", "type": "choices", "value": {"choices": ["cake"]}}]
    assert tasks[0] == {
        "data": {"text": "a", "id": "0"},
        "annotations": [{"result": cake}],
        "predictions": [],
    }
    assert tasks[2]["predictions"] == [{"model_version": "all-label", "result": cake, "score": 0.8}]
    assert tasks[2]["annotations"] == tasks[3]["annotations"] == tasks[3]["predictions"] == []


def test_doccano_gets_lists_of_labels(desk):
    rows = lines_of(export(desk, "doccano", "o.jsonl"))
    assert [(row["text"], row["label"]) for row in rows] == [
        ("a", ["cake"]),
        ("b", ["soup"]),
        ("c", ["cake"]),
        ("d", []),
    ]


def test_prodigy_gets_an_answer_only_where_a_person_gave_one(desk):
    rows = lines_of(export(desk, "prodigy", "o.jsonl"))
    assert [(row["accept"], row.get("answer")) for row in rows[1:]] == [
        (["soup"], "accept"),
        (["cake"], None),
        ([], None),
    ]
    assert rows[0]["options"] == [{"id": "cake", "text": "cake"}, {"id": "soup", "text": "soup"}]


@pytest.mark.parametrize(("tool", "name"), [("label-studio", "o.json"), ("prodigy", "o.jsonl")])
def test_an_export_loads_with_the_settled_labels_alone(desk, tool, name):
    cells = desk.plain(load(export(desk, tool, name)))
    assert cells == {"text": list("abcd"), "id": list("0123"), "label": ["cake", "soup", None, None]}


def test_label_studios_own_export(desk):
    def annotation(choice, **more):
        return {"result": [{"from_name": "mood", "type": "choices", "value": {"choices": [choice]}}], **more}

    annotations = [
        [annotation("sad", ground_truth=True), annotation("glad")],
        [annotation("sad", was_cancelled=True)],
    ]
    tasks = [
        {"id": n, "data": {"text": "t"}, "annotations": one, "project": 3}
        for n, one in enumerate(annotations)
    ]
    pool = desk.load("a.json", json.dumps(tasks))
    assert desk.plain(pool) == {"id": [0, 1], "text": ["t", "t"], "label": ["sad", None]}
    output = desk.save(pool, "o.json")
    assert all(
        old.items() <= new.items() for old, new in zip(tasks, json.loads(output.read_text()), strict=True)
    )
    assert load(output).columns["label"] == ["sad", "x"]


def test_doccanos_own_export_keeps_its_lists(desk):
    pool = desk.load(
        "a.jsonl", '{"text": "a", "label": ["pos"], "Comments": []}\n{"text": "b", "label": []}\n'
    )
    assert [row["label"] for row in lines_of(desk.save(pool, "o.jsonl"))] == [["pos"], ["x"]]
    assert load(desk.save(pool, "o.csv")).columns["label"] == ["pos", "x"]


def test_prodigys_reject_is_no_label_and_is_kept(desk):
    tasks = [{"text": "t", "label": "SPAM", "answer": answer} for answer in ("accept", "reject", "ignore")]
    pool = desk.load("a.jsonl", "\n".join(map(json.dumps, tasks)))
    assert desk.plain(pool) == {"text": ["t"] * 3, "label": ["SPAM", None, None]}
    output = desk.save(pool, "o.jsonl")
    assert all(old.items() <= new.items() for old, new in zip(tasks, lines_of(output), strict=True))
    assert load(output).columns["label"] == ["SPAM", "x", "x"]


def test_a_field_named_answer_does_not_make_a_prodigy_file(desk):
    output = desk.save(Pool([{"text": "t", "answer": "reject"}]), "o.jsonl")
    assert (load(output)[0]["answer"], load(output)[0]["label"]) == ("reject", "x")


def test_a_recipe_is_exported_with_a_text(desk):
    output = desk.save(Pool([{"title": "Tea", "ingredients": ["tea", "water"]}]), "o.jsonl", format="doccano")
    assert lines_of(output)[0]["text"] == "Tea\ntea\nwater"


def test_an_unknown_tool_is_refused(desk):
    with pytest.raises(UsageError, match="label-studio, doccano, prodigy"):
        desk.save(Pool(["a"]), "o.json", format="other")


def test_records_keyed_by_id_stay_so(desk):
    pool = desk.awkward("by_id.json")
    before, after = (json.loads(path.read_text()) for path in (pool.origin.path, desk.save(pool, "o.json")))
    assert pool.columns["id"] == list(after) == ["7", "9", "12"]
    assert all(after[key].keys() - before[key].keys() == set(label_fields("label")) for key in before)
    assert [row["id"] for row in lines_of(desk.save(pool, "o.jsonl"))] == list(after)


def test_records_keyed_by_id_may_be_nested_and_hold_lists(desk):
    records = {key: {"name": key, "steps": [{"n": 1}, {"n": 2}]} for key in "abc"}
    for document in (records, {"version": 1, "dishes": records}):
        pool = desk.load("a.json", json.dumps(document))
        assert pool.columns["id"] == load(desk.save(pool, "o.json")).columns["id"] == list("abc")


def test_doccano_gets_no_null_and_the_same_keys_in_every_row(desk):
    desk.put("in/a.jsonl", '{"text": "a", "n": null}\n')
    desk.put("in/b.jsonl", '{"text": "b", "m": 1}\n')
    rows = lines_of(desk.save(load(desk.folder / "in"), "o.jsonl", ["x", None], format="doccano"))
    assert rows[0].keys() == rows[1].keys()
    assert None not in [*rows[0].values(), *rows[1].values()]


@pytest.mark.parametrize("key", ["annotations", "predictions"])
def test_label_studios_control_keeps_its_name(desk, key):
    result = {"from_name": "sentiment", "to_name": "shown", "type": "choices", "value": {"choices": ["sad"]}}
    tasks = [{"data": {"review": "a"}, key: [{"result": [result]}]}, {"data": {"review": "b"}}]
    pool = desk.load("a.json", json.dumps(tasks))
    for again in (pool, load(desk.save(pool, "own.json"))):
        _, task = json.loads(desk.save(again, "o.json", ["sad"] * 2, format="label-studio").read_text())
        assert (task["predictions"][0]["result"], task["data"]["review"]) == ([result], "b")


def test_label_studios_csv_has_its_labels_parsed_and_its_bookkeeping_set_aside(desk):
    pool = desk.awkward("ls_export.csv")
    assert list(pool.columns) == ["id", "label", "text"]
    assert pool.columns["label"][:4] == [["fix", "pay"], "pay", "fix", ""]
    labels = [frozenset({"fix", "pay"}), *[frozenset({"pay"})] * 5]
    save(pool, [Labelling("label", labels, ["given"] * 6, [1.0] * 6, True)], desk.folder / "o.csv")
    written = (desk.folder / "o.csv").read_text().splitlines()
    assert all(map(str.startswith, written[:3], pool.origin.path.read_text().splitlines()))
