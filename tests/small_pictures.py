"""Small seeded pictures of two classes, which colours alone tell apart."""

from pathlib import Path

import numpy as np
from PIL import Image

COLOURS = {"grass": (40, 170, 50), "sea": (30, 70, 200)}
TINY_MODEL = str(Path(__file__).parent / "similarity" / "models" / "dinov2")


def draw(path, kind="sea", seed=0, size=(24, 16), **saving):
    noise = np.random.default_rng(seed).normal(0, 25, (size[1], size[0], 3))
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray((noise + COLOURS[kind]).clip(0, 255).astype(np.uint8)).save(path, **saving)
    return Path(path)


def album(folder, size=24, seed=0):
    """Fills a folder with pictures in every format, and returns the truth by name."""
    truth = {f"{n}.{('jpg', 'PNG', 'webp')[n % 3]}": list(COLOURS)[n % 2] for n in range(size)}
    for number, (name, kind) in enumerate(truth.items()):
        draw(Path(folder, name), kind, 1000 * seed + number)
    return truth
