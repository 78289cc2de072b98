"""Everything that can be set. Each is a keyword of `Labeller` and an option of the command."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from all_labeller.errors import UsageError
from all_labeller.fields.kinds import Names
from all_labeller.labels import Label


@dataclass(frozen=True, kw_only=True)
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

    def __post_init__(self) -> None:
        for name in ("title_weight", "top", "target", "min_confidence"):
            if (value := getattr(self, name)) is not None and not 0 <= value <= 1:
                raise UsageError(f"--{name.replace('_', '-')} must be from 0 to 1, not {value}.")
        if self.seed < 0:
            raise UsageError("--seed must be 0 or more.")
        if not self.label_field.strip():
            raise UsageError("--label-field needs a name.")
        if isinstance(self.labels, str):
            raise UsageError(f"labels takes a list of class names, such as {self.labels.split(',')}.")
