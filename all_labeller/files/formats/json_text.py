"""Decoding JSON, and writing records that are already JSON text."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import IO

from all_labeller.files.cells import as_json

DECODER = json.JSONDecoder(strict=False, parse_constant=lambda name: None if name == "NaN" else float(name))


def write_records(texts: Iterable[str], file: IO[bytes], *, in_lines: bool) -> None:
    if in_lines:
        write_text(file, (f"{_on_one_line(text)}\n" for text in texts))
    else:
        listed = (f"{',' * bool(row)}\n{text}" for row, text in enumerate(texts))
        write_text(file, chain("[", listed, "\n]\n"))


def write_text(file: IO[bytes], pieces: Iterator[str]) -> None:
    while batch := list(islice(pieces, 1000)):
        file.write("".join(batch).encode(errors="backslashreplace"))  # half a surrogate pair stays an escape


def _on_one_line(text: str) -> str:
    return as_json(DECODER.decode(text)) if "\n" in text or "\r" in text else text
