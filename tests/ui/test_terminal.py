"""The prompt, through a real pseudo-terminal."""

import json
import re
import signal
from pathlib import Path

import pytest
from PIL import Image

START = "food.csv --method knn --labels sweet,savoury --budget 12"


def shown_id(screen):
    return re.search(r"id (\d+)", screen)[1]


def answer_truly(pty, steps, total):
    for step in steps:
        pty.press("2" if int(shown_id(pty.shows(f" {step}/{total}"))) % 2 else "1")


def test_a_sitting_from_the_class_names_to_an_audit(terminal, table):
    pty = terminal("food.csv --method knn --budget 8")
    pty.shows("Class names")
    screen = pty.press("sweet, savoury\r", " 0/8")
    assert "1 sweet" in screen and "2 savoury" in screen and "i irrelevant" in screen and "knn" in screen
    answer_truly(pty, range(7), 8)
    assert "Nearest answered cases" in pty.press("?", "Keys")
    answer_truly(pty, [7], 8)
    pty.shows("Audit 50 auto labels now")
    assert sum(row["label_source"] == "human" for row in table()) == 8
    pty.press("1u")  # a key too many is no consent, and the last answer can still be undone
    answer_truly(pty, [7], 8)
    pty.shows("Audit 50 auto labels now")
    pty.press("y")
    answer_truly(pty, range(3), 50)
    screen = pty.press("?", "Keys")
    assert "Nearest" not in screen and "sweet (" not in screen and "changed" not in screen
    pty.press("q", "3 of 3 audited")
    assert pty.ends() == 0
    assert sum(row["label_source"] == "human" for row in table()) == 11


def test_keys_typed_ahead_count_but_early_and_pasted_ones_do_not(terminal, said):
    pty = terminal(START)
    pty.press("111\r2")
    pty.shows(" 0/12")
    pty.press("\x1b[200~2\n2\nq\x1b[201~", "Pasted text is no answer")
    assert said() == []
    pty.press("121i", " 4/12")
    pty.press("uuuuu", "nothing to undo")
    pty.press("2q")
    assert pty.ends() == 0
    assert said() == ["sweet", "savoury", "sweet", "irrelevant", "savoury"]


def test_a_killed_run_resumes_at_the_same_question_and_a_second_run_is_refused(terminal, run, said):
    pty = terminal(START)
    pty.shows(" 0/12")
    asked = shown_id(pty.press("121", " 3/12"))
    second = run(START, "1\n")
    assert second.status == 1 and "Another process" in second.err
    assert "3 of a budget of 12" in run("status food.csv").out
    assert run("export food.csv").status == 0
    pty.child.kill(signal.SIGKILL)
    pty.ends()
    resumed = run("food.csv", "2\n")
    assert resumed.status == 0 and f"[3/12 · id {asked}" in resumed.err
    assert said() == ["sweet", "savoury", "sweet", "savoury"]


