"""Imports run one way, and cost nothing until they are needed."""

import ast
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import all_labeller

ROOT = Path(all_labeller.__file__).parent
# A part may import itself, and those on later lines.
LAYERS = [
    "__main__ __init__",
    "cli",
    "simulation ui batch",
    "project",
    "labeller",
    "saved_model dealer",
    "result",
    "quality",
    "learning",
    "answers",
    "files",
    "similarity",
    "options",
    "data",
    "cache",
    "progress",
    "errors",
]
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer.split()}
HEAVY = {
    "sklearn",
    "pyarrow",
    "openpyxl",
    "pandas",
    "polars",
    "matplotlib",
    "onnxruntime",
    "dask",
    "chardet",
    "python_calamine",
    "yaml",
    "markdown_it",
    "scipy.stats",
}


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def loaded_by(code):
    script = f"import sys, all_labeller as al; {code}; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def test_imports_run_one_way():
    upward = []
    for path in ROOT.rglob("*.py"):
        own = path.relative_to(ROOT).parts[0].removesuffix(".py")
        parts = {name.split(".")[1] for name in imported_by(path) if name.startswith("all_labeller.")}
        upward += [f"{path}: {part}" for part in parts - {own} if DEPTH[part] <= DEPTH[own]]
    assert not upward


def test_importing_the_package_loads_no_library():
    assert not loaded_by("pass") & {"numpy", "scipy", *HEAVY}


def test_making_a_labeller_loads_no_heavy_library():
    assert not loaded_by("al.Labeller(['a', 'b'])") & HEAVY


@pytest.mark.parametrize("name", all_labeller.__all__)
def test_each_public_name_loads_and_is_documented(name):
    assert getattr(all_labeller, name)
    assert name in (ROOT.parent / "docs" / "api.md").read_text("utf-8")


def modules():
    names = {
        path: ".".join(path.relative_to(ROOT.parent).with_suffix("").parts) for path in ROOT.rglob("*.py")
    }
    return {name.removesuffix(".__init__"): path for path, name in names.items()}


def test_there_is_no_import_circle():
    """Imports inside functions count too."""
    paths = modules()
    imports = {
        module: {name if name in paths else name.rpartition(".")[0] for name in imported_by(path)}
        & paths.keys()
        for module, path in paths.items()
    }
    TopologicalSorter({module: others - {"all_labeller"} for module, others in imports.items()}).prepare()
    assert imports["all_labeller.labeller"] >= {"all_labeller.answers.log", "all_labeller.files"}


def test_no_two_classes_share_a_name():
    bodies = (ast.parse(path.read_text("utf-8")).body for path in modules().values())
    names = Counter(node.name for body in bodies for node in body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []
