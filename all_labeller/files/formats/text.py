"""Plain text: a line is an item. It has no place for labels, so it is only read."""

from collections.abc import Iterator

from all_labeller.data.pool import Pool
from all_labeller.files.input_file import InputFile, Origin


def read(source: InputFile) -> Iterator[Pool]:
    if source.name is not None:
        source.read_as("a row for each line")
    for lines in source.chunks(line.rstrip("\r\n") for line in source.lines_to_last_filled()):
        yield Pool.from_columns({"text": lines}, Origin(source.path))
