"""Setting cells inside a copy of a workbook.

Loading and saving with openpyxl would drop charts, pictures and the stored results of formulas.
"""

import shutil
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from lxml import etree
from openpyxl.utils import get_column_letter
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

from all_labeller.files.cells import Losses
from all_labeller.files.formats import archive
from all_labeller.files.formats.xml_records import XML_SPACE, Element

# Row number -> column number -> value.
Cells = dict[int, dict[int, Any]]
_ROWS_GO_HERE = "rows"


def copy_workbook(
    workbook: IO[bytes], file: IO[bytes], sheet: str | None, cells: Cells, losses: Losses
) -> None:
    with ZipFile(workbook) as old, ZipFile(file, "w", ZIP_DEFLATED) as new:
        for member in old.infolist():
            large = member.file_size > 1 << 29
            with old.open(member) as content, archive.new_member(new, member.filename, large=large) as copy:
                if member.filename == sheet:
                    _copy_sheet(content, copy, cells, losses)
                else:
                    shutil.copyfileobj(content, copy)


def _copy_sheet(content: IO[bytes], copy: IO[bytes], cells: Cells, losses: Losses) -> None:
    """Row by row, since a tree of a full sheet takes gigabytes."""
    rows: dict[int, bytes] = {}
    number = 0
    parser = etree.iterparse(content, tag="{*}row", resolve_entities=False)
    for _, row in parser:
        data = row.getparent()
        if etree.QName(data).localname == "sheetData":
            number = int(float(row.get("r", number + 1)))
            rows[number] = _with_cells(row, number, cells.get(number, {}), losses)
            data.remove(row)
    root: Element = parser.root
    data = next(root.iterchildren("{*}sheetData"))
    for number in cells.keys() - rows.keys():
        row = etree.Element(_sibling(data, "row"), nsmap={data.prefix: etree.QName(data).namespace})
        rows[number] = _with_cells(row, number, cells[number], losses)
    for size in root.iterchildren("{*}dimension"):
        width = max(
            range_boundaries(size.get("ref", "A1"))[2] or 1,
            *(max(row, default=1) for row in cells.values()),
            1,
        )
        size.set("ref", f"A1:{get_column_letter(width)}{max(rows)}")
    data.append(marker := etree.ProcessingInstruction(_ROWS_GO_HERE))
    before, _, after = etree.tostring(root, encoding="utf-8", xml_declaration=True).partition(
        etree.tostring(marker)
    )
    copy.write(before)
    copy.writelines(rows[number] for number in sorted(rows))
    copy.write(after)


def _with_cells(row: Element, number: int, values: dict[int, Any], losses: Losses) -> bytes:
    row.set("r", str(number))
    if values:
        row.attrib.pop("spans", "")
        by_column: dict[int, Element] = {}
        column = 0
        for cell in row.iterchildren("{*}c"):
            column = coordinate_to_tuple(name)[1] if (name := cell.get("r")) else column + 1
            by_column[column] = cell
        for column, value in values.items():
            if column not in by_column:
                by_column[column] = etree.SubElement(
                    row, _sibling(row, "c"), r=f"{get_column_letter(column)}{number}"
                )
            if by_column[column].find("{*}f") is None:
                _set(by_column[column], value)
            else:
                losses.add("a formula stood in the label's place, and was kept")
        if list(by_column) != sorted(by_column):
            row[:] = [by_column[column] for column in sorted(by_column)]
    return etree.tostring(row, encoding="utf-8", with_tail=False)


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
