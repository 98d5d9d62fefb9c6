"""When a book gets a new id, all that a visitor has of it follows."""

import pytest
from libraries import silence
from locators import button, card, link, star
from pdfs import text_pdf
from playwright.sync_api import expect
from reader_books import open_reader, shown_paragraphs, voyage, wait_for_progress
from visitors import open_notes

FILES = {
    "Content/v.epub": voyage(),
    "Content/v.pdf": text_pdf([f"Leaf {number}" for number in range(1, 10)]),
    "Content/v.wav": silence(20),
}
NEW = "voyage-día"


def library(book_id, *aliases, **others):
    book = {"id": book_id, "title": "Voyage", "files": ["v.epub", "v.pdf", "v.wav"], "aliases": list(aliases)}
    return FILES | {"Content/catalog.json": [book, *({"id": key, "title": title} for key, title in others.items())]}


def stored_ids(page, root):
    open_notes(page, root)
    return page.evaluate("""() => Object.fromEntries(["starred", "kept", "positions", "annotations"].map((name) =>
      [name, [...new Set((hbsite.stored(name) || []).map((entry) => (entry.book || entry).id))]]))""")


def read_and_annotate(page, root):
    """Gives the paragraph that the visitor has left off at."""
    open_reader(page, root + "read/voyage/1.html")
    page.locator("#quoted").select_text()
    button(page, "Highlight in green").click()
    open_reader(page, root + "read/voyage/2.html#at=0.5")
    wait_for_progress(page, 0.4)
    return shown_paragraphs(page)[0]


def rebuild(page, site, files):
    """Leaves the page first: it goes on loading chapters and the index, which the build takes away."""
    page.goto("about:blank")
    site.build(files)


def wait_for_worker(page, root):
    # Until then the browser may take the old site from its cache.
    if root.startswith("http"):
        page.wait_for_function("() => navigator.serviceWorker.controller")


@pytest.mark.parametrize("first", ["read/voyage/index.html", "read/voyage/2.html", f"read/{NEW}/index.html"])
def test_the_reader_resumes_from_any_address(build_site, publish, page, first):
    site = build_site(library("voyage"))
    root = publish(site)
    paragraph = read_and_annotate(page, root)
    page.goto(root + "index.html")
    wait_for_worker(page, root)
    rebuild(page, site, library(NEW, "voyage"))
    open_reader(page, root + first)
    expect(page.locator(f'.hb-ready[data-id="{NEW}"][data-chapter="2"]')).to_be_attached()
    assert shown_paragraphs(page)[0] == paragraph
    open_reader(page, f"{root}read/voyage/1.html")
    expect(page.locator(".hb-highlight").first).to_be_visible()


def test_a_finished_book_follows_twice_on_a_page_that_does_not_show_it(build_site, page):
    site = build_site(library("voyage"))
    root = site.public.as_uri() + "/"
    read_and_annotate(page, root)
    open_reader(page, root + "read/voyage/3.html#at=1")
    wait_for_progress(page, 0.999)
    page.goto(root + "books.html")
    star(page, "voyage").click()
    for ids in [[NEW, "voyage"], ["third", NEW, "voyage"]]:
        rebuild(page, site, library(*ids))
        page.goto(root + "tags.html")
        page.wait_for_function("id => hbsite.stored('starred')?.[0].id === id", arg=ids[0])
        assert stored_ids(page, root) == {"starred": ids[:1], "kept": [], "positions": ids[:1], "annotations": ids[:1]}


def test_nothing_lands_on_another_book_of_that_title(build_site, page):
    site = build_site(library("voyage"))
    root = site.public.as_uri() + "/"
    read_and_annotate(page, root)
    another = {"id": "another", "title": "Voyage", "authors": "Someone Else", "files": ["w.epub"]}
    rebuild(page, site, {"Content/catalog.json": [another], "Content/w.epub": voyage(preface=True)})
    open_reader(page, root + "read/another/index.html")
    expect(link(page, "Start reading")).to_be_visible()
    assert stored_ids(page, root)["annotations"] == ["voyage"]


def test_a_corrected_title_needs_no_alias(build_site, page):
    site = build_site(FILES | {"Content/catalog.json": [{"title": "Voyage", "files": ["v.epub"]}]})
    root = site.public.as_uri() + "/"
    paragraph = read_and_annotate(page, root)
    rebuild(page, site, {"Content/catalog.json": [{"title": "The Long Voyage", "files": ["v.epub"]}]})
    open_reader(page, root + "read/voyage/index.html")
    assert (page.url, shown_paragraphs(page)[0]) == (root + "read/the-long-voyage/2.html", paragraph)


def test_an_older_export_is_imported_under_the_new_id(build_site, new_context):
    site = build_site(library("voyage"))
    root, page = site.public.as_uri() + "/", new_context().new_page()
    read_and_annotate(page, root)
    page.goto(root + "favourites.html")
    with page.expect_download() as export:
        button(page, "Export all").click()
    rebuild(page, site, library(NEW, "voyage"))
    other = new_context().new_page()
    other.goto(root + "favourites.html")
    other.locator(".hb-transfer input").set_input_files(export.value.path())
    other.wait_for_function("id => hbsite.stored('annotations')?.[0]?.book.id === id", arg=NEW)


def test_an_unchanged_library_is_checked_once(build_site, page):
    root = build_site(library("voyage")).public.as_uri() + "/"
    read_and_annotate(page, root)
    page.goto(root + "tags.html")
    page.wait_for_function("() => hbsite.stored('checked')?.ids.length")
    asked = []
    page.on("request", lambda request: "search" in request.url and asked.append(request.url))
    page.goto(root + "authors.html", wait_until="networkidle")
    assert asked == [root + "search/index.js"]


def test_the_kept_copy_opens_at_the_new_address_with_the_place(build_site, host, page, problems):
    site = build_site(library("voyage", other="Other"))
    root = host.mount(site.public)
    paragraph = read_and_annotate(page, root)
    page.goto(root + "books/voyage.html")
    wait_for_worker(page, root)
    button(page, "Keep offline").click()
    expect(page.locator(".book .availability")).to_have_text("Kept offline")

    rebuild(page, site, library(NEW, "voyage", other="Other"))
    host.bytes_served = 0
    page.goto(root + "books.html")
    expect(card(page, NEW)).to_contain_text("Kept offline")
    page.wait_for_function("() => hbsite.stored('kept').length === 1")
    kept = page.evaluate("async () => (await caches.keys()).filter(name => name.includes(':kept:'))")
    assert [name.partition(":kept:")[2] for name in kept] == [NEW] and host.bytes_served == 0

    page.evaluate("async () => caches.delete((await caches.keys()).find(name => name.endsWith(':visited')))")
    host.is_down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{root}books/{NEW}.html")
    expect(button(page, "Remove offline copy")).to_be_visible()
    button(page, "Play").click()
    page.wait_for_function("() => document.querySelector('audio').currentTime > 0")
    page.locator('[data-reads="epub"]').click()
    expect(page.locator('.hb-ready[data-chapter="2"]')).to_be_attached()
    assert shown_paragraphs(page)[0] == paragraph
    page.goto(f"{root}read/{NEW}/pdf.html#page=3")
    expect(page.locator('[data-number="3"]')).to_contain_text("Leaf 3")
    # The page goes on asking the host for a newer edition until it is closed.
    page.context.close()
    problems.pardon("net::ERR_")
