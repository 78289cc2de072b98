import zipfile
from datetime import datetime
from decimal import Decimal

import numpy as np
import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from all_labeller.data.pool import Pool
from all_labeller.errors import FileError
from all_labeller.files import check_output, default_output, load


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def test_the_sheet_is_found_or_chosen(desk):
    path = workbook(
        desk.folder / "a.xlsx",
        About=[["Exported today"], ["by the shop"]],
        Menu=[["Our menu"], [], [None, "Title", "price"], [None, "soup", "1,5"], [], [None, "pie", 2]],
        Other=[["text"], ["a"]],
    )
    assert desk.plain(load(path)) == {"Title": ["soup", "pie"], "price": ["1.5", 2]}
    assert desk.plain(load(path, sheet="other")) == desk.plain(load(path, sheet="3")) == {"text": ["a"]}
    with pytest.raises(FileError, match=r"no sheet 'Nope'\. It has 'About', 'Menu', 'Other'"):
        load(path, sheet="Nope")


def test_a_workbook_comes_back_whole(desk):
    day = datetime(2024, 1, 2)
    rows = [["Menu"], ["label", "text", "day", "sum"], ["mine", "a", day, "=1+1"], [], [None, "b", day, 3]]
    path = workbook(desk.folder / "a.xlsx", Menu=rows, Notes=[["kept"]])
    output = desk.save(load(path), "o.xlsx", ["mine", "=2+2"])
    sheet = openpyxl.load_workbook(output)["Menu"]
    assert list(sheet.values)[1:] == [
        ("label", "text", "day", "sum", "label_source", "label_confidence", "label_auto"),
        ("mine", "a", day, "=1+1", "given", None, None),
        (None,) * 7,
        ("=2+2", "b", day, 3, "auto", 0.5, "=2+2"),
    ]
    assert (sheet["A5"].data_type, sheet["D3"].data_type) == ("s", "f")
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(output) as new:
        assert [name for name in old.namelist() if old.read(name) != new.read(name)] == [
            "xl/worksheets/sheet1.xml"
        ]


def test_a_blank_row_of_a_lone_column_keeps_its_place(desk):
    pool = load(workbook(desk.folder / "a.xlsx", S=[["text"], ["a"], [], ["b"]]))
    back = desk.plain(load(desk.save(pool, "o.xlsx", ["p", None, "q"])))
    assert (back["text"], back["label"]) == (["a", None, "b"], ["p", None, "q"])


def test_every_text_in_a_new_workbook_is_a_text_cell(desk):
    output = desk.save(Pool([{"=a": "=1+1", "b": "#N/A", "c": "007", "d": 2**60}]), "o.xlsx", ["-1"])
    header, row = openpyxl.load_workbook(output).active.iter_rows(max_col=5)
    assert [cell.value for cell in row] == ["=1+1", "#N/A", "007", str(2**60), "-1"]
    assert {cell.data_type for cell in header + row} == {"s"}


@pytest.mark.parametrize("name", ["o.xlsx", "o.xml"])
def test_a_vertical_tab_gives_a_valid_file_and_a_note(desk, name):
    assert load(desk.save(Pool(["a\x0bb", "c"]), name)).columns["text"] == ["a b", "c"]
    assert desk.notes == ["In 1 cell, control characters in 'text' could not be kept, and became spaces."]


def test_a_text_too_long_for_a_cell_gives_a_note(desk):
    assert len(load(desk.save(Pool(["a" * 40_000]), "o.xlsx"))[0]["text"]) == 32_767
    assert "was cut" in desk.notes[0]


def test_too_many_rows_for_a_sheet_are_refused_beforehand(desk):
    with pytest.raises(FileError, match="1,048,575 rows"):
        check_output(Pool(["a"] * 1_048_576), desk.folder / "o.xlsx")


def test_a_workbook_named_csv_is_read(desk):
    path = workbook(desk.folder / "a.csv", S=[["text"], ["a"]])
    assert desk.plain(load(path)) == {"text": ["a"]}
    assert default_output(path).name == "a.labelled.xlsx"


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (b"\x89PNG\r\n\x1a\n", "PNG picture"),
        (b"\xff\xd8\xff\xe0", "JPEG"),
        (b"\xd0\xcf\x11\xe0", r"\.xls"),
        (bytes(99), "not text"),
    ],
)
def test_another_kind_of_file_named_csv_is_named(desk, content, kind):
    with pytest.raises(FileError, match=kind):
        desk.load("a.csv", content)


@pytest.mark.parametrize("name", ["a.xlsx", "a.parquet", "a.npz", "a.csv.gz"])
def test_a_cut_off_file_is_named(desk, name):
    content = desk.save(Pool([f"text {n}" for n in range(500)]), name).read_bytes()
    with pytest.raises(FileError, match=f"{name}.* cut off"):
        desk.load(name, content[: len(content) // 2])


def test_parquet_keeps_its_types(desk):
    table = pa.table(
        {
            "id": pa.array([2**63 + 1, 2], pa.uint64()),
            "vector": pa.array([[1, 2], [3, 4]], pa.list_(pa.float32())),
            "price": [Decimal("1.10"), None],
            "when": pa.array([1_000_000_001, None], pa.timestamp("ns", "UTC")),
            "label": pa.array([3, None], pa.int8()),
        }
    )
    pq.write_table(table, desk.folder / "a.parquet")
    pool = load(desk.folder / "a.parquet")
    assert (pool.columns["vector"].shape, pool.columns["vector"].dtype) == ((2, 2), np.float32)
    back = pq.read_table(desk.save(pool, "o.parquet", [3, 4]))
    assert back.select(range(4)).equals(table.select(range(4)))
    assert (back["label"].to_pylist(), back["label"].type) == ([3, 4], pa.int8())


def test_pandas_reads_its_parquet_back(desk):
    frame = pd.DataFrame({"text": ["a", "b"], "label": pd.array([None, None], "Int64")}, index=[7, 3])
    frame.to_parquet(desk.folder / "a.parquet")
    pool = load(desk.folder / "a.parquet")
    back = pd.read_parquet(desk.save(pool, "o.parquet"))
    assert (list(pool.columns), list(back.index), list(back["label"])) == (
        ["text", "label"],
        [7, 3],
        ["x", "x"],
    )


def test_npy_is_mapped_and_goes_to_npz(desk):
    pictures = np.arange(24, dtype=np.uint8).reshape(2, 3, 4)
    np.save(desk.folder / "a.npy", pictures)
    pool = load(desk.folder / "a.npy")
    assert pool.columns["vector"].shape == (2, 12) and not pool.columns["vector"].flags.writeable
    with np.load(desk.save(pool, default_output(desk.folder / "a.npy").name, [1, 2])) as back:
        assert np.array_equal(back["vector"], pictures) and back["label"].tolist() == [1, 2]


def test_npz_keeps_every_array(desk):
    np.savez(desk.folder / "a.npz", X=np.eye(3, dtype=np.float32), label=["a", "", "b"], classes=["a", "b"])
    pool = load(desk.folder / "a.npz")
    assert list(pool.columns) == ["X", "label"]
    with np.load(desk.save(pool, "o.npz")) as back:
        assert (back["X"].dtype, list(back["label"]), list(back["classes"])) == (
            np.float32,
            list("axb"),
            list("ab"),
        )


@pytest.mark.parametrize(("name", "write"), [("a.npy", np.save), ("a.npz", np.savez)])
def test_nothing_is_unpickled(desk, name, write):
    write(desk.folder / name, np.array([{"a": 1}], dtype=object))
    with pytest.raises(FileError, match="Python objects"):
        load(desk.folder / name)
