"""XML. The document is given back whole, with the labels as attributes of its records."""

import copy
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from lxml import etree

from all_labeller.data.labels import is_blank
from all_labeller.data.pool import Pool
from all_labeller.errors import FileError
from all_labeller.files import limits
from all_labeller.files.cells import Losses
from all_labeller.files.columns import from_records
from all_labeller.files.formats.xml_elements import XML_SPACE, Element, children, local, name_of
from all_labeller.files.formats.xml_mending import mended
from all_labeller.files.formats.xml_records import GENERATOR, Shape, fields_of, find_records
from all_labeller.files.input_file import InputFile, Origin
from all_labeller.files.labelled import LabelledPart, flat

_BLOCK = 1 << 20
_CAUSES = {
    "Premature end|Couldn't find end of Start Tag": "the file is cut off",
    "Excessive depth": f"elements are nested past the limit of {limits.MAX_DEPTH} levels",
    "amplification|entity reference loop|entity nesting": "its entities expand past the limit",
    "Text node too long|Buffer size limit": "a text is past the limit of 10,000,000 bytes",
    "Entity .* not defined": "an entity is undefined, or external and so never loaded",
}


@dataclass
class Document:
    root: Element
    records: list[Element]
    shape: Shape

    def __reduce__(self) -> tuple[Any, ...]:
        """Only other formats' writers set parts aside on disk, and they need no tree."""
        return type(None), ()


def read(source: InputFile) -> Iterator[Pool]:
    if not source.opening.strip():
        yield Pool.from_columns({}, Origin(source.path))
        return
    _check_element_count(source)
    root = _root_of(source)
    records = find_records(root, source.options.record)
    if source.options.record is not None and not records:
        names = dict.fromkeys(local(element.tag) for element in root.iter(etree.Element))
        raise FileError(
            f"{source.path} has no <{source.options.record}>. It has {', '.join(islice(names, 20))}."
        )
    shape = Shape()
    for record in records:
        shape.add(record)
    shape.plan({})
    columns = from_records(source.path, [fields_of(record, shape) for record in records])
    lost = "the attributes and parts of list items" if shape.loses_detail() else None
    yield Pool.from_columns(columns, Origin(source.path, Document(root, records, shape), only_here=lost))


def _check_element_count(source: InputFile) -> None:
    elements = 0
    for block in source.blocks() if source.size > limits.MAX_NODES else ():
        elements += block.count("<") - block.count("</")
        limits.check(source.path, elements, limits.MAX_NODES, "elements")


def _root_of(source: InputFile) -> Element:
    """The document's root. A file that is not well-formed gets a second chance, with its slips mended."""
    with suppress(FileError):
        return _parse_text(source, source.blocks())
    text, slips = mended("".join(source.blocks()))
    root = _parse_text(source, (text[start : start + _BLOCK] for start in range(0, len(text), _BLOCK)))
    for slip in slips:
        source.read_as(f"{slip} mended")
    return root


def _parse_text(source: InputFile, blocks: Iterable[str]) -> Element:
    parser = etree.XMLParser(
        encoding="utf-8",
        resolve_entities="internal",  # type: ignore[arg-type]
        load_dtd=False,
        no_network=True,
        strip_cdata=False,
    )
    blank = len(source.opening) - len(source.opening.lstrip())
    try:
        for place, block in enumerate(blocks):
            parser.feed((block if place else block[blank:]).encode(errors="replace"))
        return parser.close()
    except etree.XMLSyntaxError as error:
        detail = re.sub(r",? line \d+, column \d+$", "", error.msg).strip()
        cause = next((_CAUSES[sign] for sign in _CAUSES if re.search(sign, detail)), "not valid XML")
        detail = re.sub(r",? (use|try|see) (XML_PARSE_HUGE|xmlCtxt).*", "", detail, flags=re.DOTALL)
        raise source.error(
            (error.lineno or 1) + source.opening.count("\n", 0, blank), f"{cause} ({detail})"
        ) from error


