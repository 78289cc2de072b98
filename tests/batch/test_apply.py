import csv
import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from filelock import FileLock

import all_labeller as al
from all_labeller.batch import apply, cluster

SIMILARITY = """
import os
import all_labeller as al

@al.batched
def near(items, other):
    for fuse in filter(None, (item.get("fuse") for item in items[-1:])):
        if os.path.exists(fuse):
            os.remove(fuse)
            os.kill(os.getpid(), 9)
    return [1 / (1 + 10 * abs(float(item["x"]) - float(other["x"]))) for item in items]
"""


def rows_from(start, count=20):
    return [{"id": f"n{n}", "x": n * 0.37 % 1} for n in range(start, start + count)]


def write(path, rows):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".parquet":
        pq.write_table(pa.Table.from_pylist(rows), path)
    elif path.suffix == ".jsonl":
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    else:
        with path.open("w", newline="") as file:
            csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
    return path


def answered(names=("low", "high"), **options):
    settings = {"method": "knn", "similarity": "similarity.py:near"} | options
    labeller = al.Labeller([{"x": n / 60} for n in range(60)], 12, **settings)
    labeller.run(lambda item: names[item["x"] > 0.5])
    return labeller


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def outputs(folder="out"):
    """Everything in the folder but the receipts and the lock."""
    books = {f".all-label/{path.name}" for path in Path(folder, ".all-label").glob("*.json")} | {
        ".all-label/lock"
    }
    return {name: content for name, content in contents(folder).items() if name not in books}


def skipped(parts):
    return [part.skipped for part in parts]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("similarity.py").write_text(SIMILARITY)


@pytest.fixture(params=[{"method": "graph", "similarity": None}, {}], ids=["graph", "knn"])
def predictor(request):
    return answered(**request.param).predictor()


@pytest.fixture
def data():
    names = ("day=1/part-0.parquet", "day=2/part-0.parquet", "day=2/part-1.csv", "day=3/part-0.jsonl")
    paths = [write(f"data/{name}", rows_from(100 * place)) for place, name in enumerate(names)]
    for name in ("_SUCCESS", "_metadata", "day=1/.part-0.parquet.crc"):
        Path("data", name).touch()
    return paths


def test_partitions_keep_their_places_and_get_the_labels_of_predict(data, caplog):
    labeller, before = answered(), contents("data")
    parts = apply(labeller.predictor(), ["data", data[0]], "out")
    assert [(part.source, part.rows, part.skipped) for part in parts] == [
        (p.resolve(), 20, False) for p in data
    ]
    assert sorted(outputs()) == [
        "day=1/part-0.labelled.parquet",
        "day=2/part-0.labelled.parquet",
        "day=2/part-1.labelled.csv",
        "day=3/part-0.labelled.jsonl",
    ]
    for part in parts:
        source, output = al.load(part.source), al.load(part.output)
        assert list(output.columns["id"]) == list(source.columns["id"])
        assert list(output.columns["label"]) == labeller.predict(source).labels
        assert set(output.columns["label"]) == {"low", "high"}
    assert contents("data") == before
    assert not caplog.text


def test_bookkeeping_and_empty_partitions_are_no_data(predictor, caplog):
    write("data/_delta_log/0.jsonl", [{"commit": 1}])
    write("data/_day=1/full.jsonl", rows_from(0))
    write("data/none.jsonl", [])
    Path("data/none.csv").write_text("id,x\n")
    pq.write_table(pa.Table.from_pylist(rows_from(0)).slice(0, 0), "data/none.parquet")
    parts = apply(predictor, "data", "out")
    assert [(part.rows, part.output is None) for part in parts] == [(20, False), *[(0, True)] * 3]
    assert list(outputs()) == ["_day=1/full.labelled.jsonl"]
    assert "_delta_log" in caplog.text
    write("data/_day=1/full.jsonl", [])
    assert [part.output for part in apply(predictor, "data", "out")] == [None] * 4
    assert not outputs()


def test_a_field_in_a_folders_name_is_evidence(predictor):
    for x in (0.1, 0.9):
        write(f"data/x={x}/part.csv", [{"id": "a", "note": "n"}])
    labelled = [al.load(part.output) for part in apply(predictor, "data", "out")]
    assert [(pool[0]["label"], pool.field("x")) for pool in labelled] == [("low", None), ("high", None)]


@pytest.mark.parametrize(
    ("sources", "expected"),
    [
        (["a/one.csv", "b/two.csv"], ["one.labelled.csv", "two.labelled.csv"]),
        (["a/one.csv", "b/one.csv"], ["a/one.labelled.csv", "b/one.labelled.csv"]),
        (["a/one.csv", "a/../b/ONE.csv"], ["a/one.labelled.csv", "b/ONE.labelled.csv"]),
    ],
)
def test_files_of_one_name_do_not_collide(predictor, sources, expected):
    for place, source in enumerate(sources):
        write(source, rows_from(place))
    apply(predictor, sources, "out")
    apply(predictor, ["a", "b"], "by-folder")
    assert sorted(outputs()) == expected
    assert [name[:2] for name in sorted(outputs("by-folder"))] == ["a/", "b/"]


