"""Answers follow their rows when the file changes, and never move to another row."""

import random
from datetime import date, timedelta

import pytest

import all_labeller as al

WORDS = """refund invoice parcel login printer screen battery cable address password late broken missing wrong
twice cannot please urgent yesterday again account order delivery charger update error page card""".split()  # noqa: SIM905


def tickets(seed=0, size=120, id_name="id"):
    draw = random.Random(seed)
    return [
        {
            id_name: str(1000 + at),
            "pos": str(at + 1),
            "text": " ".join(draw.sample(WORDS, draw.randint(5, 12))),
            "status": draw.choice(["open", "waiting"]),
            "price": f"{draw.randint(100, 900) / 10:.2f}",
            "paid": draw.choice(["true", "false"]),
            "day": str(date(2024, 1, 1) + timedelta(draw.randint(0, 300))),
            "agent": draw.choice(["", "", "ann"]),
        }
        for at in range(size)
    ]


def table(seed=0, size=120, fields="stuvwxyz"):
    draw = random.Random(seed)
    return [{"id": str(at), **{name: draw.choice("abc") for name in fields}} for at in range(size)]


def each(**changes):
    return lambda rows: [row | {name: change(row) for name, change in changes.items()} for row in rows]


def without(*names):
    return lambda rows: [{name: row[name] for name in row if name not in names} for row in rows]


def renamed(**names):
    return lambda rows: [{names.get(name, name): cell for name, cell in row.items()} for row in rows]


def numbered(field):
    return lambda rows: [row | {field: str(at + 1)} for at, row in enumerate(rows)]


def spelled(pattern):
    return each(day=lambda row: date.fromisoformat(row["day"]).strftime(pattern))


EDITS = {
    "status": each(status=lambda row: "closed"),
    "some statuses": each(status=lambda row: "closed" if len(row["text"]) % 5 == 0 else row["status"]),
    "numbers": each(price=lambda row: f"{float(row['price']):g}", paid=lambda row: row["paid"].upper()),
    "American dates": spelled("%m/%d/%Y"),
    "dates in words": spelled("%d %b %y"),
    "renamed": renamed(text="Message", price="Amount"),
    "removed": without("price", "day"),
    "filled": each(agent=lambda row: row["agent"] or "bob"),
    "renumbered": numbered("pos"),
}
TYPOS = each(text=lambda row: row["text"][:3] + row["text"][4] + row["text"][3] + row["text"][5:])


@pytest.fixture
def carried(tmp_path):
    """Answers 30 rows, each with a class of its own, and says where they are after each edit in turn."""

    def carried(rows, *edits, answered=range(0, 120, 4), **options):
        options |= {"journal": tmp_path / "answers.jsonl", "model": "none", "budget": 1.0}
        with al.Labeller(rows, restart=True, **options) as labeller:
            for index in answered:
                labeller.tell(index, f"row {index}")
        for edit in edits:
            with al.Labeller(rows := edit(rows), **options) as labeller:
                found = {int(label.split()[1]): item.index for item, label in labeller.answers}
        return found

    return carried


IN_PLACE = {index: index for index in range(0, 120, 4)}
REVERSED = {index: 119 - index for index in IN_PLACE}


@pytest.mark.parametrize("id_name", ["id", "Ticket #", "Case No", None])
@pytest.mark.parametrize("edit", EDITS)
def test_every_answer_survives(carried, edit, id_name):
    rows = tickets(id_name=id_name) if id_name else without("id")(tickets())
    assert carried(rows, lambda rows: EDITS[edit](rows[::-1])) == REVERSED


@pytest.mark.parametrize("seed", range(4))
def test_edits_may_come_together_or_one_after_another(carried, seed):
    edits = [EDITS[name] for name in ("status", "numbers", "American dates", "filled", "renumbered")] + [
        TYPOS
    ]
    random.Random(seed).shuffle(edits)

    def all_at_once(rows):
        for edit in [*edits, EDITS["renamed"] if seed % 2 else EDITS["removed"]]:
            rows = edit(rows) if edit is not EDITS["renamed"] else renamed(price="Amount")(rows)
        return rows[::-1]

    assert carried(tickets(seed), all_at_once) == REVERSED
    assert carried(tickets(seed), *edits, TYPOS, EDITS["renamed"], without("price")) == IN_PLACE


def test_a_field_that_is_not_compared_may_change(carried):
    assert carried(tickets(), EDITS["status"], fields="text") == IN_PLACE


@pytest.mark.parametrize("id_name", ["id", "Ticket #"])
def test_a_typo_fix_keeps_its_answer(carried, id_name, caplog):
    assert carried(tickets(id_name=id_name), lambda rows: TYPOS(rows)[::-1]) == REVERSED
    assert "30 answered row(s) have changed, and were matched" in caplog.text


def test_id_field_names_an_id_that_we_cannot_tell(carried):
    rows = tickets(id_name="handle")
    assert carried(rows, lambda rows: TYPOS(rows)[::-1], id_field="handle") == REVERSED
    assert al.Labeller(rows, id_field="handle").pool[3].id == "1003"
    with pytest.raises(al.UsageError, match="no field 'hande'"):
        al.Labeller(rows, id_field="hande")


