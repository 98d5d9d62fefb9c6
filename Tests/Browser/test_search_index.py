"""Searches indexes of many files, and indexes that change or go missing under an open page."""

import pytest
from playwright.sync_api import expect
from searching import box, expose_search, found_books, options, search, status


def numbered(count, first=0):
    books = [{"id": f"n{n}", "title": f"Tome {n}", "notes": f"word{n} rest{n % 7}"} for n in range(first, count)]
    return {"Content/catalog.json": books}


def forgive_missing_files(problems):
    problems.pardon("Failed to load.*/search/")


def test_many_shards(build_site, page):
    root = build_site(numbered(12_000)).public.as_uri() + "/"
    assert search(page, root, "word11999") == ["n11999"]
    assert search(page, root, "rest3 tome")[:2] == ["n3", "n10"]
    expect(status(page)).to_have_text("1,714 books")
    search(page, root, "word1")
    expect(status(page)).to_have_text("3,111 books")
    search(page, root, "wo")
    expect(status(page)).to_contain_text("Keep typing")


@pytest.mark.parametrize("count", [3000, 21_000])
def test_equal_matches_come_from_a_to_z_however_books_are_numbered(build_site, page, count):
    search(page, build_site(numbered(count)).public.as_uri() + "/")
    expose_search(page)
    ids = page.evaluate(
        """async () => (await searchLibrary(new URLSearchParams("q=rest3"), {books: 300, pages: () => 0}))
          .books.hits.map((hit) => hit.book.summary.id)"""
    )
    assert ids == [f"n{n}" for n in range(3, count, 7)][:300]
    wanted = [f"n{n}" for n in range(0, count, 97)]
    assert page.evaluate("async (ids) => (await findBooks(ids)).map((book) => book?.id)", wanted) == wanted


def test_a_list_page_loads_no_code_of_the_search_page(search_site, page):
    page.goto((search_site.public / "books.html").as_uri())
    box(page).fill("volume")
    expect(options(page)).to_have_count(7)
    assert page.locator('script[src*="/search."]').count() == 1 and page.locator('script[src*="/search-"]').count() == 0


def test_an_open_tab_survives_a_deploy(build_site, publish, page, problems):
    site = build_site(numbered(3000))
    assert search(page, publish(site), "word5 tome") == ["n5"]
    site.build(numbered(3001, first=1))
    page.locator("main [name=q]").fill("word3000")
    expect(found_books(page).locator(".title")).to_have_text(["Tome 3000"])
    forgive_missing_files(problems)


@pytest.mark.parametrize("old_manifest", ["as built", "of another version"])
def test_a_stale_manifest_is_replaced(build_site, host, new_context, problems, old_manifest):
    site = build_site(numbered(50))
    stale = (
        (site.public / "search/index.js").read_text() if old_manifest == "as built" else 'hbsiteIndex({"version":0})'
    )
    site.build(numbered(51, first=1))
    page = new_context(service_workers="block").new_page()
    page.route("**/search/index.js", lambda route: route.fulfill(body=stale, content_type="text/javascript"))
    assert search(page, host.mount(site.public), "word50") == ["n50"]
    forgive_missing_files(problems)


def test_a_missing_index_is_reported_and_tried_again(build_site, publish, page, problems):
    site = build_site(numbered(5))
    (site.public / "search").rename(site.folder / "away")
    page.goto(publish(site) + "index.html")
    box(page).fill("tome")
    expect(page.locator(".search-panel")).to_contain_text("Search is not available")
    (site.folder / "away").rename(site.public / "search")
    box(page).fill("word4")
    expect(options(page).first).to_contain_text("Tome 4")
    forgive_missing_files(problems)
