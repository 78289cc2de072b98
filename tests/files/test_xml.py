import pytest
from lxml import etree

from all_labeller.data.pool import Pool
from all_labeller.errors import FileError
from all_labeller.files import check_output, how_read, load


@pytest.mark.parametrize(
    "content",
    [
        "<data><doc><t>a</t></doc><doc><t>b</t></doc></data>",
        '\n\n  <?xml version="1.0"?><data><doc t="a"/><!-- remark --><doc t="b"/></data>',
        '<f xmlns="urn:f" xmlns:d="urn:d"><entry><d:t>a</d:t></entry><entry><d:t>b</d:t></entry></f>',
        "<rss><channel><title>n</title><link/><link/><item><t>a</t></item><item><t>b</t></item></channel></rss>",
        '<l><shelf n="1"><book><t>a</t></book><book><t>b</t></book></shelf><shelf n="2"/></l>',
        '<!DOCTYPE d [<!ENTITY e "b">]><d><r><t>a</t></r><r><t>&e;</t></r></d>',
        '<!DOCTYPE d SYSTEM "absent.dtd"><d><r><t><![CDATA[a]]></t></r><r><t> b </t></r></d>',
        '<dump><row><field name="t">a</field></row><row><field name="t">b</field></row></dump>',
    ],
)
def test_the_records_are_found(desk, content):
    assert desk.cells("a.xml", content) == {"t": ["a", "b"]}


@pytest.mark.parametrize(
    ("content", "cells"),
    [
        (
            '<l><s id="1">a <b>b</b></s><s id="2">c</s></l>',
            {"id": ["1", "2"], "text": ["a b", "c"], "b": ["b", None]},
        ),
        ("<l><art><t>a</t></art><book><t>b</t></book><art/><by><n>me</n></by></l>", {"t": ["a", "b", None]}),
        ("<l><s>a</s><s>b</s></l>", {"text": ["a", "b"]}),
        ("<l><s><t>a</t></s></l>", {"t": ["a"]}),
        ("<doc><t>a</t><tag>x</tag><tag>y</tag></doc>", {"t": ["a"], "tag": [["x", "y"]]}),
        (
            "<l><doc><t>a</t><tags><tag>x</tag><tag>y</tag></tags></doc></l>",
            {"t": ["a"], "tags": [["x", "y"]]},
        ),
        ("<l><d><p>a</p><p>b</p></d><d><p>c</p></d></l>", {"p": [["a", "b"], ["c"]]}),
        (
            "<l><d><t>a</t><by><t>b</t><n>c</n></by></d><d/></l>",
            {"t": ["a", None], "by.t": ["b", None], "n": ["c", None]},
        ),
    ],
)
def test_the_fields_are_found(desk, content, cells):
    assert desk.cells("a.xml", content) == cells


def test_record_overrides(desk):
    content = "<l><d><p>a</p><p>b</p></d><d><p>c</p></d></l>"
    assert desk.cells("a.xml", content, record="p") == {"text": ["a", "b", "c"]}
    with pytest.raises(FileError, match=r"no <q>\. It has l, d, p"):
        desk.load("a.xml", content, record="q")


def test_a_declared_encoding_is_used(desk):
    content = '<?xml version="1.0" encoding="windows-1251"?><l><s>борщ</s><s>щи</s></l>'
    assert desk.cells("a.xml", content.encode("cp1251")) == {"text": ["борщ", "щи"]}


@pytest.mark.parametrize(
    "declaration", ['[<!ENTITY e SYSTEM "{entity}">]', 'SYSTEM "{dtd}"', '[<!ENTITY % p SYSTEM "{dtd}">%p;]']
)
def test_nothing_external_is_loaded(desk, declaration):
    names = {
        "entity": desk.put("e.txt", "private").as_uri(),
        "dtd": desk.put("e.dtd", '<!ENTITY e "private">').as_uri(),
    }
    with pytest.raises(FileError, match="external"):
        desk.load("a.xml", f"<!DOCTYPE l {declaration.format(**names)}><l><s>&e;</s><s>b</s></l>")


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("a\x0bb &#20;c", "a b  c"),
        ("salt & pepper &amp; R&D", "salt & pepper & R&D"),
        ("cr&egrave;me&nbsp;&frac12;", "crème\xa0½"),
        ("under < 5 & <![CDATA[a & b]]>", "under < 5 & a & b"),
    ],
)
def test_a_harmless_slip_is_mended(desk, written, text):
    pool = desk.load("a.xml", f"<l><s>fine</s><s>{written}</s></l>")
    assert pool.columns["text"] == load(desk.save(pool, "o.xml")).columns["text"] == ["fine", text]
    assert "mended" in how_read(pool)


@pytest.mark.parametrize(("broken", "cause"), [("<s>a & b</t></l>", "not valid XML"), ("<s>a", "cut off")])
def test_a_fault_names_the_file_and_line(desk, broken, cause):
    with pytest.raises(FileError, match=rf"a\.xml, line 4: .*{cause}"):
        desk.load("a.xml", f"\n<l>\n<s>fine</s>\n{broken}")


def test_the_document_comes_back_whole(desk):
    content = (
        '<!DOCTYPE l>\n<!-- above --><l xmlns:x="urn:x" v="1">\n <meta>m</meta>\n'
        ' <s x:n="1"><t><![CDATA[a<]]></t></s><?pi here?>\n <s x:n="2"><t>é</t></s>\n</l>'
    )
    pool = desk.load("a.xml", content)
    desk.save(pool, "o.xml", ["first", "first"])
    written = desk.save(pool, "o.xml", ["x", None]).read_text("utf-8")
    ours = 'label="x" label_source="auto" label_confidence="0.5" label_auto="x"'
    labelled = content.replace('n="1"', f'n="1" {ours}')
    assert written.split("\n", 1)[1].strip() == labelled


def test_a_blank_label_element_is_filled(desk):
    pool = desk.load(
        "a.xml", "<l><s><t>a</t><Label>mine</Label></s><s><t>b</t><Label/></s><s><t>c</t></s></l>"
    )
    output = desk.save(pool, "o.xml")
    assert [one.text for one in etree.parse(output).iter("Label")] == ["mine", "x"]
    assert load(output).columns["Label"] == ["mine", "x", "x"]


def test_any_field_name_can_be_written(desk):
    rows = [{"a b": " x ", "1st": ["y"], "recipe": ["p", "q"]}]
    back = load(desk.save(Pool(rows), "o.xml"))[0]
    assert {name: back[name] for name in rows[0]} == rows[0]


def test_a_label_field_must_be_a_name(desk):
    with pytest.raises(FileError, match="not a name in XML"):
        check_output(Pool(["a"]), desk.folder / "o.xml", label_field="my label")
