"""Fits an item, and the cases that are like it, to a width."""

from collections.abc import Iterator, Sequence

from all_labeller.ui.items import ShownCase, ShownField, ShownItem
from all_labeller.ui.terminal.text import Line, columns, length, spread, styled, width_of, wrapped

_SHORT = 30  # characters of a value that can stand beside others
_READABLE = 100  # columns; longer lines are hard to follow


def item_lines(item: ShownItem, width: int) -> Iterator[Line]:
    if item.title:
        yield from wrapped(item.title, width, "strong")
        yield []
    for place, block in enumerate(_blocks(item, width)):
        yield from [[]] * bool(place)
        yield from block


def case_lines(cases: Sequence[ShownCase], width: int) -> list[Line]:
    room = max((len(case.label) for case in cases), default=0)
    return [
        spread(
            styled("good", f"{case.label:{room}}  ") + styled("", case.brief),
            styled("faint", f"id {case.id[:20]} · {case.source} · {case.similarity:.2f}" * (width > 60)),
            min(width, _READABLE),
        )
        for case in cases
    ]


def _blocks(item: ShownItem, width: int) -> Iterator[Iterator[Line]]:
    """Short values go first and side by side, so that a long text does not hide them."""
    for compared in (True, False):
        fields = [field for field in item.fields if field.compared == compared]
        short = {field.name: field.text for field in fields if len(field.text) <= _SHORT and item.captioned}
        if short:
            room = max(map(width_of, short))
            cells = [styled("faint", f"{name:{room}} ") + styled("", text) for name, text in short.items()]
            yield _in_columns(cells, width)
        yield from (_field(field, item.captioned, width) for field in fields if field.name not in short)


def _field(field: ShownField, captioned: bool, width: int) -> Iterator[Line]:
    if captioned:
        yield styled("faint", field.name)
    if field.entries:
        yield from _bulleted(field.entries, width)
    else:
        yield from wrapped(field.text, min(width, _READABLE))


def _in_columns(cells: list[Line], width: int) -> Iterator[Line]:
    for line in columns(cells, width):
        yield from [line] if length(line) <= width else wrapped("".join(text for _, text in line), width)


def _bulleted(entries: Sequence[str], width: int) -> Iterator[Line]:
    """A list of more than a few short entries takes two columns, so that a recipe fits on the screen."""
    half = min(width, _READABLE + 20) // 2
    if len(entries) > 8 and half >= 34 and sum(map(len, entries)) < min(3000, half * len(entries)):
        lines = list(_bullets(entries, half - 2))
        starts = [place for place, line in enumerate(lines) if line[0][1].strip()]
        middle = next((place for place in starts if 2 * place >= len(lines)), len(lines))
        for place, left in enumerate(lines[:middle]):
            right = lines[middle + place] if middle + place < len(lines) else []
            yield [*left, ("", " " * (half - length(left))), *right]
    else:
        yield from _bullets(entries, min(width, _READABLE))


def _bullets(entries: Sequence[str], width: int) -> Iterator[Line]:
    for entry in entries:
        for place, line in enumerate(wrapped(entry, width - 2)):
            yield styled("faint", "  " if place else "• ") + line
