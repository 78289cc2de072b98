"""Everything that can be set. Each is a keyword of `Labeller` and an option of the command."""

import dataclasses
import re
from collections.abc import Callable, Iterable, Sequence, Set
from difflib import get_close_matches
from fractions import Fraction
from numbers import Real
from typing import Any, Self

import numpy as np

from all_labeller.data.kinds import Names
from all_labeller.data.labels import Label, as_labels, check_class_count, class_key
from all_labeller.errors import UsageError


@dataclasses.dataclass(frozen=True, kw_only=True)
class Options:
    labels: Sequence[Label] | None = None
    multilabel: bool = False
    label_field: str = "label"
    fields: Names = None
    ignore: Names = None
    similarity: Callable[..., Any] | str | None = None
    title_weight: float = 0.5
    model: str | None = None  # None is the default model, and "none" is no model
    method: str = "graph"
    strategy: Callable[..., Any] | str | None = None  # None is the method's own
    top: float = 0.0
    relevance_bias: bool | None = None  # None is the method's own
    target: float | None = None
    min_confidence: float = 0.0
    seed: int = 0

    def __new__(cls, **options: Any) -> Self:
        names = [field.name for field in dataclasses.fields(cls)]
        for name in options.keys() - names:
            near = get_close_matches(name, [*names, "budget", "journal", "restart"], 1)
            hint = f"Did you mean {near[0]!r}?" if near else f"The options are: {', '.join(names)}."
            raise UsageError(f"There is no option {name!r}. {hint}")
        return super().__new__(cls)

    def __post_init__(self) -> None:
        for name in ("title_weight", "top", "min_confidence", *["target"] * (self.target is not None)):
            if not (isinstance(value := getattr(self, name), Real) and 0 <= float(value) <= 1):
                raise UsageError(f"--{name.replace('_', '-')} must be from 0 to 1, not {value!r}.")
        if not isinstance(self.seed, int | np.integer) or self.seed < 0:
            raise UsageError(f"--seed must be 0 or more, and whole, not {self.seed!r}.")
        if not (isinstance(self.label_field, str) and self.label_field.strip()):
            raise UsageError("--label-field needs a name.")
        # Plain values, which a journal can store.
        object.__setattr__(self, "seed", int(self.seed))
        object.__setattr__(self, "multilabel", bool(self.multilabel))
        if self.labels is not None:
            object.__setattr__(self, "labels", _class_names(self.labels))


def answers_allowed(budget: float | str, rows: int) -> int:
    """`0.1` and `10%` are shares of the rows, rounded down. `80` is a count: `1` is one answer, `1.0` all."""
    text, share = str(budget).replace(" ", ""), None
    if re.fullmatch(r"[0-9]{1,18}", text):
        return min(int(text), rows)
    if isinstance(budget, float) and 0 <= budget <= 1:
        share = Fraction(budget).limit_denominator(10**9)  # 0.29 of 100 is 29, and a third of 300 is 100
    elif match := re.fullmatch(r"([0-9]{1,3}\.?[0-9]{0,18}|\.[0-9]{1,18})(%?)", text):
        share = Fraction(match[1]) / (100 if match[2] else 1)
    if share is None or share > 1:
        raise UsageError(f"{budget!r} is not a budget. Give a share (0.1 or 10%) or a count of answers (80).")
    return int(share * rows)


def _class_names(labels: Any) -> list[Label]:
    if isinstance(labels, str) or not isinstance(labels, Iterable):
        raise UsageError(f"labels takes a list of class names, such as {str(labels).split(',')}.")
    names: dict[str, Label] = {}
    for label in as_labels(labels if isinstance(labels, Set) else list(labels), multilabel=True):
        if (earlier := names.setdefault(class_key(label), label)) != label:
            raise UsageError(f"The labels {earlier!r} and {label!r} would be one class. Name them apart.")
    check_class_count(names)
    return list(names.values())
