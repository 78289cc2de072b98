"""Measures the page: the wait for the next question, the keys that an answer takes, and a team of ten.

    python scripts/benchmark_browser.py waits POOL... [--answers 200] [--think 0.5]
    python scripts/benchmark_browser.py keys POOL... [--seeds 3]
    python scripts/benchmark_browser.py team POOL [--rows 100000] [--answers 600] [--think 2]

A POOL is a file with the truth in its `label` field. A wait runs from the key's event until the frame with
the next question has been drawn, in headless Chromium, with the journal on disk. People are simulated: they
know the truth, and think for a half to one and a half times `--think` seconds.
Needs: pip install playwright, and Chromium on PATH.
"""

import argparse
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from playwright.sync_api import Browser, Page, sync_playwright
from pools import Labelled, grown, labelled_pools

import all_labeller as al
from all_labeller.ui.menu import Menu
from all_labeller.ui.paging import PagedConversation
from all_labeller.ui.replies import PickClass
from all_labeller.ui.views import CARD_KEYS, ENTER, CardPage, Question

PEOPLE, DROPS_OUT_AFTER = 10, 10

# Runs in the page. It types a class's digit, or else its name and Enter, and times the last key.
PERSON = """([truth, think, most]) => {
  const screen = document.getElementById("screen");
  const pause = (seconds) => new Promise((done) => setTimeout(done, 1000 * seconds));
  const press = (key) => screen.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const replied = () => new Promise((done) => {
    const observer = new MutationObserver(() => screen.ariaBusy === "false" && done(observer.disconnect()));
    observer.observe(screen, { attributes: true });
  });
  const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const record = (window.record = { shown: [], answered: [], waits: [], over: false });
  (async () => {
    while (!/last question|no more/.test(screen.querySelector(".alone")?.textContent)) {
      const id = document.querySelector(".item")?.dataset.id;
      if (id) record.shown.push(id);
      if (record.answered.length === most) break;
      await pause(think * (0.5 + Math.random()));
      if (!id) continue;
      const button = [...document.querySelectorAll(".classes button")].find(
        (one) => one.dataset.name === `class ${truth[id]}`);
      const digit = button?.querySelector("kbd")?.textContent;
      if (!digit) {
        press(" ");
        Object.assign(document.getElementById("box"), { value: truth[id] }).dispatchEvent(new Event("input"));
        await pause(0.15);
      }
      const [start, reply] = [performance.now(), replied()];
      press(digit ?? "Enter");
      await reply;
      await drawn();
      record.waits.push(performance.now() - start);
      record.answered.push(id);
    }
    record.over = true;
  })();
}"""


@contextmanager
def served(data: Labelled, budget: int, model: str | None) -> Iterator[tuple]:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        options = {"labels": sorted(set(data.truth)), "journal": Path(folder, "journal"), "model": model}
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        with al.Labeller(data.pool, budget, **options) as labeller, al.serve(labeller, port=0) as server:
            yield labeller, server, browser


def opened(browser: Browser, link: str) -> Page:
    page = browser.new_context().new_page()
    page.set_default_timeout(0)
    page.goto(link)
    page.wait_for_selector(".item")
    return page


def set_to_work(page: Page, data: Labelled, think: float, most: int) -> None:
    ids = "\n".join(map(data.pool.id_of, range(len(data.pool))))
    unpack = "([ids, labels]) => { labels = labels.split('\\n'); window.truth = {};"
    page.evaluate(
        unpack + " ids.split('\\n').forEach((id, row) => (truth[id] = labels[row])); }",
        [ids, "\n".join(data.truth)],
    )
    page.evaluate(f"(rest) => ({PERSON})([truth, ...rest])", [think, most])


def record_of(page: Page) -> dict:
    page.wait_for_function("() => record.over", polling=1000)
    return page.evaluate("record")


def spread(waits: list[float]) -> str:
    return " | ".join(f"{wait:,.0f} ms" for wait in np.quantile(waits, [0.5, 0.95, 1]))


