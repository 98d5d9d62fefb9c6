#!/usr/bin/env python3
"""Time the reader at a phone's size with the CPU at a quarter: a kept book on a slow host, and very long chapters."""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from browsers import find_chromium
from epubs import markup_epub
from fingers import PHONE
from formats import as_html, chapters
from hosting import Handler, Host
from playwright.sync_api import Browser, Page, sync_playwright
from reader_books import shelf
from sites import Site

# Each time ends once the frame that shows the result has been drawn.
STOPWATCH = """
const afterFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const when = (isDone) => new Promise((resolve) => {
  const observer = new MutationObserver(() => isDone() && resolve(observer.disconnect()));
  observer.observe(document, {subtree: true, childList: true, attributes: true});
}).then(afterFrame);
const pageLabel = () => document.body.dataset.chapter + document.querySelector(".hb-folio").textContent;
when(() => document.querySelector(".hb-ready #hb-book")).then(() => console.info(Date.now()));
window.timeNextTap = () => {
  const before = pageLabel();
  const lifted = new Promise((resolve) => addEventListener("touchend", resolve, {once: true, capture: true}));
  window.tapTime = when(() => pageLabel() !== before).then(async () => performance.now() - (await lifted).timeStamp);
};
"""
RIGHT_EDGE = (370, 400)


class SlowHandler(Handler):
    def do_GET(self) -> None:
        time.sleep(5)
        super().do_GET()


def new_phone(browser: Browser) -> Page:
    page = browser.new_context(**PHONE).new_page()
    page.set_default_timeout(120_000)
    page.add_init_script(f"{{ {STOPWATCH} }}")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return page


def time_opening(page: Page, address: str) -> float:
    page.goto("about:blank")
    start = time.time() * 1000
    # A locator would have the slowed page run Playwright's own scripts meanwhile.
    with page.expect_console_message(lambda message: message.type == "info") as ready:
        page.goto(address, wait_until="commit")
    return float(ready.value.text) - start


def time_tap(page: Page, tap: Callable[[], None]) -> float:
    # A visitor reads for a moment first, in which the last turn comes to rest.
    page.wait_for_timeout(800)
    page.evaluate("timeNextTap()")
    tap()
    return page.evaluate("tapTime")


def report(case: str, times: list[float], target: int) -> None:
    print(f"{case}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms of {len(times)}; aim {target}")


def time_kept_book(page: Page, host: Host, root: str, runs: int) -> None:
    page.goto(root + "books/novel.html")
    page.get_by_role("button", name="Keep offline").click()
    page.locator(".book .availability", has_text="Kept offline").wait_for()
    time_opening(page, root + "read/novel/10.html")
    host.RequestHandlerClass = SlowHandler
    report("Opening a kept book", [time_opening(page, root + "read/novel/index.html") for _ in range(runs)], 1000)

    turns: list[float] = []
    crossings: list[float] = []
    while len(crossings) < runs:
        chapter = page.evaluate("document.body.dataset.chapter")
        elapsed = time_tap(page, lambda: page.touchscreen.tap(*RIGHT_EDGE))
        (turns if page.evaluate("document.body.dataset.chapter") == chapter else crossings).append(elapsed)
        if len(turns) >= 4 * (len(crossings) + 1):
            page.keyboard.press("End")
    report("A page turn", turns, 50)
    report("The next chapter", crossings, 300)
    host.RequestHandlerClass = Handler


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--book", type=Path, help="an EPUB of over ten chapters and one for each run")
    parser.add_argument("--megabytes", type=int, nargs="*", default=[2, 20], help="the sizes of the long chapters")
    options = parser.parse_args()
    books = {"novel": options.book or markup_epub("Novel", as_html(chapters(options.runs + 12)))}
    for size in options.megabytes:
        books[f"long-{size}"] = markup_epub("Long", ["".join(as_html(chapters(size * 39)))])

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        host = Host()
        root = host.mount(Site(Path(folder)).build(shelf(**books)).public)
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright, is_whole=False))
        time_kept_book(new_phone(browser), host, root, options.runs)
        for size in options.megabytes:
            page = new_phone(browser)
            times = [time_opening(page, f"{root}read/long-{size}/1.html") for _ in range(options.runs)]
            report(f"Opening a chapter of {size} MB", times, 1000)
        host.close()


if __name__ == "__main__":
    main()
