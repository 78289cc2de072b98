import pytest
import rispy

from all_labeller.data.pool import Pool
from all_labeller.errors import FileError
from all_labeller.files import default_output, load

RIS = (
    "Provider: a library\n\nTY  - JOUR\nID  - 7\nT1  - Leaks at\nnight\nAU  - Roe, A\nAU  - Poe, B\n"
    "N2  - We asked.\n"
    "N2  - They spoke.\nKW  - boilers\nrain\nLB  - Roe2001\nN1  - mine\nER  - \n\n"
)
PUBMED = (
    "PMID- 7\nTI  - Leaks at\n      night\nAB  - We asked. They spoke.\nAU  - Roe, A\nAU  - Poe, B\n"
    "MH  - boilers\n"
    "OT  - rain\n\n"
)
WEB_OF_SCIENCE = (
    "PT J\nAU Roe, A\n   Poe, B\nTI Leaks at\n   night\nDE boilers;\n   rain\n"
    "AB We asked. They spoke.\nUT 7\nER\n\n"
)
KINDS = {
    "a.ris": RIS * 2,
    "a.nbib": PUBMED * 2,
    "a.ciw": f"FN Clarivate Analytics Web of Science\nVR 1.0\n{WEB_OF_SCIENCE * 2}EF",
}
FIELDS = {
    "id": "7",
    "title": "Leaks at night",
    "abstract": "We asked. They spoke.",
    "authors": ["Roe, A", "Poe, B"],
    "keywords": ["boilers", "rain"],
}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("named_txt", [False, True])
def test_every_export_gives_the_same_fields(desk, kind, named_txt):
    pool = desk.load("a.txt" if named_txt else kind, KINDS[kind].replace("\n", "\r\n").encode("utf-8-sig"))
    for references in (pool, load(desk.save(pool, "o.ris"))):
        assert [{name: item[name] for name in FIELDS} for item in references] == [FIELDS] * 2
    assert pool.columns.keys() - pool.bookkeeping == {"id", "title", "abstract", "keywords"}
    assert pool.field("label") is None


@pytest.mark.parametrize(
    ("name", "output"), [("refs.ris", "refs.labelled.ris"), ("medline.txt", "medline.labelled.csv")]
)
def test_awkward_references(desk, name, output):
    assert len(desk.awkward(name)) == 3
    assert default_output(desk.AWKWARD / name).name == output


def test_ris_goes_back_as_it_came_with_its_labels_in_notes(desk):
    first = desk.save(desk.load("a.ris", RIS * 2), "first.ris", ["old", "old"])
    output = desk.save(load(first), "o.ris", ["new", None])
    lines = output.read_text().splitlines(keepends=True)
    assert "".join(line for line in lines if "all-label" not in line) == RIS * 2
    assert load(output).columns["label"] == ["new", None]
    assert output.read_text().endswith(RIS)
    assert rispy.loads(output.read_text())[0]["notes"][:2] == ["mine", "all-label: label = new"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (RIS + "TY  - JOUR\nTI  - Cu", "line 18: the file is cut off"),
        (RIS + "TI  - b\nER  - \n", "line 17.* no TY"),
        ("a\n", "no references"),
    ],
)
def test_no_reference_is_lost_in_silence(desk, content, cause):
    with pytest.raises(FileError, match=cause):
        desk.load("a.ris", content)


def test_rows_with_no_title_are_no_references(desk):
    with pytest.raises(FileError, match="no title"):
        desk.save(Pool(["a"]), "o.ris")