def measure_waits(pools: Iterator[Labelled], arguments: argparse.Namespace) -> None:
    print("| pool | rows | classes | median | 95th | worst |")
    for data in pools:
        answers = arguments.answers or 200
        with served(data, answers + 1, arguments.model) as (_, server, browser):
            set_to_work(page := opened(browser, server.url), data, arguments.think or 0.5, answers)
            waits = record_of(page)["waits"]
        print(f"| {data.name} | {len(data.pool):,} | {len(set(data.truth))} | {spread(waits)} |", flush=True)


def measure_team(pools: Iterator[Labelled], arguments: argparse.Namespace) -> None:
    data, budget = grown(next(pools), arguments.rows), arguments.answers or 600
    with served(data, budget, arguments.model) as (labeller, server, browser):
        pages = [opened(browser, server.invite(f"person {number}")) for number in range(PEOPLE)]
        for number, page in enumerate(pages):
            set_to_work(page, data, arguments.think or 2, budget if number else DROPS_OUT_AFTER)
        records = [record_of(pages[0])]
        pages[0].context.close()  # with a question on its screen
        records += map(record_of, pages[1:])
        records[0]["shown"].pop()  # that row may rightly go to another person
        stored = {item.id for item, _ in labeller.answers}
    shown = Counter(row for record in records for row in record["shown"])
    given = [row for record in records for row in record["answered"]]
    print(f"{PEOPLE} browsers on {len(data.pool):,} rows gave {len(given)} answers, of a budget of {budget}.")
    print(f"Lost: {len(set(given) - stored)}. Rows given twice: {sum(n > 1 for n in shown.values())}.")
    print(f"Waits (median | 95th | worst): {spread([wait for one in records for wait in one['waits']])}")


def keys_for(label: str, menu: Menu) -> int:
    """The fewest keys that give a class: its digit, or the start of its name, arrows and Enter."""
    if label in menu.digits.values():
        return 1
    starts = (label[:length] for length in range(1, len(label) + 1))
    return min(len(start) + menu.matches(start).index(label) + 1 for start in starts)


def keys_and_errors(data: Labelled, paged: bool, seed: int, model: str | None) -> tuple[float, float]:
    """Keys for each answer, and the share of the finished pool that is wrong."""
    with al.Labeller(data.pool, labels=sorted(set(data.truth)), seed=seed, model=model) as labeller:
        conversation, keys = PagedConversation(labeller, paged=paged), 0
        while isinstance(view := conversation.view, Question | CardPage):
            if isinstance(view, Question):
                keys += keys_for(label := data.truth[view.item.index], view.menu)
                conversation.reply(PickClass(label))
                continue
            wrong = (
                letter
                for letter, card in zip(CARD_KEYS, view.cards, strict=False)
                if card.outcome is None and card.expected not in (None, data.truth[card.item.index])
            )
            keys += 1
            conversation.reply(view.reply_to(next(wrong, ENTER)))
        return keys / labeller.spent, np.mean(np.array(labeller.result().labels) != np.array(data.truth))


def measure_keys(pools: Iterator[Labelled], arguments: argparse.Namespace) -> None:
    print("| pool | classes | keys, singly | keys, by the page | wrong, singly | wrong, by the page |")
    for data in pools:
        singly, by_page = (
            np.mean(
                [keys_and_errors(data, paged, seed, arguments.model) for seed in range(arguments.seeds)], 0
            )
            for paged in (False, True)
        )
        cells = f"{singly[0]:.2f} | {by_page[0]:.2f} | {singly[1]:.1%} | {by_page[1]:.1%}"
        print(f"| {data.name} | {len(set(data.truth))} | {cells} |", flush=True)


def main() -> None:
    measures = {"waits": measure_waits, "keys": measure_keys, "team": measure_team}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=measures)
    parser.add_argument("pools", type=Path, nargs="+")
    parser.add_argument("--answers", type=int)
    parser.add_argument("--think", type=float)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--model")
    arguments = parser.parse_args()
    measures[arguments.measure](labelled_pools(arguments.pools), arguments)


if __name__ == "__main__":
    main()
