"""Whatever is done to a file, it is read and written again, or it gives a clear error.

For a longer run: FUZZ_ROUNDS=5000 pytest tests/files/test_fuzzing.py
"""

import io
import os
import random
import zipfile

import pytest

from all_labeller.errors import FileError
from all_labeller.files import default_output, limits, load

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "20"))
WRITTEN = {
    "a.ciw": b"FN x\nVR 1.0\nPT J\nAU Roe, A\n   Poe, B\nTI Leaks\nDE a; b\nER\n\nEF\n",
    "a.mxp": b"* Exported from MasterCook *\n\nPie\n\nCategories : A  B\n  C\nAmount\n------  ------\n"
    b"   2  cups  rice\n   -- washed\n\nStir.\n- - - - - - - - - -\n",
    "a.md": b"---\ntitle: A\ntags: [b]\n---\n# T\n## Ingredients\n- a\n  - b\n\n|a|b|\n|-|-|\n"
    b"|1|c|\n## Next\n",
    "a.html": b'<html><meta charset="utf-8"><title>T</title><script type="application/ld+json">'
    b'{"@graph": [{"@type": "Recipe", "recipeIngredient": ["a"]}]}</script><p>\xc3\xa9<br>b</p></html>',
    "a.eml": b"Subject: =?utf-8?q?=C3=A9?=\nContent-Type: multipart/mixed; boundary=b\n\n--b\n"
    b"Content-Type: text/html; charset=utf-8\nContent-Transfer-Encoding: base64\n\nPHA+YQ==\n--b--\n",
}
AWKWARD = [
    *("refs.ris", "medline.txt", "mealmaster.mmf", "mastercook.mx2", "rdf_recipes.xml", "by_id.json"),
    *("two_headers.csv", "backslash.csv", "rownames.csv", "title_with_commas.csv", "ls_export.csv"),
    *("tsv_quote_merges.tsv", "pipes.txt", "tabs_trailing.txt", "table.xlsx", "merged.xlsx", "hidden.xlsx"),
]
PIECES = [bytes([mark]) for mark in b"\0\t\n\r \"'\\,;|&<>-#:09Z\xff\xe9"] + [b"&#1;", b"ER  - \n", b"MMMMM"]


def damaged(content, chance):
    for _ in range(chance.randint(1, 4)):
        start, other = chance.randrange(len(content) + 1), chance.randrange(len(content) + 1)
        new = chance.choice([b"", chance.choice(PIECES), content[other : other + chance.randint(1, 60)]])
        content = content[:start] + new + content[start + chance.choice([0, 0, 1, 1, 5, 40]) :]
    return content


def with_a_damaged_member(content, chance):
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(packed, "w") as new:
        chosen = chance.choice([name for name in old.namelist() if "sheet" in name or "table" in name])
        for name in old.namelist():
            new.writestr(name, damaged(old.read(name), chance) if name == chosen else old.read(name))
    return packed.getvalue()


@pytest.mark.parametrize("name", [*WRITTEN, *AWKWARD])
def test_a_damaged_file_gives_rows_or_a_clear_error(desk, name):
    whole, chance = WRITTEN.get(name) or (desk.AWKWARD / name).read_bytes(), random.Random(name)
    for _ in range(ROUNDS):
        path = desk.put(name, (with_a_damaged_member if name.endswith(".xlsx") else damaged)(whole, chance))
        try:
            pool = load(path)
            desk.save(pool, default_output(path).name)
        except FileError as error:
            assert path.stem in str(error)
        else:
            assert {len(column) for column in pool.columns.values()} == {len(pool)}


@pytest.mark.parametrize("name", ["refs.ris", "medline.txt", "mealmaster.mmf", "mastercook.mx2", "markdown"])
@pytest.mark.parametrize(("limit", "value"), [("MAX_BYTES", 40), ("MAX_ROWS", 2)])
def test_the_limits_hold_for_every_reader(desk, monkeypatch, name, limit, value):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(FileError, match=f"past the limit of {value}"):
        desk.awkward(name)
