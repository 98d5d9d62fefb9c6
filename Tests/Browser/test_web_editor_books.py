"""What `hbsite edit` does for a book beyond its typed fields, and all of it by keyboard."""

import datetime
import io
from threading import Thread

from editor_pages import DEVICES, field, go, saved
from editors import Editor
from epubs import text_epub
from locators import button, link
from pdfs import text_pdf
from PIL import Image
from playwright.sync_api import expect
from reader_books import wait_for_progress
from web_services import Edition, WebServices, isbn

BOOKS = [{"id": name.lower(), "title": name, "tags": "novel"} for name in ["Emma", "Kim", "Nana"]]
COPY_IMAGE = """async () => {
    const canvas = new OffscreenCanvas(120, 180);
    Object.assign(canvas.getContext("2d"), { fillStyle: "rgb(0 80 160)" }).fillRect(0, 0, 120, 180);
    await navigator.clipboard.write([new ClipboardItem({ "image/png": await canvas.convertToBlob() })]);
}"""


def cover_colours(editor):
    covers = [Image.open(io.BytesIO(path.read_bytes())) for path in (editor.folder / "Content/covers").iterdir()]
    return sorted(cover.convert("RGB").getpixel((2, 2)) for cover in covers)


def test_a_folder_is_dropped_on_the_owners_view(start, page, tmp_path):
    editor = start({"Content/catalog.json": BOOKS})
    (tmp_path / "Novels/Old").mkdir(parents=True)
    (tmp_path / "Novels/Old/e.epub").write_bytes(text_epub("Emma", ["Handsome."]))
    (tmp_path / "Novels/Sums.pdf").write_bytes(text_pdf(["1"]))
    page.goto(editor.link)
    expect(page.frame_locator("#view").locator(".card").first).to_be_visible()
    page.frames[1].wait_for_load_state()
    session = page.context.new_cdp_session(page)

    def drag(*kinds):
        data = {"items": [], "files": [str(tmp_path / "Novels")], "dragOperationsMask": 1}
        for kind in kinds:
            session.send("Input.dispatchDragEvent", {"type": kind, "x": 700, "y": 400, "data": data})

    drag("dragEnter", "dragOver")
    expect(page.locator(".drop-overlay")).to_be_visible()
    drag("dragOver", "dragOver", "drop")
    saved(page, "Added 2 books")
    expect(page.locator(".results .book-line > div > .title")).to_have_text(["Emma", "Sums"])
    expect(link(page.locator(".results .callout"), "Emma")).to_have_attribute("href", "#/book?id=emma")


def test_a_cover_comes_from_a_page_or_the_clipboard(start, new_context, inspect):
    editor = start({"Content/catalog.json": [BOOKS[0] | {"pdf_url": "a.pdf"}], "Content/a.pdf": text_pdf(["1", "2"])})
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    page.goto(editor.link + "#/book?id=emma")
    button(page, "Use a page as cover").click()
    button(page, "Next page").click()
    expect(page.locator(".pager")).to_contain_text("Page 2")
    inspect(page, "40-cover-from-page")
    button(page, "Save").click()
    saved(page, "Saved “Emma”")
    assert cover_colours(editor) == [(255, 255, 255)]

    button(page.frame_locator("#view"), "Edit").click()
    page.evaluate(COPY_IMAGE)
    button(page, "Paste an image").click()
    expect(page.locator(".cover-picker img[src^=blob]")).to_be_visible()
    button(page, "Save").click()
    expect(page.locator("#view")).to_be_visible()
    assert cover_colours(editor) == [(0, 80, 160), (255, 255, 255)]


def test_what_is_found_online_is_taken_field_by_field(tmp_path, new_context, inspect):
    page = new_context(**DEVICES["phone"]).new_page()
    with WebServices() as services:
        Thread(target=services.serve_forever, args=(0.05,), daemon=True).start()
        services.add(Edition(1, "Emma", "Jane Austen", has_cover=True), Edition(2, "Salt"))
        (tmp_path / "hbsite.yaml").write_text(services.settings)
        (tmp_path / "Content").mkdir()
        (tmp_path / "Content/catalog.json").write_text(f'[{{"id": "emma", "title": "Emma", "isbn": "{isbn(1)}"}}]')
        with Editor(tmp_path) as editor:
            page.goto(editor.link + "#/book?id=emma")
            button(page, "Look it up online").click()
            expect(page.locator("[data-field=page_count]")).to_contain_text("310")
            inspect(page, "41-found")
            button(page, "Use this: Publisher").click()
            inspect(page, "42-taken")
            button(page, "Save").click()
            saved(page, "Saved “Emma”")
            assert (editor.values("emma")["publisher"], editor.values("emma")["page_count"]) == ("Quay Press", "")

            go(page, "Add")
            field(page, "ISBN, DOI or URL").fill(isbn(2))
            button(page, "Add").click()
            expect(link(page, "Salt")).to_be_visible()
            page.close()
        services.shutdown()


