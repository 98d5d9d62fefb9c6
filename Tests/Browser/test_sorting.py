"""Sorting and filtering on the search page, and the ways to it."""

import random
from collections import Counter

import pytest
from locators import button, link
from playwright.sync_api import expect
from searching import box, expose_search, found_books, options, search, status

BOOKS = [
    {"id": "dune", "tags": "Fiction/SF", "rating": 4.5, "added": "2024-01-05", "status": "to-read", "year": 1965},
    {"id": "emma", "tags": "Fiction", "rating": 5, "status": "read", "finished": ["2019", "2025-03-09"], "year": 1815},
    {"id": "kim", "tags": "fiction", "rating": 4, "added": "2025-06-02", "authors": 'Rudyard "Ruddy" Kipling'},
    {"id": "ubik", "tags": "Fiction/SF", "rating": 3, "added": "2025-07-01", "series": "A, B & C", "Format": "Paper"},
    {"id": "walden", "rating": 5, "status": "read", "finished": "2024-02-01", "files": ["https://example.org/w.epub"]},
]
SETTINGS = "tag_separator: /\nfacets: [Format]\n"


def library(settings):
    return {
        "Content/catalog.json": [book | {"title": book["id"].title(), "favourite": "year" in book} for book in BOOKS],
        "Content/lists/course.md": "# Course\n\n1. Walden\n2. Kim",
        "Content/lists/best.md": "---\nquery: rating:5\n---\n",
        "hbsite.yaml": settings,
    }


@pytest.fixture(scope="module")
def site(build_site):
    return build_site(library(SETTINGS + "reading_log: true"), "--strict")


def rows(page, field):
    return page.locator(f"[data-field='{field}'] li")


def titles(page):
    return found_books(page).locator(".title")


def test_unread_books_of_one_tag_rated_four_or_more_newest_first(site, publish, page, new_context):
    page.goto(publish(site) + "tags/fiction.html")
    link(page, "Sort and filter").click()
    expect(rows(page, "tag")).to_have_text(["Fiction 4", "Fiction/SF 2"])
    expect(rows(page, "status")).to_have_text(["Read 1", "To read 1"])
    button(page, "Leave out Read").click()
    expect(button(page, "Leave out Read")).to_be_focused()
    expect(rows(page, "rating")).to_have_text(["★ 4 or more 2", "★ 3 or more 3", "★ 2 or more 3", "★ 1 or more 3"])
    page.get_by_role("checkbox", name="4 or more").check()
    page.get_by_label("Order").select_option(label="Added · newest first")
    expect(titles(page)).to_have_text(["Kim", "Dune"])
    expect(found_books(page).locator(".reason")).to_have_text(["Jun 2, 2025", "Jan 5, 2024"])

    friend = new_context().new_page()
    friend.goto(page.url)
    expect(titles(friend)).to_have_text(["Kim", "Dune"])
    expect(friend.locator("main [name=q]")).to_have_value("-status:=read rating:4..")
    friend.get_by_role("checkbox", name="4 or more").uncheck()
    expect(titles(friend)).to_have_text(["Ubik", "Kim", "Dune"])


def test_every_list_leads_to_its_own_books(site, publish, page):
    root = publish(site)
    patterns = ["index.html", "books.html", "recent.html", "favourites.html", "untagged.html", "reading/*"]
    patterns += [f"{folder}/*.html" for folder in ("tags", "authors", "series", "status", "lists", "facets/format")]
    paths = [path.relative_to(site.public) for pattern in patterns for path in site.public.glob(pattern)]
    assert len(paths) == 17
    for path in paths:
        page.goto(root + str(path))
        listed = set(page.locator("main :is(.card, .entries) .title").all_text_contents())
        link(page, "Sort and filter").click()
        expect(status(page)).to_contain_text(str(len(listed)))
        assert set(titles(page).all_text_contents()) == listed, path


def test_a_further_value_widens_and_is_counted_so(site, publish, page):
    search(page, publish(site), "status:read")
    expect(rows(page, "status")).to_have_text(["Read 2", "To read 1"])
    expect(rows(page, "finished")).to_have_text(["2025 1", "2024 1", "2019 1"])
    expect(rows(page, "format")).to_have_text(["EPUB 1"])
    page.get_by_role("checkbox", name="To read").check()
    expect(titles(page)).to_have_text(["Dune", "Emma", "Walden"])
    expect(rows(page, "year")).to_have_text(["1965 1", "1815 1"])


