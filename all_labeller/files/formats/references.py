"""References: RIS, and the tagged exports of PubMed and Web of Science. Only RIS is written.

The field names are rispy's. Its parser is not used, since it drops a tag's repeats and a last record that
has no end, and does not keep the text that goes back out.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import IO, Any

from rispy import config as rispy  # type: ignore[import-untyped]

from all_labeller import progress
from all_labeller.data.labels import is_blank
from all_labeller.data.pool import Pool
from all_labeller.errors import FileError
from all_labeller.files.cells import cell_text
from all_labeller.files.columns import from_records
from all_labeller.files.input_file import InputFile, Origin
from all_labeller.files.labelled import LabelledPart, flat


@dataclass(frozen=True)
class TagStyle:
    name: str
    line: re.Pattern[str]
    first_tag: str
    last_tag: str | None
    fields: dict[str, str]
    list_tags: frozenset[str]


RIS = TagStyle(
    "RIS",
    re.compile(r"([A-Z][A-Z0-9]) {1,2}[-–](?: |$)(.*)"),
    "TY",
    "ER",
    # EndNote's LB is a key to cite by, and no class.
    rispy.TAG_KEY_MAPPING | {"T1": "title", "N2": "abstract", "A1": "authors", "LB": "citation_label"},
    frozenset(rispy.LIST_TYPE_TAGS),
)
_PUBMED = TagStyle(
    "PubMed",
    re.compile(r"([A-Z][A-Z0-9 ]{3})[-–](?: |$)(.*)"),
    "PMID",
    None,
    {
        **{"PMID": "id", "TI": "title", "BTI": "book_title", "AB": "abstract", "AU": "authors", "DP": "date"},
        **{"MH": "keywords", "OT": "keywords", "JT": "journal_name", "LA": "language", "VI": "volume"},
        **{"PT": "publication_type", "AD": "author_address", "AID": "article_ids", "PG": "pages"},
    },
    frozenset({"AU", "FAU", "AD", "MH", "OT", "PT", "AID", "IS", "PHST", "RN", "GR", "AUID"}),
)
_WEB_OF_SCIENCE = TagStyle(
    "Web of Science",
    re.compile(r"([A-Z][A-Z0-9])(?: |$)(.*)"),
    "PT",
    "ER",
    rispy.WOK_TAG_KEY_MAPPING
    | {"TI": "title", "DE": "keywords", "ID": "keywords", "UT": "id", "SO": "journal_name", "PY": "year"},
    frozenset({*rispy.WOK_LIST_TYPE_TAGS, "DE", "ID"}),
)
_SIGNS = {
    r"^TY {1,2}[-–] \w.*\n(?:\s*\n)?[A-Z][A-Z0-9] {1,2}[-–]": RIS,
    r"\A\s*PMID- *\d": _PUBMED,
    r"\A\s*(?:FN .*\s+VR .*\s+)?PT [A-Z]\s*\n[A-Z][A-Z0-9] ": _WEB_OF_SCIENCE,
}
# What a reference is about. Its other fields say where it appeared, and differ from database to database.
_CONTENT = ("title", "abstract", "keywords")
_OUR_NOTE = re.compile(r"all-label: (.+?) =(?: (.*))?")
_RIS_TAGS = {
    **{"type_of_reference": "TY", "id": "ID", "title": "TI", "abstract": "AB", "authors": "AU"},
    **{"keywords": "KW", "year": "PY", "date": "DA", "journal_name": "JO", "volume": "VL", "doi": "DO"},
}


@dataclass
class RisText:
    # Each record's lines. The first record also has those above it, and each has those up to the next.
    records: list[list[str]]


def style_of(opening: str) -> TagStyle | None:
    start = re.sub(r"\r\n?", "\n", opening[:2000])
    return next((style for sign, style in _SIGNS.items() if re.search(sign, start, re.MULTILINE)), None)


def read(source: InputFile) -> Iterator[Pool]:
    style = style_of(source.opening) or RIS
    source.read_as(f"{style.name} references")
    for chunk in source.chunks(_records(source, style)):
        columns = from_records(source.path, [_fields(style, tags) for _, tags in chunk])
        kept = RisText([lines for lines, _ in chunk]) if style is RIS else None
        pool = Pool.from_columns(columns, Origin(source.path, kept))
        if not columns.keys().isdisjoint(_CONTENT):
            pool.bookkeeping = frozenset(columns.keys() - {*_CONTENT, "id"})
        yield pool


def _records(source: InputFile, style: TagStyle) -> Iterator[tuple[list[str], list[tuple[str, list[str]]]]]:
    """Each record's lines as they are, and its tags, each with the lines of its value."""
    lines: list[str] = []
    tags: list[tuple[str, list[str]]] = []
    is_open, number = False, 0
    for number, line in enumerate(source.lines(), 1):
        found = style.line.match(line.lstrip("\ufeff").rstrip())  # joined files keep their byte-order marks
        tag = found[1].strip() if found else None
        if tag == style.first_tag:
            if tags:
                yield lines, tags
                lines, tags = [], []
            is_open = True
        lines.append(line)
        if not is_open:
            if tag and style is RIS and tags and tag != style.last_tag:
                raise source.error(number, f"this {tag} is in no reference, since no TY line comes before it")
        elif found and tag:
            is_open = tag != style.last_tag
            tags += [(tag, [found[2].strip()])] * is_open
        elif line.strip():
            tags[-1][1].append(line.strip())
    if is_open and style.last_tag:
        raise source.error(number, f"the file is cut off: its last reference has no {style.last_tag} line")
    if tags:
        yield lines, tags
    elif "".join(lines).strip():
        raise FileError(f"{source.path} holds no references in RIS, PubMed or Web of Science form.")


