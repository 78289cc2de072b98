"""The tuned numerical code gives what SciPy and scikit-learn give, and its gradient what differences give."""

import numpy as np
import pytest
from scipy import linalg, sparse
from scipy.spatial.distance import cdist
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import ConstantKernel, DotProduct, Matern
from sklearn.neighbors import NearestNeighbors, kneighbors_graph

import all_labeller as al
from all_labeller.learning.graph import flow
from all_labeller.learning.graph.blend import Blend, Likelihood, factor, inverse_of
from all_labeller.learning.graph.kernel import Kernel
from all_labeller.learning.graph.posterior import Posterior
from all_labeller.learning.graph.process import GaussianProcess
from all_labeller.learning.graph.sample import WorkingSample
from all_labeller.similarity import terms
from all_labeller.similarity.columns import Columns
from all_labeller.similarity.features import Block, Features
from all_labeller.similarity.space import Space

KERNEL = Kernel(np.float32([0.5]), np.float32([0.3]), wide=1.5, narrow=2.0, noise=0.2)
# Matérn's 3/2 at the two widths, the view's own dot product, and the constant.
THEIR_KERNEL = (
    1.5 * Matern(6**0.5, nu=1.5)
    + 2.0 * Matern(6**0.5 / 3, nu=1.5)
    + 0.3 * DotProduct(1)
    + ConstantKernel(0.7)
)


def normal(*shape, seed=0):
    return np.random.default_rng(seed).standard_normal(shape, np.float32)


def sentences(count):
    random = np.random.default_rng(0)
    return [" ".join(f"w{word}" for word in random.zipf(1.3, 12) % 400) for _ in range(count)]


def words_view(group=""):
    return terms.Terms(Block("text", 1, group=group), lambda pool: pool.columns["text"], terms.words)


def test_the_kernel_is_scikit_learns():
    rows, others = normal(900, 5), normal(3000, 5, seed=1)  # enough for several strips
    ours = KERNEL(KERNEL.points(Features([rows])), KERNEL.points(Features([others])))
    assert np.abs(ours - THEIR_KERNEL(rows, others)).max() < 1e-4


def test_answers_added_one_by_one_give_scikit_learns_gaussian_process():
    rows = normal(60, 5)
    features, targets = Features([rows]), np.eye(2, dtype=np.float32)[(rows[:, 0] > 0).astype(int)]
    first = KERNEL.points(features[:10])
    noise = np.full(10, 0.2)
    process = GaussianProcess(
        ["0", "1"],
        KERNEL,
        first,
        targets[:10],
        noise,
        np.zeros((0, 2)),
        {},
        factor(KERNEL(first, first), noise),
    )
    posterior = Posterior(np.arange(25, 60), features[25:], np.zeros((35, 0)), process, room=30)
    for row in range(10, 31):  # the first of them are no candidates
        posterior.add(
            row - 25 if row >= 25 else (features[row : row + 1], np.zeros((1, 0))),
            frozenset(str(targets[row].argmax())),
        )
    posterior.take_back()
    theirs = GaussianProcessRegressor(THEIR_KERNEL, alpha=0.2, optimizer=None).fit(rows[:30], targets[:30])
    scores, covariance = theirs.predict(rows[25:], return_cov=True)
    assert pytest.approx(scores, abs=2e-3) == posterior.scores.T
    assert posterior.variance == pytest.approx(covariance[..., 0].diagonal(), abs=2e-3)
    assert posterior.covariance(np.arange(35), np.arange(0))[0] == pytest.approx(covariance[..., 0], abs=2e-3)


def test_the_inverse_is_scipys():
    matrix = THEIR_KERNEL(normal(40, 5))
    assert inverse_of(factor(matrix, 0.5)) == pytest.approx(linalg.inv(matrix + 0.5 * np.eye(40)), abs=5e-3)


@pytest.mark.parametrize("group", ["", "text"], ids=["one group", "two groups"])
def test_the_gradient_agrees_with_finite_differences(group):
    columns = {"x": normal(40).tolist(), "point": normal(40, 2), "kind": list("abcd") * 10}
    pool = al.Pool.from_columns(columns | {"text": sentences(40)})
    space = Space([words_view(group), Columns(["x"], ["point"], ["kind"], 1)])
    cases = WorkingSample(pool, np.arange(40), 40, 40, space, 0, 0).features
    likelihood = Likelihood(Blend(space).prior(), space, cases, normal(40, 3, seed=1))
    at, step = 0.5 * normal(len(likelihood.stray), seed=2).astype(float), 0.02
    differences = [
        (likelihood(at + move)[0] - likelihood(at - move)[0]) / (2 * step) for move in step * np.eye(len(at))
    ]
    # The prior's part of the gradient is `at`, and would hide an error in the rest.
    assert likelihood(at)[1] - at == pytest.approx(differences - at, rel=0.01, abs=0.005)


def test_tf_idf_and_its_products_are_scikit_learns():
    texts = sentences(300)
    ours = Features(words_view().fit(al.Pool(texts)))
    theirs = TfidfVectorizer(sublinear_tf=True, min_df=2).fit_transform(texts)
    expected = (theirs @ theirs.T).toarray()
    assert np.abs(ours.dot(0, ours) - expected).max() < 1e-5
    assert np.abs(ours[:5].dot(0, ours) - expected[:5]).max() < 1e-5


def test_distances_and_neighbours_are_scipys_and_scikit_learns():
    space = Space([Columns([], ["vector"], [], 1)])
    features = space.fit(al.Pool(normal(2003, 6)))
    [rows] = features.blocks
    distances = space.distances(features[:50], features)
    assert np.abs(distances - cdist(rows[:50], rows, "sqeuclidean")).max() < 1e-5
    theirs = NearestNeighbors().fit(rows).kneighbors(rows[:50], 30, return_distance=False)
    assert np.array_equal(flow._smallest(distances, 30)[0], theirs)


def test_the_graphs_leading_eigenvectors_are_scipys():
    links = kneighbors_graph(normal(900, 4), 10)
    links = sparse.csr_array(links + links.T)
    scale = sparse.diags_array(links.sum(axis=1) ** -0.5)
    graph = (scale @ links @ scale).tocsr()
    values, vectors = flow._spectrum(graph, np.random.default_rng(0))
    their_values, their_vectors = linalg.eigh(graph.toarray())
    assert values[-30:] == pytest.approx(their_values[-30:], abs=1e-3)
    assert np.linalg.norm(vectors.T @ their_vectors[:, -30:], axis=0).min() > 0.999
