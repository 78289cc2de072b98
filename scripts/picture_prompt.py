"""Photographs the real prompt: python scripts/picture_prompt.py recipes docs/images/prompt.png"""

import argparse
import csv
import os
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import matplotlib
import pexpect
import pyte
from PIL import Image, ImageDraw, ImageFont

COLUMNS, LINES, ANSWERS = 84, 19, 43
CELL, LINE, MARGIN, TITLE = 17, 36, 36, 64  # pixels
BACKGROUND = "#1b1e25"
COLOURS = {
    "default": "#e3e6ec",
    "8a8a8a": "#8a8a8a",
    "cyan": "#5ccfe6",
    "green": "#9bd67f",
    "brown": "#f0c674",
}
COMMAND = ["recipes.xml", "--labels", "dessert,non-dessert", "--budget", "0.1"]


def play(recipes: Path) -> pyte.Screen:
    """Answer from desserts.csv, and return the screen at the next question."""
    with (recipes / "desserts.csv").open(encoding="utf-8") as file:
        keys = {row["id"]: "1" if row["label"] == "dessert" else "2" for row in csv.DictReader(file)}
    screen = pyte.Screen(COLUMNS, LINES)
    stream = pyte.ByteStream(screen)
    with TemporaryDirectory() as folder:
        shutil.copy(recipes / "recipes.xml", folder)
        env = os.environ | {"TERM": "xterm", "PYTHONIOENCODING": "utf-8"}
        child = pexpect.spawn(
            sys.executable, ["-m", "all_labeller", *COMMAND], cwd=folder, env=env, dimensions=(LINES, COLUMNS)
        )
        for answered in range(ANSWERS + 1):
            while True:
                try:
                    stream.feed(child.read_nonblocking(65536, 0.1))
                except pexpect.TIMEOUT:  # the screen has been drawn to its end
                    if f" {answered}/" in screen.display[0]:
                        break
            if answered < ANSWERS:
                child.send(keys[re.search(r"id (\d+)", screen.display[0])[1]])
        child.close(force=True)
    return screen


def photograph(screen: pyte.Screen) -> Image.Image:
    fonts = Path(matplotlib.get_data_path(), "fonts", "ttf")
    regular, bold = (ImageFont.truetype(fonts / f"DejaVuSansMono{face}.ttf", 28) for face in ("", "-Bold"))
    lines = max(place for place, line in enumerate(screen.display, 1) if line.strip())
    size = COLUMNS * CELL + 2 * MARGIN, lines * LINE + 2 * MARGIN + TITLE
    image = Image.new("RGBA", size)
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, size[0] - 1, size[1] - 1), 20, BACKGROUND)
    draw.rounded_rectangle((0, 0, size[0] - 1, TITLE), 20, "#2b303b", corners=(True, True, False, False))
    draw.text((MARGIN, TITLE / 2), f"$ all-label {' '.join(COMMAND)}", COLOURS["default"], regular, "lm")
    for row in range(lines):
        for column in range(COLUMNS):
            cell, place = screen.buffer[row][column], (MARGIN + column * CELL, TITLE + MARGIN + row * LINE)
            draw.text(place, cell.data, COLOURS[cell.fg], bold if cell.bold else regular)
    return image


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipes", type=Path, help="the folder with recipes.xml and desserts.csv")
    parser.add_argument("out", type=Path)
    arguments = parser.parse_args()
    photograph(play(arguments.recipes)).quantize(128).save(arguments.out, optimize=True)
