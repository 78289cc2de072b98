"""The docs' examples run, and their links lead somewhere."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.DOTALL | re.MULTILINE
    )


@pytest.fixture
def clone(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "recipes", tmp_path / "recipes", ignore=shutil.ignore_patterns("recipes.*.*"))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_python_examples_run(page, clone):
    names = {}
    for block in blocks(page, "python"):
        exec(block, names)
    assert len((clone / "labelled.csv").read_text("utf-8").split(",auto,")) > 600


def test_the_readmes_commands_run(clone):
    lines = [line for block in blocks("README.md", "sh") for line in block.splitlines()]
    for words in re.findall(r"(?:^|/bin/)all-label (.*)", "\n".join(lines), re.MULTILINE):
        typed = "dessert, other\n" + "1\n2\n" * 39
        command = [sys.executable, "-m", "all_labeller", *shlex.split(words)]
        ran = subprocess.run(command, input=typed, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stderr
    assert (clone / "recipes/recipes.labelled.xml").read_text("utf-8").count('label_source="human"') == 78
    assert (clone / "desserts.csv").exists()
    assert (clone / "curves.png").exists()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
