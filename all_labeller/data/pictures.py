"""A pool's pictures, for whoever shows them."""

import io
from pathlib import Path

from all_labeller.data.picture_cells import is_usable, upright
from all_labeller.data.pool import Pool


def picture_path(pool: Pool, field: str, index: int) -> Path | None:
    """The file of a row's picture. None unless the pool has a usable picture in that cell."""
    if field not in pool.columns or not 0 <= index < len(pool):
        return None
    cell = pool.columns[field][index]
    return cell.path if is_usable(cell) else None


def thumbnail(path: Path, size: int) -> bytes:
    """An upright JPEG of at most `size` pixels a side, without metadata. It may raise FileError."""
    picture, file = upright(path, size), io.BytesIO()
    picture.thumbnail((size, size))
    picture.info.clear()
    picture.save(file, "JPEG", quality=85)
    return file.getvalue()
