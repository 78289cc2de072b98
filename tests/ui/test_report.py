import os
import re
import shutil
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

import all_labeller as al
from all_labeller.quality.agreement import Agreement
from all_labeller.ui.report import layout, write_report
from all_labeller.ui.terminal.explanation import explanation

MARKUP = "</script><!--<img src=x onerror=\"document.title='run'\"> {{ 7 * 7 }} &amp; '\""
# Playwright itself passes the flag that lets Chromium start as root.
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@al.batched
def nearness(items, other):
    return 1 / (
        1 + np.hypot(*np.array([(item["x"] - other["x"], item["y"] - other["y"]) for item in items]).T)
    )


def clusters(rows=120, names=("ant", "bee", "cat"), spread=0.5, **extra):
    rng = np.random.default_rng(0)
    truth = [names[row % len(names)] for row in range(rows)]
    places = rng.normal(0, spread, (rows, 2)) + [
        (row % len(names) * 5, row % len(names) % 2 * 5) for row in range(rows)
    ]
    return [{"id": f"r{row}", "x": x, "y": y, **extra} for row, (x, y) in enumerate(places.tolist())], truth


def labelled(rows, truth, budget=24, **options):
    labeller = al.Labeller(rows, budget, **{"method": "knn", "similarity": nearness} | options)
    labeller.run(lambda item: truth[item.index])
    return labeller


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        pytest.skip("Chromium is not on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a result's report. An error in the console, or a request for another file, fails the test."""
    context, problems = browser.new_context(offline=True, viewport={"width": 1200, "height": 1000}), []
    path = tmp_path / "report.html"

    def open_(result, title="Animals"):
        write_report(result, path, title)
        page = context.new_page()
        page.on("console", lambda message: problems.append(message.text))
        page.on("pageerror", problems.append)
        page.on(
            "request",
            lambda request: request.url.startswith((path.as_uri(), "data:")) or problems.append(request.url),
        )
        page.goto(path.as_uri())
        return page

    open_.problems = problems
    yield open_
    context.close()
    assert not problems


def points(page):
    return page.locator("#points circle").evaluate_all(
        "all => all.map(c => [c.cx.baseVal.value, c.cy.baseVal.value, c.getAttribute('fill')])"
    )


def hover(page, point):
    box = point.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return page.inner_text("#tip")


def test_the_map_shows_clusters_answers_and_rows(show):
    rows, truth = clusters()
    page = show(labelled(rows, truth).result())
    found = points(page)
    places, colours = np.array([point[:2] for point in found]), np.array([point[2] for point in found])
    nearest = np.linalg.norm(places[:, None] - places, axis=2).argsort(axis=1)[:, :10]
    assert (len(found), len(set(colours))) == (120, 3)
    assert (colours[nearest] == colours[:, None]).all()
    assert page.locator("#points .human").count() == 24
    assert sorted(page.locator("#plane text").all_text_contents()) == ["ant", "bee", "cat"]

    assert page.is_hidden("#tip")
    point = page.locator("#points .human").last
    tip = hover(page, point)
    row = int(re.search(r"id r(\d+)", tip)[1])
    assert tip.startswith(f"{truth[row]} answered") and str(rows[row]["x"]) in tip
    entry = page.locator("#classes button", has_text=truth[row])
    assert entry.inner_text().split() == [truth[row], "40", "33.3%"]
    assert entry.locator("circle").get_attribute("fill") == point.get_attribute("fill")

    entry.click()
    page.mouse.move(0, 0)
    assert page.locator("#points .dimmed").count() == 80
    assert page.is_hidden("#tip")
    entry.click()
    assert page.locator("#points .dimmed").count() == 0


def test_a_click_pins_a_row_and_the_keyboard_reaches_every_one(show):
    page = show(labelled(*clusters(30), 9).result())
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tip = hover(page, page.locator("#points circle").last)
    page.mouse.down()
    page.mouse.up()
    page.click("#copy")
    assert page.inner_text("#pinned [role=status]") == tip and page.is_hidden("#tip")
    assert page.evaluate("navigator.clipboard.readText()") == re.search(r"id (r\d+)", tip)[1]

    def after(key):
        page.keyboard.press(key)
        return page.inner_text("#pinned .id"), float(page.get_attribute("#pin", "cx"))

    page.reload()
    page.keyboard.press("Tab")
    assert len({after("n") for _ in range(30)}) == 30
    assert after("n")[1] > after("ArrowLeft")[1] < after("ArrowRight")[1]
    page.keyboard.press("Escape")
    assert page.is_hidden("#copy")


def test_many_classes_can_be_filtered_and_their_names_read_on_a_phone(show):
    page = show(labelled(*clusters(240, [f"card {number}" for number in range(20)]), 80).result())
    page.set_viewport_size({"width": 390, "height": 800})
    page.wait_for_selector("#plane text:not(.shown)", state="attached")
    boxes = [name.bounding_box() for name in page.locator("#plane text.shown").all()]
    assert boxes and all(box["height"] >= 12 and 0 <= box["x"] <= 390 - box["width"] for box in boxes)
    for one, other in combinations(boxes, 2):
        left, right = sorted((one, other), key=lambda box: box["x"])
        assert left["x"] + left["width"] <= right["x"] or abs(one["y"] - other["y"]) >= 12
    page.fill("#filter", "7 CARD")
    assert sorted(page.locator("#classes li:visible bdi").all_inner_texts()) == ["card 17", "card 7"]
    rows = sum(map(int, page.locator("#classes li:visible .number:not(.muted)").all_inner_texts()))
    assert page.locator("#points circle:not(.dimmed)").count() == rows


def test_long_texts_ids_and_names_can_be_read_and_told_apart(show):
    story, long = "word " * 300 + "The end.", "question " * 12
    rows, truth = clusters(30, story=story, **{f"{long}{number}": "yes" for number in range(9)})
    result = labelled([row | {"id": long + row["id"]} for row in rows], truth, 9).result()
    page = show(replace(result, fields=list(rows[0])[1:], importance={f"{long}0": 0.5, f"{long}1": 0.5}))
    assert page.locator("#fields th").all_inner_texts() == [f"{long}0", f"{long}1"]
    assert len(set(page.locator("#doubts ol > li > .row .id").all_inner_texts())) == 20
    assert story[:300] in hover(page, page.locator("#points circle").last)
    case = page.locator("#doubts ul li").first
    assert "The end." not in case.inner_text()
    case.locator("summary").press("Enter")
    assert story in case.inner_text()


def test_a_case_that_is_shown_only_for_its_label_is_marked(show):
    labeller = labelled(*clusters(), 40)
    result = labeller.result()
    pairs = zip(result.labels, result.sources, strict=True)
    labels = ["ant" if source == "auto" else label for label, source in pairs]
    result = replace(result, labelling=replace(result.labelling, labels=labels))
    page, marked = show(result), 0
    for doubt in page.locator("#doubts ol > li").all():
        row = int(doubt.locator(".id").first.inner_text()[1:])
        nearest = [case.item.id for case in labeller.nearest(row, 40)]
        rank = nearest.index(doubt.locator(".id").last.inner_text()) + 1
        assert re.findall(r"Farther.* number (\d+) ", doubt.inner_text()) == [str(rank)] * (rank > 3)
        lines = "\n".join(explanation(labeller, result.pool[row], result.explain(row, 3)))
        assert re.findall(r"farther.* number (\d+) ", lines) == [str(rank)] * (rank > 3)
        marked += rank > 3
    assert 0 < marked < 20


@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 390)])
def test_axe_finds_nothing_wrong(show, scheme, width):
    axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe()
    rows, truth = clusters(60, [f"class {number}" for number in range(15)], spread=3, note="word " * 50)
    labeller = labelled(rows, truth, 40)
    labeller.audit(lambda item: truth[item.index], 15)
    page = show(replace(labeller.result(), importance={"x": 0.5, "note": 0.5}))
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 900})
    page.click("#classes li button >> nth=0")
    page.press("#plane", "n")
    found = axe.run(page)
    assert not found.violations_count, found.generate_report()


