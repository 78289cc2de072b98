import json
import operator
import subprocess
import sys
import threading
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import cloudpickle
import numpy as np
import pytest

from all_labeller.data.pool import Pool
from all_labeller.errors import SimilarityError, UsageError
from all_labeller.similarity.custom import batched, load_similarity, view_of, weighted

POOL = Pool({"id": name, "x": x} for x, name in enumerate("abcde"))
GAPS = -np.abs(np.subtract.outer(range(5), range(5)))


def gap(item, other):
    return -abs(item["x"] - other["x"])


def in_batches(function):
    return batched(lambda items, other: [function(item, other) for item in items])


def on_field(function):
    return weighted(x=(1, lambda x, other: function({"x": x}, {"x": other})))


def matrix(similarity, pool=POOL):
    view = view_of(similarity, pool)
    encoded = view.encode(pool)
    return view.compare(encoded, encoded)


every_form = pytest.mark.parametrize("form", [lambda function: function, in_batches, on_field])


@every_form
def test_every_form_gives_the_same_numbers(form):
    assert matrix(form(gap)).dtype == np.float32
    assert np.array_equal(matrix(form(gap)), GAPS)
    assert form(gap)(POOL[0], POOL[3]) == -3


@every_form
@pytest.mark.parametrize("kind", [int, bool, np.float16, np.uint8, np.array, Fraction, Decimal])
def test_any_kind_of_number_will_do(form, kind):
    assert (matrix(form(lambda a, b: kind(1))) == 1).all()


@pytest.mark.parametrize("kind", [tuple, iter, np.array])
def test_a_batch_may_be_any_sequence(kind):
    assert np.array_equal(matrix(batched(lambda items, other: kind([gap(i, other) for i in items]))), GAPS)


def test_one_call_a_pair_and_one_a_column():
    calls = []
    matrix(lambda a, b: calls.append((a.id, b.id)) or 0)
    assert sorted(calls) == [(a, b) for a in "abcde" for b in "abcde"]
    calls.clear()
    matrix(batched(lambda items, other: calls.append(other.id) or np.zeros(len(items))))
    assert calls == list("abcde")


@every_form
def test_an_encoding_can_be_indexed_pickled_and_compared_with_another_pools(form):
    pool = Pool.from_columns(POOL.columns, origin=threading.Lock())  # a reader's state cannot be pickled
    view = view_of(form(gap), pool)
    view, cases = cloudpickle.loads(cloudpickle.dumps((view, view.encode(pool)[np.array([4, 1])])))
    rows = view.encode(Pool([{"x": 10}]))
    assert view.compare(rows, cases).tolist() == [[-6, -9]]
    assert view.compare(rows[np.array([], int)], cases).shape == (0, 2)


@every_form
@pytest.mark.parametrize(
    "bad", [np.nan, -np.inf, 1e300, 10**400, None, "0.5", [1], np.ones(1), 1j, np.cdouble(1)]
)
def test_a_bad_value_names_the_two_items(form, bad):
    with pytest.raises(SimilarityError, match=r"item 'd' and item 'b'.*it gave"):
        matrix(form(lambda a, b: bad if (a["x"], b["x"]) == (3, 1) else 0.5))


@every_form
@pytest.mark.parametrize("row", range(5))
def test_an_exception_names_the_two_items_and_is_chained(form, row):
    message = rf"item '{POOL[row].id}' and item 'b': .*ZeroDivisionError.*test_custom.py, line \d+"
    with pytest.raises(SimilarityError, match=message) as caught:
        matrix(form(lambda a, b: 1 / ((a["x"], b["x"]) != (row, 1))))
    assert isinstance(caught.value.__cause__, ZeroDivisionError)


@pytest.mark.parametrize("bad", [0.5, None, [1, 2], np.ones((5, 1)), "abcde", dict.fromkeys(range(5), 1)])
def test_a_batch_of_the_wrong_shape(bad):
    with pytest.raises(SimilarityError, match=r"item 'a' and item 'a' .*batch of 5.*one number an item"):
        matrix(batched(lambda items, other: bad))


def test_a_batch_that_fails_only_as_a_whole():
    with pytest.raises(SimilarityError, match=r"batch of 5.*ZeroDivisionError"):
        matrix(batched(lambda items, other: [1 / (5 - len(items))] * len(items)))


