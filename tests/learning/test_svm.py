"""The SVM, held against scikit-learn's own and against refitting."""

import subprocess
import sys

import numpy as np
import pytest
from scipy.stats import spearmanr
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC

import all_labeller as al
from all_labeller.learning.svm import learner
from all_labeller.learning.svm.machines import Machines
from all_labeller.learning.svm.questions import maxmin

CASES = 30
POINTS = np.random.default_rng(0).normal(size=(300, 8))  # more rows than there are landmarks
GRAM = rbf_kernel(POINTS, gamma=0.15)
SIDES = np.where(POINTS[:, 0] + POINTS[:, 1] > 0, "a", "b")
THIRDS = np.array(["a", "b", "c"])[POINTS[:, :3].argmax(axis=1)]


def looked_up(table):
    return al.batched(lambda items, other: table[[item["n"] for item in items], other["n"]])


def taught(truth, table=GRAM, cases=CASES, method="svm:C=8", **options):
    pool = [{"n": n, "label": str(truth[n]) if n < cases else None} for n in range(len(truth))]
    return al.Labeller(pool, 1, method=method, similarity=looked_up(table), **options)


def seen(look, *arguments, **options):
    """What `look(standing)` gives for each row, in the pool's order."""
    found = []

    def strategy(standing):
        found.append(np.asarray(look(standing))[np.argsort(standing.rows)])
        return standing.rows

    taught(*arguments, strategy=strategy, **options).ask()
    return found[0]


def decisions_for_a(standing):
    return 2 * standing.scores[:, standing.classes.index("a")] - 1


def reference(truth, cost=8):
    machine = SVC(gamma=0.15, C=cost).fit(POINTS[:CASES], truth[:CASES] == "a")
    return machine.decision_function(POINTS)


@pytest.mark.parametrize("truth", [SIDES, THIRDS], ids=["two", "three"])
@pytest.mark.parametrize("cost", [0.5, 8])
@pytest.mark.parametrize("unit", [1, 100])
def test_a_kernel_in_any_unit_gives_scikit_learn_s_decisions(truth, cost, unit):
    decisions = seen(decisions_for_a, truth, unit * GRAM, method=f"svm:C={cost}")
    assert decisions == pytest.approx(reference(truth, cost), abs=0.01)


def test_margin_asks_the_row_nearest_to_the_hyperplane():
    distances = np.abs(reference(SIDES))
    assert distances[taught(SIDES, strategy="margin").ask().index] < distances[CASES:].min() + 0.002


def test_diverse_adds_the_angle_to_the_nearest_case():
    cost = np.abs(reference(SIDES)) + GRAM[:, :CASES].max(axis=1)
    assert taught(SIDES, strategy="diverse").ask().index == CASES + cost[CASES:].argmin()


def test_maxmin_ranks_as_refitting_for_both_answers_does():
    def narrowest_margin(row):
        rows, margins = [*range(CASES), row], []
        for answer in "ab":
            among = GRAM[np.ix_(rows, rows)]
            machine = SVC(kernel="precomputed", C=1000).fit(among, [*SIDES[:CASES], answer])
            weights, support = machine.dual_coef_[0], machine.support_
            margins.append((weights @ among[np.ix_(support, support)] @ weights) ** -0.5)
        return min(margins)

    candidates = range(CASES, CASES + 100)
    merit = seen(maxmin, SIDES, method="svm:C=1000")[candidates]
    assert spearmanr(merit, list(map(narrowest_margin, candidates))).statistic > 0.95


def test_the_span_rule_is_close_to_leaving_each_case_out():
    among, fits = GRAM[:60, :60], SIDES[:60] == "a"
    refitted = []
    for case in range(60):
        rest = np.delete(np.arange(60), case)
        machine = SVC(kernel="precomputed", C=8).fit(among[np.ix_(rest, rest)], fits[rest])
        refitted.append(machine.decision_function(among[[case]][:, rest])[0])
    estimated = Machines.fitted(among, fits[:, None].astype(float), 8).left_out()[0]
    assert np.abs(estimated - refitted).mean() < 0.05


_DISTANCES = np.linalg.norm(POINTS[:, None] - POINTS, axis=2)
_NOISE = np.random.default_rng(1).normal(scale=0.01, size=GRAM.shape)


@pytest.mark.parametrize(
    "table",
    [-1000 * _DISTANCES, np.tanh(POINTS @ POINTS.T / 4 - 1), GRAM + _NOISE],
    ids=["minus a distance", "sigmoid", "asymmetric"],
)
@pytest.mark.parametrize("strategy", ["margin", "maxmin", "diverse"])
def test_a_similarity_that_is_no_kernel_still_learns(table, strategy):
    pool = [{"n": n} for n in range(280)]
    labeller = al.Labeller(pool, 50, method="svm", strategy=strategy, similarity=looked_up(table))
    assert np.equal(labeller.run(lambda item: str(SIDES[item["n"]])).labels, SIDES[:280]).mean() > 0.85
    assert np.equal(labeller.predict([{"n": n} for n in range(280, 300)]).labels, SIDES[280:]).mean() >= 0.75


@pytest.mark.parametrize("value", [0, 1, -1])
@pytest.mark.parametrize("strategy", ["maxmin", "diverse"])
def test_a_similarity_that_says_nothing_breaks_nothing(value, strategy):
    labeller = taught(SIDES, np.full(GRAM.shape, value), strategy=strategy)
    assert set(labeller.run(lambda item: "a").labels) == {"a", "b"}


def test_cases_beyond_the_held_rows_teach_the_same(monkeypatch):
    expected = taught(THIRDS).result()
    monkeypatch.setattr("all_labeller.learning.methods._MATRIX_ROWS", 100)
    assert taught(THIRDS).result().confidence == pytest.approx(expected.confidence, abs=0.02)


def test_review_covers_the_cases_that_the_machines_have_no_room_for(monkeypatch):
    monkeypatch.setattr(learner, "_MAX_GIVEN", 100)
    suspects = taught(SIDES, cases=280).review()
    assert len(suspects) == 280
    assert np.mean([suspect.suggestion == suspect.label for suspect in suspects]) > 0.85


def test_scikit_learn_is_not_imported_for_the_first_question():
    code = (
        "import sys, all_labeller as al; al.Labeller([[0., 1], [1, 0], [2, 2]], 2, method='svm').ask();"
        "sys.exit('sklearn' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
