"""The notebooks run from top to bottom, offline, and show what their stored outputs show."""

import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

FOLDER = Path(__file__).parents[1] / "notebooks"


def kinds_of_output(notebook):
    """For each code cell: the streams that it wrote to, and the media types that it showed."""
    return [
        {kind for output in cell.outputs for kind in output.get("data") or [output.name]}
        for cell in notebook.cells
        if cell.cell_type == "code"
    ]


@pytest.mark.parametrize("name", ["tour", "papers"])
def test_the_notebook_runs(name, monkeypatch, tmp_path):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HOME", str(tmp_path))
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    notebook = nbformat.read(FOLDER / f"{name}.ipynb", as_version=4)
    stored = kinds_of_output(notebook)
    assert not re.search(r"/(home|Users|root|tmp|work)/", nbformat.writes(notebook))
    NotebookClient(notebook, resources={"metadata": {"path": FOLDER}}).execute()
    # A first use of matplotlib on a machine says on stderr that it is building its font cache.
    assert [kinds - {"stderr"} for kinds in kinds_of_output(notebook)] == stored
