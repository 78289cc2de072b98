"""Amounts, dates and lists are read as what they are, in the pool and in new rows."""

import json
import pickle
import random
from datetime import UTC, date, datetime, timedelta

import numpy as np
import pytest

import all_labeller as al

NAN = float("nan")


def evidence_of(values, **options):
    rows = [{"value": value, "colour": ["red", "blue"][row % 2]} for row, value in enumerate(values)]
    return al.Labeller(rows, model="none", **options).evidence


def read(values, new=None, **options):
    pool = al.Pool([{"value": value} for value in new or values])
    return list(evidence_of(values, **options).read(pool).columns["value"])


def seconds(*parts):
    return datetime(*parts, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    "spelled",
    [
        {"9,151.05": 9151.05, "66,501.33": 66501.33, "12": 12, "1,234": 1234},
        {"1.234,56": 1234.56, "1.234": 1234, "0,5": 0.5, "2.000.000": 2e6},
        {"1,234": 1234, "987": 987, "12,000": 12000},
        {"1.230": 1230, "987": 987, "12.500": 12500},
        {"1.234": 1.234, "0.987": 0.987, "12.500": 12.5},
        {"1,234": 1.234, "0,987": 0.987, "12,5": 12.5},
        {"$12.50": 12.5, "-$3": -3, "$-4": -4, "($1,000.00)": -1000, "$(7.00)": -7, " $ -   ": 0},
        {"1 234,56 €": 1234.56, "1\u202f000\xa0€": 1000, "12,- €": 12, "−5,00 €": -5, "(3,00 €)": -3},
        {"CHF 1'234.50": 1234.5, "Fr. 12.–": 12, "USD 7": 7, "8.25 USD": 8.25, "US$9": 9, "USD $10": 10},
        {"R$ 1.234,50": 1234.5, "12,30 zł": 12.3, "45 kr.": 45, "7 Kč": 7},
        {"₹1,23,456.00": 123456, "Rs. 500": 500, "₹12,34,567": 1234567},
        {"45%": 0.45, "7.5 %": 0.075, "-2%": -0.02, "(1.0%)": -0.01, "+.5%": 0.005},
        {"12.50-": -12.5, "3.00 DR": -3, "4.00 CR": 4, "(5)": -5},
        {"1.2k": 1200, "$3M": 3e6, "2.5 bn": 2.5e9, "10,000+": 10000, "<0.01": 0.01},
        {"70 kg": 70, "82.5kg": 82.5, "1,050 kg": 1050},
        {"-R 300.00": -300, "R1,140.01": 1140.01},
        {"１２３４．５": 1234.5, "￥１，２００": 1200},
        {"about 12": NAN, "3": 3, "4.5": 4.5, "70": 70},
        {"(1,234.50)": -1234.5, "(2,000)": -2000},
        {"1 day": 1, "36 days": 36, "2 days": 2},
        {"45 m²": 45, "1,200 m²": 1200},
        {"1,5E+3": 1500, "2,5": 2.5},
        {"$5": 5, "#DIV/0!": NAN, "n/a": NAN, "—": NAN, "": NAN, "$6": 6},
    ],
)
def test_amounts_are_numbers(spelled):
    assert read(list(spelled)) == pytest.approx(list(spelled.values()), nan_ok=True)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("9/3/2018", "9/13/2018"),
        ("03/09/2018", "13/09/2018"),
        ("3.9.2018", "13.9.2018"),
        ("3. 9. 2018", "13. 9. 2018"),
        ("03-09-18", "13-09-18"),
        ("2018/09/03", "2018/9/13"),
        ("3 September 2018", "13th of Sept. 2018"),
        ("Sep 3, 2018", "Thursday, September 13, 2018"),
        ("03-Sep-18", "13SEP2018"),
        ("3. September 2018", "Donnerstag, 13. Sep. 2018"),
        ("3 de septiembre de 2018", "jeudi 13 septembre 2018"),
        ("3 сентября 2018 г.", "2018年9月13日"),
        (date(2018, 9, 3), np.datetime64("2018-09-13")),
    ],
)
def test_dates_are_dates(first, second):
    assert read([first, second]) == [seconds(2018, 9, 3), seconds(2018, 9, 13)]
    assert str(evidence_of([first, second])).startswith("value (date)")


@pytest.mark.parametrize(
    "text",
    [
        "9/13/2018 20:06:10",
        "9/13/2018, 8:06:10 PM",
        "2018/09/13 9:06:10 PM GMT+1",
        "2018-09-13T20:06:10Z",
        "2018-09-13 20:06:10 UTC",
        "2018-09-13 22:06:10 +0200",
        "Thu, 13 Sep 2018 16:06:10 -0400",
        "Thu Sep 13 20:06:10 +0000 2018",
        "Thu Sep 13 2018 22:06:10 GMT+0200 (Central European Summer Time)",
        "13/Sep/2018:20:06:10 +0000",
        "September 13, 2018 at 8:06:10 p.m.",
    ],
)
def test_a_time_of_day_and_its_zone_count(text):
    assert read([text]) == [seconds(2018, 9, 13, 20, 6, 10)]


