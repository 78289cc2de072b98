"""An accuracy hides no class, and each class's share comes with an interval."""

from collections import Counter

import numpy as np
import pytest
from small_pools import blobs

import all_labeller as al
from all_labeller.answers.audit_sample import Draw
from all_labeller.quality.class_figures import Census, ClassFigures

YES, NO = frozenset(["yes"]), frozenset(["no"])


def with_rare_class(size=1000):
    """One row in forty is rare, and only the first of those stands out."""
    random = np.random.default_rng(0)
    rows = [{"x": x, "y": y} for x, y in random.normal(size=(size, 2)).round(4).tolist()]
    return [{"x": 6.0, "y": 6.0}, *rows[1:]], ["rare" if at % 40 == 0 else "usual" for at in range(size)]


def test_a_target_is_not_reached_nor_the_labels_settled_while_a_class_may_be_missing():
    rows, truth = with_rare_class()
    labeller = al.Labeller(rows, 0.5, target=0.9)
    labeller.tell(0, "rare")
    result = labeller.run(lambda item: truth[item.index])
    assert result.verdict.shown >= 0.9 and not result.verdict.reached and labeller.spent < labeller.budget
    assert "--find rare" in str(result.verdict) and "is reached" not in repr(result)

    labeller = al.Labeller(rows, 80)
    labeller.tell(0, "rare")
    result = labeller.run(lambda item: "usual")
    assert not result.settling.settled and "--find rare" in repr(result) and "as predicted" in repr(result)


def test_an_audit_speaks_of_each_class():
    rows, truth = with_rare_class()
    labeller = al.Labeller(rows, 30, labels=["usual", "rare", "unseen"])
    labeller.tell(0, "rare")
    labeller.run(lambda item: "usual")
    audit = labeller.audit(lambda item: truth[item.index], 200)
    assert audit.baseline == ("usual", pytest.approx(audit.estimate))
    assert audit.recall["rare"].estimate == 0 and 0 < audit.recall["rare"].high < 1
    assert audit.precision["usual"].low < audit.estimate < audit.precision["usual"].high
    assert audit.shares["rare"].low <= 0.025 <= audit.shares["rare"].high < 0.1
    assert "The audit held no row of unseen" in repr(labeller.result())


def test_each_figure_says_what_it_is_of():
    rows, truth = blobs(400, 0.8)
    labeller = al.Labeller(rows, 40, min_confidence=0.8)
    labeller.run(lambda item: truth[item.id])
    audit = labeller.audit(lambda item: truth[item.id], 40)
    assert "The whole file" not in str(audit) and f"The {audit.labelled} rows" in str(audit)
    for label, count in Counter(truth.values()).items():
        assert audit.shares[label].low <= count / 400 <= audit.shares[label].high


def simulated_shares(share, missed, invented, size=100, runs=400):
    """The class's intervals over many audits of one file, and its true share."""
    random = np.random.default_rng(0)
    truth = np.arange(2000) < share * 2000
    auto = truth ^ (random.random(2000) < np.where(truth, missed, invented))
    census = Census(Counter(yes=int(auto.sum()), no=int((~auto).sum())), Counter(), 2000, 2000, 2000)
    samples = (random.permutation(2000)[:size] for _ in range(runs))
    pairs = (
        [(Draw(at, (NO, YES)[int(auto[at])], 1), (NO, YES)[int(truth[at])]) for at in rows]
        for rows in samples
    )
    return np.array([ClassFigures(census, one).share("yes") for one in pairs]), truth.mean()


@pytest.mark.parametrize(
    "case", [(0.5, 0.05, 0.05), (0.5, 0.3, 0), (0.02, 0.9, 0), (0.01, 0.2, 0.02), (0.1, 0, 0)]
)
def test_a_share_is_covered(case):
    shares, true = simulated_shares(*case)
    assert np.mean((shares[:, 1] <= true + 1e-9) & (true - 1e-9 <= shares[:, 2])) >= 0.95


def test_a_share_is_narrower_than_a_plain_samples():
    shares, _ = simulated_shares(0.5, 0.05, 0.05)
    assert np.mean(shares[:, 2] - shares[:, 1]) <= 0.7 * 2 * 1.96 * 0.05 * (1900 / 1999) ** 0.5


def test_an_output_of_apply_can_be_audited(tmp_path):
    (rows, truth), (later, later_truth) = blobs(), blobs(200, seed=3)
    labeller = al.Labeller(rows, 30)
    labeller.run(lambda item: truth[item.id])
    (made := labeller.predict(later)).save(tmp_path / "later.csv")
    for _ in range(2):  # the second run takes up the first one's audit
        with al.Labeller(al.load(tmp_path / "later.csv"), journal=tmp_path / "audit.jsonl") as checker:
            audit = checker.audit(lambda item: later_truth[item.id], 100)
            assert checker.result().labels.count(None) == 0
    assert audit.estimate == pytest.approx(np.equal(made.labels, list(later_truth.values())).mean())
