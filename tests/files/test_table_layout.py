"""Finding a table's separator, quoting and header, and overruling what was found."""

import csv
import io
import random

import pytest

from all_labeller.data.pool import Pool
from all_labeller.errors import FileError, UsageError
from all_labeller.files import default_output, how_read, label_in_chunks, load


def rows_of(pool):
    return [list(item.values()) for item in pool]


def unnamed(count):
    return [f"column_{place + 1}" for place in range(count)]


@pytest.mark.parametrize(
    ("name", "rows", "fields", "taken"),
    [
        ("tsv_quote_merges.tsv", 5, ["id", "name", "size"], "no quoting"),
        ("tsv_quote_refused.tsv", 4, ["kind", "text"], "no quoting"),
        ("first_row_lost.txt", 5, unnamed(2), "tabs, no header"),
        ("first_row_lost.csv", 4, unnamed(5), "no header"),
        ("first_row_lost_dates.csv", 4, unnamed(3), "no header"),
        ("tabs_no_header.txt", 6, unnamed(2), "tabs, no header"),
        ("tabs_trailing.txt", 6, ["PT", "AU", "TI"], "UTF-16, tabs"),
        ("pipes.txt", 6, ["id", "text", "n"], "pipes"),
        ("two_headers.csv", 6, ["StartDate", "Duration", "ResponseId", "Q1"], "header on lines 1-3"),
        ("title_with_commas.csv", 3, ["wave", "level"], "header on line 2"),
        ("backslash.csv", 3, ["id", "title", "year"], "backslash escapes"),
        ("rownames.csv", 3, ["column_1", "a", "b"], "semicolons"),
        ("bullets.txt", 3, ["text"], ""),
    ],
)
def test_an_awkward_table_is_read_and_comes_back(desk, name, rows, fields, taken):
    pool = desk.awkward(name)
    assert (len(pool), list(pool.columns), how_read(pool)) == (rows, fields, taken)
    back = desk.plain(load(desk.save(pool, default_output(desk.AWKWARD / name).name)))
    assert {field: back[field] for field in fields} == desk.plain(pool)
    assert back["label"] == ["x"] * rows


@pytest.mark.parametrize("name", ["tsv_quote_rewritten.tsv", "tsv_quote_merges.tsv"])
def test_an_unquoted_table_is_written_as_it_came(desk, name):
    lines = (desk.AWKWARD / name).read_text().splitlines()
    assert rows_of(desk.awkward(name)) == [line.split("\t") for line in lines[1:]]
    written = desk.save(desk.awkward(name), "o.tsv").read_text().splitlines()
    assert [line.rsplit("\t", 4)[0] for line in written] == lines


def test_a_stray_quote_may_come_late(desk):
    content = "id\ttext\n" + "1\tplain\n" * 50_000 + '2\t"opens\n3\tfine\n4\tcloses"\n'
    assert desk.cells("a.tsv", content)["text"][-3:] == ['"opens', "fine", 'closes"']


def test_an_unquoted_table_gets_quotes_if_a_label_holds_its_separator(desk):
    output = desk.save(desk.awkward("pipes.txt"), "o.txt", [frozenset("ab")] * 6)
    assert load(output).columns["label"] == ["a|b"] * 6


def test_a_backslash_that_escapes_nothing_stays(desk):
    content = 'id,text\n1,a\\, b\n2,C:\\temp\n3,"say \\"hi\\""\n'
    assert desk.cells("a.csv", content)["text"] == ["a, b", "C:\\temp", 'say "hi"']
    assert desk.cells("a.csv", 'id,path,n\n1,C:\\,2\n2,"D:\\",3\n')["path"] == ["C:\\", "D:\\"]


@pytest.mark.parametrize(
    "content",
    [
        "country,2019,2020\nChad,1.5,2\nPeru,3,4\n",
        "gene,1,2,3\nabc,7,9,2\ndef,4,4,8\n",
        ",0\n0,5\n1,7\n",
        "place,1/22/20\nRome,0\nOslo,4\n",
        "spam,body\nspam,win a free kettle today\nham,see you at six\n",
        "who,age,weight\nAl,unknown,unknown\nBo,30,70\nCy,40,80\n",
    ],
)
def test_a_header_is_not_taken_for_data_nor_data_for_a_header(desk, content):
    assert len(desk.load("a.csv", content)) == content.count("\n") - 1


@pytest.mark.parametrize(
    "content",
    [
        "e,x,s\np,x,y\ne,b,s\n",
        "review,Great.\nnews,It rained all day\nreview,Not for me\n".replace("Great.", "Great fun for all"),
        "https://example.org/a,up\nhttps://example.org/b,down\n",
        "1999,plum,up\n7,pear,down\n",
        "1,so\\, it rained\n2,a\\, b\\, c\n3,fine\n",
        "2020,Chad,1\n2021,Peru,7\n",
    ],
)
def test_a_first_row_like_the_others_is_data(desk, content):
    assert len(desk.load("a.csv", content)) == content.count("\n")


@pytest.mark.parametrize(
    "content",
    [
        "site,depth,heat\n,m,\na,1,2\nb,3,4\n",
        "site,depth,heat\na,1,2\nb,3,4\nTotal,4,6\n,,\n",
        "```csv\nsite,depth,heat\na,1,2\nb,3,4\n```\n",
        "site,depth,heat\n,m,°C\na,1,2\nb,3,4\n",
        "site,depth,heat\na,1,2\nsite,depth,heat\nb,3,4\n",
        "# made by a logger, v2\n# at noon, in May, 2020\nsite,depth,heat\na,1,2\nb,3,4\n",
        "Read on Monday, March 3, 2020\nsite,depth,heat\na,1,2\nb,3,4\n",
    ],
)
def test_titles_units_totals_and_repeats_of_the_header_are_no_rows(desk, content):
    pool = desk.load("a.csv", content)
    assert desk.plain(pool) == {"site": ["a", "b"], "depth": ["1", "3"], "heat": ["2", "4"]}
    assert len(load(desk.save(pool, "o.csv"))) == 2


