"""The visitor's own statuses, ratings, shelves and notes, and the store beneath them."""

import json

import pytest
from locators import button, card, link, star
from playwright.sync_api import expect
from reader_books import open_reader, wait_for_progress
from searching import search
from visitors import FULL_STORAGE, annotate, many_highlights, mark, open_notes, write_note


def shelf_titles(page):
    shelves = page.locator("#own-shelves .shelf").all()
    return {shelf.locator("h2").text_content(): shelf.locator(".title").all_text_contents() for shelf in shelves}


def test_a_book_is_marked_rated_and_shelved(novels_site, publish, page, check_accessibility):
    root = publish(novels_site)
    for book_id, status, name in [("emma", "Read", "Summer, 2024"), ("kim", "To read", " summer,  2024")]:
        page.goto(f"{root}books/{book_id}.html")
        button(page, "Add to my library").click()
        page.get_by_label(status, exact=True).check()
        page.get_by_label("Name of a new shelf").fill(name)
        if book_id == "emma":
            page.get_by_label("4 stars").check()
            check_accessibility(page)
        button(page, "Done").click()
    expect(button(page, "You: To read")).to_be_visible()

    page.goto(root + "books.html")
    expect(card(page, "emma").locator(".own")).to_have_text("You: Read · ★ 4")
    link(page, "My library").click()
    expect(card(page, "emma").locator(".byline")).to_be_visible()
    expect(page.locator(".unchecked")).to_have_count(0)
    assert shelf_titles(page) == {
        "To read": ["Kim"],
        "Read": ["Emma"],
        "Summer, 2024": ["Kim", "Emma"],
        "Rated": ["Emma"],
    }
    link(page, "2 books").click()
    expect(page.locator("#found-books .title")).to_have_text(["Emma", "Kim"])
    assert search(page, root, 'mine:"summer 2024" -mine:read') == ["kim"]
    page.goto(root + "search.html")
    page.locator('[data-field="mine"]').get_by_text("To read", exact=True).click()
    expect(page.locator("#found-books .title")).to_have_text(["Kim"])


def test_reaching_the_end_marks_a_book_as_read(reader_site, page):
    root = reader_site.public.as_uri() + "/"
    for place, least, status in [("2.html#at=0.5", 0.4, "Reading"), ("3.html#at=1", 0.999, "Read")]:
        open_reader(page, f"{root}read/voyage/{place}")
        wait_for_progress(page, least)
        page.goto(root + "books.html")
        expect(card(page, "voyage").locator(".own")).to_have_text(f"You: {status}")


def test_a_book_marked_as_read_is_not_continued_until_it_is_read_further(reader_site, page):
    root = reader_site.public.as_uri() + "/"
    for place, least in [("leftward/2.html#at=0.5", 0.6), ("voyage/2.html#at=0.5", 0.4)]:
        open_reader(page, f"{root}read/{place}")
        wait_for_progress(page, least)
    page.goto(root + "books/voyage.html")
    expect(page.locator("[data-reads].primary")).to_contain_text("Continue")
    mark(page, "Read")
    expect(page.locator("[data-reads].primary")).to_have_text("Read")
    page.goto(root + "index.html")
    expect(page.locator("#continue .title")).to_have_text(["Leftward"])

    # Opening it is not reading further.
    open_reader(page, root + "read/voyage/index.html")
    page.goto(root + "index.html")
    expect(page.locator("#continue .title")).to_have_text(["Leftward"])

    open_reader(page, root + "read/voyage/3.html#at=0.5")
    wait_for_progress(page, 0.8)
    page.goto(root + "index.html")
    expect(page.locator("#continue .title")).to_have_text(["Voyage", "Leftward"])


def test_all_notes_are_on_one_page_and_can_be_searched(reader_site, page, check_accessibility):
    root = reader_site.public.as_uri() + "/"
    annotate(page, root, "Café <b>life</b>")
    open_reader(page, root + "read/leftward/2.html")
    write_note(page, "Elsewhere", "#hb-book p")
    assert open_notes(page, root) == ["Café <b>life</b>", "Elsewhere"]
    expect(page.locator("#own-notes h2")).to_have_text(["Leftward", "Voyage"])
    check_accessibility(page)
    page.get_by_label("Search highlights and notes").fill("CAFE quote")
    expect(page.locator("#notes-status")).to_have_text("1 entry")
    page.locator(".hb-entry").click()
    expect(page.locator(".hb-highlight").first).to_be_in_viewport()


