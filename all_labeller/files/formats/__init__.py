"""A module for each format, imported when it is needed.

A module has `read(source)`, which yields pools. If its format can hold labels, it also has
`write(parts, file, path)`, and perhaps `check(parts, path)`, which refuses what it cannot write.
"""

from importlib import import_module
from pathlib import Path
from types import ModuleType

from all_labeller.errors import FileError, UsageError

BY_SUFFIX = {
    **dict.fromkeys((".csv", ".tsv", ".tab"), "delimited"),
    **dict.fromkeys((".json", ".jsonld", ".jsonl", ".ndjson"), "json"),
    **dict.fromkeys((".xml", ".grmt", ".kreml", ".rml", ".recipeml", ".mx2", ".rdf", ".rss", ".atom"), "xml"),
    **dict.fromkeys((".xlsx", ".xlsm"), "workbook"),
    **dict.fromkeys((".parquet", ".pq"), "parquet"),
    **dict.fromkeys((".npz", ".npy"), "arrays"),
    **dict.fromkeys((".ris", ".nbib", ".ciw"), "references"),
    **dict.fromkeys((".mmf", ".mm", ".mxp"), "cookbook"),
    **dict.fromkeys((".md", ".markdown", ".html", ".htm", ".eml"), "documents"),
    ".txt": "text",
}
# The extensions of files that are read but have no place for labels.
READ_ONLY = (".npy", ".nbib", ".ciw", *(s for s in BY_SUFFIX if BY_SUFFIX[s] in ("cookbook", "documents")))
BINARY = ("workbook", "parquet", "arrays")
MODEL_HEADER = "all-label-model.json"  # the first file in a saved model, which is a zip
TOOLS = {"label-studio": "label_studio", "doccano": "doccano", "prodigy": "prodigy"}


def module(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name}")


def suffix_of(path: Path) -> str:
    """The extension that names the format: `.csv` for `a.CSV.gz`."""
    stem, dot, extension = path.name.lower().removesuffix(".gz").rpartition(".")
    return dot + extension if stem and extension else ""


def for_output(path: Path, tool: str | None) -> str:
    name = BY_SUFFIX.get(suffix_of(path))
    if tool is not None:
        if tool not in TOOLS:
            raise UsageError(f"The format {tool!r} is not known. Choose from {', '.join(TOOLS)}.")
        if name not in ("json", None):
            raise FileError(f"The {tool} format is JSON, so {path.name} needs a name in .json or .jsonl.")
        return TOOLS[tool]
    if name is None or suffix_of(path) in READ_ONLY:
        raise FileError(
            f"Cannot write {path}: its extension is not that of a format that holds labels. "
            "Choose from .csv .tsv .xlsx .json .jsonl .xml .parquet .npz .ris."
        )
    if name in BINARY and path.suffix.lower() == ".gz":
        raise FileError(f"Cannot write {path}: only text formats are gzipped.")
    return "delimited" if name == "text" else name
