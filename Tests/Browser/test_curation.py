"""Finding a book by its series, its author's surname or the owner's list."""

import pytest
from locators import link
from playwright.sync_api import expect

BOOKS = [
    {"id": "one", "title": "Wizard", "authors": "Ursula K. Le Guin", "series": "Earthsea", "series_index": 1},
    {"id": "two", "title": "Tombs", "authors": ["Le Guin, Ursula K."], "series": "Earthsea", "series_index": 2},
    {"id": "four", "title": "Tehanu", "series": "Earthsea", "series_index": 4, "status": "to-read", "level": "Hard"},
    {"id": "emma", "title": "Emma", "authors": "Jane Austen", "tags": "Fiction/Romance", "status": "read"},
]


@pytest.fixture(scope="module")
def curated(build_site):
    return build_site(
        {
            "Content/catalog.json": BOOKS,
            "hbsite.yaml": "tag_separator: /\nfacets: [level]",
            "Content/lists/course.md": "# Course\n\n## Week 1\n\n1. Tombs - Start here.\n2. Emma\n3. Wizard",
            "Content/lists/unread.md": "---\nquery: status:to-read\ndescription: What is next\n---\nSoon.",
            "Content/series/earthsea.md": "Islands.",
        },
        "--strict",
    )


@pytest.fixture
def plain_page(new_context):
    return new_context(java_script_enabled=False).new_page()


def test_a_book_leads_to_the_next_volume_and_its_series_shows_the_gap(curated, publish, plain_page):
    page = plain_page
    page.goto(publish(curated) + "books/one.html")
    expect(page.locator("a[rel=prev]")).to_have_count(0)
    for title in ["Tombs", "Tehanu"]:
        page.get_by_role("link", name="Next volume").click()
        expect(page.locator("h1")).to_have_text(title)
    link(page, "Earthsea").click()
    expect(page.locator(".cards > li")).to_contain_text(["Wizard", "Tombs", "3 Missing", "Tehanu"])


def test_an_author_is_found_under_their_surname(curated, publish, plain_page):
    page = plain_page
    page.goto(publish(curated) + "index.html")
    link(page, "Authors").click()
    expect(page.locator(".letters a")).to_have_text(["A", "L"])
    page.locator("#letter-l").get_by_role("link", name="Le Guin, Ursula K.").click()
    expect(page.locator(".card .title")).to_have_text(["Tombs", "Wizard"])


def test_an_inverted_name_shares_the_authors_page(curated, publish, plain_page):
    (author,) = (curated.public / "authors").glob("*le-guin*.html")
    plain_page.goto(publish(curated) + f"authors/{author.name}")
    expect(plain_page.locator(".card")).to_have_count(2)


def test_a_course_list_keeps_its_order_on_screen_and_on_paper(curated, publish, plain_page):
    page = plain_page
    page.goto(publish(curated) + "index.html")
    link(page, "Lists").click()
    link(page, "Course").click()
    for media in ["screen", "print"]:
        page.emulate_media(media=media)
        expect(page.locator(".entries .title")).to_have_text(["Tombs", "Emma", "Wizard"])
        expect(page.get_by_text("Start here.")).to_be_visible()
    expect(page.locator(".masthead")).to_be_hidden()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_curated_pages_are_accessible(curated, new_context, check_accessibility, scheme):
    page = new_context(color_scheme=scheme).new_page()
    names = "index lists lists/course lists/unread series/earthsea tags tags/fiction status status/read"
    for name in [*names.split(), "facets/level", "facets/level/hard", "books/two"]:
        page.goto((curated.public / f"{name}.html").as_uri())
        check_accessibility(page)
