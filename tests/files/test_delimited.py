import codecs
import csv
import gzip

import pytest

from all_labeller.data.pool import Pool
from all_labeller.errors import FileError
from all_labeller.files import default_output, load

CLEAN = {"id": ["007", "2"], "title": ["crème, brûlée", "soup"], "price": ["1.5", "1234.25"]}
PLAIN = 'id,title,price\n007,"crème, brûlée",1.5\n2,soup,1234.25\n'
TABS = "id\ttitle\tprice\r\n007\tcrème, brûlée\t1.5\r\n2\tsoup\t1234.25\r\n"
GERMAN = "id;title;price\n007;crème, brûlée;1,5\n2;soup;1.234,25\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", PLAIN),
        ("a.CSV", PLAIN.replace("\n", "\r")),
        ("a.tsv", TABS),
        ("a.csv", TABS),
        ("a.txt", TABS.encode("utf-16")),
        ("a.csv.gz", gzip.compress(PLAIN.encode())),
        ("a.csv", gzip.compress(PLAIN.encode())),
        ("a.data", PLAIN),
        ("a.csv", GERMAN),
        ("a.csv", "sep=;\n" + GERMAN),
        ("a.csv", "My recipes\n\n" + PLAIN),
        ("a.csv", "My recipes, 2024;;\n;;\n" + GERMAN),
        ("a.csv", "Details,,Costs\n" + PLAIN),
        ("a.csv", "\n" + PLAIN.replace("\n2", "\n\n,,\n2") + "\n\n"),
        ("a.csv", PLAIN.replace("\n", ",,\n")),
        ("a.csv", 'id, title, price\n007, "crème, brûlée", 1.5\n2, soup, 1234.25'),
    ],
)
def test_a_table_as_people_save_it_gives_the_clean_pool(desk, name, content):
    assert desk.cells(name, content) == CLEAN


def test_a_field_is_found_in_any_case(desk):
    assert desk.load("a.csv", "ID, Title \n7,soup\n")[0]["title"].strip() == "soup"


def test_a_thousands_comma_is_not_taken_for_a_decimal_one(desk):
    assert desk.cells("a.csv", 'name,n\na,"1,234"\nb,12\n')["n"] == ["1,234", "12"]


@pytest.mark.parametrize("output", ["o.csv", "o.xlsx", "o.jsonl", "o.xml", "o.parquet", "o.npz"])
def test_ids_and_null_like_texts_are_unchanged(desk, output):
    ids, texts = ["007", "9007199254740993", "", "5", "5", "90"], ["NA", "null", "0", "None", "nan", "1e3"]
    pool = desk.load("a.csv", "id,text\n" + "".join(f"{a},{b}\n" for a, b in zip(ids, texts, strict=True)))
    back = desk.plain(load(desk.save(pool, output, list("abcdef"))))
    assert [cell or "" for cell in back["id"]] == ids
    assert (back["text"], back["label"]) == (texts, list("abcdef"))


@pytest.mark.parametrize("rest", ["2,fine\n3,fine\n", '2,fine\n3,"quoted"\n4,fine\n', ""])
def test_a_quote_that_never_closes_names_its_line(desk, rest):
    with pytest.raises(FileError, match=r"a\.csv, line 2: a quote"):
        desk.load("a.csv", 'id,text\n1,"opens\n' + rest)


def test_quotes_inside_an_unquoted_cell_are_text(desk):
    cells = desk.cells("a.tsv", 'id\ttext\n1\t"Jaws" is good\n2\ta 9" tin\n')
    assert cells["text"] == ['"Jaws" is good', 'a 9" tin']


@pytest.mark.parametrize("cell", ["two\nlines\r\nand\ra third", "word, " * 200_000], ids=["breaks", "1 MB"])
def test_a_quoted_cell_is_whole(desk, cell):
    pool = desk.load("a.csv", f'id,text\n1,"{cell}"\n2,b\n')
    assert pool.columns["text"] == load(desk.save(pool, "o.csv")).columns["text"] == [cell, "b"]


def test_a_row_with_too_many_cells_names_its_line(desk):
    with pytest.raises(FileError, match="line 3: 6 cells under a header of 2"):
        desk.load("a.csv", "key,words\n1,fine\n2,salt,oil,rice,peas,ham\n3,fine\n")


