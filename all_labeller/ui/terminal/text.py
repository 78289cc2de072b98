"""Styled lines, and fitting them to a width. Text becomes part of a line only by way of `printable`."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from wcwidth import wcwidth

from all_labeller.ui.terminal.console import printable

Line: TypeAlias = list[tuple[str, str]]  # pieces of text, each with the name of its style

_GAP = 3
_PIECE = re.compile(r"\r\n|[\r\n]|[^\S\r\n]{1,200}|\S{1,200}")


def styled(style: str, text: object) -> Line:
    return [(style, printable(text))]


def plain(line: Line) -> str:
    return "".join(text for _, text in line)


def width_of(text: str) -> int:
    return len(text) if text.isascii() else sum(max(wcwidth(letter), 0) for letter in text)


def length(line: Line) -> int:
    return sum(width_of(text) for _, text in line)


def clipped(line: Line, width: int) -> Line:
    if length(line) <= width:
        return line
    kept, left = [], width - 1
    for style, text in line:
        kept.append((style, head := _head(text, left)))
        left -= width_of(head)
        if head != text:
            break
    return kept + styled("faint", "…")


def padded(line: Line, width: int) -> Line:
    line = clipped(line, width)
    return [*line, ("", " " * (width - length(line)))]


def spread(left: Line, right: Line, width: int) -> Line:
    """Puts one text at each end of the line. If they do not fit, the left one is cut."""
    return padded(left, max(width - length(right) - 2, 1)) + styled("", "  ") + right


def wrapped(text: str, width: int, style: str = "") -> Iterator[Line]:
    """Wraps lazily, so that a text of a megabyte costs only the lines that are looked at."""
    line, used = "", 0
    for found in _PIECE.finditer(text):
        if found[0][0] in "\r\n":
            yield [(style, line)]
            line, used = "", 0
            continue
        word = printable(found[0])
        if used + (size := width_of(word)) > width:
            if word.isspace():
                used = width
                continue
            if line:
                yield [(style, line)]
            while width_of(word) > width:
                yield [(style, head := _head(word, width) or word[0])]
                word = word[len(head) :]
            line, used, size = "", 0, width_of(word)
        line, used = line + word, used + size
    if line:
        yield [(style, line)]


def flowed(cells: Sequence[Line], width: int, gap: int = _GAP) -> list[Line]:
    """Puts the cells one after another, like the words of a paragraph."""
    lines: list[Line] = []
    for cell in cells:
        if lines and length(lines[-1]) + gap + length(cell) <= width:
            lines[-1] += [("", " " * gap), *cell]
        else:
            lines.append(list(cell))
    return lines


def columns(cells: Sequence[Line], width: int) -> list[Line]:
    """Puts the cells in as many columns as fit, to be read downwards."""
    widest = min(max(map(length, cells), default=0), width)
    rows = -(-len(cells) // ((width + _GAP) // (widest + _GAP)))
    return [
        [piece for cell in cells[row::rows][:-1] for piece in padded(cell, widest + _GAP)]
        + cells[row::rows][-1]
        for row in range(rows)
    ]


def _head(text: str, width: int) -> str:
    for end, letter in enumerate(text):
        if (width := width - width_of(letter)) < 0:
            return text[:end]
    return text
