"""The library that the search tests share, and ways to search it."""

from urllib.parse import urlencode

from libraries import MARKUP_TITLE, image
from pdfs import text_pdf
from playwright.sync_api import Locator, Page, expect
from sites import Files

MANUAL = [
    "Knots for riding, A to Z",
    "The anchor lies in the harbour.",
    "A lantern hangs by the anchor.\nEvery navi-\ngator needs a certiﬁcate.",
    *(f"Sailing lesson {number}" for number in range(4, 21)),
    "Filler before it. " * 5 + "\n" + "More filler here. " * 5 + "\nThe <b>sextant</b> comes last.",
]
# In a page's script: what the search bundle offers to the others, once it has loaded.
SEARCH = 'globalThis[Symbol.for("hbsite")].bundles.search'


def library() -> Files:
    """Each of the first eight books has "zebra" in another field, and A to Z is the reverse of their rank."""
    books = [
        {"id": "in-notes", "title": "Aa", "notes": "A **zebra** grazes."},
        {"id": "in-description", "title": "Ab", "description": "A zebra grazes."},
        {"id": "in-series", "title": "Ac", "series": "Zebra Tales"},
        {"id": "in-tag", "title": "Ad", "tags": ["Zebra"]},
        {"id": "in-author", "title": "Ae", "authors": ["One", "Two", "Three", "Zoe Zebra"]},
        {"id": "in-subtitle", "title": "Af", "subtitle": "Life of a Zebra"},
        {"id": "in-title", "title": "Riding a Zebra"},
        {"id": "exact", "title": "Zebra", "image_url": "art/zebra.png"},
        {"id": "dog-man", "title": "Dog Man"},
        {"id": "man-dog", "title": "Man Dog", "aliases": ["hound"]},
        {"id": "c", "title": "Learn C", "tags": ["C", "Code"], "authors": "Ada Byron", "language": "en"},
        {"id": "cpp", "title": "Learn C++", "tags": ["C++", "Code"], "authors": "Ada Byron", "favourite": True},
        {"id": "sharp", "title": "Learn C#", "tags": ["C#", "Code", ".NET"], "language": "en-GB"},
        {"id": "es", "title": "Programación", "tags": ["Code", "NET"], "language": "es", "isbn": "9780306406157"},
        {"id": "de", "title": "Die Straße", "favourite": True},
        {"id": "孙子", "title": "孙子兵法"},
        {"id": "ja", "title": "吾輩は猫である"},
        {"id": "markup", "title": MARKUP_TITLE},
        {"id": "symbols", "title": "???"},
        {"id": "manual", "title": "Seamanship", "pdf_url": "books/manual.pdf", "files": ["books/extra #1.pdf"]},
        *({"id": f"volume-{number}", "title": f"Volume {number}"} for number in range(1, 41)),
    ]
    return {
        "Content/catalog.json": books,
        "Content/art/zebra.png": image(400, 600),
        "Content/books/manual.pdf": text_pdf(MANUAL),
        "Content/books/extra #1.pdf": text_pdf(["Appendix", "Semaphore signals"]),
    }


def search(page: Page, root: str, query: str = "", **filters: str | list[str]) -> list[str]:
    """Opens the search page, and returns the ids of the books that it shows."""
    page.goto(f"{root}search.html?{urlencode({'q': query, **filters}, doseq=True)}")
    expect(status(page)).not_to_be_empty()
    return found_books(page).evaluate_all("cards => cards.map(card => card.dataset.id)")


def expose_search(page: Page) -> None:
    """Makes that bundle's functions globals, for a test that asks more than the hooks tell."""
    page.evaluate(f"() => void Object.assign(window, {SEARCH})")


def status(page: Page) -> Locator:
    return page.locator("#search-status")


def found_books(page: Page) -> Locator:
    return page.locator("main #found-books .card")


def found_pages(page: Page) -> Locator:
    return page.locator("main #found-pages a")


def box(page: Page) -> Locator:
    return page.locator(".search-box input")


def options(page: Page) -> Locator:
    return page.get_by_role("listbox").get_by_role("option")
