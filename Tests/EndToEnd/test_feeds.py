import json
import re
import subprocess
from xml.etree import ElementTree

import feedparser
import pytest
from running import numbered_books, picture

AWKWARD = {
    "title": "Tom & <Jerry>\u000b 孙",
    "authors": ['Émile "Z"'],
    "tags": ["C++", "💎"],
    "series": "A & B",
    "pdf_url": "https://books.example/a b[1].pdf?a=1&b=2",
    "files": ["día 100%.mp3"],
    "image_url": "cover.png",
    "description": "]]> is text",
    "isbn": "9780131103627",
    "year": -500,
    "added": "2024-02-29",
    "favourite": True,
}


@pytest.fixture
def library(site):
    site.write("Content/cover.png", picture((1, 2, 3)))
    site.write("Content/día 100%.mp3", "sound")
    site.write("Content/catalog.json", [AWKWARD, {"title": "No file", "tags": "lonely"}, *numbered_books(130)])
    site.build("--base-url", "https://library.example/shelf", SOURCE_DATE_EPOCH="1700000000")
    return site


def walk(start):
    """Yields each feed that links lead to from the root, once."""
    waiting, seen = [start], set()
    while waiting:
        if (url := waiting.pop()) in seen:
            continue
        seen.add(url)
        feed = feedparser.parse(url)
        assert not feed.bozo, (url, feed.bozo_exception)
        yield feed
        links = feed.feed.links + [link for entry in feed.entries for link in entry.links]
        waiting += [link.href for link in links if "opds-catalog" in link.type]


def test_a_parser_walks_from_the_root_to_every_book_with_a_file(library, host):
    feeds = list(walk(f"{host}/Public/opds/index.xml"))
    found = {
        entry.id.removeprefix("urn:hbsite:book:")
        for feed in feeds
        for entry in feed.entries
        if any(link.rel == "http://opds-spec.org/acquisition" for link in entry.links)
    }
    assert found == {book["page"][6:-5] for book in library.books() if "pdf_url" in book}
    assert len(found) == 131 and len(feeds) == len(list((library.public / "opds").rglob("*.xml")))
    assert max(len(feed.entries) for feed in feeds) == 60


def test_the_feeds_are_valid(library, data):
    feeds = list((library.public / "opds").rglob("*.xml"))
    for schema, files in [("opds-1.2.rnc", feeds), ("atom.rnc", [library.public / "feed.xml"])]:
        result = subprocess.run(["jing", "-c", data / "opds" / schema, *files], capture_output=True, text=True)
        assert (result.returncode, result.stdout) == (0, "")


def test_no_element_is_empty_and_no_stylesheet_is_named(library):
    for file in library.public.rglob("*.xml"):
        assert "xml-stylesheet" not in file.read_text()
        assert all(node.text or node.attrib or len(node) for node in ElementTree.parse(file).iter()), file


def test_dates_come_from_the_catalog_or_the_environment(library):
    feed = feedparser.parse(library.public / "feed.xml")
    assert [entry.updated for entry in feed.entries[:2]] == ["2024-02-29T00:00:00Z", "2023-11-14T22:13:20Z"]
    assert feed.entries[0].link.startswith("https://library.example/shelf/books/tom-jerry")


def test_a_book_page_describes_itself_to_search_engines(library):
    page = next((library.public / "books").glob("tom-*")).read_text()
    book = json.loads(re.search(r'ld\+json">(.*?)</script>', page)[1])
    assert (book["@type"], book["name"], book["isbn"]) == ("Book", "Tom & <Jerry> 孙", "9780131103627")
    assert f'<link rel="canonical" href="{book["url"]}">' in page
    assert f'<meta property="og:image" content="{book["image"]}">' in page


def test_a_long_sitemap_is_split_and_needs_a_base_url(site):
    site.write("Content/catalog.json", [{"title": f"B{number}"} for number in range(50_000)])
    site.write("Templates/book.html", "")
    site.build("--base-url", "https://library.example/")
    parts = [node[0].text.split("/")[-1] for node in ElementTree.parse(site.public / "sitemap.xml").getroot()]
    assert [len(ElementTree.parse(site.public / part).getroot()) for part in parts] == [50_000, 6]
    site.build()
    assert list(site.public.glob("*.xml")) == []


def test_an_entry_names_all_its_authors_in_the_one_element_that_koreader_shows(site):
    site.write("Content/catalog.json", [{"title": "A", "authors": "Ann Lee, Bo Chan", "pdf_url": AWKWARD["pdf_url"]}])
    site.build()
    entries = [entry for file in site.public.glob("opds/**/*.xml") for entry in feedparser.parse(file).entries]
    authors = {
        tuple(author.name for author in entry.authors) for entry in entries if entry.title == "A" and "author" in entry
    }
    assert authors == {("Ann Lee & Bo Chan",)}
