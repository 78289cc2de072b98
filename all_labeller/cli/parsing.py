"""Turns a function into a command: shared groups of options, help in sections, and a clean end."""

import inspect
import os
import signal
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import starmap
from typing import Annotated, Any, TypeAlias

import typer
from typer.core import TyperCommand

from all_labeller.cli.options import TypedToBegin, Web, option
from all_labeller.errors import LabellingError
from all_labeller.options import FLAGS, Flag
from all_labeller.progress import watched_by
from all_labeller.ui.terminal import console

Job: TypeAlias = Callable[..., None]
_TO_BEGIN = ("labels", "budget", "find", "recall")


def run(job: Job, name: str, words: list[str], others: Mapping[str, Job] | None = None) -> None:
    console.prepare_streams()
    command(job, others or {})(words, prog_name=name)


def command(job: Job, others: Mapping[str, Job]) -> Any:
    """A parameter of `job` that is a `Typed` stands for the options in `FLAGS`, and a `Web` for its own."""
    declared = inspect.signature(job).parameters
    kind = declared["typed"].annotation
    flags = {name: flag for name, flag in FLAGS.items() if kind is TypedToBegin or name not in _TO_BEGIN}
    web = inspect.signature(Web).parameters if "web" in declared else {}
    groups = {"typed": list(starmap(_parameter, flags.items())), "web": list(web.values())}

    def flat(**values: Any) -> None:
        typed = {name: value for name in flags if (value := _value(values.pop(name))) is not None}
        if web:
            values["web"] = Web(**{name: values.pop(name) for name in web})
        with _clean_end():  # before Typer can put its own face on an interruption
            job(typed=kind(typed), **values)

    parameters = [
        each.replace(kind=each.KEYWORD_ONLY)
        for one in declared.values()
        for each in groups.get(one.name, [one])
    ]
    flat.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    flat.__annotations__ = {one.name: one.annotation for one in parameters}

    class InSections(TyperCommand):
        def collect_usage_pieces(self, ctx: Any) -> list[str]:
            return [
                *(one.metavar or "" for one in self.params if one.param_type_name == "argument"),
                "[OPTIONS]",
            ]

        def format_options(self, ctx: Any, formatter: Any) -> None:
            sections: dict[str, list[tuple[str, str]]] = {"Options": [], "Commands": []}
            for one in self.get_params(ctx):
                if one.param_type_name == "option" and (record := one.get_help_record(ctx)):
                    sections.setdefault(getattr(one, "rich_help_panel", "") or "Options", []).append(record)
            for name, other in others.items():
                sections["Commands"].append((name, (other.__doc__ or "").partition("\n")[0]))
            for title, records in sections.items():
                if records:
                    with formatter.section(title):
                        formatter.write_dl(records, col_max=24)

    # Typer's rich help takes longer to import than all the rest of `--help`.
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    settings = {"help_option_names": ["-h", "--help"], "max_content_width": 110}
    app.command(help=inspect.getdoc(job), cls=InSections, context_settings=settings)(flat)
    return typer.main.get_command(app)


def _parameter(name: str, flag: Flag) -> inspect.Parameter:
    names = flag.names or [f"--{name.replace('_', '-')}"]
    kind: Any = list[str] if flag.kind is list else flag.kind
    declared = Annotated[kind | None, option(*names, help=flag.help, value=flag.value, section=flag.section)]
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=declared)


def _value(typed: Any) -> Any:
    """A list may be typed with commas, or by repeating its option."""
    if not isinstance(typed, list):
        return typed
    from all_labeller.data.labels import class_names

    return class_names("\n".join(typed)) or None


@contextmanager
def _clean_end() -> Iterator[None]:
    """Whatever stops a command, the terminal is restored and no traceback is shown."""
    names = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    earlier = {
        number: signal.signal(number, lambda number, _: sys.exit(128 + number))
        for number in names
        if signal.getsignal(number) == signal.SIG_DFL  # nohup stays in force
    }
    try:
        with watched_by(console.Reporter()):
            yield
    except LabellingError as error:
        _end(f"Error: {error}", 1)
    except KeyboardInterrupt as stop:
        _end(f"Stopped. {stop}".strip(), 130)
    except BrokenPipeError:
        _end("", 141)
    except OSError as error:
        _end(f"Error: {error}", 1)
    except MemoryError:
        _end("Error: out of memory.", 1)
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)


def _end(message: str, status: int) -> None:
    with suppress(OSError):
        if message:
            console.remark(message)
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:  # Python would try again as it exits, and complain
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(status)
