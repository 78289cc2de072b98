"""The default method, through the labeller."""

import pickle
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.datasets import make_circles

import all_labeller as al
from all_labeller.learning.graph import final, learner, phases, sample
from all_labeller.simulation import read_answers

RECIPES = Path(__file__).parents[2] / "recipes"


def clusters(size, count=6, width=12, spread=0.45, seed=0):
    random = np.random.default_rng(seed)
    truth = random.integers(count, size=size)
    return random.normal(size=(count, width))[truth] + spread * random.normal(size=(size, width)), truth


def finished(pool, truth, budget, **options):
    return al.Labeller(pool, budget, **options).run(lambda item: truth[item.index])


def wrong(result, truth):
    return np.mean([label != right for label, right in zip(result.labels, truth, strict=True)])


def ask(labeller, truth, count):
    asked = []
    while len(asked) < count and (item := labeller.ask()) is not None:
        labeller.tell(item, truth[item.index])
        asked.append(item.index)
    return asked


@pytest.fixture
def small_bounds(monkeypatch):
    """What happens to a million rows happens to a thousand."""
    for module, name, value in [
        (phases, "SAMPLE_ROWS", 300),
        (sample, "_PAGE", 50),
        (learner, "_STILL", 20),
        (learner, "_MAX_CASES", 60),
        (learner, "MAX_GIVEN", 40),
        (final, "_MAX_CASES", 150),
        (final, "_MAX_CENTRES", 120),
    ]:
        monkeypatch.setattr(module, name, value)


def test_it_leaves_under_half_the_papers_wrong_labels_on_the_cookbook():
    pool = al.load(RECIPES / "recipes.xml")
    truth = read_answers(RECIPES / "desserts.csv", pool)
    ours, papers = (
        wrong(finished(pool, truth, 0.1, method=name, model="none"), truth) for name in ("graph", "knn")
    )
    assert ours < papers / 2


def test_labels_flow_along_the_shape_of_the_pool():
    rings, truth = make_circles(800, noise=0.04, factor=0.5, random_state=0)
    assert wrong(finished(rings, truth, 16), truth) < 0.02


def test_the_first_questions_find_a_small_class():
    vectors, truth = clusters(1000, count=4, spread=0.3)
    vectors[:25], truth[:25] = 3 + 0.3 * vectors[:25], 9
    assert 9 in truth[ask(al.Labeller(vectors, 200), truth, 10)]


def test_the_summary_names_the_fields_that_mattered():
    random = np.random.default_rng(0)
    rows = [
        {f"f{place}": value for place, value in enumerate(row)}
        for row in random.normal(size=(800, 12)).tolist()
    ]
    truth = [row["f3"] + row["f7"] > 0 for row in rows]
    result = finished(rows, truth, 80)
    assert set(list(result.importance)[:2]) == {"f3", "f7"}
    assert "Fields that mattered: f" in repr(result)
    assert wrong(result, truth) < 0.05


def test_the_order_of_the_rows_changes_no_question():
    vectors, truth = clusters(300, spread=1.2)
    shuffle = np.random.default_rng(1).permutation(300)
    shuffled = ask(al.Labeller(vectors[shuffle], 30), truth[shuffle], 30)
    assert shuffle[shuffled].tolist() == ask(al.Labeller(vectors, 30), truth, 30)


def test_a_users_similarity_is_called_linearly_and_may_be_minus_a_distance():
    calls = []

    @al.batched
    def nearness(items, other):
        calls.append(len(items))
        return -np.linalg.norm(np.array([item["vector"] for item in items]) - other["vector"], axis=1)

    totals = []
    for size in (400, 800):
        vectors, truth = clusters(size)
        calls.clear()
        assert wrong(finished(vectors, truth, 30, similarity=nearness), truth) < 0.03
        totals.append(sum(calls))
    assert totals[1] == 2 * totals[0] < 800 * 799 / 4


def test_confidence_ranks_the_errors():
    vectors, truth = clusters(1500, count=3, spread=2.2)
    result = finished(vectors, truth, 100)
    auto = np.equal(result.sources, "auto")
    right, confidence = np.equal(result.labels, truth)[auto], np.array(result.confidence)[auto]
    sure = confidence > np.median(confidence)
    assert 1 - right[sure].mean() < (1 - right[~sure].mean()) / 2
    assert abs(confidence.mean() - right.mean()) < 0.1


