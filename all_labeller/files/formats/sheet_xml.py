"""Changing cells inside a copy of a workbook, and making room for new columns.

Loading and saving with openpyxl would drop charts, pictures and the stored results of formulas.
"""

import copy
import shutil
from dataclasses import dataclass
from functools import lru_cache
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from lxml import etree

from all_labeller.files.cells import Losses
from all_labeller.files.formats import archive
from all_labeller.files.formats.sheet_parts import (
    WORKBOOK,
    Area,
    ExcelTable,
    SheetParts,
    column_name,
    column_number,
    parsed,
)
from all_labeller.files.formats.xml_elements import XML_SPACE, Element

_ROWS_GO_HERE = "rows"


@dataclass
class SheetEdit:
    parts: SheetParts
    # The new values, by row number and column number.
    cells: dict[int, dict[int, Any]]
    header_row: int | None
    # The names of the columns that hold the labels, by number, and those of them that are new.
    label_columns: dict[int, str]
    new_columns: list[int]
    unmerged: set[Area]
    # The table that takes in the new columns, and the names that it gains.
    table: tuple[ExcelTable, list[str]] | None


def copy_workbook(workbook: IO[bytes], file: IO[bytes], edit: SheetEdit | None, losses: Losses) -> None:
    with ZipFile(workbook) as old, ZipFile(file, "w", ZIP_DEFLATED) as new:
        changed = _changed_members(old, edit) if edit else {}
        for member in old.infolist():
            large = member.file_size > 1 << 29
            with old.open(member) as content, archive.new_member(new, member.filename, large=large) as twin:
                if edit and member.filename == edit.parts.member:
                    _copy_sheet(content, twin, edit, losses)
                elif member.filename in changed:
                    twin.write(
                        etree.tostring(changed[member.filename], encoding="utf-8", xml_declaration=True)
                    )
                else:
                    shutil.copyfileobj(content, twin)


def _changed_members(old: ZipFile, edit: SheetEdit) -> dict[str, Element]:
    changed = {}
    if edit.table:
        table, names = edit.table
        changed[table.member] = _with_table_columns(parsed(old, table.member), names)
    book = parsed(old, WORKBOOK)
    for name in book.iter("{*}definedName"):
        is_range = name.get("name") in ("_xlnm._FilterDatabase", "_xlnm.Print_Area")
        sheet, _, reference = (name.text or "").rpartition("!")
        is_ours = name.get("localSheetId") == str(edit.parts.place) and "!" not in sheet
        if is_range and is_ours and (area := _widened(Area.of(reference), edit)):
            name.text, changed[WORKBOOK] = f"{sheet}!{area.reference('$')}", book
    return changed


def _widened(area: Area, edit: SheetEdit) -> Area | None:
    """The area with the new columns, if it holds the header and lacks them."""
    last = max(edit.new_columns, default=0)
    if edit.header_row and area.top <= edit.header_row <= area.bottom and area.right < last:
        return area._replace(right=last)
    return None


def _with_table_columns(table: Element, names: list[str]) -> Element:
    for ranged in (table, *table.iter("{*}autoFilter", "{*}sortState")):
        area = Area.of(ranged.get("ref", ""))
        ranged.set("ref", area._replace(right=area.right + len(names)).reference())
    for columns in table.iterchildren("{*}tableColumns"):
        last = max(int(column.get("id", 0)) for column in columns)
        for number, name in enumerate(names, last + 1):
            etree.SubElement(columns, _sibling(columns, "tableColumn"), id=str(number), name=name)
        columns.set("count", str(len(columns)))
    return table


def _copy_sheet(content: IO[bytes], twin: IO[bytes], edit: SheetEdit, losses: Losses) -> None:
    """Row by row, since a tree of a full sheet takes gigabytes."""
    rows: dict[int, bytes] = {}
    number = 0
    parser = etree.iterparse(content, tag="{*}row", resolve_entities=False)
    for _, row in parser:
        data = row.getparent()
        if etree.QName(data).localname == "sheetData":
            number = int(float(row.get("r", number + 1)))
            rows[number] = _with_cells(row, number, edit, losses)
            data.remove(row)
    root: Element = parser.root
    data = next(root.iterchildren("{*}sheetData"))
    for number in edit.cells.keys() - rows.keys():
        row = etree.Element(_sibling(data, "row"), nsmap={data.prefix: etree.QName(data).namespace})
        rows[number] = _with_cells(row, number, edit, losses)
    for size in root.iterchildren("{*}dimension"):
        width = max(Area.of(size.get("ref", "")).right, *edit.label_columns, 1)
        size.set("ref", Area(1, 1, max(rows), width).reference())
    _show_columns(data, edit.label_columns)
    _unmerge(root, edit.unmerged)
    _widen_filter(root, edit)
    data.append(marker := etree.ProcessingInstruction(_ROWS_GO_HERE))
    before, _, after = etree.tostring(root, encoding="utf-8", xml_declaration=True).partition(
        etree.tostring(marker)
    )
    twin.write(before)
    twin.writelines(rows[number] for number in sorted(rows))
    twin.write(after)


