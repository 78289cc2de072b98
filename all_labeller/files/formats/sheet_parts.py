"""What a workbook's XML says about a sheet, beyond the values of its cells."""

import posixpath
import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Self
from zipfile import ZipFile

from lxml import etree

from all_labeller.files.formats.xml_elements import Element, local

WORKBOOK = "xl/workbook.xml"
_CELL_NAME = re.compile(r"\$?([A-Z]{1,3})\$?(\d{1,7})")
_MERGE = re.compile(rb"""mergeCell\s+ref=["']([A-Z\d:]+)""")
_FORMULA_WITHOUT_VALUE = re.compile(rb"(?:[/:]f>|<f [^<>]*/>)(?:<(?:\w+:)?v ?/>|<v></v>)?</(?:\w+:)?c>")
_COLUMN_SUM = re.compile(rb"f>=?(?:SUM\(|SUBTOTAL\(\d+, ?)\$?([A-Z]+)\$?\d+:\$?\1\$?(\d+)\)<")


class Area(NamedTuple):
    """A block of cells. Rows and columns count from 1, and the last ones are included."""

    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def of(cls, reference: str) -> Self:
        """It holds no cell if the reference is not of the form A1 or A1:B2."""
        corners = [(int(row), column_number(name)) for name, row in _CELL_NAME.findall(reference)] or [(0, 0)]
        return cls(*corners[0], *corners[-1])

    def reference(self, mark: str = "") -> str:
        corners = ((self.left, self.top), (self.right, self.bottom))
        return ":".join(f"{mark}{column_name(column)}{mark}{row}" for column, row in corners)

    def overlaps(self, other: "Area") -> bool:
        rows = max(self.top, other.top) <= min(self.bottom, other.bottom)
        return rows and max(self.left, other.left) <= min(self.right, other.right)


@cache
def column_number(name: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(name)))


@cache
def column_name(number: int) -> str:
    return column_name((number - 1) // 26) + chr(65 + (number - 1) % 26) if number else ""


class ExcelTable(NamedTuple):
    """A range that was formatted as a table."""

    member: str
    area: Area
    has_header: bool
    has_totals: bool
    is_query: bool


@dataclass
class SheetParts:
    member: str
    place: int  # among the workbook's sheets, from 0
    merged: list[Area]
    tables: list[ExcelTable]
    # The cells whose formula has never been calculated.
    uncalculated: list[Area]
    # The rows at the end of the sheet that add up a column above them.
    sum_rows: set[int]


def sheet_parts(archive: ZipFile, title: str) -> SheetParts:
    sheets = list(parsed(archive, WORKBOOK).iter("{*}sheet"))
    place = [sheet.get("name") for sheet in sheets].index(title)
    link = next(str(value) for name, value in sheets[place].items() if local(str(name)) == "id")
    member = _links(archive, WORKBOOK)[link][1]
    content = archive.read(member)
    end = content.rfind(b"sheetData>")
    merged = [Area.of(reference.decode()) for reference in _MERGE.findall(content, max(end, 0))]
    tables = [
        _excel_table(archive, name) for kind, name in _links(archive, member).values() if kind == "table"
    ]
    has_formulas = b"</f>" in content or b":f>" in content
    uncalculated = _uncalculated(content) if has_formulas else []
    return SheetParts(
        member, place, merged, tables, uncalculated, _sum_rows(content) if has_formulas else set()
    )


def parsed(archive: ZipFile, member: str) -> Element:
    return etree.fromstring(archive.read(member), etree.XMLParser(resolve_entities=False))


def _links(archive: ZipFile, member: str) -> dict[str, tuple[str, str]]:
    """The kind and the name of each member that this one refers to, by the link's id."""
    folder, name = posixpath.split(member)
    if (listing := f"{folder}/_rels/{name}.rels") not in archive.namelist():
        return {}
    return {
        link.get("Id", ""): (
            posixpath.basename(link.get("Type", "")),
            posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/"),
        )
        for link in parsed(archive, listing).iter("{*}Relationship")
    }


def _excel_table(archive: ZipFile, member: str) -> ExcelTable:
    table = parsed(archive, member)
    return ExcelTable(
        member,
        Area.of(table.get("ref", "")),
        has_header=table.get("headerRowCount") != "0",
        has_totals=table.get("totalsRowCount", "0") != "0",
        is_query=table.get("tableType") == "queryTable",
    )


def _cell_tag(content: bytes, position: int) -> bytes:
    """The attributes of the cell that holds this position, from its name on."""
    start = content.rfind(b' r="', max(position - 10_000, 0), position)
    return content[start : content.find(b">", start)] if start >= 0 else b""


def _uncalculated(content: bytes) -> list[Area]:
    tags = (_cell_tag(content, found.start()) for found in _FORMULA_WITHOUT_VALUE.finditer(content))
    return [Area.of(tag.decode()) for tag in tags if b't="str"' not in tag]  # those gave an empty text


def _sum_rows(content: bytes) -> set[int]:
    sums = _COLUMN_SUM.finditer(content, max(len(content) - 100_000, 0))
    cells = ((Area.of(_cell_tag(content, one.start()).decode()), one) for one in sums)
    return {
        cell.top
        for cell, one in cells
        if cell.left == column_number(one[1].decode()) and int(one[2]) < cell.top
    }
