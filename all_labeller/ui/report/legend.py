"""The classes of a result, each with its count and its colour."""

from collections import Counter
from typing import NamedTuple

from all_labeller.data.labels import IRRELEVANT, Answer, Label
from all_labeller.result import Result
from all_labeller.ui.report.excerpts import named

# Each stands out against white and against near-black. The first few differ most, for the colour-blind too.
_PALETTE = "#3b7fd9 #ee8420 #1aa583 #d9467c #8f6be0 #c9ad1c #35b9dc #a8683c #79b837 #e58fd0".split()  # noqa: SIM905
_GREY, _FAINT = "#8b919a", "#8b919a66"


class Entry(NamedTuple):
    number: int
    name: str
    rows: int
    colour: str


class Legend:
    """The largest class first; then, if there are any, the rows with an empty set and those with no label."""

    def __init__(self, result: Result) -> None:
        classes, answers = result.counts(), Counter(result.labels)
        counts: dict[Answer | None, int] = dict(classes.items())
        counts |= {rest: answers[rest] for rest in (frozenset[Label](), None) if answers[rest]}
        self.classes = len(classes)
        self._numbers = {answer: number for number, answer in enumerate(counts)}
        self.entries = [
            Entry(number, named(answer), rows, _colour(number, answer))
            for number, (answer, rows) in enumerate(counts.items())
        ]

    def numbers(self, answer: Answer | None) -> list[int]:
        """The entries that a row belongs to, the rarest first: that one gives it its colour."""
        labels = answer if isinstance(answer, frozenset) and answer else [answer]
        return sorted((self._numbers[label] for label in labels), reverse=True)


def _colour(number: int, answer: Answer | None) -> str:
    if answer is None:
        return _FAINT
    if answer in (IRRELEVANT, frozenset()):
        return _GREY
    if number < len(_PALETTE):
        return _PALETTE[number]
    # Steps of the golden angle keep any run of hues far apart.
    return f"hsl({number * 137.508 % 360:.0f} {(70, 45)[number % 2]}% {(42, 54, 64)[number % 3]}%)"
