"""A module for each format, imported when it is needed.

A module has `read(source)`, which yields pools, and `write(parts, file, path)`. It may also have
`check(parts, path)`, which refuses what it cannot write.
"""

import re
from importlib import import_module
from pathlib import Path
from types import ModuleType

from all_labeller.errors import FileError, UsageError
from all_labeller.files.input_file import InputFile

BY_SUFFIX = {
    **dict.fromkeys((".csv", ".tsv", ".tab"), "delimited"),
    **dict.fromkeys((".json", ".jsonld", ".jsonl", ".ndjson"), "json"),
    **dict.fromkeys((".xml", ".grmt", ".kreml", ".rml", ".recipeml", ".rss", ".atom"), "xml"),
    **dict.fromkeys((".xlsx", ".xlsm"), "workbook"),
    **dict.fromkeys((".parquet", ".pq"), "parquet"),
    **dict.fromkeys((".npz", ".npy"), "arrays"),
    ".txt": "text",
}
BINARY = ("workbook", "parquet", "arrays")
TOOLS = {"label-studio": "label_studio", "doccano": "doccano", "prodigy": "prodigy"}

_UNREADABLE = {
    rb"\x89PNG": "a PNG picture",
    rb"\xff\xd8\xff": "a JPEG picture",
    rb"GIF8[79]a": "a GIF picture",
    rb"RIFF....WEBP": "a WebP picture",
    rb"II\*\0|MM\0\*": "a TIFF picture",
    rb"BM....\0\0\0\0": "a BMP picture",
    rb"\0...ftyp": "a HEIF picture or a video",
    rb"%PDF-": "a PDF document",
    rb"\{\\rtf": "a rich-text document. Save it as plain text",
    rb"(?i:\s*<(!doctype html|html[ >]))": "a web page",
    rb"\xd0\xcf\x11\xe0": "an old (.xls) or password-protected Office file. Save it as a plain .xlsx",
    rb"SQLite format 3": "an SQLite database. Export the table as CSV",
    rb"\x80[\x02-\x05]": "a Python pickle, which can run code. Save the data as Parquet",
    rb"BZh\d1AY|\xfd7zXZ|\(\xb5/\xfd|7z\xbc\xaf|Rar!\x1a|.{257}ustar(\0|  \0)": "an archive. Unpack it first",
    rb"version https://git-lfs": "a Git LFS pointer. Fetch the file with `git lfs pull`",
}


def module(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name}")


def suffix_of(path: Path) -> str:
    """The extension that names the format: `.csv` for `a.CSV.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def detect(source: InputFile) -> str:
    """A file's format: by its first bytes where they tell, else by its name."""
    if source.path.exists() and not source.path.is_file():
        raise FileError(f"{source.path} is not a regular file. Save its content to a file first.")
    for signature, kind in _UNREADABLE.items():
        if re.match(signature, source.head, re.DOTALL):
            raise FileError(f"{source.path} cannot be read: it is {kind}.")
    if source.head.startswith(b"PK\x03\x04"):
        from all_labeller.files.formats.archive import format_inside

        return format_inside(source)
    if source.head.startswith((b"PAR1\x15", b"\x93NUMPY")):
        return "parquet" if source.head.startswith(b"PAR1") else "arrays"
    name = BY_SUFFIX.get(suffix_of(source.path))
    if name in BINARY:
        raise FileError(f"{source.path} is not what its name says: it is empty, damaged or text.")
    start = source.opening.lstrip()
    if start.startswith("<?xml") or (name is None and start.startswith("<")):
        return "xml"
    if name is None and start.startswith(("{", "[")):
        return "json"
    if name in ("text", None):
        from all_labeller.files.formats.delimited import is_table

        if is_table(source, "\t" if name else ",;\t|"):
            return "delimited"
    if name is None:
        raise FileError(f"The format of {source.path} is not known. Known: {' '.join(BY_SUFFIX)}.")
    return name


def output_suffix(source: InputFile) -> str:
    """The input's own extension, unless that is wrong or cannot hold labels."""
    suffix = suffix_of(source.path)
    name = detect(source) if source.path.exists() else BY_SUFFIX.get(suffix, "text")
    if name in ("text", "arrays"):
        return ".csv" if name == "text" else ".npz"
    if BY_SUFFIX.get(suffix) == name or (suffix, name) == (".txt", "delimited"):
        return suffix
    return next(suffix for suffix in BY_SUFFIX if BY_SUFFIX[suffix] == name)


def for_output(path: Path, tool: str | None) -> str:
    name = BY_SUFFIX.get(suffix_of(path))
    if tool is not None:
        if tool not in TOOLS:
            raise UsageError(f"The format {tool!r} is not known. Choose from {', '.join(TOOLS)}.")
        if name not in ("json", None):
            raise FileError(f"The {tool} format is JSON, so {path.name} needs a name in .json or .jsonl.")
        return TOOLS[tool]
    if name is None or suffix_of(path) == ".npy":
        raise FileError(
            f"Cannot write {path}: its extension is not that of a format that holds labels. "
            "Choose from .csv .tsv .xlsx .json .jsonl .xml .parquet .npz."
        )
    if name in BINARY and path.suffix.lower() == ".gz":
        raise FileError(f"Cannot write {path}: only text formats are gzipped.")
    return "delimited" if name == "text" else name