def test_a_table_without_text_keeps_its_answers_by_id(carried):
    assert (
        carried(table(fields="nopqrstuvwxyz"), each(z=lambda row: "new"), renamed(s="first", t="second"))
        == IN_PLACE
    )


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("make", [tickets, table, lambda seed: without("id")(table(seed))])
def test_another_file_with_the_same_ids_gets_no_answer_but_for_equal_rows(carried, make, seed):
    rows, others = make(seed), make(seed + 100)
    for old, new in carried(rows, lambda _: others).items():
        assert without("id")([rows[old]]) == without("id")([others[new]])


def test_texts_of_one_template_do_not_attach_by_id(carried):
    def letters(shift):
        things = (f"{WORDS[(at + shift) % 28]} {'abcde'[at // 28]}{'x' * shift}" for at in range(120))
        return [
            {"id": at, "text": f"Dear team, I write to you about my {thing}."}
            for at, thing in enumerate(things)
        ]

    rows, others = letters(0), letters(1)
    assert carried(rows, lambda _: others) == {}


@pytest.mark.parametrize("edit", ["status", "removed"])
def test_ids_that_were_dealt_out_anew_do_not_mislead(carried, edit):
    rows = numbered("id")(tickets())
    assert carried(rows, lambda rows: numbered("id")(EDITS[edit](rows[::-1]))) == REVERSED


def test_a_deleted_row_leaves_its_answer_to_no_lookalike(carried, caplog):
    rows = tickets()
    rows[9] = rows[8] | {"id": "1009", "status": "other"}
    rows[117] = rows[116] | {"id": "1117", "text": rows[116]["text"] + " 2"}
    found = carried(rows, lambda rows: [row for row in rows if row["id"] not in ("1008", "1116")])
    assert found.keys() == IN_PLACE.keys() - {8, 116}
    assert "2 answered row(s) were not found (id 1008, 1116)" in caplog.text


def test_a_reused_id_gets_no_answer(carried):
    found = carried(tickets(), lambda rows: [tickets(7)[0], *rows[1:]])
    assert found.keys() == IN_PLACE.keys() - {0}


def test_a_twin_that_parts_keeps_its_own_answer(tmp_path):
    rows, journal = tickets(), tmp_path / "answers.jsonl"
    rows[1] = rows[0] | {"id": "1001"}
    al.Labeller(rows, journal=journal).tell(0, "first")
    rows[0] = rows[0] | {"status": "closed"}
    al.Labeller(rows, journal=journal).tell(1, "second")
    labeller = al.Labeller(rows, journal=journal)
    assert [labeller.label_of(index) for index in (0, 1)] == ["first", "second"]


def test_the_journal_holds_no_text(carried, tmp_path):
    carried(tickets(), TYPOS)
    assert not any(word in (tmp_path / "answers.jsonl").read_text() for word in [*WORDS, "waiting", "2024-"])


def flags(seed=0):
    draw = random.Random(seed)
    return [
        {"id": str(at), **{f"f{n}": str(draw.random() < 0.12) for n in range(14)}, "status": "open"}
        for at in range(120)
    ]


@pytest.mark.parametrize("seed", range(4))
def test_rows_of_mostly_equal_flags_keep_their_answers_and_take_no_others(carried, seed):
    rows, others = flags(seed), flags(seed + 100)
    for old, new in carried(rows, lambda _: others).items():
        assert without("id")([rows[old]]) == without("id")([others[new]])
    for start in (rows, without("id")(rows)):
        assert carried(start, EDITS["status"]).keys() == carried(start, list).keys()


def test_the_longest_text_may_change_beside_a_subject_that_stays(carried):
    def logged(seed):
        logs = tickets(seed)
        return each(log=lambda row: 3 * f"{logs[int(row['pos']) - 1]['text']}. ")

    for rows in (tickets(), without("id")(tickets())):
        assert carried(logged(1)(rows), logged(2)) == IN_PLACE


def test_a_text_of_the_same_template_is_no_typo(carried):
    rows = numbered("id")(
        [
            {"text": f"Dear team, I write to you about my {WORDS[at % 28]} {WORDS[at // 28]}."}
            for at in range(120)
        ]
    )
    found = carried(rows, lambda rows: numbered("id")(rows[:100] + rows[101:]))
    assert found == {index: index - (index > 100) for index in IN_PLACE if index != 100}


def test_rows_that_become_twins_keep_their_own_answers(tmp_path):
    rows, journal = tickets(), tmp_path / "answers.jsonl"
    rows[1] = rows[0] | {"id": "1001", "price": "1.00"}
    with al.Labeller(without("pos")(rows), journal=journal, model="none") as labeller:
        for index, label in enumerate(["dear", "cheap", "dear", "cheap"]):
            labeller.tell(index, label)
    with al.Labeller(without("pos", "price")(rows), journal=journal, model="none") as labeller:
        result = labeller.result()
        assert (result.labels[:2], result.sources[:2]) == (["dear", "cheap"], ["human"] * 2)
        labeller.tell(1, "free")
        assert (
            labeller.result().labels[:2] == [labeller.label_of(0), labeller.label_of(1)] == ["dear", "free"]
        )
