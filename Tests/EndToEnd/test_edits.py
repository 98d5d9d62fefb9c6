"""An edit to a library that is large enough for its index and its feeds to be made in parts."""

from xml.etree import ElementTree

import pytest
from running import differences, numbered_books, snapshot

ATOM = "{http://www.w3.org/2005/Atom}"


@pytest.fixture
def books(site):
    books = numbered_books(1500)
    site.write("Content/catalog.json", books)
    site.build()
    return books


def feed_pages(site):
    """The ids on each page of the feed of all books."""
    opds = site.public / "opds"
    files = [opds / "books.xml", *sorted((opds / "a-z").iterdir(), key=lambda file: int(file.stem))]
    return [[entry.findtext(f"{ATOM}id") for entry in ElementTree.parse(file).iter(f"{ATOM}entry")] for file in files]


def test_a_new_first_book_leaves_most_pages_of_a_long_feed_alone(site, books):
    before = feed_pages(site)
    site.write("Content/catalog.json", [*books[:-1], {"title": "Aardvarks", "pdf_url": "https://books.example/a.pdf"}])
    site.build()
    after = feed_pages(site)
    assert all(36 <= len(page) <= 60 for page in after[:-1]) and 0 < len(after[-1]) <= 60
    assert [urn for page in after for urn in page] == [f"urn:hbsite:book:{book['id']}" for book in site.books()]
    assert sum(page not in before for page in after) <= 8


@pytest.mark.parametrize("spoilt", ["Public/search/*", ".hbsite/v1/outputs/memos/*"])
def test_an_edit_mends_what_the_last_index_left(site, books, spoilt):
    files = sorted(site.path.glob(spoilt))
    assert len(files) > 2
    for file in files[::2]:
        file.write_bytes(b"x" * file.stat().st_size)
    books[700]["notes"] = "unheard of"
    site.write("Content/catalog.json", books)
    site.build()
    assert differences(snapshot(site.public), site.clean_build()) == []


def test_a_book_that_turns_private_leaves_no_term_in_the_index(site, books):
    books[700]["notes"] = "zeppelin"
    for hidden in False, True:
        books[700]["hidden"] = hidden
        site.write("Content/catalog.json", books)
        site.build("--prune")
        assert any(b"zeppelin" in file.read_bytes() for file in site.public.glob("search/*")) != hidden