def test_books_are_changed_by_keyboard_alone(start, page):
    editor = start({"Content/catalog.json": BOOKS})

    def reach(target, key="Tab"):
        expect(target).to_be_visible()
        for _ in range(60):
            if target.evaluate("element => element === document.activeElement"):
                return
            page.keyboard.press(key)
        raise AssertionError(f"{key} never leads to {target}")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    page.goto(editor.link + "#/books")
    reach(field(page, "Select Emma"))
    press("Space", "ArrowDown", "Space", "Enter", "Enter")
    page.keyboard.type("keys")
    press("Enter", "Enter")
    saved(page, "Changed 2 books")
    assert editor.titles(query="tag:keys") == ["Emma", "Kim"]
    expect(button(page, "Change tags")).to_be_focused()

    reach(page.get_by_title("Edit Year: Kim"))
    press("Enter")
    page.keyboard.type("1901")
    press("Enter")
    expect(page.get_by_title("Edit Year: Kim")).to_have_text("1901")
    expect(page.get_by_title("Edit Year: Kim")).to_be_focused()

    reach(link(page, "History and undo"), "Shift+Tab")
    press("Enter")
    reach(button(page, "Undo: Saved “Kim” (Year)"))
    press("Enter")
    expect(button(page, "Redo: Saved “Kim” (Year)")).to_be_focused()
    assert editor.values("kim")["year"] == ""


def test_a_book_that_is_found_by_searching_is_marked_as_hidden(start, page):
    editor = start({"Content/catalog.json": [*BOOKS, {"id": "diary", "title": "Diary", "hidden": True}]})
    page.goto(editor.link + "#/site?path=search.html%3Fq%3Ddiary")
    expect(page.frame_locator("#view").locator(".card[data-id=diary]")).to_contain_text("Hidden")


def test_the_owners_reading_goes_into_the_log(start, page, inspect):
    epub = text_epub("Emma", ["Handsome, clever. " * 2000])
    books = [BOOKS[0] | {"files": ["e.epub"]}, *BOOKS[1:]]
    editor = start({"Content/catalog.json": books, "Content/e.epub": epub, "hbsite.yaml": "reading_log: true"})
    view, offer = page.frame_locator("#view"), page.locator("#reading")
    days = {datetime.date.today().isoformat()}

    page.goto(editor.link + "#/site?path=books/kim.html")
    button(view, "Add to my library").click()
    view.get_by_label("To read", exact=True).check()
    view.get_by_label("4 stars").check()
    button(view, "Done").click()
    expect(offer.locator("li")).to_have_text(["Kim · To read", "Kim · ★ 4"])
    inspect(page, "43-reading")
    button(offer, "Leave out of the reading log").click()

    def read(place, progress):
        page.goto(f"{page.url.split('#')[0]}#/site?path=read/emma/1.html%23at%3D{place}")
        expect(view.locator("body.hb-ready")).to_be_attached()
        wait_for_progress(page.frames[1], progress)

    read(0.5, 0.3)
    go(page, "Library")
    expect(offer.locator("li")).to_have_text(["Emma · Reading"])
    assert editor.values("emma")["status"] == ""
    button(offer, "Add to the reading log").click()
    saved(page, "Logged your reading of “Emma”")

    read(1, 0.999)
    expect(offer.locator("li")).to_have_text(["Emma · Read"])
    button(offer, "Add to the reading log").click()
    expect(offer).to_be_empty()
    emma = editor.values("emma")
    days.add(datetime.date.today().isoformat())
    assert (emma["status"], len(emma["finished"]), editor.values("kim")["status"]) == ("read", 1, "")
    assert {emma["started"], *emma["finished"]} <= days
    assert "Emma" in editor.page("reading.html")