def test_months_and_durations_are_in_order():
    assert read(["Dec-15", "Jan 2016", "2016-02", "03/2016"]) == [
        seconds(*month, 1) for month in [(2015, 12), (2016, 1), (2016, 2), (2016, 3)]
    ]
    assert read(["59:30", "1:02:03"]) == [3570, 3723]
    assert read([timedelta(minutes=1), timedelta(hours=1)]) == [60, 3600]


@pytest.mark.parametrize(
    "values",
    [
        ["<=50K", ">50K"],
        ["18-24", "25-34", "35-44"],
        ["1.2.3", "1.10.12", "2.0.1"],
        ["10.0.0.1", "192.168.1.20"],
        ["Room 12", "Room 14"],
        ["R1", "R2"],
        ["1/2", "2/2"],
        ["2 eggs", "3 cups", "1 onion"],
        ["12 High Street", "7 Mill Lane"],
        ["May", "March", "June"],
        ["555-123-4567", "(555) 123-9876"],
        ["[draft] see [1]", "[deleted]", "all is well"],
    ],
)
def test_what_only_looks_like_a_number_or_a_list_is_left_alone(values):
    assert read(values * 10) == values * 10


def test_a_few_words_among_many_amounts_are_missing_values():
    values = [f"${row * 7},000" if row % 5 else "on request" for row in range(50)]
    assert read(values)[:2] == pytest.approx([NAN, 7000], nan_ok=True)


def test_a_doubtful_spelling_is_said_with_the_option_that_settles_it(caplog):
    dates = ["9/3/2018 8:06:10", "9/4/2018 9:06:11", "9/8/2018 13:06:15"]
    assert read(dates)[0] == seconds(2018, 9, 3, 8, 6, 10)
    assert read(["1.234", "987"]) == [1.234, 987]
    assert "--fields value:day-first" in caplog.text
    assert "--fields value:decimal-comma" in caplog.text
    caplog.clear()
    assert read(dates, fields="value:day-first")[0] == seconds(2018, 3, 9, 8, 6, 10)
    assert read(["1.234", "987"], fields="value:decimal-comma") == [1234, 987]
    assert "colour" in evidence_of(dates, fields="value:day-first").kinds
    assert not caplog.text


@pytest.mark.parametrize(
    "spell",
    [
        str,
        json.dumps,
        lambda tags: str(np.array(tags)),
        lambda tags: str(tuple(tags)),
        lambda tags: "c({})".format(", ".join(map(json.dumps, tags))),
        lambda tags: "{{{}}}".format(",".join(tags)),
        lambda tags: "[{}]".format(", ".join(tags)),
        "; ".join,
        "|".join,
    ],
)
def test_a_list_in_a_cell_is_a_list(spell):
    lists = [["water", "very urgent"], ["money"], ["money", "docs"]] * 5
    assert evidence_of(map(spell, lists)).kinds["value"] == "list"
    assert list(map(list, read(list(map(spell, lists))))) == lists
    assert list(map(list, read(lists, new=list(map(spell, lists))))) == lists


@pytest.mark.parametrize("spell", [str, lambda vector: str(np.array(vector))])
def test_a_vector_in_a_cell_is_a_vector(spell):
    vectors = [[0.5, -1.0, row / 4] for row in range(9)]
    assert evidence_of(map(spell, vectors)).kinds["value"] == "vector"
    assert read(list(map(spell, vectors))) == vectors


@pytest.mark.parametrize(
    ("pool", "new", "right"),
    [
        ([1234.56, 20.0], ["$1,234.56", "(7.00)"], [1234.56, -7]),
        (["1,234.56", "20.00"], ["1.234,56", "2.000"], [1234.56, 2000]),
        (["1.234,56", "20,00"], ["1.234"], [1234]),
        (["1.234,56", "20,00"], ["1234.56"], [1234.56]),
        (["1,234.56", "20.00"], ["1,234"], [1234]),
        ([20_000, 30_000], [f"{row}.500" for row in range(20, 32)], list(range(20_500, 32_000, 1000))),
        (["9000.125", "1.125", "8000.5"], ["2.125"] * 12, [2.125] * 12),
        (["45%", "60%"], [0.5], [0.5]),
        (["45%", "60%"], np.array([50]).tolist(), [0.5]),
        ([45, 60], ["50%"], [50]),
        ([True, False], ["TRUE", "false"], [1, 0]),
        (["13/01/2024"], ["01/02/2024"], [seconds(2024, 2, 1)]),
        (["13/01/2024"], ["01/02/2024", "01/31/2024"], [seconds(2024, 1, 2), seconds(2024, 1, 31)]),
        ([["a", "b"], ["c"]], ["a, c", "b"], [["a", "c"], ["b"]]),
    ],
)
def test_new_rows_are_read_by_their_own_rule_or_else_by_the_pools(pool, new, right):
    assert read(pool, new) == right


