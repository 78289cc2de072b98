"""Small seeded pools with every kind of field, to save models of. The stored models depend on them."""

from pathlib import Path

import numpy as np
from scipy import sparse
from small_pictures import TINY_MODEL, album
from small_pools import blobs, texts

import all_labeller as al

BERT = str(Path(TINY_MODEL).with_name("bert"))


def mixed_rows(size, seed):
    """A table with every kind of field, and the truth."""
    (points, truth), (sentences, _) = blobs(size, seed=seed), texts(size, seed)
    rows = [
        {
            "price": f"€{point['x']:.2f}".replace(".", ","),
            "place": {"y": point["y"], "floor": ("up", "down")[at % 2]},
            "day": f"2024-0{at % 9 + 1}-1{at % 7}",
            "tags": [truth[point["id"]], f"tag{at % 4}"],
            "shop_id": at % 5,
            "shape": [point["x"], point["y"], at % 3 / 2],
            "text": sentence,
        }
        for at, (point, sentence) in enumerate(zip(points, sentences, strict=True))
    ]
    return rows, list(truth.values())


def recipe_rows(size, seed):
    foods = {"sweet": ["sugar", "honey", "cream", "cocoa"], "savoury": ["onion", "beef", "garlic", "leek"]}
    random, truth = np.random.default_rng(seed), [list(foods)[at % 2] for at in range(size)]
    chosen = [random.choice([*foods[kind], "butter", "flour"], 3, replace=False) for kind in truth]
    rows = [{"title": f"{own[0]} dish", "ingredients": [f"2 cups {food}" for food in own]} for own in chosen]
    return rows, truth


def sparse_rows(size, seed):
    truth = np.arange(size) % 2
    columns = np.random.default_rng(seed).integers(20, size=(size, 5)) + 1500 * truth[:, None]
    matrix = sparse.csr_array((np.ones(5 * size), columns.ravel(), 5 * np.arange(size + 1)), (size, 2000))
    return matrix, truth.tolist()


def picture_rows(size, seed):
    truth = album(f"album{seed}", size, seed)
    return [f"album{seed}/{name}" for name in truth], list(truth.values())


def text_rows(size, seed):
    rows, truth = texts(size, seed)
    return rows, list(truth.values())


def suggested_rows(size, seed):
    rows, truth = text_rows(size, seed)
    return [{"text": text, "hint": label} for text, label in zip(rows, truth, strict=True)], truth


def taught(make=text_rows, said=lambda at, label: label, size=50, answers=14, **options):
    rows, truth = make(size, 0)
    labeller = al.Labeller(rows, answers, **{"model": "none", **options})
    labeller.run(lambda item: said(item.index, truth[item.index]))
    return labeller


FIXTURES = {
    "table": (
        mixed_rows,
        {"said": lambda at, label: al.IRRELEVANT if label == "cow" else label, "method": "knn"},
    ),
    "texts": (suggested_rows, {"model": BERT, "suggestions": "hint"}),
    "recipes": (recipe_rows, {"method": "svm"}),
    "pictures": (picture_rows, {"model": TINY_MODEL}),
}
