"""Everything that can be set. Each is declared once, as a keyword in Python and an option of the command.

`--help` reads this module, so it imports nothing heavy at the top.
"""

import dataclasses
import re
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from difflib import get_close_matches
from fractions import Fraction
from numbers import Integral, Real
from os import PathLike
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from all_labeller.errors import UsageError

if TYPE_CHECKING:
    from all_labeller.data.kinds import Names
    from all_labeller.data.labels import Label

FILES, READING, METHOD = "Files", "Reading", "Method"
TEAM, FINDING, SUGGESTIONS = "Browser and team", "Finding every row of a class", "Suggestions"


class Flag(NamedTuple):
    """How an option is typed. A journal remembers its value as this `kind`."""

    kind: type
    value: str | None  # what the help calls the value
    section: str | None
    help: str
    names: tuple[str, ...] = ()  # unless the name follows from the keyword


def _option(default: Any, *flag: Any, names: tuple[str, ...] = ()) -> Any:
    return dataclasses.field(default=default, metadata={"flag": Flag(*flag, names=names)})  # type: ignore[misc]


@dataclasses.dataclass(frozen=True, kw_only=True)
class Options:
    """The keywords of `Labeller`. docs/api.md describes each."""

    labels: "Sequence[Label] | None" = _option(
        None,
        list,
        "A,B,...",
        None,
        "The class names. Without them, the prompt asks.",
        names=("--labels", "-l"),
    )
    multilabel: bool = _option(False, bool, None, None, "An item may have several labels, or none.")
    label_field: str = _option(
        "label", str, "NAME", FILES, "The field to fill. Each has its own journal. Default: label."
    )
    unlabelled: Any = _option(
        None, list, "VALUE", FILES, "A value in that field that means unlabelled, such as -1."
    )
    id_field: str | None = _option(
        None, str, "FIELD", FILES, "The field that holds each row's id.", names=("--id",)
    )
    fields: "Names" = _option(
        None, str, "A,B,...", FILES, "Compare rows by these fields. NAME:KIND fixes a kind."
    )
    ignore: "Names" = _option(None, str, "A,B,...", FILES, "Do not compare rows by these fields.")
    method: str = _option("graph", str, "NAME", METHOD, "graph (the default), knn (the paper's) or svm.")
    target: float | None = _option(
        None, float, "SHARE", METHOD, "Label and audit in turn until this accuracy is shown."
    )
    min_confidence: float = _option(
        0.0, float, "SHARE", METHOD, "Leave rows below this confidence unlabelled."
    )
    model: Any = _option(
        None,
        str,
        "NAME",
        METHOD,
        "A sentence or picture model's name or folder, small for a quick one, or none.",
    )
    similarity: Callable[..., Any] | str | None = _option(
        None, str, "FILE.py:NAME", METHOD, "Your own function of two items."
    )
    title_weight: float = _option(
        0.5, float, "SHARE", METHOD, "The title's part in recipe similarity. Default: 0.5."
    )
    strategy: Callable[..., Any] | str | None = _option(
        None, str, "NAME", METHOD, "How to pick questions: margin, maxmin, diverse, random or FILE.py:NAME."
    )
    top: float = _option(0.0, float, "SHARE", METHOD, "Draw each question from this share of the best.")
    relevance_bias: bool | None = _option(
        None,
        bool,
        None,
        METHOD,
        "Ask less about rows that look irrelevant.",
        names=("--relevance-bias/--no-relevance-bias",),
    )
    seed: int = _option(0, int, "N", METHOD, "The same seed asks the same questions. Default: 0.")
    find: "Label | None" = _option(
        None, str, "CLASS", FINDING, "Ask about the likeliest rows of this class first, and rank the rest."
    )
    recall: float | None = _option(
        None, float, "SHARE", FINDING, "Stop when this share of the class is shown to have been found."
    )
    suggestions: Any = _option(
        None,
        list,
        "FIELD",
        SUGGESTIONS,
        "A field of fallible labels, from any model or rule. There may be several.",
    )
    chat_model: str | None = _option(
        None, str, "NAME", SUGGESTIONS, "Get suggestions from this language model."
    )
    chat_url: str | None = _option(
        None, str, "URL", SUGGESTIONS, "Its OpenAI-compatible server. Rows are sent there. Never remembered."
    )
    chat_budget: int | None = _option(None, int, "N", SUGGESTIONS, "Send at most this many rows in all.")
    guide: str | PathLike[str] | None = _option(
        None, str, "FILE", TEAM, "Labelling instructions, to keep in sight."
    )
    overlap: float = _option(
        0.0, float, "SHARE", TEAM, "Give this share of the questions to a second person."
    )

    def __new__(cls, **options: Any) -> Self:
        names = [field.name for field in dataclasses.fields(cls)]
        for name in options.keys() - names:
            near = get_close_matches(name, [*names, "budget", "journal", "restart"], 1)
            hint = f"Did you mean {near[0]!r}?" if near else f"The options are: {', '.join(names)}."
            raise UsageError(f"There is no option {name!r}. {hint}")
        return super().__new__(cls)

    def __post_init__(self) -> None:
        from all_labeller.data.labels import as_label, as_labels, class_key

        for name, flag in FLAGS.items():
            if flag.value == "SHARE" and not _is_share(value := getattr(self, name), getattr(Options, name)):
                raise UsageError(f"--{name.replace('_', '-')} must be from 0 to 1, not {value!r}.")
        if not isinstance(self.seed, Integral) or self.seed < 0:
            raise UsageError(f"--seed must be 0 or more, and whole, not {self.seed!r}.")
        if not (isinstance(self.label_field, str) and self.label_field.strip()):
            raise UsageError("--label-field needs a name.")
        if not isinstance(self.id_field, str | None):
            raise UsageError(f"id_field takes the name of a field, not {self.id_field!r}.")
        # Plain values, which a journal can store.
        object.__setattr__(self, "seed", int(self.seed))
        object.__setattr__(self, "multilabel", bool(self.multilabel))
        if self.labels is not None:
            object.__setattr__(self, "labels", _class_names(self.labels))
        self._check_suggestions()
        if self.find is not None:
            object.__setattr__(self, "find", find := as_label(self.find))
            if self.labels and class_key(find) not in map(class_key, self.labels):
                raise UsageError(f"--find names {find!r}, which is not one of --labels.")
            if self.target is not None or self.strategy is not None:
                raise UsageError("--find picks the questions, so it does not go with --target or --strategy.")
        elif self.recall is not None:
            raise UsageError("--recall needs --find, to name the class.")
        if self.unlabelled is not None:
            object.__setattr__(self, "unlabelled", as_labels(self.unlabelled, multilabel=True))

    def _check_suggestions(self) -> None:
        if (given := self.suggestions) is not None:
            sources = tuple(given) if isinstance(given, list | tuple) else (given,)
            if not all(isinstance(source, str) or callable(source) for source in sources):
                raise UsageError(
                    "suggestions takes a field's name, a function of an item, or a list of those."
                )
            object.__setattr__(self, "suggestions", sources)
        if self.chat_model is None and (self.chat_url, self.chat_budget) != (None, None):
            raise UsageError("--chat-url and --chat-budget need --chat-model.")
        if not (
            self.chat_budget is None or (isinstance(self.chat_budget, Integral) and self.chat_budget >= 0)
        ):
            raise UsageError(f"--chat-budget must be a whole number of calls, not {self.chat_budget!r}.")


