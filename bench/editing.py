"""How soon `hbsite edit` shows a saved change and its table, by Chromium's own clock."""

import sys
from statistics import median

from harness import HERE, Bench
from playwright.sync_api import Page, sync_playwright

sys.path += [str(HERE.parent / "Tests/Samples"), str(HERE.parent / "Tests/Browser")]
from browsers import find_chromium
from editors import Editor

BOOKS = 10_000
# Notes when each page and frame was last clicked, and when it first drew each title.
CLOCK = """
    addEventListener("click", () => (window.clicked = Date.now()), true);
    window.drawn = {};
    new MutationObserver(() => {
        for (const { textContent } of document.querySelectorAll("article h1, tbody tr:first-child .title")) {
            requestAnimationFrame(() => (window.drawn[textContent] ??= Date.now()));
        }
    }).observe(document, { childList: true, subtree: true });
"""


def time_until_drawn(page: Page, title: str, is_in_view: bool = False) -> int:
    frame = page.frames[is_in_view]
    drawn = frame.wait_for_function("title => window.drawn?.[title]", arg=title, polling=250, timeout=120_000)
    return drawn.json_value() - page.evaluate("window.clicked")


def measure(editor: Editor, page: Page, turn: int) -> tuple[int, int, int]:
    def settle() -> None:
        editor.settle()
        page.wait_for_timeout(500)

    book = editor("books", limit=1)["books"][0]
    page.goto("about:blank")
    page.goto(f"{editor.link}#/site?path={book['page']}")
    page.frame_locator("#view").get_by_role("button", name="Edit", exact=True).click()
    page.get_by_label("Title", exact=True).fill(title := f"0 Retitled in the form {turn}")
    settle()
    page.get_by_role("button", name="Save").click()
    in_page = time_until_drawn(page, title, is_in_view=True)

    settle()
    page.locator("#menu").get_by_role("link", name="Books").click()
    opening = time_until_drawn(page, title)

    page.get_by_role("button", name=f"Edit Title: {title}").click()
    page.get_by_label("Title", exact=True).fill(title := f"0 Retitled in the table {turn}")
    settle()
    page.get_by_role("button", name="Save").click()
    return in_page, time_until_drawn(page, title), opening


def saving(bench: Bench) -> None:
    site = bench.ours(BOOKS)
    with Editor(site.folder, "--offline", program=bench.hbsite) as editor, sync_playwright() as playwright:
        editor.settle()
        page = playwright.chromium.launch(executable_path=find_chromium(playwright, is_whole=False)).new_page()
        page.add_init_script(CLOCK)
        rounds = [measure(editor, page, turn) for turn in range(bench.runs)]
    cases = ["from Save to the book's new page", "from Save to the table's new row", "opening the table"]
    for case, times in zip(cases, zip(*rounds, strict=True), strict=True):
        print(f"{BOOKS:,} books, {case}: {median(times):.0f} ms (from {min(times)} to {max(times)})")
