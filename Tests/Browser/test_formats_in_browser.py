"""Search leads into each format, a scan's words can be found in place, and chapters play."""

import os
import re
import subprocess

import pytest
from book_formats import djvu, docx, fb2, mobi, mp3, scanned_pdf, word_paragraph
from locators import button
from playwright.sync_api import expect
from searching import found_pages, search


@pytest.fixture(scope="module")
def shelf(build_site):
    files = {
        "kindle.mobi": mobi("Kindle", ["<p>Opening", "<p>The albatross flew"]),
        "fiction.fb2": fb2("<body><section><p>Opening</p></section><section><p>The bittern flew</p></section></body>"),
        "plain.txt": "Chapter 1\n\nOpening\n\nChapter 2\n\nThe cormorant flew",
        "paged.djvu": djvu(["Opening", "The dunlin flew"]),
        "office.docx": docx(word_paragraph("The egret flew")),
        "scan.pdf": scanned_pdf(["Opening", "The grey fulmar flew\nover the sea"]),
        "sound.mp3": mp3(2400, ((0, "Dawn"), (20_000, "The gannet"), (40_000, "Dusk")), TIT2="Birds"),
    }
    site = build_site({f"Content/books/{name}": x for name, x in files.items()} | {"hbsite.yaml": "formats: docx txt"})
    subprocess.run([os.environ["HBSITE_BINARY"], "ocr", "--site", site.folder], check=True, capture_output=True)
    return site.build({})


def test_a_hit_opens_at_its_word(shelf, host, page):
    root = host.mount(shelf.public)
    for word in ("albatross", "bittern", "cormorant", "dunlin"):
        search(page, root, word)
        found_pages(page).click()
        expect(page).to_have_url(re.compile(r"/read/\w+/2\.html"))
        expect(page.get_by_text(f"The {word} flew")).to_be_in_viewport()
    search(page, root, "egret")
    found_pages(page).click()
    expect(page.locator(".pdf-found")).to_have_text("egret")
    assert search(page, root, "gannet") == ["sound"]


def test_a_scans_words_lie_over_their_pictures(shelf, host, page):
    search(page, host.mount(shelf.public), "fulmar")
    found_pages(page).click()
    mark, sheet = page.locator(".pdf-found"), page.locator('.pdf-page[data-number="2"]')
    expect(mark).to_have_text("fulmar")
    box, whole = mark.bounding_box(), sheet.bounding_box()
    place = [box["x"] - whole["x"], box["y"] - whole["y"] + box["height"] / 2, box["width"]]
    # In the pixels of the page that was printed.
    assert [side * 1240 / whole["width"] for side in place] == pytest.approx([321, 222, 121], abs=12)
    expect(sheet.locator(".pdf-text")).to_contain_text("The grey fulmar flew")


def test_the_chapters_inside_a_file_are_listed_and_played(shelf, publish, page, check_accessibility):
    page.goto(publish(shelf) + "books/sound.html")
    expect(page.locator(".track")).to_have_text(["Dawn", "The gannet", "Dusk"])
    button(page, "The gannet").click()
    page.wait_for_function("() => document.querySelector('audio').currentTime >= 20")
    button(page, "Pause").click()
    expect(page.locator(".tracks [aria-current] .track")).to_have_text("The gannet")
    button(page, "Next track").click()
    page.wait_for_function("() => document.querySelector('audio').currentTime >= 40")
    expect(page.locator(".now p")).to_have_text("Dusk")
    expect(button(page, "Next track")).to_be_disabled()
    check_accessibility(page)


def test_the_sleep_timer_waits_for_the_end_of_the_chapter_that_was_chosen_last(shelf, host, page):
    page.goto(host.mount(shelf.public) + "books/sound.html")
    timer = page.get_by_label("Sleep timer")
    timer.select_option("chapter")
    button(page, "The gannet").click()
    page.wait_for_function("() => document.querySelector('audio').currentTime > 20.3")
    expect(timer).to_have_value("chapter")
    page.get_by_label("Time in the track").fill("39")
    expect(button(page, "Play")).to_be_visible()
    expect(page.locator(".now p")).to_have_text("Dusk")
