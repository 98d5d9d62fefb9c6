"""Lists and a book's page at 390 by 844, and the ways into a library."""

import re

import pytest
from fingers import PHONE
from locators import button, card, link
from playwright.sync_api import expect
from reader_books import open_reader, voyage

SERIES = "The Further Adventures of Sherlock Holmes"


@pytest.fixture(scope="module")
def site(build_site):
    books = [
        {"title": f"{letter} book", "id": letter.lower(), "authors": ["Ann Lee"], "tags": ["All", f"Tag {number % 2}"]}
        | {"publisher": ['Faber & "Faber"', "Penguin"][number % 2], "language": ["en-GB", "fr", "en"][number % 3]}
        | {"rating": [4.5, 4, 2][number % 3], "year": 1990 + number, "added": "2024-01-01", "status": "read"}
        for number, letter in enumerate("ABCDEFGHIJKL")
    ]
    books[0] |= {"file": "a.epub", "series": SERIES, "series_index": 12, "url": "https://example.org/"}
    books[1] |= {"favourite": True}
    settings = "title: A library with a name that is long\ndescription: " + "What it has, at length. " * 5
    return build_site({"Content/catalog.json": books, "Content/a.epub": voyage(), "hbsite.yaml": settings})


@pytest.fixture
def phone(new_context):
    return new_context(**PHONE).new_page()


def found(page):
    return page.locator("#found-books .title")


def test_covers_begin_in_the_top_quarter(site, phone):
    for path in ["index.html", "books.html", "recent.html", "tags/all.html", "authors/ann-lee.html"]:
        phone.goto(f"{site.public.as_uri()}/{path}")
        assert phone.locator(".card .cover").first.bounding_box()["y"] < 844 / 4, path
        assert phone.evaluate("document.documentElement.scrollWidth") == 390, path
    name = card(phone, "a").locator(".volume")
    expect(name).to_contain_text(SERIES)
    assert name.evaluate("name => [name, name.firstChild].every((part) => part.scrollWidth <= name.clientWidth)")


def test_the_bar_opens_the_menu_and_the_search(site, phone, check_accessibility):
    phone.goto(site.public.as_uri() + "/index.html")
    expect(link(phone, "Authors")).to_be_hidden()
    button(phone, "Menu").tap()
    check_accessibility(phone)
    link(phone, "Authors").tap()
    phone.get_by_role("searchbox").tap()
    phone.keyboard.type("k book")
    expect(phone.get_by_role("option", name="K book")).to_be_visible()


def test_a_books_buttons_fill_their_rows(site, host, phone):
    phone.goto(host.mount(site.public) + "books/a.html")
    expect(phone.locator(".actions .keep")).to_be_visible()
    rows = {}
    for box in (part.bounding_box() for part in phone.locator(".actions > :visible").all()):
        rows.setdefault((round(box["y"]), round(box["height"])), []).extend([box["x"], box["x"] + box["width"]])
    assert {(round(min(edges)), round(max(edges))) for edges in rows.values()} == {(16, 374)}


def test_a_list_is_sorted_and_filtered_where_it_is(site, publish, phone, check_accessibility):
    address = publish(site) + "tags/tag-1.html"
    phone.goto(address)
    link(phone, "Sort and filter").tap()
    phone.get_by_label("Order").select_option("-year")
    phone.locator("#narrow > summary").tap()
    phone.locator("[data-field=language] summary").tap()
    phone.get_by_role("checkbox", name="French").check()
    expect(found(phone)).to_have_text(["H book", "B book"])
    expect(phone.locator(".card:visible")).to_have_count(2)
    check_accessibility(phone)
    assert phone.url.startswith(address + "?")
    link(phone, "H book").tap()
    phone.wait_for_url("**/books/h.html")
    phone.go_back()
    expect(found(phone)).to_have_text(["H book", "B book"])
    link(phone, "Sort and filter").tap()
    expect(phone.locator(".card:visible")).to_have_count(6)
    expect(phone).to_have_url(address)


@pytest.mark.parametrize(
    ("way", "value", "letters"),
    [
        ("Publisher", 'Faber & "Faber" 6', "ACEGIK"),
        ("Language", "English 8", "ACDFGIJL"),
        ("Format", "EPUB 1", "A"),
        # "A book" sorts without its article.
        ("Rating", "4 stars 8", "BADEGHJK"),
    ],
)
def test_each_way_in_leads_to_the_books_that_it_counts(site, page, check_accessibility, way, value, letters):
    page.goto(site.public.as_uri() + "/index.html")
    link(page, way).click()
    check_accessibility(page)
    link(page, value).click()
    expect(found(page)).to_have_text([f"{letter} book" for letter in letters])


def test_a_book_at_random_is_any_of_the_library_or_of_a_list(site, page):
    page.add_init_script("Math.random = () => Number(localStorage.chance)")
    chosen = set()
    for chance in (0, 0.999):
        page.goto(site.public.as_uri() + "/index.html")
        page.evaluate("chance => localStorage.chance = chance", chance)
        link(page, "A book at random").click()
        chosen.add(page.locator(".book").get_attribute("data-id"))
    assert len(chosen) == 2
    page.goto(site.public.as_uri() + "/tags/tag-1.html?q=year:1995")
    button(page, "A book at random").click()
    expect(page).to_have_url(re.compile(r"/books/f\.html"))


def test_a_book_is_on_the_front_page_once(site, page):
    printed = re.findall(r'class="card" data-id="(\w+)"', (site.public / "index.html").read_text())
    assert sorted(printed) == list("abcdefghijkl")
    open_reader(page, site.public.as_uri() + "/read/a/2.html")
    page.goto(site.public.as_uri() + "/index.html")
    expect(page.locator("#continue .title")).to_have_text("A book")
    expect(page.locator(".title:visible", has_text="A book")).to_have_count(1)