def test_the_box_reads_fields_and_explains_a_mistake(site, publish, page):
    page.goto(publish(site) + "index.html")
    box(page).fill("tag:fiction -tag:fiction/sf rating:5")
    expect(options(page)).to_contain_text(["Emma", "All results"])
    box(page).fill("year:1990-1999")
    expect(page.locator(".search-panel")).to_contain_text("such as year:1990..1999")


def test_reading_dates_need_the_log(site, build_site, page):
    assert search(page, site.public.as_uri() + "/", sort="finished")[:2] == ["walden", "emma"]
    root = build_site(library(SETTINGS)).public.as_uri() + "/"
    assert search(page, root, sort="finished") == ["dune", "emma", "kim", "ubik", "walden"]
    expect(rows(page, "status")).to_have_count(2)
    expect(page.locator("[value$=finished], [data-field=finished]")).to_have_count(0)
    assert search(page, root, "finished:..") == []


def test_an_alias_that_only_a_withheld_book_has_is_not_published(build_site):
    books = [{"title": "A", "tags": "Work"}, {"title": "B", "tags": "Takeover", "hidden": True}]
    site = build_site({"Content/catalog.json": books, "hbsite.yaml": "tag_aliases: {Takeover: Work}"})
    assert "takeover" not in "".join(path.read_text() for path in site.public.glob("search/*")).lower()


def test_without_scripts_nothing_leads_to_the_search_page(site, new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto((site.public / "tags/fiction.html").as_uri())
    expect(page.locator(".refine")).to_be_hidden()


@pytest.mark.parametrize(("width", "scheme"), [(320, "dark"), (1280, "light")])
def test_the_panel_is_accessible_and_fits(site, new_context, check_accessibility, width, scheme):
    page = new_context(viewport={"width": width, "height": 800}, color_scheme=scheme).new_page()
    search(page, site.public.as_uri() + "/", "tag:fiction -tag:fiction/sf", sort="-year", list="best")
    if width < 1000:
        page.get_by_text("Filters").click()
    expect(rows(page, "tag")).to_have_text(["Fiction 1", "Fiction/SF"])
    check_accessibility(page)
    assert page.evaluate("document.documentElement.scrollWidth") == width


def seeded_books(count):
    rng = random.Random(count)
    values = {
        "year": lambda: rng.randint(-50, 2025),
        "rating": lambda: rng.randint(100, 500) / 100,
        "added": lambda: f"{rng.randint(2010, 2025)}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}",
        "authors": lambda: f"Ann {rng.choice('BCDFG')}{rng.choice('aeiou')}{rng.choice('klmnp')}{rng.choice('aeiou')}",
    }
    return [
        {"id": f"n{n}", "title": f"Tome {n}", "tags": [f"t{int(rng.paretovariate(0.7)) % 40}"]}
        | {field: value() for field, value in values.items() if rng.random() < 0.8}
        for n in range(count)
    ]


@pytest.mark.parametrize("count", [1500, 20_001])
def test_orders_and_counts_are_right_however_books_are_numbered(build_site, page, count):
    books = seeded_books(count)
    root = build_site({"Content/catalog.json": books}).public.as_uri() + "/"
    search(page, root, sort="title")
    tests = {
        "": lambda book: True,
        "tag:t30": lambda book: book["tags"] == ["t30"],
        "year:2000.. -rating:..3": lambda book: book.get("year", 0) >= 2000 and book.get("rating", 5) >= 4,
    }
    expose_search(page)
    for query, test in tests.items():
        found = [book for book in books if test(book)]
        for sort in [sign + key for key in ("title", "author", "year", "added", "rating") for sign in ("", "-")]:
            field, is_reversed = sort.lstrip("-").replace("author", "authors"), sort[0] == "-"
            key = (lambda book: int(book["id"][1:])) if field == "title" else lambda book, field=field: book[field]
            expected = sorted((book for book in found if field in book), key=key, reverse=is_reversed)
            expected += [book for book in found if field not in book]
            answer = page.evaluate(
                """async (request) => {
                  const {books} = await searchLibrary(new URLSearchParams(request), {books: 40, pages: () => 0});
                  return [books.count, books.hits.map((hit) => hit.book.summary.id)];
                }""",
                {"q": query, "sort": sort},
            )
            assert answer == [len(found), [book["id"] for book in expected[:40]]], (query, sort)

    search(page, root, "year:2000..")
    if count > 20_000:
        page.locator("[data-field='tag'] summary").click()
    counts = Counter(book["tags"][0] for book in books if book.get("year", 0) >= 2000)
    expect(rows(page, "tag").locator("small")).to_have_text([str(n) for _, n in counts.most_common(6)])
