"""`hbsite edit`, as its owner uses it. Set HBSITE_SCREENSHOTS to a folder to keep a picture of each step."""

import base64
import io
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from editor_pages import DEVICES, field, go, saved
from locators import button, link
from PIL import Image
from playwright.sync_api import expect

DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const [name, data] of files) {
        dataTransfer.items.add(new File([Uint8Array.from(atob(data), c => c.charCodeAt(0))], name));
    }
    for (const type of ["dragenter", "drop"]) {
        (document.querySelector(".drop-overlay") || document.body).dispatchEvent(
            new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
    }
}"""
BOOKS = [{"id": name.lower(), "title": name, "tags": "novel"} for name in ["Emma", "Kim", "Nana"]]
NOTE = "Note for everyone who can see this book"


@pytest.mark.parametrize("device", DEVICES)
def test_from_an_empty_folder_to_a_published_library(start, new_context, inspect, shared_data, tmp_path, device):
    calibre = shutil.copytree(shared_data / "calibre", tmp_path / "Calibre Library")
    before = {path: path.read_bytes() for path in calibre.rglob("*") if path.is_file()}
    editor = start({})
    page = new_context(**DEVICES[device], color_scheme="dark" if device == "phone" else "light").new_page()
    view = page.frame_locator("#view")

    page.goto(editor.link)
    field(page, "Folder or file").fill(str(calibre))
    expect(page.locator(".place")).to_have_text(f"Looking in {tmp_path}")
    inspect(page, "01-source")
    button(page, "Continue").click()
    expect(page.get_by_role("heading", name="Found 16 books")).to_be_visible(timeout=60_000)
    field(page, "Title").fill("Our shelves")
    expect(page.locator(".readers")).to_contain_text("anyone can read all of it and download whole books")
    inspect(page, "02-found")
    page.get_by_text("Show 15 more").click()
    expect(page.locator("details[open] li")).to_have_count(15)
    expect(page.locator("details[open] li").last).to_contain_text("is missing")
    inspect(page, "02-missing")
    button(page, "Make the library").click()
    expect(view.locator(".card").first).to_be_visible(timeout=120_000)
    assert "token" not in page.url
    inspect(page, "03-library")

    names = ["epub/wasteland.epub", "epub/hefty-water.epub", "pdf/minimal-document.pdf"]
    page.evaluate(
        DROP, [[Path(name).name, base64.b64encode((shared_data / name).read_bytes()).decode()] for name in names]
    )
    saved(page, "Added 3 books")
    inspect(page, "04-added")

    link(page, "The Waste Land").click()
    field(page, "Title").fill("The Waste Land and Notes")
    cover = io.BytesIO()
    Image.new("RGB", (200, 300), (20, 90, 110)).save(cover, "PNG")
    with page.expect_file_chooser() as chooser:
        button(page, "Change cover").click()
    chooser.value.set_files({"name": "cover.png", "mimeType": "image/png", "buffer": cover.getvalue()})
    inspect(page, "05-title-and-cover")
    field(page, NOTE).fill("[The drafts](first drafts.pdf) [differ](or so).")
    expect(page.locator(".note-preview")).to_have_text("The drafts [differ](or so).")
    field(page, NOTE).fill("April is the *cruellest* month. %%Lent to Bo.%%")
    expect(page.locator(".note-preview")).to_have_text("April is the cruellest month.")
    inspect(page, "06-note")
    button(page, "Save").click()
    saved(page, "Saved “The Waste Land and Notes” (Title, Note, Cover)")
    expect(link(page.locator(".results"), "The Waste Land and Notes")).to_be_visible()

    go(page, "Books")
    for number in range(10):
        page.locator("tbody").get_by_role("checkbox").nth(number).check()
    inspect(page, "07-selected")
    button(page, "Change tags").click()
    field(page, "Tags to add").fill("shelf one")
    inspect(page, "08-retag")
    button(page, "Save").click()
    saved(page, "Changed 10 books (Tags)")
    page.get_by_title("Edit Tags: The Waste Land and Notes").click()
    field(page, "Tags").fill("shelf 1")
    inspect(page, "09-in-place")
    button(page, "Save").click()
    saved(page, "Saved “The Waste Land and Notes”")

    go(page, "Tags and authors")
    button(page, "Rename or merge: shelf 1").click()
    field(page, "New name").fill("shelf one")
    inspect(page, "10-merge")
    button(page, "Save").click()
    saved(page, "Merged “shelf 1” into “shelf one”")
    inspect(page, "11-tags")

    go(page, "Lists")
    link(page, "New list").click()
    field(page, "Title").fill("Summer")
    for words, title in [("hefty", "Hefty Water"), ("waste", "The Waste Land and Notes")]:
        field(page, "Find a book to add").fill(words)
        expect(page.locator(".matches button")).to_have_count(1)
        button(page, f"Add {title}").click()
    button(page, "Move The Waste Land and Notes").press("ArrowUp")
    field(page, "Comment on Hefty Water").fill("For the beach.")
    inspect(page, "12-list")
    button(page, "Save").click()
    expect(view.locator(".entries .title")).to_have_text(["The Waste Land and Notes", "Hefty Water"])

    link(view, "The Waste Land and Notes").click()
    expect(view.locator(".notes")).to_have_text("April is the cruellest month.")
    button(view, "Edit").click()
    field(page, "Only me (hidden)").check()
    button(page, "Save").click()
    expect(view.locator("article header")).to_contain_text("Hidden")
    inspect(page, "13-hidden")
    button(page, "Undo").click()
    saved(page, "Undone: Hid")
    expect(button(view, "Edit")).to_be_visible()
    expect(view.locator("article header")).not_to_contain_text("Hidden")

    go(page, "Books")
    field(page, "Select Hefty Water").check()
    button(page, "Hide or show").click()
    expect(field(page, "Everyone")).to_be_checked()
    field(page, "Only me (hidden)").check()
    button(page, "Save").click()
    saved(page, "Hid “Hefty Water”")
    go(page, "History and undo")
    inspect(page, "14-history")
    go(page, "What is published")
    expect(page.locator("[data-filter=withheld] a.title").filter(has_text="Hefty Water")).to_be_visible()
    expect(page.locator("[data-filter=withheld]")).to_contain_text("You hid this.")
    expect(page.locator(".readers")).to_contain_text("They get 4 book files, 1 note and 1 list.")
    inspect(page, "15-published")
    promised = page.locator("[data-filter=published] a.title").all_text_contents()

    subprocess.run([os.environ["HBSITE_BINARY"], "build", "--offline", "--quiet"], cwd=editor.folder, check=True)
    public = editor.folder / "Public"
    books = json.loads((public / "library.json").read_text())
    assert [book["title"] for book in books] == promised
    assert len(list((public / "files").iterdir())) == 4
    poem = next(book for book in books if book["title"] == "The Waste Land and Notes")
    assert "shelf one" in poem["tags"] and not any("shelf 1" in book["tags"] for book in books)
    assert Image.open(public / poem["image_url"]).getpixel((5, 5)) == pytest.approx((20, 90, 110), abs=4)
    assert not [path for path in public.rglob("*.*") if path.is_file() and b"Lent to Bo" in path.read_bytes()]
    assert {path: path.read_bytes() for path in calibre.rglob("*") if path.is_file()} == before


@pytest.mark.parametrize("place", ["setup", "publication"])
def test_the_library_is_made_private_where_it_says_who_can_download_it(start, page, place):
    editor = start({} if place == "setup" else {"Content/catalog.json": BOOKS})
    page.goto(f"{editor.link}#/{place}")
    if place == "setup":
        button(page, "Start with no books").click()
        page.get_by_label("Make it private").check()
        expect(page.locator(".readers")).to_contain_text("Only those who have a passphrase")
    button(page, "Make the library" if place == "setup" else "Make it private").click()
    expect(page.get_by_role("dialog", name="New passphrase")).to_be_visible()
    assert editor("deploy")["access"] == "private"
    button(page, "Cancel").click()
    go(page, "What is published")
    expect(page.locator(".readers")).to_contain_text("Only those who have a passphrase")


def test_an_open_comment_is_pointed_out_and_every_problem_is_in_the_list(start, page, inspect):
    editor = start({"Content/catalog.csv": "id,title,Box\nemma,Emma,4\n"})
    page.goto(editor.link + "#/book?id=emma")
    field(page, NOTE).fill("Good. %%Lent to Bo.")
    expect(page.locator("[data-field=notes] .callout")).to_contain_text("never closed")
    inspect(page, "22-open-comment")
    button(page, "Save").click()
    saved(page, "never closed")
    go(page, "Problems")
    rows = page.locator(".rows .problem")
    expect(rows).to_contain_text(['"%%" begins a private comment', "Passed over the column"])
    expect(rows.first).to_contain_text("this note")
    expect(rows.last).to_have_css("position", "static")
    inspect(page, "23-problems")


def test_the_tables_buttons_stay_put_and_show_who_sees_the_books(start, page, inspect):
    editor = start({"Content/catalog.json": [*BOOKS, {"id": "key", "title": "Key", "audience": "staff"}]})
    page.goto(editor.link + "#/books")
    field(page, "Select Key").check()
    expect(button(page, "Merge books")).to_be_disabled()
    place = button(page, "Change tags").bounding_box()
    button(page, "Hide or show").click()
    expect(field(page, "Only a group")).to_be_checked()
    expect(page.locator("dialog .chip")).to_have_text("staff")
    button(page, "Cancel").click()

    field(page, "Select Emma").check()
    expect(button(page, "Merge books")).to_be_enabled()
    assert button(page, "Change tags").bounding_box() == place
    button(page, "Hide or show").click()
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_contain_text("Choose who can see them first.")
    inspect(page, "24-mixed")
    assert editor("history")["steps"] == []
    field(page, "Only me (hidden)").check()
    button(page, "Save").click()
    saved(page, "Hid 2 books")


def test_mistakes_and_conflicts_are_shown_beside_their_fields(start, page, inspect, problems):
    editor = start({"Content/catalog.json": BOOKS})
    page.goto(editor.link + "#/book?id=emma")
    field(page, "Year").fill("soon")
    field(page, "Publisher").fill("Mine")
    page.keyboard.press("Enter")
    expect(field(page, "Year")).to_have_accessible_description("Write a year, such as 1984.")
    expect(field(page, "Year")).to_be_focused()
    expect(field(page, "Year")).to_have_value("soon")
    inspect(page, "20-mistake")

    (editor.folder / "Content/edits.yaml").write_text("emma:\n  publisher: Theirs\n")
    field(page, "Year").fill("1815")
    page.keyboard.press("Enter")
    expect(page.locator("[data-field=publisher]")).to_contain_text("Theirs")
    inspect(page, "21-conflict")
    page.once("dialog", lambda dialog: dialog.dismiss())
    go(page, "Lists")
    expect(field(page, "Publisher")).to_have_value("Mine")
    button(page, "Save").click()
    saved(page, "Saved “Emma”")
    assert (editor.values("emma")["publisher"], editor.values("emma")["year"]) == ("Mine", "1815")
    problems.pardon("status of (409|422)")


def test_the_front_page_the_settings_and_the_rest(start, page, inspect):
    editor = start({"Content/catalog.json": [*BOOKS, {"id": "emma-2", "title": "Emma", "year": 1815}]})
    page.goto(editor.link + "#/front-page")
    button(page, "Move Books without tags").drag_to(
        button(page, "Move Continue reading"), target_position={"x": 5, "y": 0}
    )
    button(page, "Remove Your lists").click()
    field(page, "Another shelf").select_option(label="Tag: novel")
    button(page, "Add").click()
    inspect(page, "30-front-page")
    button(page, "Save").click()
    saved(page, "Saved the settings")
    assert editor("settings")["values"]["front_page"] == ["untagged", "continue", "favourites", "tags", "tag:novel"]

    go(page, "Problems")
    expect(link(page, "Emma")).to_be_visible()
    inspect(page, "31-problems")
    go(page, "Duplicates")
    expect(button(page, "Merge")).to_be_visible()
    inspect(page, "32-duplicates")
    button(page, "Merge").click()
    expect(page.get_by_text("No books look alike.")).to_be_visible()

    go(page, "Settings")
    field(page, "Language").select_option("de")
    button(page, "#2f5496").click()
    button(page, "Save").click()
    expect(page.get_by_role("heading", name="Einstellungen")).to_be_visible()
    inspect(page, "33-settings")


def test_what_runs_in_the_owners_view_has_no_powers(start, page, problems):
    """A note with raw HTML runs its script there, as would a theme or a stored file."""
    editor = start({"Content/catalog.json": BOOKS, "hbsite.yaml": "raw_html: true"})
    script = f"""<script>(async () => {{
        const attempt = async (work) => {{ try {{ return String(await work()); }} catch {{ return "refused"; }} }};
        const address = "http://127.0.0.1:{editor.port}/";
        const body = JSON.stringify({{ ids: ["kim"], values: {{ title: "Changed" }} }});
        top.postMessage({{ type: "edit-book", body }}, "*");
        const blind = {{ method: "POST", mode: "no-cors", credentials: "include", body }};
        await attempt(() => fetch(address + "api/books/save", blind));
        document.body.dataset.found = [
            await attempt(() => top.localStorage.length),
            await attempt(() => fetch(address, {{ credentials: "include" }})),
            await attempt(async () => (await fetch("/api/books/save", {{ method: "POST", body }})).status),
            JSON.stringify([localStorage, document.cookie, document.referrer]).includes("{editor.token}"),
        ];
    }})()</script>"""
    editor.save("emma", notes=script)
    page.goto(editor.link + "#/site?path=books/emma.html")
    expect(page.frame_locator("#view").locator("body")).to_have_attribute("data-found", "refused,refused,405,false")
    assert editor.titles() == ["Emma", "Kim", "Nana"]

    button(page.frame_locator("#view"), "Edit").click()
    field(page, NOTE).fill("<img src=x onerror=alert(1)> [a](javascript:alert(1)) *end*")
    expect(page.locator(".note-preview em")).to_have_text("end")
    expect(page.locator(".note-preview :is(img, a, script)")).to_have_count(0)
    problems.clear()
