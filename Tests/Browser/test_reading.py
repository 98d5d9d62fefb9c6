import re

import pytest
from libraries import novels, silence
from locators import button, link, star
from playwright.sync_api import expect

pytestmark = pytest.mark.whole_chromium


def test_read_opens_the_browsers_viewer_and_comes_back(novels_site, page):
    address = (novels_site.public / "books/emma.html").as_uri()
    page.goto(address)
    for leave in [button(page, "Back").click, page.go_back]:
        link(page, "Read").click()
        expect(page.locator(".reader iframe")).to_have_attribute("src", re.compile(r"/files/.*\.pdf$"))
        expect(page.locator(".loading")).to_have_count(0)
        leave()
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page).to_have_url(address)


def test_link_to_a_page_and_full_screen(novels_without_reader, publish, page):
    address = publish(novels_without_reader) + "books/emma.html"
    page.goto(address + "#page=3")
    expect(page.locator(".reader iframe")).to_have_attribute("src", re.compile(r"\.pdf#page=3$"))
    button(page, "Full screen").click()
    page.wait_for_function("() => document.fullscreenElement")
    button(page, "Back").click()
    expect(page).to_have_url(address)
    page.wait_for_function("() => !document.fullscreenElement")


def test_loading_state(novels_without_reader, host, new_context):
    page = new_context(service_workers="block").new_page()
    page.route("**/*.pdf", lambda route: None)
    page.goto(host.mount(novels_without_reader.public) + "books/emma.html")
    link(page, "Read").click()
    expect(page.get_by_text("Opening the book…")).to_be_visible()


def test_without_a_viewer_read_opens_the_file(novels_without_reader, publish, page):
    page.add_init_script("Object.defineProperty(navigator, 'pdfViewerEnabled', {value: false})")
    page.goto(publish(novels_without_reader) + "books/emma.html#page=2")
    expect(page.locator("iframe")).to_have_count(0)
    link(page, "Read page 2").click()
    expect(page).to_have_url(re.compile(r"\.pdf#page=2$"))


def test_files_on_another_host(build_site, host, publish, page, tmp_path):
    (tmp_path / "talk.wav").write_bytes(silence(5))
    (tmp_path / "book.pdf").write_bytes(novels()["Content/books/emma.pdf"].read_bytes())
    elsewhere = host.mount(tmp_path)
    book = {"id": "far", "title": "Far", "pdf_url": elsewhere + "book.pdf", "files": [elsewhere + "talk.wav"]}
    page.goto(publish(build_site({"Content/catalog.json": [book]})) + "books/far.html")
    expect(page.locator("audio[src]")).to_have_count(0)
    button(page, "Play").click()
    page.wait_for_function("() => document.querySelector('audio').currentTime > 0")
    link(page, "Read").click()
    expect(page).to_have_url(elsewhere + "book.pdf")


def test_other_formats_download_with_type_and_size(build_site, host, page):
    files = {"Content/catalog.json": [{"id": "b", "title": "B", "files": ["b.mobi", "b.webm"]}]}
    site = build_site(files | {"Content/b.mobi": bytes(3_000_000), "Content/b.webm": b"video"})
    page.goto(host.mount(site.public) + "books/b.html")
    expect(page.locator("video[controls]")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name=re.compile(r"Download MOBI · [\d.]+\sMB")).click()
    assert download.value.path().stat().st_size == 3_000_000


def test_index_offers_what_was_read_or_played(novels_site, publish, page):
    root = publish(novels_site)
    page.goto(root + "books/emma.html")
    link(page, "Read").click()
    page.goto(root + "books/kim.html")
    expect(star(page, "kim")).to_be_visible()
    button(page, "Play").click()
    page.wait_for_function("() => document.querySelector('audio').currentTime > 0")
    page.goto(root + "index.html")
    expect(page.locator("#opened .title")).to_have_text(["Kim", "Emma"])
    button(page, "Clear").click()
    expect(page.locator("#opened")).to_be_hidden()
