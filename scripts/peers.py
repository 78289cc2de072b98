"""The peers, each driven through its own active-learning API. Needs: pip install ".[peers]"."""

import warnings
from collections.abc import Callable, Iterator
from functools import cache, partial

import numpy as np
import pandas as pd
from scipy import sparse
from skactiveml.classifier import SklearnClassifier
from skactiveml.pool import MaxHerding, UncertaintySampling
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler, normalize
from sklearn.svm import SVC
from small_text import BreakingTies, PoolBasedActiveLearner, SklearnClassifierFactory, SklearnDataset
from small_text.classifiers import ConfidenceEnhancedLinearSVC

import all_labeller as al
from all_labeller.data.values import as_text
from all_labeller.similarity.encoders import hub, models

warnings.simplefilter("ignore")

START = 20
ENCODERS = {"MiniLM": models.MINILM, "e5": models.E5, "mpnet": models.MPNET}
MAX_HERDED = 4000  # MaxHerding holds a matrix of all its candidates

# Takes each row's answer (a class number, or a row of 0s and 1s), the budget, the answers in a round and a
# seed. Returns every row's label.
Peer = Callable[[np.ndarray, int, int, int], np.ndarray]


def peers_for(pool: al.Pool, multilabel: bool) -> Iterator[tuple[str, Callable[[], Peer]]]:
    """Each peer that suits the pool. Its features are made only when it is called for."""
    if texts := texts_of(pool):
        yield "small-text, TF-IDF", lambda: partial(small_text, tfidf(texts))
        features = {f", {name}": cache(partial(embedded, source, texts)) for name, source in ENCODERS.items()}
        classifiers = {
            "logistic": LogisticRegression(C=30, max_iter=300),
            "logistic (C=3)": LogisticRegression(C=3, max_iter=300),
        }
    else:
        features = {"": cache(partial(numbers, pool))}
        classifiers = {
            "logistic": LogisticRegression(max_iter=300),
            "RBF SVM": SVC(C=10, probability=True, random_state=0),
            "forest": RandomForestClassifier(random_state=0),
        }
    for encoder, made in features.items():
        yield f"small-text{encoder}", lambda made=made: partial(small_text, made())
        for name, model in {} if multilabel else classifiers.items():
            yield (
                f"scikit-activeml, {name}{encoder}",
                lambda model=model, made=made: partial(scikit_activeml, model, made()),
            )


def texts_of(pool: al.Pool) -> list[str]:
    """Empty for a table."""
    has_text = pool.field("text") or pool.field("title")
    return [as_text([item[name] for name in item if name != "id"]) for item in pool] if has_text else []


def tfidf(texts: list[str]) -> sparse.csr_matrix:
    unspaced = np.mean(
        [sum("\u3400" <= char <= "\u9fff" for char in text) / (len(text) + 1) for text in texts]
    )
    how = {"analyzer": "char", "ngram_range": (1, 2)} if unspaced > 0.3 else {}
    return TfidfVectorizer(sublinear_tf=True, **how).fit_transform(texts)


def embedded(source: hub.ModelSource, texts: list[str]) -> np.ndarray:
    """The model's own sentence vectors. Centring them helps the peers, most of all with e5."""
    vectors = normalize(models.text_encoder(source).embed(texts)[:, 0])
    return normalize(vectors - vectors.mean(axis=0))


def numbers(pool: al.Pool) -> np.ndarray:
    if len(pool.columns) == 1:
        vectors = np.asarray(*pool.columns.values(), np.float64)
        return vectors / np.abs(vectors).max()
    parts = []
    for column in map(pd.Series, pool.columns.values()):
        values = pd.to_numeric(column, errors="coerce")
        parts.append(
            pd.get_dummies(column)
            if values.isna().any()
            else StandardScaler().fit_transform(values.to_frame())
        )
    return np.hstack(parts).astype(np.float64)


def small_text_learner(features, truth: np.ndarray, start: np.ndarray) -> PoolBasedActiveLearner:
    multilabel = truth.ndim == 2
    classes = truth.shape[1] if multilabel else truth.max() + 1
    svm = ConfidenceEnhancedLinearSVC({"class_weight": "balanced"})
    factory = SklearnClassifierFactory(svm, classes, kwargs={"multi_label": multilabel})
    hidden = sparse.csr_matrix(truth.shape, dtype=int) if multilabel else np.full(len(truth), -1)
    learner = PoolBasedActiveLearner(
        factory, BreakingTies(), SklearnDataset(features, hidden, np.arange(classes))
    )
    learner.initialize_data(start, answers(truth, start))
    return learner


def answers(truth: np.ndarray, rows: np.ndarray):
    return sparse.csr_matrix(truth[rows]) if truth.ndim == 2 else truth[rows]


def taught_small_text(
    features, truth: np.ndarray, budget: int, step: int, seed: int
) -> PoolBasedActiveLearner:
    order = np.random.default_rng(seed).permutation(len(truth))
    size = min(START, budget // 2)
    while len(np.unique(truth[order[:size]], axis=0)) < 2:
        size += 1
    learner = small_text_learner(features, truth, order[:size])
    while (left := budget - len(learner.indices_labeled)) > 0:
        learner.update(answers(truth, learner.query(min(step, left))))
    return learner


def small_text(features, truth: np.ndarray, budget: int, step: int, seed: int) -> np.ndarray:
    learner = taught_small_text(features, truth, budget, step, seed)
    labels = learner.classifier.model.predict(features)
    labels = labels.toarray() if sparse.issparse(labels) else labels
    labels[learner.indices_labeled] = truth[learner.indices_labeled]
    return labels


def scikit_activeml(
    model, features: np.ndarray, truth: np.ndarray, budget: int, step: int, seed: int
) -> np.ndarray:
    known = np.full(len(truth), -1)
    some = np.random.default_rng(seed).permutation(len(truth))[: min(MAX_HERDED, int(0.8 * len(truth)))]
    herding = MaxHerding(missing_label=-1, random_state=seed)
    first = some[herding.query(features[some], known[some], batch_size=min(START, budget // 2))]
    known[first] = truth[first]
    classifier = SklearnClassifier(model, classes=np.unique(truth), missing_label=-1, random_state=seed)
    strategy = UncertaintySampling("margin_sampling", missing_label=-1, random_state=seed)
    while (left := budget - np.count_nonzero(known >= 0)) > 0:
        asked = strategy.query(features, known, classifier, batch_size=int(min(step, left)))
        known[asked] = truth[asked]
    return np.where(known >= 0, known, model.fit(features[known >= 0], known[known >= 0]).predict(features))
