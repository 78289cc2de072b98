"""The page in real Chromium. Any error in its console, and any request to another site, fails a test."""

import csv
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>'

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        pytest.skip("Chromium is not on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def visit(browser):
    contexts, problems = [], []

    def heard(line):
        if line.type in ("error", "warning") and "Failed to load" not in line.text:  # tests cut connections
            problems.append(line.text)

    def visit(link, **settings):
        contexts.append(browser.new_context(**settings))
        page, site = contexts[-1].new_page(), "/".join(link.split("/")[:3])
        page.on("pageerror", problems.append)
        page.on("console", heard)
        page.on("request", lambda request: request.url.startswith(site) or problems.append(request.url))
        page.goto(link)
        return settled(page)

    yield visit
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture
def command():
    """Starts the command with --web, and returns its process and the owner's link."""
    started = []

    def command(words):
        line = [sys.executable, "-u", "-m", "all_labeller", *words.split(), "--web"]
        started.append(process := subprocess.Popen(line, stdout=subprocess.PIPE, text=True))
        return process, next(found[0] for text in process.stdout if (found := re.search(r"http://\S+", text)))

    yield command
    for process in started:
        with process:
            process.kill()


def settled(page):
    page.wait_for_selector("#screen[aria-busy=false]")
    return page


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settled(page)


def write(page, text):
    """With no pause between the keys, so that most of them are typed ahead."""
    page.keyboard.type(text)
    settled(page)


def click(page, name):
    page.get_by_role("button", name=name).first.click()
    settled(page)


def asked(page):
    return page.locator(".item").get_attribute("data-id")


def answer(page, count):
    for _ in range(count):
        press(page, "2" if int(asked(page)) % 2 else "1")


def check(page):
    """The screen passes axe-core, and fits its width."""
    from axe_playwright_python.sync_playwright import Axe

    faults = Axe().run(settled(page)).response["violations"]
    assert not [(fault["id"], fault["nodes"][0]["html"]) for fault in faults]
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_the_prompts_keys_do_the_same_here(served, visit, said):
    labeller, server = served(labels=None)
    page = visit(server.url)
    check(page)
    write(page, "sweet, savoury\n")
    first = asked(page)
    write(page, "1u2i")
    assert said() == ["sweet", "savoury", "irrelevant"] and labeller.answers[0][0].id == first
    write(page, "sa\n soup+7")  # the s of a name is no skip
    assert said()[3:] == ["savoury", "soup"]
    expect(page.locator("#message")).to_have_text("No class has the key 7.")
    press(page, "s")
    expect(page.locator("#message")).to_contain_text("Skipped")
    write(page, ":soup\nren\nbroth\n")
    assert labeller.classes == ["sweet", "savoury", "broth"]
    write(page, f"<{first}\n1")
    assert labeller.label_of(int(first) - 1) == "sweet"
    write(page, "/chocolate\n")
    check(page)
    press(page, "ArrowDown", "Enter")
    assert "chocolate" in page.locator(".item").inner_text().lower()
    press(page, "1", "Escape", "?")
    assert labeller.spent == 5 and page.locator(".cases li").count() == 5
    check(page)


def test_a_whole_job_by_touch_on_a_dark_phone(served, visit, truthful):
    Path("guide.md").write_text(f"# Taste\n\nCakes are **sweet**. {MARKUP}")
    labeller, server = served(budget=16, guide="guide.md")
    page = visit(server.url, color_scheme="dark", **PHONE)

    def tap(name):
        page.wait_for_timeout(350 * (tap.last == name))  # else it is a double tap
        page.locator(f"[data-name='{name}']").tap()
        settled(page)
        tap.last = name

    tap.last = None
    page.get_by_role("heading", name="Guide").tap()
    assert page.locator("#guide strong").inner_text() == "sweet" and MARKUP in page.inner_text("#guide")
    check(page)
    for _ in range(4):
        tap(f"class {truthful(asked(page))}")
    tap("twelve")
    check(page)
    page.locator(".cards .foot").first.tap()
    expect(page.locator(".done")).to_have_count(1)
    page.wait_for_timeout(350)
    tap("confirm 11 labels")
    assert labeller.spent == 16
    check(page)
    tap("finish")
    expect(page.locator("#screen")).to_contain_text("60 rows: 16 human, 44 auto")
    check(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").tap()
    with Path(download.value.path()).open(encoding="utf-8-sig") as file:
        assert [row["label"] for row in csv.DictReader(file)] == labeller.result().labels


def test_enter_confirms_no_card_that_has_not_been_in_sight(served, visit):
    labeller, server = served()
    page = visit(server.url, viewport={"width": 1000, "height": 380})
    write(page, "12#")
    page.wait_for_timeout(350)
    press(page, "Enter")
    assert labeller.spent == 2 and page.evaluate("scrollY") > 0
    press(page, "Enter")
    assert labeller.spent == 14


def test_audit_review_and_report_follow_from_the_results(served, visit):
    labeller, server = served(budget=8)
    page = visit(server.url)
    answer(page, 8)
    press(page, "Enter")
    click(page, "Audit")
    assert page.locator(".badge").inner_text() == "Audit" and not page.locator("[data-name=twelve]").count()
    check(page)
    answer(page, 3)
    press(page, "q")
    expect(page.locator("#screen")).to_contain_text(str(labeller.result().audit))
    with page.expect_popup() as report:
        page.get_by_role("link", name="report").click()
    expect(report.value.locator("#audit")).to_be_visible()
    report.value.close()
    click(page, "Review")
    check(page)
    changed = asked(page)
    press(page, "i", "Enter")
    expect(page.locator("#message")).to_contain_text("Kept")
    assert labeller.label_of(int(changed) - 1) == "irrelevant"


def test_several_labels_among_a_thousand_and_texts_that_stay_text(served, visit):
    rows = [
        {"title": f"{MARKUP} {row}", "body": f"لم يصل الطلب رقم {row} حتى الآن " * 30} for row in range(20)
    ]
    names = [MARKUP, *(f"topic {number}" for number in range(998))]
    labeller, server = served(rows, 5, {"title": MARKUP}, labels=names, multilabel=True)
    page = visit(server.url)
    assert MARKUP in page.inner_text(".item h2") and page.title().startswith(MARKUP)
    assert page.locator(".item .text").evaluate("text => getComputedStyle(text).direction") == "rtl"
    write(page, "1top 997\n")
    expect(page.locator("[data-name=done]")).to_contain_text(f"{MARKUP} + topic 997")
    check(page)
    write(page, "top 5")
    expect(page.get_by_role("option").first).to_have_text("topic 5")
    check(page)
    press(page, "ArrowDown", "Enter", "Enter")
    assert [answer for _, answer in labeller.answers] == [{MARKUP, "topic 997", "topic 50"}]
    assert not page.locator("img, b").count()


def test_a_double_click_a_reload_and_a_second_tab_count_nothing_twice(served, visit, said):
    _, server = served()
    page = visit(server.url)
    page.locator("[data-name='class sweet']").dblclick(delay=120)
    following = asked(settled(page))
    assert asked(page.reload() and settled(page)) == following
    other = visit(server.url)
    press(other, "2")
    press(page, "1")
    assert said() == ["sweet", "savoury"] and asked(page) == asked(other) != following
    page.keyboard.down("1"), settled(page), page.keyboard.down("1"), page.keyboard.up("1")  # it repeats
    settled(page)
    assert len(said()) == 3


@pytest.mark.parametrize("arrives", [False, True], ids=["request lost", "response lost"])
def test_a_dropped_connection_is_announced_and_the_answer_counts_once(served, visit, said, arrives):
    _, server = served()
    page = visit(server.url)
    first = asked(page)
    page.route("**/reply", lambda route: (arrives and route.fetch(), route.abort()))
    page.keyboard.type("12")  # the second key is for a question that was never shown
    expect(page.get_by_role("alert")).to_contain_text("Not saved yet")
    assert asked(page) == first
    page.unroute_all(behavior="wait")
    assert asked(settled(page)) != first and said() == ["sweet"] and not page.inner_text("#trouble")


def test_the_owner_invites_and_follows_a_person_by_keyboard_alone(served, visit):
    labeller, server = served(budget=3, overlap=1.0)
    owner = visit(server.url)
    press(owner, "1", "Shift+Tab", "Shift+Tab", "Enter", "Tab")
    write(owner, "Ann\n")
    check(owner)
    ann = visit(owner.input_value("#link"))
    assert asked(ann) == labeller.answers[0][0].id and not ann.locator("nav, [data-name=search]").count()
    with server.paused():
        labeller.ask(by="Bo")  # holds the last question
    press(ann, "Tab", "Enter")
    expect(ann.locator("#screen")).to_contain_text("Other people hold")
    check(ann)
    expect(owner.locator("#people")).to_contain_text(str(labeller.agreement))
    click(owner, "Withdraw link")
    expect(ann.get_by_role("alert")).to_contain_text("not valid")


def test_pictures_are_shown_singly_and_by_the_page(served, visit):
    Path("photos").mkdir()
    for number in range(20):
        Image.new("RGB", (64, 48), (12 * number, 90, 200)).save(f"photos/{number:02}.png")
    _, server = served("photos", 16, similarity=lambda one, other: 1 / (1 + abs(one.index - other.index)))
    page = visit(server.url)
    expect(page.locator(".item img")).to_have_js_property("naturalWidth", 64)
    check(page)
    press(page, "1", "2", "#")
    expect(page.locator(".cards img").nth(11)).to_have_js_property("naturalWidth", 64)
    check(page)


def test_the_page_outlasts_a_killed_command_and_then_closes_it(command, visit, said, table, run):
    process, link = command("food.csv --method knn --model none --labels sweet,savoury --budget 6 --port 0")
    page = visit(link)
    answer(page, 3)
    process.kill()
    process.wait()
    page.keyboard.press("2" if int(asked(page)) % 2 else "1")
    expect(page.get_by_role("alert")).to_contain_text("Not saved yet")
    process, _ = command("food.csv")
    expect(page.locator("#progress")).to_have_text("4 / 6")
    press(page, "q")
    assert len(said()) == 4 and all(row["label"] for row in table())
    click(page, "Close the page")
    check(page)
    assert "2 answers left" in process.communicate()[0] and process.returncode == 0
    assert "4 spent so far" in run("food.csv").out


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
@pytest.mark.parametrize("job", ["audit", "review"])
def test_an_audit_or_a_review_opens_in_the_page_and_ctrl_c_writes_the_file(
    command, visit, run, truthful, table, job
):
    run("food.csv --method knn --model none --labels sweet,savoury --budget 6", truthful)
    process, link = command(f"{job} food.csv -n 2 --port 0")
    page = visit(link)
    assert page.inner_text(".badge") == job.title() and page.inner_text("#progress") == "0 / 2"
    changed = asked(page)
    press(page, "i")
    process.send_signal(signal.SIGINT)
    assert "Wrote" in process.communicate()[0] and process.returncode == 0
    assert table()[int(changed) - 1]["label"] == "irrelevant"