@lru_cache(maxsize=4096)
def _is_name(name: str) -> bool:
    try:
        return etree.QName(name).localname == name and name != "xmlns"
    except ValueError:
        return False


def check(parts: list[LabelledPart], path: Path) -> None:
    for name in chain.from_iterable(part.changes for part in parts):
        if not _is_name(name):
            raise FileError(
                f"Cannot write {path}: {name!r} is not a name in XML. Use letters, digits, - and _."
            )


def write(parts: Iterable[LabelledPart], file: IO[bytes], path: Path) -> None:
    parts, losses = iter(parts), Losses()
    opening = list(islice(parts, 2))
    if len(opening) == 1 and isinstance(opening[0].kept, Document):
        root, _ = _labelled_copy(opening[0], losses)
        root.getroottree().write(file, encoding="utf-8", xml_declaration=True)
    else:
        file.write(f"<?xml version='1.0' encoding='utf-8'?>\n<rows generator='{GENERATOR}'>\n".encode())
        for part in chain(opening, parts):
            records = (
                _labelled_copy(part, losses)[1]
                if isinstance(part.kept, Document)
                else _row_elements(part, losses)
            )
            for record in records:
                file.write(b"  " + etree.tostring(record, encoding="utf-8", with_tail=False) + b"\n")
        file.write(b"</rows>")
    file.write(b"\n")
    losses.note()


def _labelled_copy(part: LabelledPart, losses: Losses) -> tuple[Element, list[Element]]:
    document: Document = part.kept
    root = copy.deepcopy(document.root.getroottree()).getroot()
    chosen = set(document.records)
    tags = {record.tag for record in chosen}
    records = [
        new for old, new in zip(document.root.iter(*tags), root.iter(*tags), strict=True) if old in chosen
    ]
    for name, cells in part.added.items():
        for record, cell in zip(records, cells, strict=True):
            record.set(name, losses.xml_text(cell, name))
    for record, changes in zip(records, part.changes_by_row(), strict=True):
        for name, value in changes.items():
            text = None if value is None else losses.xml_text(flat(value), name)
            _set_field(record, name, text, document.shape if name in part.original else None)
    return root, records


def _set_field(record: Element, name: str, text: str | None, shape: Shape | None) -> None:
    """Fill the record's own attribute or element for this field, or else add an attribute."""
    if shape is not None:
        attribute = next((str(key) for key in record.attrib if _same(local(str(key)), name)), None)
        element = _element_of(record, shape, name)
        if element is not None and (attribute is None or not is_blank(element.text)):
            element.text = text
            return
        name = attribute or name
    if text is None:
        record.attrib.pop(name, "")
    else:
        record.set(name, text)


def _element_of(parent: Element, outer: Shape, name: str) -> Element | None:
    for child in children(parent):
        shape = outer.inner[name_of(child)]
        if shape.kind == "fields" and (found := _element_of(child, shape, name)) is not None:
            return found
        if shape.kind == "text" and _same(shape.field_name, name):
            return child
    return None


def _same(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def _row_elements(part: LabelledPart, losses: Losses) -> Iterator[Element]:
    for record in part.records(lists=False):
        row = etree.Element("row")
        for name, value in record.items():
            if name not in part.changes:
                _add(row, name, value, name, losses)
            elif not is_blank(value):
                row.set(name, losses.xml_text(value, name))
        yield row


def _add(parent: Element, name: str, value: Any, field: str, losses: Losses) -> None:
    if value is None:
        return
    if _is_name(name):
        element = etree.SubElement(parent, name)
    else:
        element = etree.SubElement(parent, "field", name=losses.xml_text(name, field))
    if isinstance(value, dict):
        for key, inner in value.items():
            _add(element, str(key), inner, field, losses)
    elif isinstance(value, list | tuple) or getattr(value, "ndim", False):
        for inner in value:
            _add(element, "item", "" if inner is None else inner, field, losses)
    else:
        element.text = text = losses.xml_text(value, field)
        if text != text.strip():
            element.set(XML_SPACE, "preserve")
