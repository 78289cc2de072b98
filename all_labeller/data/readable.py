"""Checks that new rows hold a field about as well as the rows that were learned from."""

import math
import shlex

from all_labeller.data.amounts import NumberRule
from all_labeller.data.dates import DateRule, doubtful_date
from all_labeller.data.labels import is_blank
from all_labeller.data.picture_cells import has_pictures, names_pictures, none_opened
from all_labeller.data.pool import Column, Pool
from all_labeller.data.readings import PictureRule, Reading
from all_labeller.data.values import as_text, is_missing
from all_labeller.errors import UsageError
from all_labeller.progress import note

_BY_CHANCE = 0.001


def check_field(reading: Reading, rows: Pool) -> None:
    """Stop if the labels of these rows would suffer much from how they hold this field."""
    found, rule, field = reading.unconverted(rows), reading.rule, f"The field {reading.name!r}"
    cells = [None] * len(rows) if found is None else found
    values = rule.adapted(cells).read(cells) if isinstance(rule, NumberRule | DateRule) else cells
    if isinstance(rule, PictureRule):
        if names_pictures(cells) and not has_pictures(cells):
            raise UsageError(none_opened(reading.name, cells))
        cells = values = rule.read(cells)
    lost = [cell for cell, value in zip(cells, values, strict=True) if is_blank(value)]
    share, usual = len(lost) / len(rows), reading.missing
    is_unusual = share > usual and _chance(share, usual, len(rows)) < _BY_CHANCE
    # Of the values that as many of the pool's rows would have had.
    loss = (share - usual) / (1 - usual) if usual < 1 else 0

    texts = (as_text(cell).strip() for cell in lost if not is_missing(cell))
    if unreadable := [text for text in texts if text.casefold() not in reading.strays]:
        what = "a date" if isinstance(rule, DateRule) else "a number"
        problem = f"{field} holds {unreadable[0][:60]!r}, which cannot be read as {what}"
        if len(unreadable) > 0.05 * len(rows) and (is_unusual or loss > 0.5):
            raise _refusal(reading, problem, "Write its values")
        note(f"{problem}. Such values count as missing.")
    if found is None and is_unusual:
        raise _refusal(
            reading,
            f"The new rows have no field {reading.name!r}",
            "Add it, or give it back that name if it was renamed, with values",
        )
    if is_unusual and loss > 0.1:
        problem = f"{field} is empty in {share:.0%} of the new rows"
        if loss > 0.5:
            raise _refusal(reading, problem, "Fill it with values")
        note(f"{problem}, so their labels are less sure.")
    if isinstance(rule, DateRule) and rule.day_first is None and (date := doubtful_date(cells)):
        problem = f"{field} holds {date!r}, which may have the day or the month first"
        raise _refusal(reading, problem, "Write its values")
    if reading.categories:
        _note_new_categories(reading, cells)


def _note_new_categories(reading: Reading, cells: Column) -> None:
    texts = [text for cell in cells if (text := as_text(cell).strip())]
    new = [text for text in texts if text.casefold() not in reading.categories]
    if 4 * len(new) > len(texts):
        note(
            f"The field {reading.name!r} holds new categories, such as {new[0][:60]!r}, so these labels are "
            f"less sure. The rows that were learned from have values such as {reading.example!r}."
        )


def _refusal(reading: Reading, problem: str, fix: str) -> UsageError:
    example = f", such as {reading.example!r}" if reading.example else ""
    return UsageError(
        f"{problem}, and the labels depend on that field. {fix} as in the rows that were learned from"
        f"{example}, or learn without it by --ignore {shlex.quote(reading.name)}."
    )


def _chance(seen: float, usual: float, rows: int) -> float:
    """Chernoff's bound on the chance that a share of so many rows is this far from the usual one."""
    pairs = ((seen, usual), (1 - seen, 1 - usual))
    return math.exp(-rows * sum(share * math.log(share / max(mean, 1e-12)) for share, mean in pairs if share))
