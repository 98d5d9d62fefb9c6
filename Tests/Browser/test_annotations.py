"""Bookmarks, highlights and notes, and taking them elsewhere."""

from locators import button, star
from playwright.sync_api import expect
from reader_books import choose, open_reader, shelf, voyage
from visitors import FULL_STORAGE, write_note

QUOTED = "Quote 1. *this* <b> as it is."


def download(page, label):
    with page.expect_download() as started:
        button(page, label).click()
    return started.value


def test_a_highlight_becomes_a_note_and_moves_to_another_device(build_site, publish, new_context):
    site = build_site(shelf(voyage=voyage()), "--strict")
    root = publish(site)
    page = new_context().new_page()
    page.goto(root + "books/voyage.html")
    star(page, "voyage").click()
    open_reader(page, root + "read/voyage/1.html")
    write_note(page, "# Mine")
    choose(page, "Sepia")
    button(page, "Bookmarks and notes").click()
    markdown, state = download(page, "Save as Markdown"), download(page, "Export all")

    site.build({f"Content/notes/{markdown.suggested_filename}": markdown.path()})
    other = new_context().new_page()
    other.goto(root + "books/voyage.html")
    expect(other.locator(".prose blockquote")).to_have_text(QUOTED)
    expect(other.locator(".prose blockquote + p")).to_have_text("# Mine")

    other.goto(root + "favourites.html")
    other.locator(".hb-transfer input").set_input_files(markdown.path())
    expect(other.locator(".notice")).to_contain_text("nothing was imported")
    other.locator(".hb-transfer input").set_input_files(state.path())
    expect(other.locator(".notice")).to_contain_text("Favourites: 1. Places: 1. Bookmarks and highlights: 1.")
    expect(other.locator("#favourites .title")).to_have_text("Voyage")
    expect(other.locator("html")).to_have_attribute("data-theme", "sepia")

    open_reader(other, root + "read/voyage/3.html")
    button(other, "Bookmarks and notes").click()
    other.locator(".hb-entry").click()
    marks = other.locator(".hb-highlight")
    marks.first.click()
    assert "".join(marks.all_text_contents()) == QUOTED
    expect(other.get_by_label("Your note")).to_have_value("# Mine")
    button(other, "Delete").click()
    expect(marks).to_have_count(0)
    expect(other.locator("#quoted")).to_have_text(QUOTED)


def test_a_bookmark_is_lit_only_on_its_own_page(reader_site, page):
    open_reader(page, reader_site.public.as_uri() + "/read/voyage/2.html#at=0.5")
    choose(page, "Pages")
    button(page, "Bookmark").click()
    button(page, "Next page").click()
    expect(button(page, "Bookmark")).to_have_attribute("aria-pressed", "false")
    button(page, "Bookmarks and notes").click()
    page.locator(".hb-entry").click()
    expect(button(page, "Bookmark")).to_have_attribute("aria-pressed", "true")


def test_an_export_says_when_the_database_could_not_be_read(reader_site, page):
    open_reader(page, reader_site.public.as_uri() + "/read/voyage/1.html")
    button(page, "Bookmarks and notes").click()
    page.evaluate("() => { IDBDatabase.prototype.transaction = () => { throw new DOMException('', 'UnknownError') } }")
    download(page, "Export all")
    expect(page.get_by_text("the file may be incomplete")).to_be_visible()


def test_full_storage_is_reported_and_the_note_can_still_be_exported(reader_site, page):
    open_reader(page, reader_site.public.as_uri() + "/read/voyage/1.html")
    page.evaluate(FULL_STORAGE + "window.isFull = true")
    write_note(page, "Nearly lost")
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    page.locator("#hb-back").click()
    button(page, "Bookmarks and notes").click()
    assert asked == ["beforeunload"]
    expect(page.locator(".hb-warning")).to_be_visible()
    assert "Nearly lost" in download(page, "Export all").path().read_text()