@pytest.mark.parametrize(
    ("stop", "status"), [("\x03", 130), ("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)]
)
def test_an_interruption_restores_the_terminal(terminal, said, stop, status):
    pty = terminal(START)
    pty.shows(" 0/12")
    pty.press("1", " 1/12")
    pty.child.kill(signal.Signals[stop]) if stop.startswith("SIG") else pty.press(stop)
    assert pty.ends() == status
    after_prompt = pty.raw.rpartition(b"\x1b[?1049h")[2]
    assert b"\x1b[?1049l" in after_prompt and b"\x1b[?25h" in after_prompt
    assert said() == ["sweet"]


def test_changing_ones_mind(terminal, table):
    pty = terminal("food.csv --method knn --model none --labels sweet,salad,other --budget 20")
    first = shown_id(pty.shows(" 0/20"))
    pty.press("salad\r", "salad (1)")  # its first letter is also the key that skips
    pty.press("s", "Skipped")
    pty.press("+soup\r", "4 soup (1)")
    pty.press("/no42\r", "cake no42")
    pty.press("\r1\x1b", "sweet (1)")
    pty.press(":salad\rmerge\rother\r", "Merged salad into other")
    screen = pty.press(":soup\rrename\rbroth\r", "Renamed")
    assert "1 sweet (1)   3 other (1)   4 broth (1)" in screen
    pty.press(f"<{first}\r", "Labelled other")
    pty.press("4", "broth (2)")
    pty.press(":sweet\rdrop\r", "id 42")
    pty.press("3q")
    assert pty.ends() == 0
    human = {row["id"]: row["label"] for row in table() if row["label_source"] == "human"}
    assert human[first] == "broth" and human["42"] == "other" and len(human) == 3


def test_many_classes_and_classes_that_are_numbers(terminal, said):
    names = [*map(str, range(1, 13)), "q", "skip_rope", *(f"topic_{number}_card" for number in range(136))]
    pty = terminal(f"food.csv --method knn --budget 20 --labels {','.join(names)}", lines=20, columns=50)
    assert "more: type a few letters" in pty.shows(" 0/20")
    pty.press("712\r1\rq\rs\rskip_\rtop 135\ri", " 7/20")
    pty.press("nonsense\r", "No class matches")
    pty.press("quit\r")
    assert pty.ends() == 0
    assert said() == ["7", "12", "1", "q", "skip_rope", "topic_135_card", "irrelevant"]


def test_several_labels_are_toggled(terminal, said):
    pty = terminal("food.csv --method knn --multilabel --labels hot,mild,cold --budget 20")
    pty.shows(" 0/20")
    assert "✓ mild" not in pty.press("122", "✓ hot")
    pty.press("co\r\r\r+raw\r2\rq")
    assert pty.ends() == 0
    assert said() == ["cold|hot", "", "mild|raw"]
    pty = terminal("food.csv")
    pty.shows(" 3/20")
    pty.press("i<irrelevant\r\r", "Kept")
    pty.press("<irrelevant\r1\r", "hot (2)")
    assert "irrelevant (1)" not in pty.text


def test_an_item_is_only_text_and_a_long_one_scrolls(terminal):
    nasty = "[red]phở \x1b]0;title\x07 \x1b[2J \x9b31m \u202e <b>"
    steps = "\n".join(f"step {number}" for number in range(100))
    rows = [
        {"id": f"\x1b[5m{n}", "title": f"{nasty} {n}", "ingredients": ["salt"], "how": steps}
        for n in range(9)
    ]
    Path("odd.jsonl").write_text("\n".join(map(json.dumps, rows)))
    pty = terminal(["odd.jsonl", "--method=knn", "-b4", "-la\x1b[5m,b"], PYTHONIOENCODING="latin-1")
    screen = pty.shows("v more")
    assert r"[red]ph\u1edf \x1b]0;title\x07 \x1b[2J \x9b31m \u202e <b>" in screen and "step 99" not in screen
    pty.press("\x1b[6~" * 12, "step 99")
    pty.resize(12, 30)
    pty.press("\x1b[H1", " 1/4")
    assert "2 b" in pty.text and "q quit" in pty.text
    pty.press("q")
    assert pty.ends() == 0
    assert not re.search(rb"\x1b\]0;|\x1b\[5m|\x1b\[2J |\x9b|\x07", pty.raw)


def test_an_edited_output_is_replaced_only_with_consent(terminal, labelled):
    output = Path("food.labelled.csv")
    output.write_text("mine")
    pty = terminal("food.csv --budget 13")
    pty.press("y")  # before the question is there
    pty.shows("Replace it?")
    pty.press("\r")
    assert pty.ends() == 1 and output.read_text() == "mine"
    pty = terminal("food.csv --budget 13")
    pty.shows("Replace it?")
    pty.press("y", " 12/13")
    pty.press("1", "Audit")
    pty.press("n")
    assert pty.ends() == 0 and "label_source" in output.read_text()


def test_u_reaches_the_last_answer_of_an_audit(terminal, labelled):
    pty = terminal("audit food.csv -n 3")
    answer_truly(pty, range(2), 3)
    pty.shows(" 2/3")
    screen = pty.press("i1", "last row of the audit")  # a key too many does not close the last screen
    assert "audited" not in screen
    pty.press("u", "Undone")
    answer_truly(pty, [2], 3)
    pty.shows("last row of the audit")
    pty.press("\r", "3 of 3 audited")
    assert pty.ends() == 0


def test_a_text_box_has_a_cursor_and_takes_a_paste_as_text(terminal, said):
    pty = terminal("food.csv --method knn")
    pty.shows("Class names")
    pty.press("swet\x1b[D\x1b[De\x05, wrong\x17", "sweet,")
    assert r"so\u202eur, q" in pty.press("\x1b[200~so\u202eur\nq\x1b[201~", ", q")
    pty.press("\r13", " 2/6")
    assert said() == ["sweet", "q"] and "\u202e".encode() not in pty.raw


NOISY = """
import logging, threading, time
from pathlib import Path
from all_labeller import progress

def f(a, b):
    if threading.current_thread() is threading.main_thread() and Path("noisy").exists():
        Path("noisy").unlink()
        thread = threading.Thread(target=logging.warning, args=["from a thread \\x1b[2J"])
        thread.start()
        thread.join()
        while not Path("seen").exists():
            progress.advance("Slow step", 1, 2)
            time.sleep(0.02)
        progress.advance("Slow step", 2, 2)
    return len(set(a["title"]) & set(b["title"])) / 30
"""


def test_bars_and_other_output_do_not_damage_the_screen(terminal):
    Path("noisy.py").write_text(NOISY)
    pty = terminal(f"{START} --similarity noisy.py:f")
    pty.shows(" 0/12")
    Path("noisy").touch()
    lines = pty.press("12", "Slow step:  50%").splitlines()
    assert lines[0].startswith("id ")
    Path("seen").touch()
    screen = pty.shows(" 2/12")
    assert screen.startswith("id ") and r"from a thread \x1b[2J" in screen and "Slow step" not in screen
    pty.press("q")
    assert pty.ends() == 0 and b"from a thread" in pty.raw.rpartition(b"\x1b[?1049l")[2]


def test_ctrl_z_gives_the_terminal_back_and_no_color_is_obeyed(terminal):
    pty = terminal(START, NO_COLOR="1")
    pty.shows(" 0/12")
    pty.press("\x1a")  # with no shell above it the process is not stopped, and goes on at once
    pty.press("1", " 1/12")
    pty.press("2", " 2/12")
    assert re.findall(rb"\x1b\[\?1049(.)", pty.raw) == [b"h", b"l", b"h"]
    assert not re.search(rb"\x1b\[[\d;]*\b(3[0-8]|9[0-7])\b[\d;]*m", pty.raw)


def test_a_terminal_that_goes_away_ends_the_run_even_under_nohup(terminal, said):
    earlier = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        pty = terminal(START)
    finally:
        signal.signal(signal.SIGHUP, earlier)
    pty.shows(" 0/12")
    pty.press("1", " 1/12")
    pty.child.ptyproc.fileobj.close()
    assert pty.child.wait() == 129 and said() == ["sweet"]


def test_a_search_draws_its_finds_under_the_row(terminal):
    pty = terminal("food.csv --model none --find sweet --budget 9")
    pty.shows("2 other")
    screen = pty.press("212", "with 3 of 60 rows read")
    assert "Found 1 sweet" in screen and "▁█" in screen


def test_pictures_open_in_the_browser_by_way_of_a_private_file(terminal):
    Path("photos").mkdir()
    for number in range(4):
        Image.new("RGB", (8, 8), (60 * number, 90, 200)).save(f"photos/{number}.png")
    Path("near.py").write_text("def f(one, other):\n    return 1 / (1 + abs(one.index - other.index))\n")
    Path("browser.sh").write_text('cat "${1#file://}" > opened.html; echo "Browser got $1"')
    words = "photos --similarity near.py:f --labels dark,light --budget 2"
    pty = terminal(f"{words} --port 0", columns=200, BROWSER="sh browser.sh %s")
    link = re.search(r"http://\S+", screen := pty.shows("Browser got"))[0]
    assert link in Path("opened.html").read_text() and "token" not in screen.partition("Browser got")[2]
    pty.press("\x03", "Wrote")
    assert pty.ends() == 0
    assert ".png" in terminal(f"{words} --no-web").shows("2 light")
