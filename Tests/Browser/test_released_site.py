"""Opens site folders as earlier releases left them: their templates, cache, output and browser storage."""

import json
import os
import re
import shutil
import subprocess
from urllib.parse import urlsplit

import pytest
from libraries import novels
from locators import button, card, favourite_titles, star
from playwright.sync_api import expect
from reader_books import open_reader, shown_paragraphs
from releases import RELEASES, unpack_release
from searching import box, options, search
from sites import Site

TIDES = "tide-tables-harbour-office"


@pytest.fixture(params=RELEASES)
def released(request, tmp_path):
    return Site(unpack_release(request.param, tmp_path / "released"), ("--strict",))


only_with_reader = pytest.mark.parametrize("released", ["4ff2bb4"], indirect=True)


def contents(folder, pattern="**/*"):
    files = (path for path in folder.glob(pattern) if path.is_file() and path.name != ".hbsite-record")
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def test_the_cache_and_the_record_open_whole(released):
    before = contents(released.public)
    catalog = json.loads((released.folder / "Content/catalog.json").read_text())
    released.build({})
    after = contents(released.public)
    # These are named by content, and a PDF's first page is drawn again once poppler has its CJK data.
    lost = {name for name in before if not name.startswith(("assets/", "search/", "covers/"))} - set(after)
    # The front page shows a book once, so it runs over fewer pages. Nothing may lead to those that went.
    assert [name for name in lost if not name.startswith("shelves/")] == []
    assert not any(name.encode() in content for name in lost for content in after.values())
    assert sum(name.startswith("covers/") for name in after) == sum(name.startswith("covers/") for name in before)
    # The build is offline, so the mirrored book and its cover can only have come from the cache.
    page = before[f"books/{TIDES}.html"].decode()
    cover = next(book["image_url"] for book in json.loads(before["library.json"]) if book["id"] == TIDES)
    kept = [name for name in before if name.startswith(("files/", "CNAME"))] + [cover]
    assert f"files/{TIDES}.pdf" in kept and cover in page
    assert [name for name in kept if after[name] != before[name]] == []
    assert len(list(released.public.glob("assets/site.*.js"))) == 1

    released.build({"Content/catalog.json": [book for book in catalog if book["title"] != "Leaving Soon"]})
    assert not (released.public / "books/leaving-soon.html").exists()
    assert (released.public / "CNAME").exists() == ("CNAME" in before)


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_only_the_edited_templates_count(released, tmp_path, line_end):
    own = ["assets/site.css/99-own.css", "assets/site.js/99-own.js", "partials/book-facts.html"]
    trimmed = Site(shutil.copytree(released.folder, tmp_path / "trimmed"))
    for name, content in contents(released.folder / "Templates").items():
        if name not in [*own, ".hbsite-templates"]:
            (trimmed.folder / "Templates" / name).unlink()
            (released.folder / "Templates" / name).write_bytes(content.replace(b"\n", line_end))
    assert contents(released.build({}).public) == contents(trimmed.build({}).public)
    notices = [line for line in released.log.splitlines() if "notice:" in line and "/Templates/" in line.split(": ")[0]]
    assert all(any(name in line for name in own) for line in notices)


def restore_storage(page, root, site):
    page.goto(root + "offline.html")
    page.evaluate(
        "([path, stored]) => Object.entries(stored).forEach(([k, v]) => localStorage[`hbsite:v1:${path}:${k}`] = v)",
        [urlsplit(root).path, json.loads((site.folder / "browser-storage.json").read_text())],
    )


def test_own_templates_and_browser_storage_work(released, publish, page):
    root = publish(released.build({}))
    restore_storage(page, root, released)
    page.goto(f"{root}books/{TIDES}.html")
    expect(page.locator("html")).to_have_attribute("data-own", "ran")
    expect(page.locator(".room")).to_have_css("color", "rgb(1, 2, 3)")
    page.goto(root + "index.html")
    has_opened = "opened" in json.loads((released.folder / "browser-storage.json").read_text())
    for shelf in ["#favourites", "#opened"] if has_opened else ["#favourites"]:
        expect(card(page.locator(shelf), TIDES).locator(".byline")).to_have_text("Harbour Office")
    expect(star(page, TIDES)).to_have_attribute("aria-pressed", "true")
    assert search(page, root, "tide", favourites="1") == [TIDES]


@only_with_reader
@pytest.mark.parametrize("source", ["storage", "export"])
def test_the_place_and_the_note_open(released, host, page, source):
    root = host.mount(released.build({}).public)
    if source == "storage":
        restore_storage(page, root, released)
    else:
        page.goto(root + "favourites.html")
        page.locator(".hb-transfer input").set_input_files(released.folder / "reading-data.json")
        expect(page.locator(".notice")).to_contain_text("Favourites: 1. Places: 1. Bookmarks and highlights: 1.")
    open_reader(page, root + "read/voyage/index.html")
    assert shown_paragraphs(page)[0].startswith("Day 117.")
    expect(page.locator(".hb-highlight")).to_contain_text("Day 120.")
    page.locator(".hb-highlight").click()
    expect(page.get_by_label("Your note")).to_have_value("Compare with the almanac")


def use_every_bundle(page, root):
    page.goto(root + "books/emma.html#read")
    page.evaluate("localStorage.clear()")
    page.goto(root + "books/kim.html")
    star(page, "kim").click()
    page.goto(root + "favourites.html")
    expect(favourite_titles(page)).to_have_text(["Kim", "Dracula"])
    with page.expect_download():
        button(page, "Export").click()
    box(page).fill("ivanhoo")
    expect(options(page).first).to_contain_text("Ivanhoe")
    assert search(page, root, tag="comedy", favourites="1") == ["kim"]


@pytest.mark.whole_chromium
def test_each_edited_script_is_named_with_a_hook_and_the_site_works(released, build_site, page):
    scripts = contents(released.folder, "Templates/assets/*.js/*")
    del scripts["Templates/assets/site.js/99-own.js"]
    assert len(scripts) >= 49
    site = build_site(novels() | {name: text + b"globalThis.edited = 1;\n" for name, text in scripts.items()})
    command = [os.environ["HBSITE_BINARY"], "check", "--json", "--site", site.folder]
    warnings = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)["diagnostics"]
    named = {re.sub(".*/Templates/", "Templates/", line["file"]) for line in warnings if "hook" in json.dumps(line)}
    assert named == set(scripts)
    assert not any(b"globalThis.edited" in bundle for bundle in contents(site.public, "assets/*.js").values())
    use_every_bundle(page, site.public.as_uri() + "/")
