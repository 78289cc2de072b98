import numpy as np
import pytest

import all_labeller as al

COLOURS = ["red", "green", "blue"]


def table(size=60):
    random = np.random.default_rng(0)
    return [
        {
            "id": row,
            "position": 1000 + 3 * row,
            "ticket": f"T-{random.integers(10**8):x}9",
            "shop_id": f"s{row % 4}",
            "review": f"the {COLOURS[row % 3]} thing number {row} came on time",
            "tags": COLOURS[: 1 + row % 3],
            "price": "NA" if row == 5 else f"{random.normal():.3f}",
            "day": f"2026-03-{1 + row % 28:02}",
            "colour": COLOURS[row % 3],
            "point": random.normal(size=3).tolist(),
            "nothing": "",
        }
        for row in range(size)
    ]


def kinds(rows, **options):
    return al.Labeller(rows, model="none", **options).evidence.kinds


def test_each_field_gets_its_kind_and_ids_get_none():
    assert kinds(table()) == {
        "shop_id": "category",
        "review": "text",
        "tags": "list",
        "price": "number",
        "day": "number",
        "colour": "category",
        "point": "vector",
    }


def test_one_line_says_what_each_field_is():
    rows = [{"id": row, "review": f"review number {row}", "price": row % 7} for row in range(30)]
    assert str(al.Labeller(rows).evidence) == "review (text); price (number); id (ignored)"


def test_fields_and_ignore_overrule_the_guess():
    assert kinds(table(), fields="Review,position,price:category") == {
        "review": "text",
        "position": "number",
        "price": "category",
    }
    assert "review" not in kinds(table(), ignore=["review"])


def test_a_recipes_categories_count_only_when_asked_for():
    rows = [
        {"title": f"Pie {row}", "ingredients": ["flour", "apples"], "course": COLOURS[row % 3]}
        for row in range(30)
    ]
    assert kinds(rows) == {"title": "recipe", "ingredients": "recipe"}
    assert kinds(rows, fields="title,ingredients,course")["course"] == "category"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"fields": "missing"}, "no field 'missing'"),
        ({"ignore": "missing"}, "no field 'missing'"),
        ({"fields": "price:money"}, "not a kind"),
        ({"fields": "review:recipe"}, "ingredients"),
        ({"fields": "colour", "label_field": "colour"}, "field to fill"),
    ],
)
def test_a_wrong_choice_of_fields_is_explained(options, message):
    with pytest.raises(al.UsageError, match=message):
        kinds(table(), **options)


@pytest.mark.parametrize("name", ["id", "Unnamed: 0", "tweetId", "seq"])
def test_a_file_sorted_by_class_gives_nothing_away(name):
    noise = np.random.default_rng(1).normal(size=(400, 2)).tolist()
    rows = [{name: row, "a": a, "b": b} for row, (a, b) in enumerate(noise)]
    labels = al.Labeller(rows, 40).run(lambda item: item.index < 200).labels
    assert np.mean(np.equal(labels, np.arange(400) < 200)) < 0.65


def test_a_few_distinct_ages_are_no_ids():
    ages = np.random.default_rng(0).permutation(np.arange(18, 80))[:25].tolist()
    assert kinds([{"age": age, "colour": COLOURS[age % 3]} for age in ages])["age"] == "number"
