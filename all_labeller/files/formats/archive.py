"""Zip files, which is what workbooks and .npz files are."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO
from zipfile import BadZipFile, ZipFile, ZipInfo

from all_labeller.errors import FileError
from all_labeller.files import limits
from all_labeller.files.input_file import InputFile

_OTHERS = {
    "word/document.xml": "a Word document",
    "content.xml": "an OpenDocument file. Save it as .xlsx or CSV",
    "xl/workbook.bin": "a binary workbook. Save it as .xlsx",
    "Index/Document.iwa": "a Numbers or Pages document. Export it as .xlsx or CSV",
}


@contextmanager
def opened(source: InputFile) -> Iterator[ZipFile]:
    try:
        with ZipFile(source.path) as archive:
            # zipfile never unpacks more than a member declares.
            limits.check_unpacked(source.path, sum(member.file_size for member in archive.infolist()))
            yield archive
    except (BadZipFile, zlib.error, EOFError, RuntimeError, OSError) as error:
        raise FileError(f"{source.path} is cut off, damaged, or packed twice: {error}.") from error


def format_inside(source: InputFile) -> str:
    with opened(source) as archive:
        names = archive.namelist()
    if "xl/workbook.xml" in names:
        return "workbook"
    if all(name.endswith(".npy") for name in names):
        return "arrays"
    kind = next((_OTHERS[name] for name in _OTHERS if name in names), "a zip archive. Unpack it first")
    raise FileError(f"{source.path} cannot be read: it is {kind}.")


def new_member(archive: ZipFile, name: str, *, large: bool) -> IO[bytes]:
    """A member with no date, so that the same content gives the same bytes."""
    member = ZipInfo(name)
    member.compress_type = archive.compression
    return archive.open(member, "w", force_zip64=large)
