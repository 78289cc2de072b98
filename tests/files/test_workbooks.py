import zipfile
from datetime import datetime

import openpyxl
import pytest
from openpyxl.worksheet.table import Table

from all_labeller.data.labelling import Labelling
from all_labeller.data.pool import Pool
from all_labeller.errors import FileError
from all_labeller.files import check_output, default_output, how_read, load, save

NEW = ["label", "label_source", "label_confidence", "label_auto"]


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


def labelled_sheet(desk, pool):
    return openpyxl.load_workbook(desk.save(pool, "o.xlsx")).active


def test_cells_have_the_types_that_they_show(desk):
    row = [1, 2.5, True, datetime(2020, 1, 2), datetime(2020, 1, 2, 3, 4), "#N/A", "007", None, "z"]
    pool = load(workbook(desk.folder / "a.xlsx", S=[["id", *"bcdefghi"], row]))
    assert [(cell, type(cell)) for cell in pool[0].values()] == [(cell, type(cell)) for cell in row]


def test_the_header_can_be_named(desk):
    path = workbook(desk.folder / "a.xlsx", S=[["a", "b"], [], ["c", "d"], ["e", "f"]])
    assert desk.plain(load(path, header=3)) == {"c": ["e"], "d": ["f"]}
    assert desk.plain(load(path, header="none"))["column_1"] == list("ace")
    with pytest.raises(FileError, match="no header on row 2"):
        load(path, header=2)


def test_new_columns_stand_clear_of_merged_cells(desk):
    sheet = labelled_sheet(desk, desk.awkward("wide.xlsx"))
    assert [cell.value for cell in sheet[1]][4:] == NEW
    assert (sheet["E61"].value, len(sheet.merged_cells.ranges)) == ("x", 61)


def test_new_columns_are_not_hidden(desk):
    columns = labelled_sheet(desk, desk.awkward("hidden.xlsx")).column_dimensions.values()
    assert [(one.min, one.max, one.hidden) for one in columns] == [
        *((place, place, False) for place in range(3, 7)),
        (7, 16384, True),
    ]
    assert all(one.width > 10 for one in columns if not one.hidden)


def test_a_merged_label_is_given_for_all_its_rows(desk):
    pool = desk.awkward("merged.xlsx")
    given = pool[0]["label"]
    assert pool.columns["label"][:6] == [given] * 5 + [None]
    for third, merged in ((given, ["C2:C6"]), ("other", [])):
        labels = [given, given, third, given, given, *["x"] * 55]
        save(pool, [Labelling("label", labels, ["human"] * 60, [1.0] * 60)], desk.folder / "o.xlsx")
        assert load(desk.folder / "o.xlsx").columns["label"] == labels
        assert list(map(str, openpyxl.load_workbook(desk.folder / "o.xlsx").active.merged_cells)) == merged


def test_a_table_takes_in_the_new_columns_and_its_totals_are_no_row(desk):
    pool = desk.awkward("table.xlsx")
    sheet = labelled_sheet(desk, pool)
    (table,) = sheet.tables.values()
    assert (len(pool), table.ref, table.autoFilter.ref) == (60, "A1:G62", "A1:G61")
    assert table.column_names == [cell.value for cell in sheet[1]] == ["id", "text", "price", *NEW]
    assert (sheet["D61"].value, sheet["D62"].value, len(load(desk.folder / "o.xlsx"))) == ("x", None, 60)


def test_a_table_reaches_over_a_note_beside_it(desk):
    book = openpyxl.Workbook()
    for row in (["text", "n"], ["a", 1, None, "check this"], ["b", 2]):
        book.active.append(row)
    book.active.add_table(Table(displayName="T", ref="A1:B3"))
    book.save(desk.folder / "a.xlsx")
    sheet = labelled_sheet(desk, load(desk.folder / "a.xlsx"))
    assert sheet.tables["T"].column_names == [cell.value for cell in sheet[1]]
    assert sheet.tables["T"].ref == "A1:H3"


def test_a_filter_takes_in_the_new_columns(desk):
    assert labelled_sheet(desk, desk.awkward("filter.xlsx")).auto_filter.ref == "A1:F61"
    assert b"Sheet1!$A$1:$F$61" in zipfile.ZipFile(desk.folder / "o.xlsx").read("xl/workbook.xml")


@pytest.mark.parametrize(("last", "rows"), [("Total", 2), (None, 2), ("the rest", 3)])
def test_a_sum_under_a_plain_range_is_no_row(desk, last, rows):
    path = workbook(
        desk.folder / "a.xlsx", S=[["text", "n", "m"], ["a", 1, 1], ["b", 2, 2], [last, "=SUM(B2:B3)", 3]]
    )
    assert len(load(path)) == rows


@pytest.mark.parametrize(
    ("name", "fields"), [("formula.xlsx", "'len', 'double'"), ("hyperlink.xlsx", "'page'")]
)
def test_formulas_with_no_stored_value_are_named(desk, name, fields):
    assert how_read(desk.awkward(name)) == "formulas with no stored value"
    assert f"The formulas in {fields} of" in desk.notes[0]


def test_a_sheet_that_is_nearly_all_gaps_is_refused(desk):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "x"
    book.save(desk.folder / "a.xlsx")
    with pytest.raises(FileError, match="past the limit of 100,000,000 cells"):
        load(desk.folder / "a.xlsx")