def test_rows_beyond_the_sample_are_asked_about_and_labelled_as_well(small_bounds):
    vectors, truth = clusters(1500, spread=0.9)
    labeller = al.Labeller(vectors, 400)
    assert len(set(ask(labeller, truth, 100))) == 100
    assert wrong(labeller.result(), truth) < 0.05
    assert len(set(ask(labeller, truth, 400))) == 300  # more answers than the sample or the learner holds
    assert wrong(labeller.result(), truth) < 0.04


def test_a_large_run_resumes_and_undoes_exactly(small_bounds, tmp_path):
    vectors, truth = clusters(1200, spread=1.2)
    unbroken = ask(al.Labeller(vectors, 110), truth, 110)
    first = al.Labeller(vectors, 110, journal=tmp_path / "journal")
    with first.thinking():
        ask(first, truth, 90)
    for _ in range(15):
        first.undo()
    assert first.ask().index == unbroken[75]
    first.close()
    assert ask(al.Labeller(vectors, 110, journal=tmp_path / "journal"), truth, 110) == unbroken[75:]


def test_an_answer_from_outside_the_sample_teaches_at_once(small_bounds):
    vectors, truth = clusters(1200, count=2)
    leaders = []

    def watching(standing):
        leaders.append(
            dict(zip(standing.rows.tolist(), standing.scores.argmax(axis=1).tolist(), strict=True))
        )
        return -np.arange(len(standing.rows))

    vectors[:120], truth[:120] = 4 + 0.2 * vectors[:120], 2
    labeller = al.Labeller(vectors, 12, strategy=watching)
    for row in range(120, 126):
        labeller.tell(row, truth[row])
    labeller.ask()
    labeller.tell(next(row for row in range(120) if row not in leaders[-1]), 2)
    labeller.ask()
    assert {leader for row, leader in leaders[-1].items() if row < 120} == {2}


@pytest.mark.parametrize("common", [60, 900])
def test_a_rare_class_is_learned_from_a_few_given_labels(small_bounds, common):
    vectors, truth = clusters(8000, count=3)
    vectors[:4], truth[:4] = 2 + 0.3 * np.random.default_rng(1).normal(size=(4, 12)), 7
    labels = [right if row < 2 or 4 <= row < common else None for row, right in enumerate(truth.tolist())]
    result = al.Labeller(al.Pool.from_columns({"vector": vectors, "label": labels}), 0).result()
    assert np.flatnonzero(np.equal(result.labels, 7)).tolist() == [0, 1, 2, 3]


def test_a_rare_class_outside_the_sample_is_not_lost_to_the_nearest_cluster():
    random = np.random.default_rng(0)
    truth = random.integers(10, size=40_000)
    truth[:5] = truth[-15:] = 10
    vectors = 0.45 * random.standard_normal((11, 384), "f")[truth] + random.standard_normal(
        (40_000, 384), "f"
    )
    labels = [*truth[:2000].tolist(), *[None] * 38_000]
    result = al.Labeller(al.Pool.from_columns({"vector": vectors, "label": labels}), 0).result()
    assert result.labels[-15:].count(10) >= 13
    assert 10 not in result.labels[5:-15]


def test_the_model_can_be_pickled_and_labels_new_rows():
    vectors, truth = clusters(700)
    labeller = al.Labeller(vectors[:500], 30)
    ask(labeller, truth, 30)
    predictor = pickle.loads(pickle.dumps(labeller.predictor()))
    assert wrong(predictor(al.Pool(vectors[500:])), truth[500:]) < 0.03
    with pytest.raises(al.UsageError, match="5 numbers, not 12"):
        predictor(al.Pool(vectors[:, :5]))


CELLS = {
    "text": st.none() | st.text(max_size=20),
    "number": st.none() | st.floats() | st.sampled_from(["NA", "7", 10**400]),
    "category": st.sampled_from([None, "", "a", "b"]),
    "tags": st.none() | st.lists(st.sampled_from("xyz"), max_size=3),
    "point": st.none() | st.lists(st.floats(width=32), min_size=2, max_size=2),
}


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.data(), st.sets(st.sampled_from(list(CELLS)), min_size=1), st.sampled_from(["graph", "knn"]))
@pytest.mark.filterwarnings("error")
def test_any_table_gets_labels_and_confidences(data, names, method):
    rows = data.draw(
        st.lists(
            st.fixed_dictionaries({name: CELLS[name] for name in sorted(names)}), min_size=1, max_size=25
        )
    )
    try:
        labeller = al.Labeller(rows, 0.6, model="none", method=method)
    except al.UsageError as error:
        assert "blank" in str(error)
        return
    result = labeller.run(lambda item: "ab"[item.index % 2])
    if len(result.counts()) == 2:
        assert result.labels.count(None) == result.blank
    assert all(0 < chance <= 1 for chance in result.confidence if chance is not None)


