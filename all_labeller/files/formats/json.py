"""JSON and JSON Lines. Labels are spliced into each record's own text, so nothing else in it changes."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from all_labeller.data.pool import Column, Pool
from all_labeller.errors import FileError
from all_labeller.files import limits, recipes
from all_labeller.files.cells import as_json
from all_labeller.files.columns import as_vectors, from_records
from all_labeller.files.formats import label_studio, prodigy, suffix_of
from all_labeller.files.formats.json_rows import find_rows, rows_of_columns, with_id
from all_labeller.files.formats.json_text import DECODER, write_records, write_text
from all_labeller.files.input_file import InputFile, Origin
from all_labeller.files.labelled import LabelledPart

_LINES_SUFFIXES = (".jsonl", ".ndjson")
_PUNCTUATION = re.compile(r"[\s,:]*")
_INDENT = re.compile(r"\{(\s*\n\s*)?")
_decode, _decode_at = DECODER.decode, DECODER.raw_decode


@dataclass
class Records:
    # Each record as it was written; None where the file did not hold objects.
    texts: list[str] | None
    in_lines: bool
    # A document's text before, between and after its records.
    around: list[str] | None = None
    # Where a field is written, if its own name means something else in this file.
    aliases: dict[str, str] = field(default_factory=dict)


def read(source: InputFile) -> Iterator[Pool]:
    if not _is_lines(source):
        yield _read_document(source)
        return
    numbered = ((number, line.strip()) for number, line in enumerate(source.lines(), 1) if not line.isspace())
    for chunk in source.chunks(numbered):
        values = [_decoded_json(source, line, number) for number, line in chunk]
        yield _records_pool(source, values, Records([line for _, line in chunk], in_lines=True))


def _is_lines(source: InputFile) -> bool:
    if suffix_of(source.path) in _LINES_SUFFIXES or not source.opening.strip():
        return not re.match(r"\s*([\[{][ \t]*[\r\n]|\[\s*\{)", source.opening)
    with source.text() as text:
        lines = list(islice(filter(str.strip, iter(lambda: text.readline(limits.MAX_CELL), "")), 2))
    try:
        return len(lines) == 2 and lines[0][-1] in "\r\n" and _decode(lines[0]) is not None
    except (ValueError, RecursionError):
        return False


def _decoded_json(source: InputFile, text: str, line: int) -> Any:
    try:
        value = _decode(text)
    except json.JSONDecodeError as error:
        cut_off = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "the JSON is cut off" if cut_off else f"not valid JSON ({error.msg}: column {error.colno})"
        raise source.error(line + error.lineno - 1, cause) from error
    except RecursionError:
        raise _too_deep(source, line) from None
    except ValueError as error:
        raise source.error(line, "a number has too many digits") from error
    if len(text) > 2 * limits.MAX_DEPTH and text.count("[") + text.count("{") > limits.MAX_DEPTH:
        level = [value]
        for _ in range(limits.MAX_DEPTH):
            level = [inner for outer in level for inner in _inside(outer) if isinstance(inner, list | dict)]
        if level:
            raise _too_deep(source, line)
    return value


def _too_deep(source: InputFile, line: int) -> FileError:
    return source.error(line, f"the JSON is nested past the limit of {limits.MAX_DEPTH} levels")


def _inside(value: Any) -> Iterable[Any]:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


def _records_pool(source: InputFile, values: list[Any], kept: Records) -> Pool:
    if not all(isinstance(value, dict) for value in values):
        kept.texts = kept.around = None
        values = [_as_record(value) for value in values]
    origin = Origin(source.path, kept)
    columns = from_records(source.path, values)
    if label_studio.is_export(values):
        columns, origin.as_written, origin.controls = label_studio.split(source, values)
    elif prodigy.is_export(values):
        columns, origin.as_written, kept.aliases = prodigy.split(columns)
    return Pool.from_columns({name: as_vectors(column) for name, column in columns.items()}, origin)


def _as_record(value: Any) -> dict[str, Any]:
    if isinstance(value, dict):
        return value
    if isinstance(value, list):
        return {"vector" if all(isinstance(part, int | float) for part in value) else "text": value}
    return {"text": value}


def _check_node_count(source: InputFile) -> None:
    """Count the brackets and commas outside the strings, a block at a time."""
    nodes, commas, in_string, escape = 0, 0, False, ""
    for block in source.blocks() if source.size > limits.MAX_NODES else ():
        block = (escape + block).replace("\\\\", "").replace('\\"', "")
        escape = "\\" * block.endswith("\\")
        pieces = block.split('"')
        marks = "".join(pieces[in_string::2])
        in_string ^= len(pieces) % 2 == 0
        opened = marks.count("{") + marks.count("[")
        nodes, commas = nodes + opened, 0 if opened else commas + marks.count(",")
        limits.check(source.path, nodes, limits.MAX_NODES, "objects and lists")
        limits.check(source.path, commas, limits.MAX_ROWS, "entries in a list")


def _read_document(source: InputFile) -> Pool:
    _check_node_count(source)
    with source.text() as file:
        text = file.read()
    document = _decoded_json(source, text, 1)
    start = len(text) - len(text.lstrip())
    keys = find_rows(source, document)
    if keys is None and (rows := rows_of_columns(document)) is not None:
        return _records_pool(source, rows, Records(None, in_lines=False))
    spans, values = [(start, len(text.rstrip()))], [document]
    if keys is not None:
        for key in keys:
            start, document = {name: begin for name, begin, _ in _members(text, start)}[key], document[key]
        limits.check(source.path, len(document), limits.MAX_ROWS, "rows")
        spans, values = [(begin, end) for _, begin, end in _members(text, start)], list(document)
        if isinstance(document, dict):
            if len(spans) > len(document):
                raise FileError(f"{source.path} has two records under one key. Give each a key of its own.")
            values = [with_id(key, record) for key, record in document.items()]
    if chosen := recipes.among_linked_data(values):
        spans, values = [spans[place] for place in chosen], [values[place] for place in chosen]
    edges = [0, *chain.from_iterable(spans), len(text)]
    around = [text[begin:end] for begin, end in zip(edges[::2], edges[1::2], strict=True)]
    pool = _records_pool(source, values, Records([text[begin:end] for begin, end in spans], False, around))
    keyed = keys is not None and isinstance(document, dict)
    if keyed:
        own = {name for record in document.values() for name in record}
        pool.origin.added = {name: pool.columns[name] for name in {"id", "key"} - own if name in pool.columns}
    if keys and "".join(around).count('":') > len(keys) + keyed * len(values):
        pool.origin.only_here = "the values around the records"
    return pool


def _members(text: str, start: int) -> Iterator[tuple[str | None, int, int]]:
    """The key and the span of each value in the valid object or list that opens at `start`."""

    def after_punctuation(position: int) -> int:
        return next(_PUNCTUATION.finditer(text, position)).end()

    key, position = None, start + 1
    while text[position := after_punctuation(position)] not in "]}":
        if text[start] == "{":
            key, position = _decode_at(text, position)
        begin = after_punctuation(position)
        _, position = _decode_at(text, begin)
        yield key, begin, position


def write(parts: Iterable[LabelledPart], file: IO[bytes], path: Path) -> None:
    parts = iter(parts)
    opening = list(islice(parts, 2))
    first, kept = opening[0], opening[0].kept
    in_lines = suffix_of(path) in _LINES_SUFFIXES
    if isinstance(kept, Records) and first.origin and suffix_of(first.origin.path) == suffix_of(path):
        in_lines = in_lines or kept.in_lines
    if len(opening) == 1 and isinstance(kept, Records) and kept.around and not in_lines:
        write_text(
            file, chain.from_iterable(zip(kept.around, chain(_record_texts(first, {}), [""]), strict=True))
        )
    else:
        texts = chain.from_iterable(_record_texts(part, part.added) for part in chain(opening, parts))
        write_records(texts, file, in_lines=in_lines)


def _record_texts(part: LabelledPart, added: dict[str, Column]) -> Iterator[str]:
    kept = part.kept
    if not isinstance(kept, Records) or kept.texts is None:
        return map(as_json, part.records())
    new_fields = part.original.keys().isdisjoint(part.changes)
    rows = (
        {name: cells[row] for name, cells in added.items()}
        | {kept.aliases.get(name, name): value for name, value in changes.items()}
        for row, changes in enumerate(part.changes_by_row())
    )
    return (_spliced(text, row, new_fields) for text, row in zip(kept.texts, rows, strict=True))


def _spliced(text: str, changes: dict[str, Any], new_fields: bool) -> str:
    """An object's text with these members replaced or added."""
    if not new_fields:
        spans = {str(key): (begin, end) for key, begin, end in _members(text, 0)}
        spans = {key.casefold(): span for key, span in spans.items()} | spans
        found = {name: span for name in changes if (span := spans.get(name) or spans.get(name.casefold()))}
        for name, (begin, end) in sorted(found.items(), key=lambda one: one[1], reverse=True):
            text = text[:begin] + as_json(changes.pop(name)) + text[end:]
    if not changes:
        return text
    body = text[:-1].rstrip()
    if indent := next(_INDENT.finditer(text))[1]:
        added = ",".join(indent + as_json({key: value})[1:-1] for key, value in changes.items())
    else:
        added = " " + as_json(changes)[1:-1]
    return f"{body}{',' * (body != '{')}{added}{text[len(body) :]}"