def _fields(style: TagStyle, tags: list[tuple[str, list[str]]]) -> dict[str, Any]:
    values: dict[str, list[str]] = {}
    lists, ours = set(), {}
    for tag, lines in tags:
        name, value = style.fields.get(tag, tag), " ".join(lines).strip()
        if tag == "N1" and (note := _OUR_NOTE.fullmatch(value)):
            ours[note[1]] = note[2]
            continue
        parts = [value]
        if tag in style.list_tags:
            lists.add(name)
            if style is _WEB_OF_SCIENCE and name == "keywords":
                parts = value.split("; ")
            elif style is not _PUBMED and tag != "N1":
                parts = lines
        values.setdefault(name, []).extend(filter(None, parts))
    cells = {
        name: parts if name in lists else " ".join(dict.fromkeys(parts)) for name, parts in values.items()
    }
    return cells | ours


def check(parts: list[LabelledPart], path: Path) -> None:
    for part in parts:
        if not isinstance(part.kept, RisText) and len(part) and "title" not in map(str.lower, part.names):
            raise FileError(f"Cannot write {path}: RIS holds references, and these rows have no title.")


def write(parts: Iterable[LabelledPart], file: IO[bytes], path: Path) -> None:
    """A reference goes back as it came, with a note (N1) for each label field."""
    lost: dict[str, None] = {}
    for part in parts:
        if isinstance(part.kept, RisText):
            records, changes = part.kept.records, part.changes_by_row()
        else:
            records = list(map(_new_record, part.records()))
            changes = ({name: row[name] for name in part.changes} for row in part.records())
            lost |= {
                name: None
                for name in part.names
                if name.lower() not in _RIS_TAGS and name not in part.changes
            }
        for lines, new in zip(records, changes, strict=True):
            file.write("".join(_with_notes(lines, new)).encode(errors="replace"))
    if lost:
        progress.note(f"{path.name} leaves out the fields {', '.join(lost)}, for which RIS has no tag.")


def _new_record(row: dict[str, Any]) -> list[str]:
    cells = {"type_of_reference": "JOUR"} | {
        name.lower(): row[name] for name in row if not is_blank(row[name])
    }
    lines = [
        f"{tag}  - {_tag_value(value)}\r\n"
        for name, tag in _RIS_TAGS.items()
        if name in cells
        for value in (cells[name] if isinstance(cells[name], list) else [cells[name]])
    ]
    return [*lines, "ER  - \r\n", "\r\n"]


def _with_notes(lines: list[str], changes: dict[str, Any]) -> Iterator[str]:
    newline = next((line[len(line.rstrip("\r\n")) :] for line in lines if line[-1] in "\r\n"), "\r\n")
    end = next(
        (place for place, line in enumerate(lines) if re.match(r"ER {1,2}[-–]( |$)", line.rstrip())), None
    )
    body, rest = (lines, [f"ER  - {newline}"]) if end is None else (lines[:end], lines[end:])
    kept = (line for line in body if _noted_field(line) not in changes)
    notes = (
        f"N1  - all-label: {name} = {_tag_value(flat(cell))}{newline}"
        for name, cell in changes.items()
        if cell is not None
    )
    return chain(kept, notes, rest, [newline] * (rest[-1][-1] not in "\r\n"))


def _noted_field(line: str) -> str | None:
    note = _OUR_NOTE.fullmatch(line[6:].strip()) if line.startswith("N1") else None
    return note[1] if note else None


def _tag_value(value: Any) -> str:
    return " ".join(cell_text(value).split())
