import io
import re
import threading
from urllib.parse import urlencode

import pytest
from drivers import wait_until
from epubs import text_epub
from libraries import PDF, novels
from locators import button, card, link
from pdfs import text_pdf
from PIL import Image
from playwright.sync_api import expect
from reader_books import open_reader
from visitors import annotate, mark, open_notes


@pytest.fixture
def visit(host, page):
    """Opens a first page of a hosted site, waits until it is saved, and returns the site's root."""

    def open_first(site, path):
        root = host.mount(site.public)
        page.goto(root + path)
        while not page.evaluate("async () => navigator.serviceWorker.controller && !!await caches.match(location)"):
            page.wait_for_timeout(20)
        return root

    return open_first


@pytest.fixture
def disconnect(host, page, problems):
    """Takes the host away. Files that were never saved then fail to load, as they must."""

    def stop():
        host.is_down = True
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    yield stop
    # A kept book's page asks the host for a newer edition after it has loaded, so it must be gone first.
    page.context.close()
    problems.pardon("net::ERR_")


def keep(page):
    button(page, "Keep offline").click()
    expect(page.locator(".book .availability")).to_have_text("Kept offline")


@pytest.mark.whole_chromium
def test_hosted_site_is_installable(novels_site, visit, page):
    visit(novels_site, "books/emma.html")
    browser_tools = page.context.new_cdp_session(page)
    assert browser_tools.send("Page.getAppManifest")["errors"] == []
    # Behind a password, a manifest loads only with this.
    expect(page.locator('link[rel="manifest"]')).to_have_attribute("crossorigin", "use-credentials")
    reasons = browser_tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [reason for reason in reasons if reason["errorId"] != "in-incognito"] == []


def test_a_home_screen_gets_an_icon_that_is_no_svg(novels_site, host, page):
    page.goto(host.mount(novels_site.public) + "books/emma.html")
    address = page.locator('link[rel="apple-touch-icon"]').evaluate("link => link.href")
    icon = Image.open(io.BytesIO(page.request.get(address).body()))
    assert (icon.format, icon.size) == ("PNG", (180, 180))


def test_visited_pages_and_kept_books_open(novels_site, visit, disconnect, page):
    root = visit(novels_site, "books.html")
    for book_id in ["kim", "emma"]:
        page.goto(f"{root}books/{book_id}.html")
        keep(page)
    disconnect()

    page.goto(root + "books.html")
    expect(card(page, "emma")).to_contain_text("Kept offline")
    expect(card(page, "ivanhoe")).to_contain_text("Online only")
    link(page, "Ivanhoe").click()
    expect(page.locator("h1")).to_have_text("You are offline")
    link(page, "Emma").click()
    expect(link(page, "Read")).to_be_visible()
    size = page.evaluate("async () => (await (await fetch(document.querySelector('.file').href)).blob()).size")
    assert size == PDF.stat().st_size
    link(page, "Read").click()
    expect(page.locator(".pdf-text").first).to_contain_text("Library")

    page.goto(root + "books/kim.html")
    button(page, "Play").click()
    page.get_by_label("Time in the track").fill("15")
    page.wait_for_function("() => document.querySelector('audio').currentTime > 15")


def test_every_chapter_and_page_of_a_kept_book_opens(build_site, visit, disconnect, page):
    # The PDF is long enough to be read in ranges.
    pdf = text_pdf([f"Leaf {number}\n" + "and more\n" * 50 for number in range(1, 401)])
    files = {"Content/b.epub": text_epub("B", ["One", "Two", "Three"]), "Content/b.pdf": pdf}
    book = {"id": "b", "title": "B", "files": ["b.epub", "b.pdf"]}
    root = visit(build_site(files | {"Content/catalog.json": [book]}), "books/b.html")
    keep(page)
    page.evaluate("async () => caches.delete((await caches.keys()).find(name => name.endsWith(':visited')))")
    disconnect()

    page.reload()
    link(page, "Read").click()
    expect(page).to_have_url(root + "read/b/index.html")
    page.goto(root + "read/b/3.html")
    expect(page.locator("#hb-book")).to_have_text("Three")
    assert page.evaluate("[...document.querySelectorAll('[rel=stylesheet]')].every(link => link.sheet)")
    page.goto(root + "books/b.html#page=300", wait_until="commit")
    expect(page.locator('[data-number="300"]')).to_contain_text("Leaf 300")
    page.keyboard.press("ArrowRight")
    link(page, "About this book").click()
    expect(link(page, "Continue the PDF 75%")).to_be_visible()


@pytest.mark.parametrize("drops_html", [False, True])
def test_the_visitors_own_pages_open_once_a_book_is_kept(reader_site, host, visit, disconnect, page, drops_html):
    host.drops_html = drops_html
    root = visit(reader_site, "books/voyage.html")
    keep(page)
    annotate(page, root, "Mine")
    page.goto(root + "books/voyage.html")
    mark(page, "To read")
    page.evaluate("async () => caches.delete((await caches.keys()).find(name => name.endsWith(':visited')))")
    disconnect()

    page.goto(root + ("my-library" if drops_html else "my-library.html"))
    expect(page.locator("#own-shelves h2")).to_have_text(["To read"])
    expect(card(page, "voyage")).to_contain_text("Kept offline")
    assert open_notes(page, root) == ["Mine"]
    assert page.evaluate("[...document.querySelectorAll('[rel=stylesheet]')].every(link => link.sheet)")


