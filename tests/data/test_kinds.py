import hashlib
import json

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


def beside_a_colour(name, values):
    return [{name: value, "colour": COLOURS[row % 3]} for row, value in enumerate(values)]


def hashes(size):
    return [hashlib.sha1(bytes([row])).hexdigest() for row in range(size)]


WORDS = ["boiler", "refund", "pipe", "invoice", "drain"]


@pytest.mark.parametrize(
    ("name", "values", "kind"),
    [
        ("amount", [f"{1000 + 1777.77 * row:,.2f}" for row in range(25)], "number"),
        ("paid", [row**3 for row in range(40)], "number"),
        ("when", [f"2026-03-{day:02}" for day in range(1, 29)], "number"),
        ("founded", list(range(1950, 2000)), "number"),
        ("paid", np.random.default_rng(0).integers(0, 30_000, 10_000).tolist(), "number"),
        ("ID", ["HEATING; TENANT SAFETY", "PAYMENT SYSTEMS; TRUST", "BILLING; ERRORS"], "text"),
        ("link", [f"https://example.org/{WORDS[row % 5]}/{row}" for row in range(40)], "text"),
        ("path", [f"scans/{WORDS[row % 2]}{row:03}.pdf" for row in range(40)], "text"),
        ("slug", [f"{WORDS[row % 5]}-trouble-{row}" for row in range(40)], "text"),
        ("customer_id", [row // 3 for row in range(60)], "category"),
        ("link", [f"https://example.org/items/{code}" for code in hashes(40)], None),
        ("custid", [row**3 for row in range(40)], None),
        ("commit", hashes(6), None),
        ("voucher", [f"KM{row * row:05}" for row in range(40)], None),
        ("Ticket #", [5, 90, 17], None),
        ("tweet", [10**18 + row**9 for row in range(40)], None),
    ],
)
def test_a_field_is_an_id_only_when_it_is_one(name, values, kind):
    assert kinds(beside_a_colour(name, values)).get(name) == kind


def issues(size=30):
    return [
        {
            "number": 400 - 3 * row,
            "node_id": f"I_kw{code[:9]}_A",
            "title": f"the {WORDS[row % 5]} is at fault in flat {row}",
            "user": {
                "login": (login := WORDS[row % 4]),
                "id": 91 * (row % 4),
                "url": f"https://example.org/users/{login}",
                "avatar_url": f"https://example.org/a/{row % 4}?v=4",
            },
            "topics": [{"id": 7 + place, "name": COLOURS[place]} for place in range(row % 3)],
            "source": {"page": f"https://{WORDS[row % 3]}.example.org/{row}", "sha": code},
            "reactions": {"url": f"https://example.org/i/{row}/reactions", "total_count": row % 2},
        }
        for row, code in enumerate(hashes(size))
    ]


OPENED = {
    "title": "text",
    "user.login": "category",
    "topics.name": "list",
    "source.page": "text",
    "reactions.total_count": "number",
}


@pytest.mark.parametrize("spell", [lambda value: value, json.dumps, str])
def test_nested_objects_are_opened_up_without_their_codes_and_links(spell):
    rows = [
        {name: spell(value) if isinstance(value, dict | list) else value for name, value in row.items()}
        for row in issues()
    ]
    evidence = al.Labeller(rows, model="none").evidence
    assert evidence.kinds == OPENED
    assert evidence.fields == ["title", "user", "topics", "source", "reactions"]


def test_parts_of_objects_can_be_chosen_and_ignored():
    assert kinds(issues(), fields="user.id:category,reactions") == {
        "user.id": "category",
        "reactions.total_count": "number",
    }
    assert set(kinds(issues(), ignore="user.login,source")) == set(OPENED) - {"user.login", "source.page"}
    with pytest.raises(al.UsageError, match=r"no field 'user\.age'.*user\.login"):
        kinds(issues(), fields="user.age")


def test_a_nested_value_decides_labels_in_nested_and_in_flat_rows():
    rows = [{"order": {"total": f"${row * 37 % 100}.50", "shop": COLOURS[row % 3]}} for row in range(100)]
    labeller = al.Labeller(rows, 20)
    labeller.run(lambda item: float(item["order"]["total"][1:]) > 50)
    assert labeller.predict([{"order": {"total": total, "shop": "red"}} for total in (9, 95)]).labels == [
        False,
        True,
    ]
    assert labeller.predict([{"order.total": total, "order.shop": "red"} for total in (9, 95)]).labels == [
        False,
        True,
    ]


def test_an_object_whose_keys_are_data_is_one_field():
    rows = beside_a_colour("words", [{f"w{row}": 1, f"w{row + 1}": 2} for row in range(99)])
    assert kinds(rows) == {"words": "list", "colour": "category"}


def test_a_very_wide_table_starts():
    table = np.random.default_rng(0).normal(size=(5000, 30))
    pool = al.Pool.from_columns({f"pixel {place}": column for place, column in enumerate(table)})
    assert list(kinds(pool).values()) == ["number"] * 5000