# The keywords of `load`.
READING_FLAGS = {
    "sheet": Flag(str, "NAME", READING, "The sheet of a workbook."),
    "record": Flag(str, "NAME", READING, "The XML element, or the JSON key, that holds the rows."),
    "encoding": Flag(str, "NAME", READING, "The file's encoding, such as windows-1250."),
    "separator": Flag(str, "CHAR", READING, "A character, or comma, semicolon, tab, pipe, space or none."),
    "header": Flag(
        str, "ROW|none", READING, "The line that names the columns, from 1; a range such as 1-3; or none."
    ),
    "quoting": Flag(str, "NAME", READING, "How cells are quoted: double, single, backslash or none."),
    "lines": Flag(bool, None, READING, "Read each line of a document as a row, instead of each file."),
    "pictures": Flag(
        bool,
        None,
        READING,
        "Take a folder's pictures as its rows, or open no picture at all.",
        ("--pictures/--no-pictures",),
    ),
    "folder_labels": Flag(bool, None, READING, "Take each file's subfolder as its given label."),
}
# All that a journal remembers.
FLAGS: Mapping[str, Flag] = {
    "budget": Flag(
        str,
        "N",
        None,
        "How many answers: a share (0.1, 10%) or a count (80). Default: 0.1.",
        ("--budget", "-b"),
    ),
    **{field.name: field.metadata["flag"] for field in dataclasses.fields(Options)},
    **READING_FLAGS,
}


def answers_allowed(budget: float | str | None, rows: int, recall: float | None = None) -> int:
    """`0.1` and `10%` are shares of the rows, rounded down. `80` is a count: `1` is one answer, `1.0` all."""
    if budget is None:
        budget = 0.1 if recall is None else 1.0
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


def _is_share(value: Any, default: float | None) -> bool:
    return value is default or (isinstance(value, Real) and 0 <= float(value) <= 1)


def _class_names(labels: Any) -> "list[Label]":
    from all_labeller.data.labels import as_labels, check_class_count, class_key

    if isinstance(labels, str) or not isinstance(labels, Iterable):
        raise UsageError(f"labels takes a list of class names, such as {str(labels).split(',')}.")
    names: dict[str, Label] = {}
    for label in as_labels(labels if isinstance(labels, Set) else list(labels), multilabel=True):
        if (earlier := names.setdefault(class_key(label), label)) != label:
            raise UsageError(f"The labels {earlier!r} and {label!r} would be one class. Name them apart.")
    check_class_count(names)
    return list(names.values())