def test_files_that_differ_in_extension_alone_do_not_collide():
    write("data/a.csv", [{"id": 1, "text": "other"}])
    Path("data/a.txt").write_text("x=0.2\n")
    words = al.Labeller(["x=0.2", "other"], 2, method="knn", similarity=lambda item, other: 1.0)
    words.run(lambda item: "any")
    apply(words.predictor(), "data", "out")
    assert sorted(outputs()) == ["a.csv.labelled.csv", "a.txt.labelled.csv"]


def test_a_folder_of_documents_has_one_output():
    texts = {"a.txt": "red\napple", "b.md": "blue sky", "old/c.html": "<p>red apple</p>"}
    for name, text in texts.items():
        Path("posts", name).parent.mkdir(exist_ok=True)
        Path("posts", name).write_text(text)
    labeller = al.Labeller(
        ["red apple", "blue sky"], similarity=lambda a, b: float(a["text"] == b["text"]), budget=2
    )
    labeller.tell(labeller.pool[0], "red")
    labeller.tell(labeller.pool[1], "blue")
    for skipped in (False, True):
        (part,) = al.apply(labeller.predictor(), "posts", "out")
        assert (part.output.name, part.skipped) == ("posts.labelled.csv", skipped)
    back = al.load(part.output)
    assert (back.columns["file"], back.columns["label"]) == (list(texts), ["red", "blue", "red"])
    Path("posts/b.md").write_text("red apple")
    assert not al.apply(labeller.predictor(), "posts", "out")[0].skipped
    assert [part.rows for part in al.apply(labeller.predictor(), "posts", "lines", lines=True)] == [2, 1, 1]


def test_only_what_has_changed_is_labelled_again(predictor, data):
    first = apply(predictor, "data", "out")
    times = [part.output.stat().st_mtime_ns for part in first]
    assert apply(predictor, "data", "out") == [part._replace(skipped=True) for part in first]
    assert [part.output.stat().st_mtime_ns for part in first] == times

    stat = data[2].stat()
    data[2].write_bytes(data[2].read_bytes().replace(b"n200", b"m200"))
    os.utime(data[2], ns=(stat.st_atime_ns, stat.st_mtime_ns))
    first[0].output.unlink()
    assert skipped(apply(predictor, "data", "out")) == [False, True, False, True]
    assert al.load(first[2].output)[0].id == "m200"


def test_other_answers_or_settings_label_everything_again():
    source, labeller = write("new.csv", rows_from(0)), answered()

    def is_redone(labeller):
        return not apply(labeller.predictor(), source, "out")[0].skipped

    assert is_redone(labeller) and not is_redone(labeller)
    labeller.rename("low", "LOW")
    assert is_redone(labeller)
    labeller.tell(labeller.answers[0][0], "odd")
    assert is_redone(labeller)
    for options in (
        {},
        {"min_confidence": 0.9},
        {},
        {"similarity": lambda a, b: -abs(float(a["x"]) - b["x"])},
        {},
    ):
        assert is_redone(answered(**options))
    Path("similarity.py").write_text(SIMILARITY.replace("10 *", "(10 if 'id' not in item else 1) *"))
    assert is_redone(answered())


def test_another_process_skips_the_finished_parts():
    write("new.csv", rows_from(0))
    code = """if True:
        import all_labeller as al
        from all_labeller.batch import apply
        labeller = al.Labeller([{"x": n / 60} for n in range(60)], 12, multilabel=True, journal="a.jsonl")
        labeller.run(lambda item: {"a", "b", "c"} if item["x"] > 0.5 else {"c", "d"})
        print(apply(labeller.predictor(), "new.csv", "out")[0].skipped)
    """
    said = [
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": seed}, text=True
        )
        for seed in "12"
    ]
    assert list(map(str.strip, said)) == ["False", "True"]


def test_an_edited_or_foreign_file_is_kept_and_the_rest_is_done(predictor, data):
    foreign = write("out/day=2/part-1.labelled.csv", [{"mine": 1}])
    with pytest.raises(al.FileError, match=r"came from other answers.*3 of the 4 files are done"):
        apply(predictor, "data", "out")
    assert foreign.read_text() == "mine\n1\n"
    foreign.unlink()
    edited = apply(predictor, "data", "out")[2].output
    edited.write_bytes(mine := edited.read_bytes().replace(b"low", b"LOW", 1))
    for again in (predictor, answered(("a", "b")).predictor()):
        with pytest.raises(al.FileError, match="has been edited"):
            apply(again, "data", "out")
    assert edited.read_bytes() == mine


def test_a_file_that_appears_during_the_run_is_kept():
    def near(item, other):
        if "id" in item:
            Path("out/new.labelled.csv").write_text("mine")
        return -abs(float(item["x"]) - other["x"])

    with pytest.raises(al.FileError, match="came from other answers"):
        apply(answered(similarity=near).predictor(), write("new.csv", rows_from(0, 1)), "out")
    assert outputs() == {"new.labelled.csv": b"mine"}