@pytest.mark.parametrize("missing", [None, "", " ", [], float("nan")])
def test_a_weighted_sum_leaves_out_missing_values(missing):
    pool = Pool(
        [{"Dish name": "pie", "x": 2}, {"Dish name": "pie", "x": missing}, {"Dish name": "tea", "x": 3}]
    )
    products = batched(lambda values, other: np.array(values) * other)
    similarity = weighted({"dish name": (0.5, operator.eq)}, x=(2, products))
    assert matrix(similarity, pool).tolist() == [[8.5, 0.5, 12], [0.5, 0.5, 0], [12, 0, 18.5]]


def test_a_weighted_sum_names_the_field_and_the_items_at_fault():
    pool = Pool([{"x": None}, {"x": 1}, {"x": "one"}])
    with pytest.raises(SimilarityError, match=r"item '3' and item '2': for the field 'x'.*TypeError"):
        matrix(weighted(x=(1, batched(lambda values, other: [value - other for value in values]))), pool)


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (weighted, "one or more fields"),
        (lambda: weighted(x=gap), "weight and a function"),
        (lambda: weighted(x=(gap, 1)), "weight and a function"),
        (lambda: weighted(x=(np.nan, gap)), "finite weight"),
        (lambda: weighted(x=(0, gap)), "cannot all be 0"),
        (lambda: weighted(x=(1, "jaccard")), "function of two arguments"),
        (lambda: view_of(weighted(y=(1, gap)), POOL), "no field 'y'.*id, x"),
        (lambda: view_of(lambda item: 1, POOL), "function of two arguments"),
        (lambda: batched(3), "function of two arguments"),
    ],
)
def test_misuse_is_refused_before_any_comparison(attempt, message):
    with pytest.raises(UsageError, match=message):
        attempt()


FILE = """
from __future__ import annotations
from dataclasses import dataclass
from all_labeller.similarity.custom import batched
from all_labeller.similarity.recipes.similarity import RecipeSimilarity
import sibling_of_gaps

@dataclass
class Point:
    x: int

def gap(a, b):
    return sibling_of_gaps.SIGN * abs(Point(a["x"]).x - b["x"])

@batched
def gaps(items, other):
    return [gap(item, other) for item in items]

titles = RecipeSimilarity(ingredients=0)
LIMIT = 3
"""


@pytest.fixture
def file(tmp_path, monkeypatch):
    """A file with the name of a standard module, at a path with a drive letter's colon in it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    folder = tmp_path if sys.platform == "win32" else Path("C:/my files")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "sibling_of_gaps.py").write_text("SIGN = -1")
    (folder / "json.py").write_text(FILE, encoding="utf-8-sig")
    return folder / "json.py"


@pytest.mark.parametrize("name", ["gap", "gaps"])
def test_a_loaded_function_works_here_and_in_another_process(file, name):
    similarity = load_similarity(f"{file}:{name}")
    assert np.array_equal(matrix(similarity), GAPS)
    assert sys.modules["json"] is json
    view = view_of(similarity, POOL)
    sent = cloudpickle.dumps((view, view.encode(POOL)))
    file.write_text("edited in the meantime")
    worker = "import pickle, sys; v, e = pickle.load(sys.stdin.buffer); print(v.compare(e, e).tolist())"
    assert json.loads(subprocess.check_output([sys.executable, "-c", worker], input=sent)) == GAPS.tolist()


def test_a_file_may_set_the_recipe_weights(file):
    pool = Pool({"title": title, "ingredients": ["2 eggs", "salt"]} for title in ("Egg pie", "Egg soup"))
    assert matrix(load_similarity(f"{file}:titles"), pool).tolist() == [[1, 0.5], [0.5, 1]]


@pytest.mark.parametrize(
    ("place", "message"),
    [
        ("{}", "file.py:function"),
        ("{}:", "file.py:function"),
        (r"C:\mine\near.py", "file.py:function"),
        ("absent.py:gap", "Cannot read.*absent.py"),
        (".:gap", "Cannot read"),
        ("{}:gpa", "no 'gpa'.*gap, gaps, titles"),
        ("{}:LIMIT", "function of two arguments"),
    ],
)
def test_a_wrong_place_is_explained(file, place, message):
    with pytest.raises(UsageError, match=message):
        load_similarity(place.format(file))


@pytest.mark.parametrize(
    "code", ["def gap(:", "import no_such_module", "open('absent')", "raise SystemExit(1)"]
)
def test_a_broken_file_is_explained(file, code):
    file.write_text(f"\n{code}")
    with pytest.raises(SimilarityError, match=r"json.py failed.*line 2"):
        load_similarity(f"{file}:gap")
