import re

import pytest
from epubs import text_epub
from locators import button
from pdfs import text_pdf
from playwright.sync_api import expect
from searching import box, found_pages, library, options, search, status


def pages_found(page, root, query, **filters):
    search(page, root, query, **filters)
    return found_pages(page).evaluate_all("links => links.map(link => parseInt(link.hash.split('=')[1]))")


def test_all_the_words_must_be_on_one_page(search_site, publish, page):
    expected = {
        "anchor": [2, 3],
        "lantern anchor": [3],
        "lantern harbour": [],
        "navigator": [3],
        "certificate": [3],
        "lesson 17": [17],
        "harb": [2],
        "latnern": [3],
    }
    root = publish(search_site)
    assert {query: pages_found(page, root, query) for query in expected} == expected
    assert pages_found(page, root, "anchor", stored="1") == [2, 3]
    assert pages_found(page, root, "anchor", tag="Code") == []


@pytest.mark.whole_chromium
def test_a_hit_shows_its_passage_and_opens_the_reader(search_site, publish, page):
    root = publish(search_site)
    search(page, root, "sextant")
    hit = found_pages(page)
    expect(hit.locator(".title")).to_have_text("Seamanship")
    expect(hit.locator(".byline")).to_have_text("Page 21")
    expect(hit.locator(".snippet")).to_have_text(re.compile(r"^… .{20,50} The <b>sextant</b> comes last\.$"))
    expect(hit.locator("mark")).to_have_text("sextant")
    hit.click()
    if root.startswith("file:"):
        expect(page).to_have_url(root + "books/manual.html#page=21&find=sextant")
        expect(page.get_by_role("dialog").locator("iframe")).to_have_attribute("src", re.compile(r"\.pdf#page=21"))
    else:
        expect(page.get_by_label("Page number")).to_have_value("21")
        expect(page.locator(".pdf-found")).to_have_text("sextant")


def test_a_hit_in_a_further_file_opens_that_file(search_site, publish, page):
    root = publish(search_site)
    page.goto(root + "index.html")
    box(page).fill("semaphore")
    expect(options(page).first).to_have_attribute("href", re.compile(re.escape(root) + r"files/[^#]+\.pdf#page=2"))


def test_more_pages(search_site, publish, page):
    assert pages_found(page, publish(search_site), "sailing") == [4, 5, 6, 7, 8]
    expect(status(page)).to_have_text("17 pages inside books")
    button(page, "More pages").click()
    expect(found_pages(page)).to_have_count(15)


def voyages():
    """Two EPUBs, in which each paragraph is long enough to end a passage."""
    filler = "The sea was calm. " * 100
    whale = ["Call me, Ishmael!\n" + filler, *[f"A whale on day {day}. {filler}" for day in range(2, 9)]]
    return {
        "Content/catalog.json": [
            {"id": id, "title": id.title(), "files": [f"books/{id}.epub"]} for id in ["voyage", "harbour"]
        ],
        "Content/books/voyage.epub": text_epub("Voyage", whale),
        "Content/books/harbour.epub": text_epub("Harbour", ["Ishmael, call me.", "No whale, no Spider-Man."]),
    }


def test_a_hit_in_an_epub_leads_to_its_passage(build_site, publish, page):
    root = publish(build_site(voyages()))
    for query, address in {
        '"call me ishmael"': "voyage/index.html#passage=1&find=%22Call%20me%2C%20Ishmael%22",
        "spiderman": "harbour/index.html#passage=2&find=Spider-Man",
    }.items():
        search(page, root, query)
        expect(status(page)).to_have_text("1 passage inside a book")
        expect(found_pages(page)).to_have_attribute("href", f"{root}read/{address}")


def test_hits_are_grouped_by_book_and_may_be_kept_to_one(build_site, publish, page, check_accessibility):
    root = publish(build_site(voyages()))
    search(page, root, "whale")
    expect(page.locator("#found-pages .title:visible")).to_have_text(["Voyage", "Harbour"])
    expect(found_pages(page)).to_have_count(5)
    check_accessibility(page)
    button(page, "All 7 in this book").click()
    expect(page).to_have_url(root + "search.html?q=whale&in=voyage")
    page.reload()
    expect(status(page)).to_have_text("7 passages inside books")
    expect(found_pages(page).locator(".snippet")).to_contain_text([f"day {day}" for day in range(2, 7)])
    button(page, "Remove the filter In Voyage").click()
    expect(status(page)).to_have_text("8 passages inside books")
    assert search(page, root, "harbour", **{"in": "harbour"}) == []
    assert pages_found(page, root, "whale", **{"in": "unknown"}) == []


def test_unreadable_pdfs_cost_a_warning_each(build_site, publish, page):
    site = build_site(
        {
            "Content/catalog.json": [
                {"title": name, "pdf_url": f"books/{name}.pdf"} for name in ["cut", "scan", "whole"]
            ],
            "Content/books/cut.pdf": text_pdf(["anchor"])[:60],
            "Content/books/scan.pdf": text_pdf(["", ""]),
            "Content/books/whole.pdf": text_pdf(["", "anchor"]),
        }
    )
    warnings = [line for line in site.log.splitlines() if "warning:" in line]
    assert [sum(f"{name}.pdf" in line for line in warnings) for name in ["cut", "scan", "whole"]] == [1, 1, 0]
    assert pages_found(page, publish(site), "anchor") == [2]


def test_full_text_can_be_turned_off(build_site, publish, page):
    root = publish(build_site(library() | {"hbsite.yaml": "full_text: false\n"}))
    assert pages_found(page, root, "anchor") == []
    assert search(page, root, "seamanship") == ["manual"]


def test_a_real_epub(build_site, shared_data, publish, page):
    root = publish(build_site({"Content/books/moby-dick.epub": shared_data / "reading/moby-dick.epub"}))
    search(page, root, '"call me ishmael"')
    expect(found_pages(page).locator(".byline")).to_contain_text("Loomings")
    expect(found_pages(page).locator("mark")).to_have_text("Call me Ishmael")


def test_a_real_book(build_site, shared_data, publish, page):
    site = build_site({"Content/books/geotopo.pdf": shared_data / "pdf/GeoTopo-komprimiert.pdf"})
    assert 40 in pages_found(page, publish(site), "euler charakteristik")
    expect(found_pages(page).filter(has_text="Page 40")).to_contain_text("Euler-Charakteristik")