def test_any_amount_comes_back_from_any_spelling():
    draw = random.Random(0)
    for _ in range(60):
        amounts = [round(draw.choice([-1, 1]) * 10 ** draw.uniform(-1, 7), 2) for _ in range(8)]
        marks = str.maketrans(",.", draw.choice([",.", ".,", " ,", "'.", "\xa0,"]))
        money = draw.choice(["{}", "${}", "{} €", "EUR {}", "£ {}", "{} kr"])
        minus = draw.choice(["-{}", "({})", "{}-"])
        texts = [money.format(f"{abs(amount):,.2f}".translate(marks)) for amount in amounts]
        texts = [
            minus.format(text) if amount < 0 else text for text, amount in zip(texts, amounts, strict=True)
        ]
        assert read(texts) == amounts, texts


def test_no_jumble_of_signs_breaks_a_rule():
    draw = random.Random(0)
    bits = [*"0129.,:/-+()[]{}'\" $%€ekMT²٣\\\n", "2020", "13", "Mar", "PM", "c(", "00", "1e999", "None"]
    learned = [
        evidence_of(values) for values in (["$1", "$2"], ["1,5"], ["1/13/2020"], ["['a']"], [{"a": 1}])
    ]
    for _ in range(150):
        texts = ["".join(draw.choices(bits, k=draw.randint(1, 7))) for _ in range(draw.choice([1, 20]))]
        for evidence in [*learned, evidence_of(texts)]:
            rows = evidence.read(al.Pool([{"value": text} for text in texts]))
            assert all(len(list(column)) == len(texts) for column in rows.columns.values())


def invoices(size, spell, seed=0):
    draw = random.Random(seed)
    amounts = [round(10 ** draw.uniform(2, 4), 2) for _ in range(size)]
    rows = [{"item": draw.choice(["paper", "power", "rent"]), "amount": spell(amount)} for amount in amounts]
    return rows, [amount > 1000 for amount in amounts]


@pytest.fixture(scope="module")
def taught():
    rows, truth = invoices(300, "{:,.2f}".format)
    labeller = al.Labeller(rows, 30)
    assert np.mean(np.equal(labeller.run(lambda item: truth[item.index]).labels, truth)) > 0.97
    return labeller


@pytest.mark.parametrize("spell", [float, "${:.2f}".format, lambda amount: f"{amount} €".replace(".", ",")])
def test_respelled_new_rows_get_the_right_labels(taught, spell):
    rows, truth = invoices(200, spell, seed=1)
    assert np.mean(np.equal(taught.predict(rows).labels, truth)) > 0.97


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda row: {"item": row["item"]}, "no field 'amount'"),
        (lambda row: row | {"amount": ""}, "'amount' is empty in 100%"),
        (lambda row: row | {"amount": "N/A"}, "'amount' is empty in 100%"),
        (lambda row: row | {"amount": "see invoice"}, "'amount' holds 'see invoice'.*such as '\\d"),
        (lambda row: row | {"amount": "12 kg"}, "'amount' holds '12 kg'"),
    ],
)
@pytest.mark.parametrize("size", [1, 50])
def test_new_rows_without_a_field_that_mattered_are_refused(taught, change, message, size):
    with pytest.raises(al.UsageError, match=message):
        taught.predict([change(row) for row in invoices(size, str)[0]])


def test_new_rows_may_lack_what_did_not_matter_or_what_the_pool_often_lacked():
    evidence = pickle.loads(
        pickle.dumps(evidence_of([None if row % 5 else "unknown" for row in range(5)] + [*range(0, 900, 29)]))
    )
    for rows in ([{"colour": "red"}], [{"value": "unknown"}], [{"value": 3}] * 30 + [{"colour": "red"}] * 4):
        evidence.check_readable(al.Pool(rows), ["value"])
    with pytest.raises(al.UsageError, match="no field 'value'"):
        evidence.check_readable(al.Pool([{"colour": "red"}] * 30), ["value"])


def test_new_dates_that_nothing_settles_are_refused():
    with pytest.raises(al.UsageError, match="'01/02/2024', which may have the day or the month first"):
        evidence_of(["2024-01-05", "2024-03-01"]).check_readable(
            al.Pool([{"value": "01/02/2024"}]), ["value"]
        )


def test_smaller_losses_and_new_categories_are_said(caplog):
    evidence = evidence_of([row * row for row in range(15)] * 2)
    rows = [{"value": value, "colour": "rouge"} for value in [*range(70), *[None] * 29, "twelve"]]
    evidence.check_readable(al.Pool(rows), ["value", "colour"])
    assert all(
        said in caplog.text for said in ["'twelve'", "empty in 30%", "new categories, such as 'rouge'"]
    )
