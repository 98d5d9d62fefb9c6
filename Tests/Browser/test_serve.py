"""`hbsite serve`, with a browser on its pages."""

import json
import os
import re
import signal
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

import pytest
from playwright.sync_api import expect
from sites import Site, as_bytes

NOTE = "Content/notes/emma.md"
LIBRARY = {"Content/catalog.json": [{"id": "emma", "title": "Emma"}], NOTE: "First thoughts."}
BROKEN_TEMPLATE = {"Templates/book.html": "{{#<img src=x>}}"}


@dataclass
class Preview:
    folder: Path
    process: subprocess.Popen | None = None
    root: str = ""

    def write(self, files):
        for name, content in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(as_bytes(content))

    def start(self):
        log = self.folder / "serve.log"
        command = [os.environ["HBSITE_BINARY"], "serve", "--offline", "--port", "0"]
        with log.open("w") as output:
            self.process = subprocess.Popen(command, cwd=self.folder, stdout=output, stderr=output)
        deadline = time.monotonic() + 30
        while not (address := re.search(r"http://127\.0\.0\.1:\d+/", log.read_text())):
            assert self.process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.02)
        self.root = address[0]


@pytest.fixture
def preview(tmp_path):
    preview = Preview(tmp_path)
    preview.write(LIBRARY)
    yield preview
    if preview.process:
        preview.process.kill()
        preview.process.wait()


@pytest.fixture
def visitor(preview, new_context):
    """Leaves before the server stops, which would be a console error."""
    context = new_context()
    yield context
    context.close()


def test_an_edited_note_appears_in_more_tabs_than_a_host_gets_connections(preview, visitor):
    preview.start()
    tabs = [visitor.new_page() for _ in range(7)]
    for tab in tabs:
        tab.goto(preview.root + "books/emma.html")
        expect(tab.get_by_text("First thoughts.")).to_be_visible()
    preview.write({NOTE: "Second thoughts."})
    for tab in tabs:
        expect(tab.get_by_text("Second thoughts.")).to_be_visible()
    files = [file for file in (preview.folder / "Public").rglob("*") if file.is_file()]
    assert [file for file in files if b".preview/" in file.read_bytes() or b"hbsite-errors" in file.read_bytes()] == []


def test_a_broken_template_shows_its_error_as_text_over_the_last_good_site(preview, visitor):
    preview.start()
    page = visitor.new_page()
    page.goto(preview.root + "books/emma.html")
    errors = page.locator("#hbsite-errors")
    preview.write({**BROKEN_TEMPLATE, NOTE: "Second thoughts."})
    expect(errors).to_contain_text("Templates/book.html:1:")
    expect(errors).to_contain_text("<img src=x>")
    page.reload()
    expect(errors).to_be_visible()
    expect(page.get_by_text("First thoughts.")).to_be_visible()

    (preview.folder / "Templates/book.html").unlink()
    expect(page.get_by_text("Second thoughts.")).to_be_visible()
    expect(errors).to_have_count(0)


def test_a_failed_first_build_is_shown_and_can_be_mended(preview, visitor, problems):
    preview.write({"Content/catalog.json": "[{"})
    preview.start()
    page = visitor.new_page()
    page.goto(preview.root + "books/emma.html")
    expect(page.locator("#hbsite-errors")).to_contain_text("Content/catalog.json:1:")
    preview.write(LIBRARY)
    expect(page.get_by_text("First thoughts.")).to_be_visible()
    problems.pardon("status of 404")


def test_ctrl_c_stops_it(preview):
    preview.start()
    preview.process.send_signal(signal.SIGINT)
    assert preview.process.wait(timeout=15) in (0, 128 + signal.SIGINT, -signal.SIGINT)


def test_a_private_site_is_previewed_as_it_is_published_and_still_reloads(preview, visitor):
    passphrase = json.loads(Site(preview.folder).run("passphrase", "add", "me", "--json").stdout)["passphrase"]
    preview.start()
    page = visitor.new_page()
    page.goto(f"{preview.root}unlock.html#{passphrase}")
    page.get_by_role("link", name="Emma").first.click()
    expect(page.locator("main")).to_contain_text("First thoughts.")
    preview.write({NOTE: "Second thoughts."})
    expect(page.locator("main")).to_contain_text("Second thoughts.")