def test_a_later_job_does_not_replace_the_output_of_another_file(predictor):
    apply(predictor, write("may/sales.csv", rows_from(0)), "out")
    before = outputs()
    with pytest.raises(al.FileError, match=r"holds the labels of .*may"):
        apply(predictor, write("june/sales.csv", rows_from(50)), "out")
    assert outputs() == before


def test_outputs_may_stand_beside_the_inputs_but_never_replace_one(predictor, data):
    parts = apply(predictor, "data", "data")
    assert skipped(apply(predictor, "data", "data")) == [True] * 4
    with pytest.raises(al.FileError, match="is an input"):
        apply(predictor, [data[2], parts[2].output], data[2].parent)


def test_a_run_that_stops_between_receipt_and_output_can_go_on(predictor, monkeypatch):
    source, replace = write("new.csv", rows_from(0)), Path.replace
    apply(predictor, source, "out")
    other = answered(("a", "b")).predictor()

    def interrupted(path, target):
        if Path(target).parent.name == "out":
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", interrupted)
        apply(other, source, "out")
    assert list(outputs()) == ["new.labelled.csv"]
    assert set(al.load(apply(other, source, "out")[0].output).columns["label"]) == {"a", "b"}


def test_bad_jobs_get_clear_errors(predictor, data):
    with pytest.raises(al.FileError, match="no file or folder"):
        apply(predictor, ["data", "typo.csv"], "out")
    assert not Path("out").exists()
    with pytest.raises(al.FileError, match="Cannot write to the folder"):
        apply(predictor, "data", "similarity.py")
    with pytest.raises(al.UsageError, match=r"other\.csv is not labelled.*none of the fields"):
        apply(predictor, write("other.csv", [{"a": 1, "b": 2}]), "out")
    with FileLock("out/.all-label/lock"), pytest.raises(al.FileError, match="Another job"):
        apply(predictor, "data", "out")
    data[0].write_bytes(data[0].read_bytes()[:100])
    with pytest.raises(al.FileError, match=r"part-0\.parquet.*3 of the 4"):
        apply(predictor, "data", "out")
    assert len(outputs()) == 3


# On a cluster


@pytest.fixture(scope="module")
def scheduler():
    distributed = pytest.importorskip("distributed")
    local = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "scheduler_kwargs": {"dashboard": False},
    }
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, processes=True, **local) as running:
        yield running.scheduler_address


def test_a_cluster_takes_a_saved_model(data, scheduler):
    labeller = al.Labeller(rows_from(0, 40), 10)
    labeller.run(lambda item: "high" if item["x"] > 0.5 else "low")
    labeller.save_model("a.model")
    local = apply(labeller.predictor(), "data", "local")
    parts = apply(al.load_model("a.model"), "data", "out", scheduler=scheduler)
    assert [part.output.read_bytes() for part in parts] == [part.output.read_bytes() for part in local]


def test_a_cluster_gives_the_same_files_though_a_worker_is_killed(data, scheduler):
    predictor, fuse = answered().predictor(), Path("fuse").resolve()
    # The worker dies in the second chunk, when it has written the first.
    rows = [{"id": n, "x": n % 7 / 7} for n in range(10_000)] + [
        {"id": "last", "x": 0.123, "fuse": str(fuse)}
    ]
    write("data/day=4/part-0.jsonl", rows)
    local = apply(predictor, "data", "local")
    fuse.touch()
    parts = apply(predictor, "data", "out", scheduler=scheduler)
    assert not fuse.exists()
    assert [part.rows for part in parts] == [part.rows for part in local] == [20, 20, 20, 20, 10_001]
    assert outputs() == outputs("local")
    assert skipped(parts) == [False] * 5
    for out in ("out", "local"):
        assert skipped(apply(predictor, "data", out, scheduler=scheduler)) == [True] * 5


def test_a_workers_notes_and_errors_come_back(data, scheduler, caplog):
    write("data/empty.jsonl", [])
    write("data/bad.csv", [{"id": "b1", "x": "words"}])
    predictor = answered(similarity=lambda a, b: -abs(float(a["x"]) - b["x"])).predictor()
    with pytest.raises(al.SimilarityError, match=r"bad\.csv.*'b1'.*5 of the 6"):
        apply(predictor, "data", "out", scheduler=scheduler)
    assert "empty.jsonl has no rows" in caplog.text
    assert len(outputs()) == 4


def test_a_scheduler_that_is_not_there_is_named(predictor, data, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.3)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for address in (f"tcp://127.0.0.1:{closed.getsockname()[1]}", "tcp://127.0.0.1:port", ""):
            with pytest.raises(al.UsageError, match="Cannot reach a Dask scheduler"):
                apply(predictor, "data", "out", scheduler=address)
    assert not Path("out").exists()


def test_a_scheduler_needs_dask(predictor, data, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(al.UsageError, match="pip install"):
        apply(predictor, "data", "out", scheduler="unused")
