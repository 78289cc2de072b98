"""The options that several commands share, each declared once. None stands for "not typed"."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

FILES, METHOD = "Files", "Method"


def option(*names: str, help: str, value: str | None = None, section: str | None = None, **more: Any) -> Any:
    return Option(*names, help=help, metavar=value, rich_help_panel=section, show_default=False, **more)


def flag(name: str, help: str, section: str | None = None, **more: Any) -> Any:
    return option(name, help=help, section=section, **more)


Files = Annotated[list[Path], Argument(metavar="FILE...")]
Budget = Annotated[
    str | None,
    option(
        "--budget",
        "-b",
        value="N",
        help="How many answers: a share (0.1, 10%) or a count (80). Default: 0.1.",
    ),
]
Labels = Annotated[
    list[str] | None,
    option("--labels", "-l", value="A,B,...", help="The class names. Without them, the prompt asks."),
]
Out = Annotated[
    Path | None,
    option(
        "--out",
        "-o",
        value="FILE",
        help="The output; its extension picks the format. Default: NAME.labelled.EXT.",
    ),
]
Answers = Annotated[
    Path | None,
    option(value="FILE", help="A table with the columns id and label, to answer in a person's place."),
]
Force = Annotated[
    bool, flag("--force", "Replace an output that was edited, or that came from other answers.", FILES)
]
JournalPath = Annotated[
    Path | None,
    option(value="FILE", section=FILES, help="Where the answers are kept. Default: FILE.journal.jsonl."),
]


@dataclass(frozen=True)
class Settings:
    """How the file is read, and every field of the library's `Options` but `labels`."""

    multilabel: Annotated[bool | None, flag("--multilabel", "An item may have several labels, or none.")] = (
        None
    )
    label_field: Annotated[
        str | None,
        option(
            value="NAME", section=FILES, help="The field to fill. Each has its own journal. Default: label."
        ),
    ] = None
    fields: Annotated[
        str | None,
        option(value="A,B,...", section=FILES, help="Compare rows by these fields. NAME:KIND fixes a kind."),
    ] = None
    ignore: Annotated[
        str | None, option(value="A,B,...", section=FILES, help="Do not compare rows by these fields.")
    ] = None
    sheet: Annotated[str | None, option(value="NAME", section=FILES, help="The sheet of a workbook.")] = None
    record: Annotated[
        str | None, option(value="NAME", section=FILES, help="The XML element that is one row.")
    ] = None
    method: Annotated[
        str | None,
        option(value="NAME", section=METHOD, help="graph (the default), knn (the paper's) or svm."),
    ] = None
    target: Annotated[
        float | None,
        option(value="SHARE", section=METHOD, help="Label and audit in turn until this accuracy is shown."),
    ] = None
    min_confidence: Annotated[
        float | None,
        option(value="SHARE", section=METHOD, help="Leave rows below this confidence unlabelled."),
    ] = None
    model: Annotated[
        str | None, option(value="NAME", section=METHOD, help="The sentence model: a name, a folder or none.")
    ] = None
    similarity: Annotated[
        str | None, option(value="FILE.py:NAME", section=METHOD, help="Your own function of two items.")
    ] = None
    title_weight: Annotated[
        float | None,
        option(value="SHARE", section=METHOD, help="The title's part in recipe similarity. Default: 0.5."),
    ] = None
    strategy: Annotated[
        str | None,
        option(
            value="NAME",
            section=METHOD,
            help="How to pick questions: margin, maxmin, diverse, random or FILE.py:NAME.",
        ),
    ] = None
    top: Annotated[
        float | None,
        option(value="SHARE", section=METHOD, help="Draw each question from this share of the best."),
    ] = None
    relevance_bias: Annotated[
        bool | None,
        flag("--relevance-bias/--no-relevance-bias", "Ask less about rows that look irrelevant.", METHOD),
    ] = None
    seed: Annotated[
        int | None,
        option(value="N", section=METHOD, help="The same seed asks the same questions. Default: 0."),
    ] = None

    def typed(self, budget: str | None = None, labels: list[str] | None = None) -> dict[str, Any]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        values |= {"budget": budget, "labels": _names("\n".join(labels or ())) or None}
        return {name: value for name, value in values.items() if value is not None}


def _names(text: str) -> list[str]:
    from all_labeller.data.labels import class_names

    return class_names(text)