def test_a_kept_book_has_its_cover_in_my_library(novels_site, visit, disconnect, page):
    root = visit(novels_site, "books/emma.html")
    keep(page)
    mark(page, "Read")
    disconnect()
    page.goto(root + "my-library.html")
    expect(card(page, "emma").locator("img")).to_be_visible()
    page.wait_for_function("() => document.querySelector('.card img').naturalWidth > 0")


def test_a_search_that_lacks_the_index_points_to_the_reader(reader_site, visit, disconnect, page):
    root = visit(reader_site, "books/voyage.html")
    keep(page)
    disconnect()
    page.goto(root + "search.html?q=quote")
    expect(page.locator("#search-status")).to_contain_text("A book kept offline can be searched in its reader")
    open_reader(page, root + "read/voyage/2.html")
    page.keyboard.press("/")
    page.keyboard.type("quote")
    page.keyboard.press("Enter")
    expect(page.locator("#quoted")).to_be_in_viewport()


@pytest.mark.whole_chromium
def test_book_that_is_not_kept_gets_no_empty_frame(novels_site, visit, disconnect, page):
    visit(novels_site, "books/emma.html")
    disconnect()
    page.reload()
    expect(page.locator(".book .availability")).to_have_text("Online only")
    link(page, "Read").click()
    expect(page.locator("h1")).to_have_text("You are offline")


def test_progress_cancel_and_undo(novels_site, visit, host, page):
    kept_caches = "async () => (await caches.keys()).filter(name => name.includes(':kept:')).length"
    visit(novels_site, "books/kim.html")
    host.files_may_finish.clear()
    button(page, "Keep offline").click()
    half = int(page.locator(".file").get_attribute("data-bytes")) // 2
    page.wait_for_function("half => document.querySelector('progress').value >= half", arg=half)
    assert page.evaluate("document.querySelector('progress').position") < 1
    expect(page.get_by_role("progressbar")).to_be_visible()
    button(page, "Cancel").click()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    assert page.evaluate(kept_caches) == 0

    host.files_may_finish.set()
    keep(page)
    assert page.evaluate(kept_caches) == 1
    button(page, "Remove offline copy").click()
    expect(page.locator(".book .availability")).to_have_count(0)
    assert page.evaluate(kept_caches) == 0


def test_copy_of_a_withdrawn_book_can_be_removed(build_site, visit, page):
    site = build_site(novels())
    root = visit(site, "books/kim.html")
    keep(page)
    page.goto("about:blank")
    site.build(novels(kim={"id": "withdrawn", "title": "Other"}))
    page.goto(root + "index.html")
    expect(page.locator("#kept .title")).to_have_text(["Kim"])
    button(page, "Remove offline copy").click()
    expect(page.locator("#kept")).to_be_hidden()


def test_failed_save_is_reported(novels_site, visit, disconnect, page):
    visit(novels_site, "books/emma.html")
    disconnect()
    button(page, "Keep offline").click()
    expect(page.locator(".notice")).to_contain_text("could not be saved")
    expect(button(page, "Keep offline")).to_be_visible()


def kept_edition(page):
    return page.evaluate("hbsite.stored('kept')[0].edition")


@pytest.mark.parametrize("first", ["books.html", "read/b/2.html"])
def test_a_kept_book_is_brought_up_to_date_behind(build_site, host, visit, disconnect, page, first):
    book = {"id": "b", "title": "B", "files": ["b.epub", "b.pdf"]}
    site = build_site(
        {"Content/b.epub": text_epub("B", ["One", "Two"]), "Content/b.pdf": PDF, "Content/catalog.json": [book]}
    )
    root = visit(site, "books/b.html")
    keep(page)
    before = kept_edition(page)
    page.goto("about:blank")
    revised = text_epub("B", ["One", "Second thoughts", "Three"])
    site.build({"Content/b.epub": revised, "Content/catalog.json": [book | {"title": "B, Revised"}]})
    host.bytes_served = 0

    page.goto(root + first)
    expect(page.locator("main")).to_contain_text("B, Revised" if first == "books.html" else "Two")
    wait_until(lambda: kept_edition(page) != before, "the copy is updated")
    assert host.bytes_served == len(revised)
    disconnect()
    page.goto(root + "books/b.html")
    expect(page.locator("h1")).to_have_text("B, Revised")
    page.goto(root + "search.html?in=b&q=thoughts")
    page.locator("#found-pages a").click()
    expect(page.locator("#hb-book")).to_contain_text("Second thoughts")