def test_accuracy_is_claimed_only_by_an_audit_that_still_holds(show):
    rows, truth = clusters(spread=3)
    labeller = labelled(rows, truth)
    page = show(labeller.result())
    assert "Not measured" in page.inner_text("#tally")
    assert "%" not in page.inner_text("#tally") + page.inner_text("#audit")

    audit = labeller.audit(lambda item: truth[item.index], 40)
    page = show(labeller.result())
    assert f"{audit.file_estimate:.1%}" in page.inner_text("#tally")
    assert f"{40 - audit.wrong} of 40" in page.inner_text("#audit")
    for interval in re.findall(r"[\d.]+% to [\d.]+%", str(audit)):
        assert interval in page.inner_text("#audit")
    assert page.locator(".confusions tr").nth(1).inner_text().split() == list(map(str, audit.confusions[0]))
    assert "Out of date" not in page.inner_text("body")

    labeller.merge("ant", "bee")
    page = show(labeller.result())
    assert "Out of date" in page.inner_text("#audit h2")
    assert "Out of date" in page.inner_text("#tally") and "%" not in page.inner_text("#tally")


def test_each_figure_says_what_it_is_of(show):
    rows, truth = clusters(spread=2)
    truth[0] = rows[0]["label"] = "rare"
    least = sorted(labelled(rows, truth).result().confidence)[30]
    labeller = labelled(rows, truth, min_confidence=least)
    page = show(labeller.result())
    assert "predictions" in page.inner_text("#classes") and not page.locator("#shares").count()

    audit = labeller.audit(lambda item: truth[item.index], 30)
    page = show(replace(labeller.result(), warnings=[MARKUP], agreement=Agreement(0.5, 40, 9)))
    assert audit.labelled < 120 and f"the {audit.labelled} rows" in page.inner_text("#tally")
    assert "whole file" not in page.inner_text("body").lower()
    assert next(audit.details()) in page.inner_text("#audit")
    for label, share in audit.shares.items():
        cells = page.locator("#shares tr", has_text=label).locator("td:not(.drawn)").all_inner_texts()
        for cell, figure in zip(
            cells, (share, audit.precision.get(label), audit.recall.get(label)), strict=True
        ):
            assert "{} ({})".format(*cell.split("\n")) == str(figure) if figure else "no such" in cell
    assert "rare" in audit.shares.keys() - audit.recall.keys()
    assert page.inner_text(".notice") == MARKUP and "alpha is 0.50" in page.inner_text("#agreement")