@pytest.mark.parametrize("header", ["text", "comment"])
def test_commas_in_a_lone_column_are_text(desk, header):
    assert desk.cells("a.csv", f"{header}\nwell, yes\nno, never\n") == {header: ["well, yes", "no, never"]}


@pytest.mark.parametrize(("name", "content"), [("a.csv", "text\none\n\ntwo\n"), ("a.txt", "one\n\ntwo\n")])
def test_a_blank_row_of_a_lone_column_comes_back(desk, name, content):
    output = desk.save(desk.load(name, content), "o.csv", ["a", None, "b"])
    assert output.read_text().splitlines()[1:] == ["one,a,auto,0.5,a", ",,,,", "two,b,auto,0.5,b"]
    assert load(output).columns["text"] == ["one", "", "two"]


def test_repeated_and_missing_names_keep_their_columns(desk):
    pool = desk.load("a.csv", ",text,text\n0,a,b\n")
    assert desk.plain(pool) == {"column_1": ["0"], "text": ["a"], "text_2": ["b"]}
    assert desk.save(pool, "o.csv").read_text().startswith(",text,text,label,")


@pytest.mark.parametrize("content", ["1.5,2\n3,4\n", "1,5;2\n3;4\n"])
def test_a_table_of_numbers_may_have_no_header(desk, content):
    assert desk.cells("a.csv", content) == {"column_1": ["1.5", "3"], "column_2": ["2", "4"]}


def test_sentences_with_their_classes_may_have_no_header(desk):
    cells = desk.cells("a.tsv", "ham\tsee you at the station at six then\nspam\twin now\nham\tok\n")
    assert cells["column_1"] == ["ham", "spam", "ham"]


def test_a_file_that_ends_inside_a_row_is_cut_off(desk):
    with pytest.raises(FileError, match=r"a\.csv, line 3: the file is cut off"):
        desk.load("a.csv", "id,text,label\n1,a,b\n2,cu")
    assert desk.cells("a.csv", "id,text,label\n1,a\n2,b")["label"] == ["", ""]


def test_the_layout_comes_back(desk):
    pool = desk.load(
        "a.csv", "Menu;;\r\nid;Title;price\r\n1;crème;1,5\r\n;;\r\n2;=1+1;2\r\n".encode("cp1252")
    )
    assert (
        desk.save(pool, "o.csv").read_bytes()
        == codecs.BOM_UTF8
        + (
            "Menu;;\r\nid;Title;price;label;label_source;label_confidence;label_auto\r\n"
            "1;crème;1,5;x;auto;0,5;x\r\n;;\r\n2;=1+1;2;x;auto;0,5;x\r\n"
        ).encode()
    )
    assert load(desk.save(pool, "o.jsonl")).columns["price"] == ["1,5", "2"]


def test_excels_unicode_text_stays_so(desk):
    path = desk.put("a.txt", TABS.encode("utf-16"))
    output = desk.save(load(path), default_output(path).name)
    assert output.name == "a.labelled.txt"
    assert output.read_text("utf-16").startswith("id\ttitle\tprice\tlabel\t")


def test_the_extension_sets_the_separator_between_csv_and_tsv(desk):
    assert desk.save(desk.load("a.tsv", "a\tb\nc\td\n"), "o.csv").read_text().startswith("a,b,")
    assert desk.save(desk.load("a.csv", "a;b\nc;d\n"), "o.tsv").read_text().startswith("a\tb\t")


def test_nothing_that_we_put_in_a_csv_runs_as_a_formula(desk):
    texts = ["=1+1", "+cmd|x", "-2+3", "@SUM(A1)", "\t=1", "-1", "+", "-1.5e3"]
    output = desk.save(Pool([{"=name": text} for text in texts]), "o.csv", texts)
    with output.open(newline="") as file:
        header, *rows = csv.reader(file)
    safe = ["'=1+1", "'+cmd|x", "'-2+3", "'@SUM(A1)", "'\t=1", "-1", "+", "-1.5e3"]
    assert (header[0], [row[0] for row in rows], [row[1] for row in rows]) == ("'=name", safe, safe)


@pytest.mark.parametrize("end", ["\n\n\n", "\r\n\r\n"])
@pytest.mark.parametrize(("name", "content"), [("a.csv", "text\none\n\ntwo"), ("a.txt", "one\n\ntwo")])
def test_empty_lines_at_the_end_are_no_rows(desk, name, content, end):
    assert desk.cells(name, content + end) == {"text": ["one", "", "two"]}
