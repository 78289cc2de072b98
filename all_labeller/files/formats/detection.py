"""Telling a file's format: by what it holds where that tells, and otherwise by its name."""

import re

from all_labeller.errors import FileError
from all_labeller.files.formats import (
    BINARY,
    BY_SUFFIX,
    MODEL_HEADER,
    READ_ONLY,
    dialect,
    documents,
    references,
    suffix_of,
)
from all_labeller.files.formats.archive import format_inside
from all_labeller.files.input_file import InputFile
from all_labeller.files.recipes import cookbooks

_UNREADABLE = {
    rb"\x89PNG": "a PNG picture",
    rb"\xff\xd8\xff": "a JPEG picture",
    rb"GIF8[79]a": "a GIF picture",
    rb"RIFF....WEBP": "a WebP picture",
    rb"II\*\0|MM\0\*": "a TIFF picture",
    rb"BM....\0\0\0\0": "a BMP picture",
    rb"\0...ftyp": "a HEIF picture or a video",
    rb"PK.{28}"
    + MODEL_HEADER.encode(): "a saved model. Use it with: all-label apply MODEL FILE --out FOLDER",
    rb"%PDF-": "a PDF document",
    rb"\{\\rtf": "a rich-text document. Save it as plain text",
    rb"\xd0\xcf\x11\xe0": "an old (.xls) or password-protected Office file. Save it as a plain .xlsx",
    rb"SQLite format 3": "an SQLite database. Export the table as CSV",
    rb"\x80[\x02-\x05]": "a Python pickle, which can run code. Save the data as Parquet",
    rb"BZh\d1AY|\xfd7zXZ|\(\xb5/\xfd|7z\xbc\xaf|Rar!\x1a|.{257}ustar(\0|  \0)": "an archive. Unpack it first",
    rb"version https://git-lfs": "a Git LFS pointer. Fetch the file with `git lfs pull`",
}


def detect(source: InputFile) -> str:
    """The name of the module that reads the file, or "pictures"."""
    if source.is_picture and (source.in_folder or source.path.is_file()):
        return "pictures"
    if source.path.exists() and not source.path.is_file():
        raise FileError(f"{source.path} is not a regular file. Save its content to a file first.")
    for signature, kind in _UNREADABLE.items():
        if re.match(signature, source.head, re.DOTALL):
            raise FileError(f"{source.path} cannot be read: it is {kind}.")
    if source.head.startswith(b"PK\x03\x04"):
        return format_inside(source)
    if source.head.startswith((b"PAR1\x15", b"\x93NUMPY")):
        return "parquet" if source.head.startswith(b"PAR1") else "arrays"
    name = BY_SUFFIX.get(suffix_of(source.path))
    if name in BINARY:
        raise FileError(f"{source.path} is not what its name says: it is empty, damaged or text.")
    if source.options.lines and name in ("text", "documents", "delimited", None):
        return "text"
    if name == "documents":
        return name
    if source.options.describe_a_table and name in ("text", "delimited", None):
        return "delimited"
    return _text_format(source, name)


def _text_format(source: InputFile, by_name: str | None) -> str:
    start = source.opening.lstrip()
    is_vague = by_name in ("text", None)
    if documents.is_web_page(start):
        if is_vague and source.in_folder:
            return "documents"
        raise FileError(f"{source.path} cannot be read: it is a web page. To label pages, name them .html.")
    if start.startswith("<" if by_name is None else "<?xml") and not source.among_documents:
        return "xml"
    if by_name is not None and not is_vague:
        return by_name
    if references.style_of(start):
        return "references"
    if source.among_documents:
        return "documents"
    if cookbooks.is_cookbook(start):
        return "cookbook"
    if by_name is None and start.startswith(("{", "[")):
        return "json"
    if dialect.is_table(source):
        return "delimited"
    if source.in_folder:
        return "documents"
    if by_name is None:
        raise FileError(f"The format of {source.path} is not known. Known: {' '.join(BY_SUFFIX)}.")
    return by_name


def output_suffix(source: InputFile) -> str:
    """The input's own extension, unless that is wrong or cannot hold labels."""
    suffix = suffix_of(source.path)
    if (name := detect(source)) == "pictures":
        return ".csv"
    if name == "references":
        return ".ris" if references.style_of(source.opening) is references.RIS else ".csv"
    if (suffix, name) == (".txt", "delimited") or BY_SUFFIX.get(suffix) == name:
        return suffix if name == "delimited" else output_suffix_by_name(suffix)
    return output_suffix_by_name(next(suffix for suffix in BY_SUFFIX if BY_SUFFIX[suffix] == name))


def output_suffix_by_name(suffix: str) -> str:
    if suffix == ".npy":
        return ".npz"
    return ".csv" if suffix in (*READ_ONLY, ".txt") or suffix not in BY_SUFFIX else suffix