@pytest.mark.parametrize(
    "content",
    [
        "Well, it rained\nSo, we left\nOh, no\nYes, again\n",
        "Rain in Spain | The Post\nSun in Rome | The Mail\nFog | The Times\n",
        "\tAn indented line\n\tand another\n",
        "one line\twith a tab\nand one without\nand one more\n",
    ],
)
def test_prose_stays_lines(desk, content):
    assert desk.cells("a.txt", content) == {"text": content.splitlines()}


@pytest.mark.parametrize(
    ("content", "options", "rows"),
    [
        ("a:b\nc:d\n", {"separator": ":"}, [["c", "d"]]),
        ("a  b\nc d\n", {"separator": "space"}, [["c", "d"]]),
        ("a\tb,c\nd\te,f\n", {"separator": "comma"}, [["d\te", "f"]]),
        ("a,b\nc,d\n", {"separator": "none"}, [["c,d"]]),
        ("id,text\n1,a\n", {"header": "none"}, [["id", "text"], ["1", "a"]]),
        ("id,n\n,m\nid,n\nTotal,1\n", {"header": 1}, [["", "m"], ["id", "n"], ["Total", "1"]]),
        ("1,2\n3,4\n", {"header": 1}, [["3", "4"]]),
        ("x,y,z\n\na;b\nc;d\n", {"header": "3"}, [["c", "d"]]),
        ("a,b\nc,d\ne,f\n", {"header": "1-2"}, [["e", "f"]]),
        ('a,b\n"c,d\n', {"quoting": "none"}, [['"c', "d"]]),
        ('a\tb\n"c"\td\ne\tf\ng\th\n', {"quoting": "double"}, [["c", "d"], ["e", "f"], ["g", "h"]]),
        ("a,b\n'c,d',e\n", {"quoting": "single"}, [["c,d", "e"]]),
    ],
)
@pytest.mark.parametrize("name", ["a.csv", "a.txt", "a.dat"])
def test_every_guess_can_be_overruled(desk, name, content, options, rows):
    assert rows_of(desk.load(name, content, **options)) == rows
    assert not desk.notes


def test_a_table_can_be_read_as_lines(desk):
    assert desk.cells("a.txt", "id\ttext\n1\ta\n", lines=True) == {"text": ["id\ttext", "1\ta"]}


@pytest.mark.parametrize(
    "options",
    [
        *({"separator": value} for value in ("", "ab", '"', "\n", 3)),
        *({"header": value} for value in (0, "-1", "first", "3-2", 1.5, "9" * 5000)),
        {"quoting": "maybe"},
        {"lines": True, "separator": ","},
    ],
)
def test_a_senseless_option_is_refused(desk, options):
    with pytest.raises(UsageError, match=next(iter(options))):
        desk.load("a.csv", "text\na\n", **options)


def test_a_header_past_the_end_is_refused(desk):
    with pytest.raises(FileError, match="no header on line 9"):
        desk.load("a.csv", "text\na\n", header=9)


def test_the_formula_escape_is_undone_only_in_an_output(desk):
    texts = ["- buy milk", "=1+1", "'=quoted", "'tis", "-1", "'-1"]
    back = load(desk.save(Pool(texts), "o.csv", texts))
    assert back.columns["text"] == back.columns["label"] == texts
    assert desk.cells("a.csv", "text\n'=1+1\n") == {"text": ["'=1+1"]}


@pytest.mark.parametrize("seed", range(60))
def test_any_dialect_gives_the_rows_that_were_written(desk, seed):
    chance = random.Random(seed)
    separator, quoting = chance.choice(",;\t|"), chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL, None])
    words = ["plum", "tart", '12"', '"so', "it's", ",", ";", "|", "\\", "\t", "\n"]
    if quoting is None:
        separator = chance.choice("\t|")
        words = [word for word in words if word not in (separator, "\n")]
    rows = [[str(n), f"{' '.join(chance.choices(words, k=4))} end", f"{n}.5"] for n in range(20)]
    rows.insert(0, ["key", "words", "size"])
    content = io.StringIO()
    if quoting is None:
        content.writelines(separator.join(row) + "\n" for row in rows)
    else:
        csv.writer(content, delimiter=separator, quoting=quoting).writerows(rows)
    assert rows_of(desk.load("a.csv", content.getvalue())) == rows[1:]


@pytest.mark.parametrize(
    ("last", "rows"),
    [("Total;7,5;2", 2), ("Total;1,5;9", 3), ("Subtotal;7,5;\nTotal;7,5;", 3), ("Total;7,49;", 2)],
)
def test_a_last_row_named_total_is_data_unless_it_adds_up(desk, last, rows):
    assert len(load(desk.put("a.csv", f"firm;price;staff\nShell;3,25;1\nEni;4,25;3\n{last}\n"))) == rows


def test_a_footer_comes_back_from_chunks_too(desk):
    path = desk.put("a.csv", "site,depth\n" + "a,1\n" * 6 + "Total,6\n")
    assert label_in_chunks(path, desk.folder / "o.csv", lambda chunk: [], rows=3) == 6
    assert (desk.folder / "o.csv").read_text() == path.read_text()