def test_a_search_shows_its_finds_and_its_bound(show):
    result = labelled(*clusters(60), 30, find="bee", recall=0.95).result()
    page = show(result)
    assert str(result.finds) in page.inner_text("#finds") and str(result.verdict) in page.inner_text("#finds")
    assert page.get_attribute("#finds path", "d").count("V") == result.finds.found > 10


def test_pictures_are_shown_as_thumbnails(show, tmp_path):
    image = pytest.importorskip("PIL.Image")
    (folder := tmp_path / "photos").mkdir()
    for number in range(8):
        image.new("RGB", (600, 300), (30 * number, 0, 0)).save(folder / f"{number}.png")
    result = labelled(
        al.load(folder), "aaaabbbb", 4, similarity=lambda a, b: -abs(a.index - b.index)
    ).result()
    (folder / "0.png").unlink()
    page = show(result)
    sizes = page.locator("#doubts img").evaluate_all("all => all.map(i => [i.naturalWidth, i.naturalHeight])")
    assert sizes and all(size == [200, 100] for size in sizes)
    shown = []
    for _ in range(8):
        page.press("#plane", "n")
        shown.append(page.locator("#pinned img").count())
    assert sum(shown) == 7


def test_doubts_settling_and_fields_are_those_of_the_result(show):
    result = replace(labelled(*clusters(spread=3)).result(), importance={"x": 0.25, "y": 0.75})
    page = show(result)
    shown = [int(id_[1:]) for id_ in page.locator("#doubts ol > li > .row .id").all_inner_texts()]
    auto = sorted(
        value for value, source in zip(result.confidence, result.sources, strict=True) if source == "auto"
    )
    assert [result.confidence[row] for row in shown] == auto[:20]
    cases = page.locator("#doubts ul").first.inner_text()
    assert re.findall(r"id (r\d+)", cases) == [case.item.id for case in result.explain(shown[0], 3)]
    assert f"changed {result.settling.changed} label" in page.inner_text("#settling")
    assert page.locator("#settling rect").count() == len(result.settling.history)
    assert page.inner_text("#fields table").split() == ["y", "75.0%", "x", "25.0%"]


def test_users_text_stays_text(show):
    rows, truth = clusters(30, (MARKUP, "</text><b>bee"), **{"<i>note": f"{MARKUP} \ud800\x00\u202e 甜点"})
    rows = [row | {"id": f"<u>{row['id']}"} for row in rows]
    labeller = labelled(rows, truth, 10)
    labeller.audit(lambda item: MARKUP, 10)
    page = show(replace(labeller.result(), importance={"<i>note": 0.5, "x": 0.5}), title=f"</title>{MARKUP}")
    assert f"<i>note {MARKUP} \ufffd\ufffd\ufffd 甜点" in hover(page, page.locator("#points circle").last)
    assert page.title() == page.inner_text("h1") == f"</title>{MARKUP}"
    for section in ("#classes", "#audit", "#doubts"):
        assert MARKUP in page.inner_text(section)
    assert page.locator("img, i, u, #plane b, #classes b").count() == 0


def test_the_page_would_refuse_a_script_that_is_not_its_own(show):
    page = show(labelled(*clusters(9), 3).result())
    page.evaluate("document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))")
    assert page.evaluate("typeof ran") == "undefined"
    assert "Content Security Policy" in show.problems.pop()