@pytest.mark.parametrize("wild", [1e6, -9999, 1e30, np.inf])
@pytest.mark.parametrize("where", [np.s_[7, 0], np.s_[7], np.s_[:12, 1]], ids=["cell", "row", "column"])
@pytest.mark.parametrize("as_table", [False, True])
def test_a_wild_value_costs_its_own_row_at_most(wild, where, as_table):
    truth = np.arange(400) % 4
    vectors = np.array([[0, 0], [0, 3], [3, 0], [3, 3]])[truth] + 0.3 * clusters(400, 1, 2, 1)[0]
    is_wild = np.zeros(vectors.shape, bool)
    vectors[where], is_wild[where] = wild, True
    pool = [dict(zip("xy", row, strict=True)) for row in vectors.tolist()] if as_table else vectors
    assert np.equal(finished(pool, truth, 24).labels, truth)[~is_wild.any(axis=1)].all()


def tickets(size):
    """Texts that show their class but faintly, and columns that say nothing about it."""
    random = np.random.default_rng(0)
    truth = random.integers(4, size=size)
    texts = [
        " ".join(
            [
                *(f"t{kind}w{word}" for word in random.integers(60, size=3)),
                *(f"w{word}" for word in random.integers(200, size=5)),
            ]
        )
        for kind in truth
    ]
    idle = {name: random.choice(list("abcdef"), size).tolist() for name in ("agent", "channel", "region")}
    idle |= {name: random.lognormal(size=size).tolist() for name in ("amount", "minutes")}
    idle["notes"] = [" ".join(f"note{word}" for word in random.integers(30, size=12)) for _ in truth]
    return {"text": texts}, idle, truth


def test_columns_that_say_nothing_cost_little():
    text, idle, truth = tickets(1000)
    clean, messy = (
        np.mean(
            [
                wrong(finished(al.Pool.from_columns(columns), truth, 60, model="none", seed=seed), truth)
                for seed in (0, 1)
            ]
        )
        for columns in (text, text | idle)
    )
    assert messy < 1.2 * clean + 0.01


def test_a_column_beside_a_text_counts_once_the_answers_show_its_worth():
    text, idle, _ = tickets(600)
    truth = [channel in "ab" for channel in idle["channel"]]
    result = finished(al.Pool.from_columns(text | idle), truth, 60, model="none")
    assert wrong(result, truth) < 0.01
    assert next(iter(result.importance)) == "channel"


def with_slips(seed):
    """15 classes, and 150 given labels of which about a quarter are random."""
    random, truth = np.random.default_rng(seed), np.arange(900) % 15
    vectors = random.normal(size=(15, 20))[truth] + random.normal(0, 0.8, (900, 20))
    said = np.where(random.random(900) < 0.25, random.integers(15, size=900), truth)[:150].tolist()
    return vectors, truth, said + [None] * 750


def test_slips_keep_their_own_labels_and_mislead_few_other_rows():
    """If every case taught alike, 125 rows would be wrong."""
    wrong = 0
    for vectors, truth, said in map(with_slips, range(4)):
        labels = al.Labeller(al.Pool.from_columns({"vector": vectors, "label": said}), 0).result().labels
        assert labels[:150] == said[:150]
        wrong += np.not_equal(labels, truth)[150:].sum()
    assert wrong < 90


@pytest.mark.parametrize("seed", range(3))
def test_the_only_case_of_a_class_is_not_taken_for_a_slip(seed):
    vectors, truth, said = with_slips(seed)
    said = [0, *(None if 0 in pair else pair[0] for pair in zip(said[1:], truth[1:], strict=True))]
    labels = al.Labeller(al.Pool.from_columns({"vector": vectors, "label": said}), 0).result().labels
    assert labels[::15].count(0) >= 20