@pytest.fixture
def two_tabs(reader_site, publish, page):
    """The first has a note open."""
    root = publish(reader_site)
    page.add_init_script(FULL_STORAGE)
    annotate(page, root, "Begun")
    other = page.context.new_page()
    open_reader(other, root + "read/voyage/1.html")
    for tab in [page, other]:
        tab.locator(".hb-highlight").first.click()
    return root, page, other


def test_a_colour_from_one_tab_keeps_the_text_from_another(two_tabs):
    root, page, other = two_tabs
    other.get_by_label("Your note").fill("Begun, and extended")
    page.get_by_label("Highlight in blue").last.click()
    expect(page.get_by_label("Your note")).to_have_value("Begun, and extended")
    assert open_notes(other, root) == ["Begun, and extended"]
    expect(other.locator(".hb-quotation")).to_have_attribute("data-colour", "blue")


def test_a_tab_that_saves_after_storage_was_full_keeps_the_text_from_another(two_tabs):
    root, page, other = two_tabs
    page.evaluate("window.isFull = true")
    page.get_by_label("Your note").fill("Written while full")
    expect(page.locator(".notice")).to_contain_text("storage is full")
    other.get_by_label("Your note").fill("Written meanwhile")
    page.evaluate("window.isFull = false")
    page.get_by_label("Highlight in blue").last.click()
    open_notes(other, root)
    expect(other.locator(".hb-note")).to_have_text("Written meanwhile Written while full")


def test_a_change_survives_a_page_that_closes_before_the_database_has_it(novels_site, page):
    page.goto((novels_site.public / "books.html").as_uri())
    page.evaluate("() => { IDBDatabase.prototype.transaction = () => ({objectStore: () => ({get: () => ({})})}) }")
    star(page, "kim").click()
    page.reload()
    expect(star(page, "kim")).to_have_attribute("aria-pressed", "true")
    page.wait_for_function("() => hbsite.stored('journal').length === 0")
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(star(page, "kim")).to_have_attribute("aria-pressed", "true")


def test_a_key_writes_only_its_own_note(reader_site, page):
    root = reader_site.public.as_uri() + "/"
    page.goto(root + "sync.html")
    file = {"name": "a.json", "mimeType": "application/json", "buffer": json.dumps(many_highlights(2000)).encode()}
    page.locator(".hb-transfer input").set_input_files(file)
    expect(page.locator(".notice")).to_contain_text("highlights: 2,000")
    annotate(page, root, "Mine")
    page.locator(".hb-highlight").first.click()
    page.wait_for_function("() => hbsite.stored('journal').length === 0")
    page.evaluate("""() => {
      window.written = 0;
      for (const [owner, name] of [[Storage.prototype, "setItem"], [IDBObjectStore.prototype, "put"]]) {
        const real = owner[name];
        owner[name] = function (...values) {
          window.written += JSON.stringify(values).length;
          return real.apply(this, values);
        };
      }
    }""")
    page.get_by_label("Your note").press("!")
    page.wait_for_function("() => hbsite.stored('journal').length === 0")
    assert 0 < page.evaluate("written") < 10_000
    assert page.evaluate("hbsite.stored('annotations').length") == 2001


@pytest.mark.parametrize("is_granted", [True, False])
def test_the_browser_is_asked_to_keep_the_store(reader_site, host, page, is_granted):
    root = host.mount(reader_site.public)
    page.add_init_script(f"navigator.storage.persist = async () => (window.asked = true, {json.dumps(is_granted)})")
    open_reader(page, root + "read/voyage/2.html#at=0.5")
    page.wait_for_function("() => window.asked")
    page.goto(root + "index.html")
    expect(page.locator("#continue li")).to_be_visible()
    expect(page.locator(".storage-advice")).to_be_visible(visible=not is_granted)
    if not is_granted:
        page.locator(".storage-advice a").click()
        expect(page.locator("#sync-home-screen")).to_be_visible()
