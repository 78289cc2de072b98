import pytest

from all_labeller.errors import FileError, UsageError
from all_labeller.files import how_read

POLISH = ["Proszę o zwrot pieniędzy", "Książka jest świetna", "Przesyłka nie dotarła na czas"]
RUSSIAN = ["очень вкусный борщ", "верните деньги", "спасибо большое"]
TEXTS = [
    ("cp1250", POLISH),
    ("iso8859-2", POLISH),
    ("cp1250", ["Děkuji za rychlé doručení", "Zboží přišlo poškozené", "Chci vrátit peníze"]),
    ("cp1251", RUSSIAN),
    ("koi8-r", RUSSIAN),
    ("cp1252", ["«été» à Noël… ça, où", "it’s £5 a month", "Þórður á ýmsar bækur"]),
    ("cp1253", ["τι κάνεις σήμερα", "ευχαριστώ πολύ", "καλημέρα σας"]),
    ("cp1254", ["Çok güzel bir gün", "teşekkür ederim", "Kargo geç geldi ve kırık çıktı"]),
    ("shift_jis", ["これはとても美味しいです", "東京の天気", "返金してください"]),
    ("gbk", ["这个菜非常好吃", "请退款", "今天天气很好"]),
    ("euc_kr", ["이 음식은 정말 맛있어요", "환불해 주세요", "감사합니다"]),
    ("mac_roman", ["crème brûlée à la française", "c’est très bon", "déjà reçu"]),
]


@pytest.mark.parametrize("english_rows", [0, 3000])
@pytest.mark.parametrize(("encoding", "texts"), TEXTS)
def test_three_rows_tell_their_encoding(desk, encoding, texts, english_rows):
    content = "\n".join(["text", *["the parcel came late"] * english_rows, *texts, ""])
    assert desk.cells("a.csv", content.encode(encoding))["text"][-3:] == texts


def test_the_encoding_is_named_and_can_be_overruled(desk):
    content = "\n".join(["id;text", *(f"{n};{text}" for n, text in enumerate(POLISH))]).encode("cp1250")
    assert how_read(desk.load("a.csv", content)) == "Windows-1250, semicolons"
    assert "--encoding" in desk.notes.pop()
    assert desk.load("a.csv", content, encoding="cp1251")[0]["text"] == "Proszк o zwrot pieniкdzy"
    assert not desk.notes


@pytest.mark.parametrize("name", ["nonsense", "base64", "", 5])
def test_an_unknown_encoding_is_refused(desk, name):
    with pytest.raises(UsageError, match="encoding"):
        desk.load("a.csv", "text\na\n", encoding=name)


def test_utf16_needs_no_mark(desk):
    assert desk.cells("a.csv", "id,text\n1,the parcel came late\n".encode("utf-16-le"))["id"] == ["1"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "text\ncrème €\n"),
        ("a.txt", "crème €\n"),
        ("a.jsonl", '{"text": "crème €"}\n'),
        ("a.json", '[{"text": "crème €"}]'),
        ("a.xml", '<?xml version="1.0" encoding="UTF-8"?><items><item><text>crème €</text></item></items>'),
    ],
)
def test_every_encoding_gives_the_same_pool(desk, name, content, encoding):
    assert desk.cells(name, content.encode(encoding)) == {"text": ["crème €"]}


def test_the_first_accent_may_come_late(desk):
    content = "text\n" + "plain words\n" * 100_000 + "crème\n"
    assert desk.cells("a.csv", content.encode("cp1252"))["text"][-1] == "crème"


def test_a_stray_byte_in_utf8_names_its_line(desk):
    with pytest.raises(FileError, match=r"a\.csv, line 3"):
        desk.load("a.csv", "text\ncrème\n".encode() + b"br\xfbl\n", encoding="utf-8")
