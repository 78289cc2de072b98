"""Pictures as cells: a path as it was written, which also knows the file that it leads to."""

import io
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeAlias

from numpy.typing import NDArray
from xxhash import xxh3_128_hexdigest

from all_labeller.cache import Cache, cache_folder
from all_labeller.errors import FileError
from all_labeller.progress import note, track

if TYPE_CHECKING:
    from PIL.Image import Image

_Cells: TypeAlias = Sequence[Any] | NDArray[Any]

SUFFIXES = (".jpg", ".jpeg", ".png", ".webp")
MAX_PIXELS, MAX_BYTES = 80_000_000, 200_000_000
_REMOTE = re.compile(r"\w\w+://|[/\\]{2}")
_LOOK_AT = 200  # cells
_QUICK_TO_READ = 200_000  # bytes; what a larger file holds is remembered until it changes
_NAMED_FAULTS = 10


class _Findings(NamedTuple):
    digest: str
    fault: str = ""


class Picture(str):
    """As a text it is the cell. Rows are compared and known again by the file's bytes, not by this name."""

    path: Path

    def __new__(cls, written: str, path: Path) -> Self:
        picture = super().__new__(cls, written)
        picture.path = path
        return picture

    def __reduce__(self) -> tuple[Any, ...]:
        return Picture, (str(self), self.path)

    @property
    def digest(self) -> str:
        """A hash of its bytes, or its name if they cannot be read."""
        return self._findings.digest or str(self)

    @property
    def fault(self) -> str:
        """Why it cannot be used, if that is so."""
        return self._findings.fault

    def spoil(self, fault: str) -> None:
        """Some damage shows only when all of a picture is decoded."""
        self._findings = self._findings._replace(fault=fault)

    @cached_property
    def _findings(self) -> _Findings:
        try:
            return _examined(self.path)
        except (OSError, ValueError) as error:
            return _Findings("", f"it cannot be read ({getattr(error, 'strerror', None) or error})")


class BrokenPictureError(FileError):
    def __init__(self, path: Path, fault: str) -> None:
        super().__init__(path, fault)
        self.fault = fault

    def __str__(self) -> str:
        return f"The picture {self.args[0]} cannot be used: {self.fault}."


def is_usable(cell: Any) -> bool:
    return isinstance(cell, Picture) and not cell.fault


def has_pictures(cells: _Cells) -> bool:
    return isinstance(cells, list) and isinstance(next(filter(_is_filled, cells), None), Picture)


def names_pictures(cells: _Cells) -> bool:
    """Whether the cells look like the paths of pictures on this machine, which may or may not be there."""
    if not isinstance(cells, list) or not any(map(_is_picture_name, islice(filter(_is_filled, cells), 5))):
        return False
    some = _some_filled(cells)
    return sum(map(_is_picture_name, some)) >= 0.8 * len(some)


def as_pictures(cells: _Cells, folders: Sequence[Path]) -> _Cells:
    """The cells as pictures, if they are the paths of some, taken from the first folder that has any."""
    if not names_pictures(cells):
        return cells
    names = list(filter(_is_picture_name, _some_filled(cells)))
    for folder in map(Path.absolute, folders):
        if any(os.path.isfile(_located(name, folder)) for name in names):  # noqa: PTH113 (it never raises)
            return [
                Picture(str(cell), _located(cell, folder))
                if _is_filled(cell) and not isinstance(cell, Picture)
                else cell
                for cell in cells
            ]
    return cells


def note_faults(cells: _Cells) -> None:
    """Name the pictures that cannot be used."""
    broken = list(
        dict.fromkeys(cell for cell in _looked_at(cells) if isinstance(cell, Picture) and cell.fault)
    )
    for picture in broken[:_NAMED_FAULTS]:
        note(f"The picture {picture} is left out: {picture.fault}.")
    if rest := broken[_NAMED_FAULTS:]:
        named = ", ".join(rest[:100]) + " and others" * (len(rest) > 100)
        note(f"{len(rest):,} more pictures cannot be used, and are left out: {named}.")


def none_opened(field: str, cells: _Cells) -> str:
    example = str(next(filter(_is_filled, cells), ""))[:100]
    return (
        f"No picture was opened for the field {field!r}, which holds {example!r}. A picture's path ends in "
        ".jpg, .png or .webp, and starts from the table's folder or from the working folder."
    )


def digests(cells: _Cells) -> list[str]:
    return [cell.digest if isinstance(cell, Picture) else "" for cell in _looked_at(cells)]