def _show_columns(data: Element, names: dict[int, str]) -> None:
    """Make these columns visible and wide enough for their names, whatever range of columns they are in."""
    if not names:
        return
    columns = next(data.itersiblings("{*}cols", preceding=True), None)
    if columns is None:
        data.addprevious(columns := etree.Element(_sibling(data, "cols")))
    for number, name in names.items():
        own = next(
            (one for one in columns if int(one.get("min", 0)) <= number <= int(one.get("max", 0))), None
        )
        if own is None:
            own = etree.SubElement(columns, _sibling(data, "col"), min=str(number), max=str(number))
        for edge, other, beside in (("min", "max", number - 1), ("max", "min", number + 1)):
            if own.get(edge) != str(number):
                columns.append(rest := copy.copy(own))
                rest.set(other, str(beside))
                own.set(edge, str(number))
        own.attrib.pop("hidden", "")
        own.set("width", str(max(float(own.get("width", 0)), len(name) + 4, 16)))
        own.set("customWidth", "1")
    columns[:] = sorted(columns, key=lambda one: int(one.get("min", 0)))


def _unmerge(root: Element, areas: set[Area]) -> None:
    for merges in list(root.iterchildren("{*}mergeCells")) if areas else ():
        merges[:] = [merge for merge in merges if Area.of(merge.get("ref", "")) not in areas]
        merges.set("count", str(len(merges)))
        if not len(merges):  # Excel takes an empty list for damage
            root.remove(merges)


def _widen_filter(root: Element, edit: SheetEdit) -> None:
    for ranged in root.iterchildren("{*}autoFilter"):
        if wider := _widened(Area.of(ranged.get("ref", "")), edit):
            ranged.set("ref", wider.reference())
            for order in root.iter("{*}sortState"):
                order.set("ref", Area.of(order.get("ref", ""))._replace(right=wider.right).reference())


def _with_cells(row: Element, number: int, edit: SheetEdit, losses: Losses) -> bytes:
    row.set("r", str(number))
    if values := edit.cells.get(number):
        row.attrib.pop("spans", "")
        last = row[-1].get("r") if len(row) and row.prefix is None and number != edit.header_row else None
        if last and column_number(last.rstrip("0123456789")) < min(values):
            return _with_cells_at_end(row, number, values)
        by_column: dict[int, Element] = {}
        column = 0
        for cell in row.iterchildren("{*}c"):
            column = column_number(name.rstrip("0123456789")) if (name := cell.get("r")) else column + 1
            by_column[column] = cell
        # New names look like the header's first.
        style = (
            next((cell.get("s") for cell in row if len(cell)), None) if number == edit.header_row else None
        )
        for column, value in values.items():
            if column not in by_column:
                by_column[column] = etree.SubElement(
                    row, _sibling(row, "c"), r=f"{column_name(column)}{number}"
                )
            if style:
                by_column[column].set("s", style)
            if not len(by_column[column]) or by_column[column].find("{*}f") is None:
                _set(by_column[column], value)
            else:
                losses.add("a formula stood in the label's place, and was kept")
        if list(by_column) != sorted(by_column):
            row[:] = [by_column[column] for column in sorted(by_column)]
    return etree.tostring(row, encoding="utf-8", with_tail=False)


def _with_cells_at_end(row: Element, number: int, values: dict[int, Any]) -> bytes:
    """The usual case, in which adding text is several times faster than adding elements."""
    cells = (f'<c r="{column_name(place)}{number}"{_cell_rest(values[place])}' for place in sorted(values))
    start = etree.tostring(row, encoding="utf-8", with_tail=False).removesuffix(b"</row>")
    return start + f"{''.join(cells)}</row>".encode()


@lru_cache(maxsize=1 << 16, typed=True)
def _cell_rest(value: Any) -> str:
    """A cell's XML after its name."""
    _set(cell := etree.Element("c"), value)
    return etree.tostring(cell, encoding="unicode").removeprefix("<c")


def _set(cell: Element, value: Any) -> None:
    del cell[:]
    cell.set("t", "inlineStr" if isinstance(value, str) else "b" if isinstance(value, bool) else "n")
    if isinstance(value, str):
        text = etree.SubElement(etree.SubElement(cell, _sibling(cell, "is")), _sibling(cell, "t"))
        text.text = value
        if value != value.strip():
            text.set(XML_SPACE, "preserve")
    elif value is not None:
        etree.SubElement(cell, _sibling(cell, "v")).text = repr(
            int(value) if isinstance(value, bool) else value
        )


def _sibling(element: Element, name: str) -> str:
    """A tag in the element's namespace."""
    return element.tag[: element.tag.find("}") + 1] + name
