import json

import numpy as np
import pytest
from scipy import sparse

import all_labeller as al


def documents(size, width, seed=0):
    """Word counts. Each of two topics has words of its own, and both share some."""
    random = np.random.default_rng(seed)
    topics = np.arange(size) % 2
    words = np.hstack(
        [random.integers(0, 30, (size, 6)) + 30 * topics[:, None], random.integers(60, 99, (size, 6))]
    )
    places = np.repeat(np.arange(size), 12), words.ravel() * (width // 100)
    return sparse.coo_matrix((np.ones(size * 12, int), places), (size, width)), topics


def accuracy(result, topics):
    return np.mean(np.equal(result.labels, topics))


@pytest.mark.parametrize(
    ("width", "method"), [(100, "graph"), (2**33, "graph"), (5000, "knn"), (5000, "svm")]
)
def test_a_sparse_matrix_of_any_width_is_labelled(width, method):
    matrix, topics = documents(200, width)
    labeller = al.Labeller(matrix, 40, method=method)
    assert accuracy(labeller.run(lambda item: topics[item.index]), topics) > 0.9
    new, topics = documents(100, width, seed=1)
    assert accuracy(labeller.predict(new), topics) > 0.9


@pytest.mark.parametrize("width", [100, 2000])
def test_new_rows_may_be_dense_or_sparse_but_must_be_as_wide(width):
    matrix, topics = documents(100, width)
    labeller = al.Labeller(matrix, 20)
    labeller.run(lambda item: topics[item.index])
    new = documents(50, width, seed=1)[0]
    assert labeller.predict(new.toarray()).labels == labeller.predict(new.tocsc()).labels
    with pytest.raises(al.UsageError, match=f"not {width}"):
        labeller.predict(documents(5, width + 1)[0])


def test_equal_rows_are_twins_however_they_are_stored_and_the_matrix_is_not_changed():
    matrix = sparse.csr_array(([1, 2, 2, 0, 1, 7], [0, 5, 5, 3, 0, 4], [0, 2, 5, 6, 6]), (4, 2000))
    asked = []
    al.Labeller(matrix, 4).run(lambda item: asked.append(item.index) or "a")
    assert sorted(asked) == [0, 2, 3]
    assert matrix.indices.tolist() == [0, 5, 5, 3, 0, 4]


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv", "out.parquet"])
def test_an_output_holds_each_rows_entries(tmp_path, name):
    matrix = sparse.csr_array(([1.5, 2.0, 3.0], [0, 5, 7], [0, 2, 3]), (2, 2000))
    result = al.Labeller(matrix, 2).run(lambda item: item["vector"]["indices"][0])
    result.save(tmp_path / name)
    cell = al.load(tmp_path / name)[0]["vector"]
    assert (json.loads(cell) if isinstance(cell, str) else cell) == {"indices": [0, 5], "values": [1.5, 2.0]}
    assert result.to_frame()["label"].tolist() == [0, 7]


@pytest.mark.parametrize("form", ["csr", "csc", "coo"])
def test_a_sparse_npz_comes_back_as_one_with_its_labels(tmp_path, form):
    matrix, topics = documents(60, 5000)
    for name, part in [("a.npz", matrix.tocsr()[:40]), ("b.npz", matrix.tocsr()[40:])]:
        sparse.save_npz(tmp_path / name, part.asformat(form))
    result = al.Labeller(al.load([tmp_path / "a.npz", tmp_path / "b.npz"]), 20).run(
        lambda item: topics[item.index]
    )
    assert accuracy(result, topics) > 0.9
    result.save(tmp_path / "out.npz")
    assert (sparse.load_npz(tmp_path / "out.npz") != matrix).nnz == 0
    assert al.load(tmp_path / "out.npz").columns["label"].tolist() == result.labels


@pytest.mark.parametrize(
    "damage", [{"indices": [0, 99]}, {"indptr": [0, 7, 2]}, {"format": b"zip"}, {"shape": 2}]
)
def test_a_damaged_sparse_npz_is_refused(tmp_path, damage):
    whole = {"format": b"csr", "shape": [2, 3], "data": [1, 2], "indices": [0, 1], "indptr": [0, 1, 2]}
    np.savez(tmp_path / "a.npz", **whole | damage)
    with pytest.raises(al.FileError, match="damaged"):
        al.load(tmp_path / "a.npz")
