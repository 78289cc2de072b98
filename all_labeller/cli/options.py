"""What the commands share: the options of a project, and a few of their own."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from all_labeller.options import FILES, TEAM

if TYPE_CHECKING:
    from all_labeller.project.project import Project


def option(*names: str, help: str, value: str | None = None, section: str | None = None, **more: Any) -> Any:
    return Option(*names, help=help, metavar=value, rich_help_panel=section, show_default=False, **more)


Files = Annotated[list[Path], Argument(metavar="FILE...")]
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
    bool,
    option("--force", section=FILES, help="Replace an output that was edited, or that holds other answers."),
]
JournalPath = Annotated[
    Path | None,
    option(value="FILE", section=FILES, help="Where the answers are kept. Default: FILE.journal.jsonl."),
]


@dataclass(frozen=True)
class Typed:
    """As a command's parameter, it stands for the options in `FLAGS`, less those that begin a labelling."""

    options: dict[str, Any]

    def project(self, files: list[Path], journal: Path | None) -> "Project":
        from all_labeller.project.project import Project

        return Project.meant(files, self.options, journal)


class TypedToBegin(Typed):
    """All of them, with `--labels`, `--budget`, `--find` and `--recall`."""


@dataclass(frozen=True)
class Web:
    """As a command's parameter, it stands for these options, which no journal remembers."""

    web: Annotated[
        bool | None,
        option("--web/--no-web", section=TEAM, help="Answer in a browser. It is the default for pictures."),
    ] = None
    host: Annotated[
        str | None,
        option("--host", value="ADDRESS", section=TEAM, help="Let other computers in, as 0.0.0.0 does."),
    ] = None
    port: Annotated[
        int | None,
        option("--port", value="N", min=0, max=65535, section=TEAM, help="Default: the last one, or 8765."),
    ] = None
    public_url: Annotated[
        str | None, option(value="URL", section=TEAM, help="The page's address behind a proxy.")
    ] = None

    def is_wanted(self, by_default: bool = False) -> bool:
        is_placed = (self.host, self.port, self.public_url) != (None, None, None)
        return is_placed or by_default if self.web is None else self.web


def consent(force: bool, ask: bool = True) -> Callable[[str], bool]:
    """Whether to replace an output all the same."""
    from all_labeller.ui.terminal.prompt import confirm

    return lambda trouble: force or (ask and confirm(f"{trouble} Replace it?"))
