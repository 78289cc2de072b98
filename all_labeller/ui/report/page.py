"""Gathers what the report shows, and fills the template with it."""

import os
from base64 import b64encode
from collections import Counter
from dataclasses import replace
from hashlib import sha256
from importlib import resources
from math import ceil, log1p
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

from all_labeller import files
from all_labeller.data.labelling import Source
from all_labeller.files.atomic import check_writable
from all_labeller.learning.neighbours import Neighbour
from all_labeller.progress import track
from all_labeller.project.ownership import OutputFile, Receipt, Write
from all_labeller.quality.intervals import between
from all_labeller.result import Result
from all_labeller.ui.report.excerpts import Excerpts, abridged, clipped, named
from all_labeller.ui.report.legend import Legend
from all_labeller.ui.report.pool_map import PoolMap

_LEAST_CERTAIN = 20
_NEAREST = 3
_BARS = 50
_ORIGINS = {Source.HUMAN: "answered", Source.GIVEN: "given"}


class Bar(NamedTuple):
    first: int  # the answers that it stands for, from 1
    last: int
    changed: float  # labels an answer


def write_report(result: Result, path: str | os.PathLike[str], title: str = "Labels") -> None:
    """Write one HTML file that needs no network. It replaces a report that we wrote, and no other file."""

    def objection(receipt: Receipt) -> str | None:
        return None if receipt == {} or target.suffix.lower() in (".html", ".htm") else "is not a report"

    check_writable(target := Path(path).expanduser())
    OutputFile(target, "Delete it, or choose another name.", objection).save(page_writer(result, title), {})


def page_writer(result: Result, title: str) -> Write:
    def write(path: Path) -> None:
        with files.write_atomically(path, mode=files.permissions_for(result.pool)) as output:
            output.write(_page(result, title).encode())

    return write


def _page(result: Result, title: str) -> str:
    from jinja2 import Environment, FunctionLoader, StrictUndefined

    environment = Environment(
        loader=FunctionLoader(lambda name: _asset(f"report/{name}")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "abridged": abridged,
        "clipped": clipped,
        "sentence": lambda finding: clipped(str(finding), 2000),
        "named": named,
        "count": "{:,}".format,
        "percent": "{:.1%}".format,
        "log1p": log1p,
        "digest": lambda text: f"sha256-{b64encode(sha256(text.encode()).digest()).decode()}",
    }
    legend, excerpts = Legend(result), Excerpts(result)
    pool_map = result.neighbours and PoolMap(result, result.neighbours, legend)
    points = pool_map.points if pool_map else []
    environment.globals |= {
        "result": result,
        "legend": legend,
        "excerpts": excerpts,
        "between": between,
        "Source": Source,
        "origins": _ORIGINS,
    }
    return environment.get_template("report.html").render(
        title=abridged(title),
        style=_asset("theme.css") + _asset("report/report.css"),
        script=_asset("report/classes.js") + _asset("report/map.js"),
        sources=Counter(result.sources),
        map=pool_map,
        map_rows=[excerpts.brief(point.row)._asdict() for point in track(points, "Gathering the map's rows")],
        # The page has a table in place of the sentences about each class.
        audit_details=list(replace(result.audit, shares={}).details()) if result.audit else [],
        bars=_bars(result.settling.history),
        doubts=[(row, _nearest(result, row)) for row in _least_certain(result)],
    )


def _asset(name: str) -> str:
    return resources.files("all_labeller.ui").joinpath(name).read_text("utf-8")


def _bars(history: list[int]) -> list[Bar]:
    step = ceil(len(history) / _BARS) or 1
    groups = {start: history[start : start + step] for start in range(0, len(history), step)}
    return [Bar(start + 1, start + len(group), fmean(group)) for start, group in groups.items()]


def _least_certain(result: Result) -> list[int]:
    """Among the auto labels. Twins count once."""
    rows = np.flatnonzero(np.array(result.sources, object) == Source.AUTO)
    if result.neighbours:
        rows = rows[np.unique(result.neighbours.first_twin[rows], return_index=True)[1]]
    confidence = np.array(result.confidence, object)[rows].astype(float)
    return list(rows[np.argsort(confidence, kind="stable")[:_LEAST_CERTAIN]].tolist())


def _nearest(result: Result, row: int) -> list[Neighbour]:
    return result.explain(row, _NEAREST) if result.neighbours else []