def test_a_kept_book_and_its_search_wait_for_no_host(build_site, host, visit, page, monkeypatch, problems):
    chapters = [
        "The well-known harbour & its lantern.",
        "北京的故事 begins. To be or not to be.",
        "A café by the harbour.",
    ]
    book = {"id": "b", "title": "B", "files": ["b.epub"]}
    root = visit(
        build_site({"Content/b.epub": text_epub("B", chapters), "Content/catalog.json": [book]}), "books/b.html"
    )
    queries = [
        "harbour",
        "harb",
        "harbuor",
        "wellknown",
        "CAFE harbour",
        '"not to be"',
        '"be to"',
        "京的",
        "and its",
        "zebra",
    ]

    def hits(query):
        page.goto(f"{root}search.html?{urlencode({'in': 'b', 'q': query})}")
        expect(page.locator("#search-status")).to_contain_text(re.compile("passage|Nothing"))
        return page.locator("#found-pages a").evaluate_all("links => links.map(link => link.href + link.innerHTML)")

    from_the_index = [hits(query) for query in queries]
    assert [len(found) for found in from_the_index] == [2, 2, 2, 1, 1, 1, 0, 1, 1, 0]
    page.goto(root + "books/b.html")
    keep(page)
    page.evaluate("async () => caches.delete((await caches.keys()).find(name => name.endsWith(':visited')))")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    # The host takes each request, and answers none.
    ended = threading.Event()
    monkeypatch.setattr(host.RequestHandlerClass, "do_GET", lambda _: ended.wait())
    try:
        page.reload()
        link(page, "Read").click()
        expect(page.locator("body.hb-ready")).to_be_attached()
        open_reader(page, root + "read/b/3.html")
        expect(page.locator("#hb-book")).to_contain_text("café")
        assert [hits(query) for query in queries] == from_the_index
        page.close()
    finally:
        ended.set()


def test_a_copy_from_an_earlier_release_is_taken_over_with_no_download(novels_site, host, visit, disconnect, page):
    root = visit(novels_site, "books/kim.html")
    keep(page)
    # Such a copy has its files under their plain addresses, and names no edition.
    page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys()).find(name => name.includes(':kept:')));
      for (const request of await cache.keys()) {
        await cache.put(request.url.split("?")[0], await cache.match(request));
        await cache.delete(request);
      }
      const name = Object.keys(localStorage).find(key => key.endsWith(":kept"));
      localStorage[name] = JSON.stringify([{...hbsite.stored("kept")[0], edition: undefined}]);
    }""")
    host.bytes_served = 0
    page.goto(root + "tags.html")
    wait_until(lambda: kept_edition(page), "the copy is taken over")
    assert host.bytes_served == 0
    disconnect()
    page.goto(root + "books/kim.html")
    button(page, "Play").click()
    page.wait_for_function("() => document.querySelector('audio').currentTime > 0")


def test_a_book_whose_cache_is_gone_is_no_longer_kept(novels_site, visit, page):
    root = visit(novels_site, "books/kim.html")
    keep(page)
    page.evaluate("async () => caches.delete((await caches.keys()).find(name => name.includes(':kept:')))")
    page.goto(root + "books/kim.html")
    expect(button(page, "Keep offline")).to_be_visible()


@pytest.mark.whole_chromium
def test_from_disk_only_remote_books_need_a_connection(novels_site, page):
    page.goto((novels_site.public / "books.html").as_uri())
    page.context.set_offline(True)
    expect(card(page, "ivanhoe")).to_contain_text("Online only")
    expect(card(page, "emma").locator(".availability")).to_have_count(0)
    link(page, "Emma").click()
    expect(link(page, "Read")).to_be_visible()
    expect(button(page, "Keep offline")).to_have_count(0)


def test_copies_answer_at_the_addresses_of_a_host_that_drops_html(build_site, host, visit, disconnect, page):
    host.drops_html = True
    books = [{"id": "b", "title": "B", "files": ["b.epub", "b.pdf"]}, {"id": "c", "title": "Cranford"}]
    files = {"Content/b.epub": text_epub("B", ["One", "Two"]), "Content/b.pdf": text_pdf(["Leaf"])}
    site = build_site(files | {"Content/catalog.json": books, "hbsite.yaml": "host: cloudflare"})
    root = visit(site, "books/b.html")
    expect(page).to_have_url(root + "books/b")
    keep(page)
    page.evaluate("async () => caches.delete((await caches.keys()).find(name => name.endsWith(':visited')))")
    page.goto(root + "books.html")
    while not page.evaluate("async () => !!await caches.match(location)"):
        page.wait_for_timeout(20)
    disconnect()

    for path in ["books", "books.html"]:
        page.goto(root + path)
        expect(card(page, "b")).to_contain_text("Kept offline")
    link(page, "Cranford").click()
    expect(page.locator("h1")).to_have_text("You are offline")
    for path in ["books/b", "books/b.html", "read/b/"]:
        page.goto(root + path)
        expect(page.locator("h1")).to_have_text("B")
    for path in ["read/b/2", "read/b/2.html"]:
        page.goto(root + path)
        expect(page.locator("#hb-book")).to_have_text("Two")
    page.goto(root + "books/b#page=1", wait_until="commit")
    expect(page.locator(".pdf-text").first).to_contain_text("Leaf")
