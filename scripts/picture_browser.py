"""Photographs the real page: python scripts/picture_browser.py recipes docs/images/browser.png"""

import argparse
import csv
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

import all_labeller as al

ANSWERS = 30


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipes", type=Path)
    parser.add_argument("picture", type=Path)
    arguments = parser.parse_args()
    with (arguments.recipes / "desserts.csv").open(encoding="utf-8") as file:
        truth = {row["id"]: row["label"] for row in csv.DictReader(file)}
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        pool, journal = al.load(arguments.recipes / "recipes.xml"), Path(folder, "journal")
        with al.Labeller(pool, labels=["dessert", "non-dessert"], journal=journal) as labeller:
            for _ in range(ANSWERS):
                labeller.tell(item := labeller.ask(), truth[item.id])
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1100, "height": 650}, device_scale_factor=1.5)
            with al.serve(labeller, port=0, title="recipes.xml") as server:
                page.goto(server.url)
                page.click("[data-name=twelve]")
                page.wait_for_selector(".cards")
                for card in page.locator(".cards li").all():
                    if card.locator("h2").inner_text() != truth[card.get_attribute("data-id")]:
                        page.keyboard.press(card.locator("kbd").inner_text())
                        page.wait_for_selector(".done")
                        break
                page.mouse.move(0, 0)
                page.screenshot(path=arguments.picture)


if __name__ == "__main__":
    main()
