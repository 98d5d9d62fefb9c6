#!/usr/bin/env python3
"""Time a key in a note, at a phone's size with the CPU at a quarter, while many highlights are stored."""

import argparse
import json
import statistics
import tempfile
from pathlib import Path

from browsers import find_chromium
from hosting import Host
from playwright.sync_api import Browser, sync_playwright
from reader_books import open_reader, shelf, voyage
from sites import Site
from visitors import many_highlights, write_note

TEXT = "A thought that is typed one key at a time, with a pause after each of its words."

# From the key's own time, so that a wait behind other work counts, until its handlers and the layout are done.
STOPWATCH = """() => {
  window.keyTimes = [];
  let pressed = 0;
  addEventListener("keydown", ({timeStamp}) => (pressed = timeStamp), true);
  addEventListener("input", () => {
    document.body.getBoundingClientRect();
    keyTimes.push(performance.now() - pressed);
  });
}"""


def time_keys(browser: Browser, root: str, highlights: int, books: int) -> list[float]:
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.goto(root + "sync.html")
        content = json.dumps(many_highlights(highlights, books)).encode()
        file = {"name": "highlights.json", "mimeType": "application/json", "buffer": content}
        page.locator(".hb-transfer input").set_input_files(file)
        page.locator(".notice", has_text=f"highlights: {highlights:,}.").wait_for()
        open_reader(page, root + "read/voyage/1.html")
        write_note(page, "")
        page.locator(".hb-highlight").first.click()
        page.get_by_label("Your note").focus()
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.evaluate(STOPWATCH)
        for key in TEXT:
            page.keyboard.type(key)
            # Work that a page puts off until a pause could hold up the next key.
            page.wait_for_timeout(420 if key == " " else 100)
        assert page.evaluate("text => hbsite.stored('annotations').some(({note}) => note === text)", TEXT)
        return page.evaluate("keyTimes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--highlights", type=int, default=10_000)
    count = parser.parse_args().highlights
    cases = {"no others": (0, 1), f"{count:,} in 50 books": (count, 50), f"{count:,} in this book": (count, 1)}
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        host = Host()
        root = host.mount(Site(Path(folder)).build(shelf(voyage=voyage())).public)
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright, is_whole=False))
        for case, sizes in cases.items():
            times = sorted(time_keys(browser, root, *sizes))
            median, high = statistics.median(times), times[len(times) * 95 // 100]
            print(f"A key, {case}: median {median:.1f} ms, 95th percentile {high:.1f} ms of {len(times)}; aim 16")
        host.close()


if __name__ == "__main__":
    main()
