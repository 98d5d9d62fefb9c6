import plistlib

import pytest
from libraries import MARKUP_TITLE, image, novels
from locators import button, favourite_titles, link, star
from playwright.sync_api import expect


def import_file(page, content: bytes):
    with page.expect_file_chooser() as chooser:
        button(page, "Import").click()
    chooser.value.set_files({"name": "favourites.txt", "mimeType": "text/plain", "buffer": content})


def test_changes_show_at_once_and_in_other_tabs(novels_site, publish, page):
    root = publish(novels_site)
    other = page.context.new_page()
    other.goto(root + "favourites.html")
    page.goto(root + "index.html")
    expect(star(page, "dracula")).to_have_attribute("aria-pressed", "true")

    star(page, "markup").click()
    for tab in (page, other):
        expect(favourite_titles(tab)).to_have_text([MARKUP_TITLE, "Dracula"])
    expect(other.locator(".count")).to_have_text("2 books")

    star(other, "markup").click()
    expect(star(other, "dracula")).to_be_focused()
    star(other, "dracula").click()
    expect(other.locator(".empty")).to_have_text("Star a book and it will appear here.")
    expect(page.locator("#favourites")).to_be_hidden()

    page.goto(root + "books/dracula.html")
    expect(star(page, "dracula")).to_have_attribute("aria-pressed", "false")
    star(page, "dracula").click()
    expect(star(other, "dracula")).to_have_attribute("aria-pressed", "true")


def test_changes_survive_a_rebuild(build_site, publish, page):
    site = build_site(novels())
    root = publish(site)
    page.goto(root + "books.html")
    for book_id in ["dracula", "ivanhoe", "kalila", "kim"]:
        star(page, book_id).click()
    if root.startswith("http"):
        page.wait_for_function("() => navigator.serviceWorker.controller")

    renamed = {"id": "waverley", "title": "Waverley", "aliases": ["ivanhoe"]}
    changes = novels(ivanhoe=renamed, kalila=None, emma={"favourite": True})
    site.build(changes | {"Content/art/wide.png": image(500, 400, "navy")})
    page.goto(root + "index.html")
    expect(favourite_titles(page)).to_have_text(["Kim", "Waverley", "Emma"])
    page.wait_for_function("() => document.querySelector('#favourites [data-id=kim] img').naturalWidth")
    link(page, "Waverley").first.click()
    expect(star(page, "waverley")).to_have_attribute("aria-pressed", "true")


def test_more_favourites_than_a_shelf_or_a_page_holds(alphabet_site, publish, page):
    root = publish(alphabet_site)
    page.goto(root + "index.html")
    star(page, "a").click()
    expect(favourite_titles(page)).to_have_text(["Bb", "Cc", "Dd", "Ee", "Ff", "Gg", "Hh", "Ii"])
    expect(page.locator("#favourites .more")).to_have_text("11 books")
    page.goto(root + "books/z.html")
    star(page, "z").click()
    page.goto(root + "favourites.html")
    expect(favourite_titles(page).first).to_have_text("Zz")
    link(page, "Next").click()
    expect(favourite_titles(page)).to_have_text(["Kk", "Ll"])


def test_sites_on_one_origin_are_apart(novels_site, build_site, publish, page):
    page.goto(publish(novels_site) + "books/emma.html")
    star(page, "emma").click()
    page.goto(publish(build_site(novels())) + "books/emma.html")
    expect(star(page, "emma")).to_have_attribute("aria-pressed", "false")


def test_export_serves_the_owner_and_another_browser(novels_site, build_site, publish, page, new_context):
    root = publish(novels_site)
    page.goto(root + "books.html")
    for book_id in ["dracula", "孙子", "emma"]:
        star(page, book_id).click()
    page.goto(root + "favourites.html")
    with page.expect_download() as download:
        button(page, "Export").click()
    assert download.value.suggested_filename == "favourites.txt"
    exported = download.value.path().read_bytes()
    assert exported.decode() == "emma\n孙子\n"

    committed = build_site(novels(dracula={"favourite": False}) | {"Content/favourites.txt": exported}, "--strict")
    other = new_context().new_page()
    other.goto(publish(committed) + "favourites.html")
    expect(favourite_titles(other)).to_have_text(["Emma", "孙子兵法" * 12])
    other.goto(root + "favourites.html")
    import_file(other, exported)
    expect(favourite_titles(other)).to_have_text(["Emma", "孙子兵法" * 12])


def test_import_reads_each_format_and_reports_what_it_cannot(novels_site, page):
    page.goto((novels_site.public / "favourites.html").as_uri())
    notice = page.locator(".notice")
    import_file(page, b'["broken')
    expect(notice).to_contain_text("could not be imported")
    import_file(page, b"Nothing\n")
    expect(notice).to_contain_text("1 entry matches no book: Nothing")
    expect(favourite_titles(page)).to_have_text(["Dracula"])

    import_file(page, b"\xef\xbb\xbf  EMMA \r\n\r\n# Mine\r\ndracula\r\n")
    expect(notice).to_have_text("Imported 2 favourites.")
    import_file(page, b'["Kim", "Dracula"]')
    expect(favourite_titles(page)).to_have_text(["Kim", "Emma", "Dracula"])
    import_file(page, plistlib.dumps(["Ivanhoe"]))
    expect(favourite_titles(page)).to_have_text(["Ivanhoe", "Kim", "Emma"])


def test_blocked_storage_is_explained(novels_site, publish, page):
    for name in ["localStorage", "indexedDB"]:
        page.add_init_script(f"Object.defineProperty(window, '{name}', {{get() {{ throw new DOMException('') }}}})")
    page.goto(publish(novels_site) + "index.html")
    star(page, "kim").click()
    expect(page.locator(".notice")).to_contain_text("not saving your choices")
    expect(favourite_titles(page)).to_have_text(["Kim", "Dracula"])


@pytest.mark.parametrize("damage", ["{", '[null, 3, {"id": "emma"}]'])
def test_damaged_storage_is_ignored(novels_site, page, damage):
    page.goto((novels_site.public / "index.html").as_uri())
    names = ["starred", "unstarred", "opened", "kept", "theme", "view", "journal", "device", "sync", "synced"]
    keys = [f"hbsite:v1:{novels_site.public}/:{name}" for name in [*names, "positions", "annotations", "checked"]]
    page.evaluate("([keys, text]) => keys.forEach(key => localStorage[key] = text)", [keys, damage])
    page.reload()
    star(page, "kim").click()
    expect(favourite_titles(page)).to_have_text(["Kim", "Dracula"])
