import numpy as np
import pytest

import all_labeller as al
from all_labeller.data.ids import id_fields

TEXTS = [f"the boiler in flat {row} leaks" for row in range(30)]


@pytest.mark.parametrize(
    "name", ["id", "ID", "Ticket #", "Case No", "Case No.", "Ticket ID", "ResponseId", "id_client", "Nº", "#"]
)
@pytest.mark.parametrize("spelling", ["{}", "T-{}", "INC {}", "2021/{}"])
def test_a_field_named_like_an_id_that_holds_ids_is_one(name, spelling):
    assert id_fields({"text": TEXTS, name: [spelling.format(900 + 7 * row) for row in range(30)]}) == [name]


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("ID", [f"HEATING; SAFETY {row}" for row in range(30)]),
        ("line", TEXTS),
        ("price index", [f"{100.25 + row}" for row in range(30)]),
        ("shop_id", [row % 4 for row in range(30)]),
        ("customer_id", [row // 3 for row in range(9000)]),
        ("key", [f"photos/cats/{row}.jpg" for row in range(30)]),
        ("amount paid", list(range(30))),
        ("column_1", [row * row for row in range(30)]),
        ("index", np.eye(30)),
    ],
)
def test_a_name_alone_makes_no_id(name, values):
    assert id_fields({name: values}) == []


def test_the_true_id_comes_before_row_numbers_and_other_codes():
    columns = {
        "Unnamed: 0": np.arange(30),
        "Phone number": [None, *(f"555-01{row:02}" for row in range(29))],
        "Ticket #": [f"T{row}" for row in range(30)],
    }
    assert id_fields(columns) == ["Ticket #", "Phone number", "Unnamed: 0"]
    assert id_fields(columns | {"id": [f"Apple pie {row}" for row in range(30)]})[0] == "id"


def test_row_numbers_are_not_the_pools_ids():
    pool = al.Pool([{"Unnamed: 0": row, "text": text} for row, text in enumerate(TEXTS)])
    assert (pool.id_field, pool[0].id) == (None, "1")