def upright(path: Path, size: int) -> "Image":
    """In RGB, and turned as its EXIF data say. A large JPEG is decoded only finely enough for `size`."""
    from PIL import Image, ImageOps

    with _opened(path) as stored:
        stored.draft("RGB", (size, size))
        stored.load()
        try:
            picture = ImageOps.exif_transpose(stored) or stored
        except Exception:  # damaged metadata is no reason to lose the pixels
            picture = stored.copy()
        if picture.mode.startswith("I"):  # 16 bits, which a plain conversion would clip to white
            picture = picture.convert("I").point(lambda value: value * (1 / 257))
        elif picture.has_transparency_data:
            picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
        return picture.convert("RGB")


@contextmanager
def _opened(path: Path, content: bytes | None = None) -> Iterator["Image"]:
    """No other decoder ever sees a file, whatever its name. Pillow's `open` would warn of a large one."""
    from PIL.JpegImagePlugin import JpegImageFile
    from PIL.PngImagePlugin import PngImageFile
    from PIL.WebPImagePlugin import WebPImageFile

    decoders: dict[bytes, Any] = {b"\xff\xd8": JpegImageFile, b"\x89P": PngImageFile, b"RI": WebPImageFile}
    try:
        with path.open("rb") if content is None else io.BytesIO(content) as file:
            if (decoder := decoders.get(file.read(2))) is None:
                raise BrokenPictureError(path, "it is no JPEG, PNG or WebP file")
            file.seek(0)
            with decoder(file) as picture:
                if picture.width * picture.height > MAX_PIXELS:
                    raise BrokenPictureError(path, f"it has more than {MAX_PIXELS:,} pixels")
                yield picture
    except BrokenPictureError:
        raise
    except Exception as error:  # Pillow's decoders share no other base
        cause = getattr(error, "strerror", None)
        fault = f"it cannot be read ({cause})" if cause else "it is damaged or cut off"
        raise BrokenPictureError(path, fault) from error


def _examined(path: Path) -> _Findings:
    status = path.stat()
    if not path.is_file():
        return _Findings("", "it is not a regular file")
    if status.st_size > MAX_BYTES:
        return _Findings("", f"it has more than {MAX_BYTES:,} bytes")
    if status.st_size <= _QUICK_TO_READ:
        return _read(path)
    cache = _remembered(cache_folder())
    stamp = ascii((str(path), status.st_size, status.st_mtime_ns, status.st_ctime_ns)).encode()
    if known := cache.get([stamp]):
        return _Findings(*known[stamp].decode().split(" ", 1))
    findings = _read(path)
    cache.put({stamp: " ".join(findings).encode()})
    return findings


@lru_cache(1)
def _remembered(_folder: Path) -> Cache:
    return Cache("pictures", 200 * 10**6)


def _read(path: Path) -> _Findings:
    """Decoding would delay the first question, so only a JPEG that seems cut off is decoded."""
    content = path.read_bytes()
    digest = xxh3_128_hexdigest(content)
    try:
        with _opened(path, content) as picture:
            if picture.format == "PNG":
                picture.verify()
            elif picture.format != "WEBP" and not content.endswith(b"\xff\xd9"):
                picture.draft("RGB", (1, 1))
                picture.load()
    except BrokenPictureError as error:
        return _Findings(digest, error.fault)
    return _Findings(digest)


def _looked_at(cells: _Cells) -> Iterable[Any]:
    is_new = any(isinstance(cell, Picture) and "_findings" not in vars(cell) for cell in cells)
    return track(list(cells), "Opening the pictures") if is_new else cells


def _is_filled(cell: Any) -> bool:
    return isinstance(cell, os.PathLike) or (isinstance(cell, str) and bool(cell.strip()))


def _some_filled(cells: _Cells) -> list[Any]:
    filled = list(filter(_is_filled, cells))
    return filled[:: len(filled) // _LOOK_AT + 1]


def _is_picture_name(cell: Any) -> bool:
    name = str(cell).strip()
    return name[-5:].lower().endswith(SUFFIXES) and not _REMOTE.match(name)


def _located(cell: Any, folder: Path) -> Path:
    """A table may have been made on Windows. A network share is never opened because a cell names it."""
    name = str(cell).strip().replace("\\", "/")
    return folder / (name.lstrip("/") if _REMOTE.match(name) else os.path.expanduser(name))  # noqa: PTH111