def test_ignored_fields_stay_out_of_the_report(tmp_path):
    rows, truth = clusters(30, email="private@example.com")
    write_report(labelled(rows, truth, 9, similarity=None, ignore="email").result(), tmp_path / "r.html", "t")
    page = (tmp_path / "r.html").read_text("utf-8")
    assert str(rows[0]["x"]) in page and "private@" not in page


def test_a_row_with_several_labels_belongs_to_each(show):
    rows, truth = clusters(90, ({"red", "round"}, {"red"}, set()))
    page = show(labelled(rows, truth, 45, multilabel=True).result())
    entries = [text.split()[:2] for text in page.locator("#classes button").all_inner_texts()]
    assert entries == [["red", "60"], ["round", "30"], ["(none)", "30"]]
    page.hover("#classes button >> nth=0")
    assert page.locator("#points circle:not(.dimmed)").count() == 60


def test_many_long_classes_fit_a_phone_in_light_and_dark(show):
    rows, truth = clusters(120, [f"{number}_{'long' * 20}" for number in range(60)], note="word" * 500)
    page = show(labelled(rows, truth, 100).result())
    assert len({colour for *_, colour in points(page)}) == page.locator("#classes button").count() > 50
    page.set_viewport_size({"width": 380, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 380
    for scheme, sign in (("light", 1), ("dark", -1)):
        page.emulate_media(color_scheme=scheme)
        colours = page.locator("#map").evaluate(
            "e => [getComputedStyle(e).background, getComputedStyle(e).color]"
        )
        paper, ink = (int(re.search(r"\d+", colour)[0]) for colour in colours)
        assert sign * (paper - ink) > 150


@pytest.mark.parametrize(("rows", "budget"), [(1, 0), (1, 1), (2, 2), (3, 2), (12, 0), (12, 1), (12, 12)])
@pytest.mark.parametrize("similarity", [nearness, lambda item, other: 0.0], ids=["near", "constant"])
def test_tiny_and_unfinished_work_has_a_report(show, rows, budget, similarity):
    page = show(labelled(*clusters(rows), budget, similarity=similarity).result())
    assert len({(x, y) for x, y, _ in points(page) if 0 < x < 800 and 0 < y < 600}) == rows


def test_given_labels_blank_rows_and_predictions_have_a_report(show):
    rows, truth = clusters(30)
    given = [row | {"label": label} for row, label in zip(rows[:9], truth, strict=False)]
    labeller = labelled([*given, *rows[9:], {"id": "blank"}], truth, 0)
    page = show(labeller.result())
    assert page.inner_text("#tally").split()[:9] == [
        "Rows",
        "31",
        "Given",
        "9",
        "Auto",
        "labels",
        "21",
        "Blank",
        "1",
    ]
    assert page.locator("#points .given").count() == 9
    page = show(labeller.predict(rows[9:]))
    assert (page.locator("#map").count(), page.locator("#doubts .id").count()) == (0, 20)


def test_a_large_pool_with_a_slow_similarity_makes_a_small_report(show, monkeypatch):
    pairs = []

    @al.batched
    def counted(items, other):
        pairs.append(len(items))
        return nearness.function(items, other)

    result = labelled(*clusters(10_000), 12, similarity=counted).result()
    pairs.clear()
    monkeypatch.setattr(layout, "_PATIENCE", -1)
    page = show(result)
    assert sum(pairs) <= 2000 * 16
    assert 1900 < page.locator("#points circle").count() <= 2000
    assert page.locator("#points .human").count() == 12
    assert "A sample of" in page.inner_text("#map") and "10,000" in page.inner_text("#tally")


def test_a_report_replaces_only_a_report(tmp_path):
    result, path = labelled(*clusters(9), 3).result(), tmp_path / "page.html"
    for title in ("First", "Second"):
        write_report(result, path, title)
    assert "<title>Second" in path.read_text("utf-8")
    path.write_text("id,x\n1,2\n")
    with pytest.raises(al.FileError, match="has been edited"):
        write_report(result, path, "Third")
    assert path.read_text() == "id,x\n1,2\n"
    with pytest.raises(al.FileError, match="folder"):
        write_report(result, tmp_path, "Third")


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_the_report_of_a_private_file_is_private(tmp_path):
    file = tmp_path / "private.csv"
    file.write_text("x\n" + "\n".join(f"{row}.5" for row in range(30)))
    file.chmod(0o600)
    write_report(al.Labeller(al.load(file), 6).run(lambda item: item.index < 15), tmp_path / "report.html")
    assert (tmp_path / "report.html").stat().st_mode & 0o777 == 0o600
