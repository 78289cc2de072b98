"""The file: a zip of a header, a tree of JSON, and the arrays that the tree refers to by number."""

import io
import json
import zipfile
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_128

from all_labeller.errors import FileError, LabellingError
from all_labeller.files import limits
from all_labeller.files.atomic import write_atomically
from all_labeller.files.formats import MODEL_HEADER

# Raise it when an earlier release would misread a new file. Every earlier format must stay readable.
FORMAT = 1
_TREE = "parts.json"
_MAX_BYTES, _MAX_TREE_BYTES, _MAX_HEADER_BYTES = 2 * 10**9, 100 * 10**6, 10**5
_FIRST_NAME_AT = 30  # in any zip


class Contents(NamedTuple):
    tree: Any
    arrays: list[NDArray[Any]]


def is_model_file(path: Path) -> bool:
    """By its first bytes, so that one which is cut off is still known for what it was."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(100).startswith(MODEL_HEADER.encode(), _FIRST_NAME_AT)
    return False


def write(contents: Contents, path: Path, mode: int) -> None:
    """The same contents give the same bytes."""
    members, checksum = {_TREE: json.dumps(contents.tree, separators=(",", ":")).encode()}, xxh3_128()
    for number, array in enumerate(contents.arrays):
        np.save(buffer := io.BytesIO(), array, allow_pickle=False)
        members[f"{number}.npy"] = buffer.getvalue()
    _check_sizes(path, len(members[_TREE]), sum(map(len, members.values())))
    for content in members.values():
        checksum.update(content)
    header = {"format": FORMAT, "release": version("all-label"), "checksum": checksum.hexdigest()}
    with write_atomically(path, mode=mode) as file, zipfile.ZipFile(file, "w") as archive:
        for name, content in {MODEL_HEADER: json.dumps(header).encode(), **members}.items():
            packing = zipfile.ZIP_DEFLATED if name == _TREE else zipfile.ZIP_STORED
            archive.writestr(zipfile.ZipInfo(name), content, packing)


def read(path: Path) -> Contents:
    if not path.is_file():
        raise FileError(f"There is no model file {path}.")
    try:
        with zipfile.ZipFile(path) as archive:
            if MODEL_HEADER in archive.namelist():
                return _contents(archive, path)
    except LabellingError:
        raise
    except PermissionError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}.") from error
    except Exception as error:  # zipfile, zlib, json and numpy share no other base
        if is_model_file(path):
            raise damaged(path) from error
    if is_model_file(path):
        raise damaged(path)
    raise FileError(f"{path} is not a saved model. Make one with: all-label export FILE --format model")


def damaged(path: Path) -> FileError:
    return FileError(f"The model {path} is damaged or cut off. Copy it again, or export it again.")


def _contents(archive: zipfile.ZipFile, path: Path) -> Contents:
    def member(name: str) -> bytes:
        with archive.open(name) as file:  # no more than it declares, however much it would unpack to
            return file.read(archive.getinfo(name).file_size)

    limits.check(path, archive.getinfo(MODEL_HEADER).file_size, _MAX_HEADER_BYTES, "bytes in a header")
    header = json.loads(member(MODEL_HEADER))
    if header["format"] > FORMAT:
        raise FileError(
            f"The model {path} is in format {header['format']}, which is newer than this release reads. "
            "Upgrade all-label to open it."
        )
    _check_sizes(path, archive.getinfo(_TREE).file_size, sum(one.file_size for one in archive.infolist()))
    checksum, arrays = xxh3_128(tree := member(_TREE)), []
    for number in range(sum(name.endswith(".npy") for name in archive.namelist())):
        checksum.update(content := member(f"{number}.npy"))
        arrays.append(np.lib.format.read_array(io.BytesIO(content), allow_pickle=False))
    if checksum.hexdigest() != header["checksum"]:
        raise damaged(path)
    return Contents(json.loads(tree), arrays)


def _check_sizes(path: Path, tree: int, whole: int) -> None:
    limits.check(path, tree, _MAX_TREE_BYTES, "bytes of JSON in a model")
    limits.check(path, whole, _MAX_BYTES, "bytes in a model")
