"""What a book's former ids leave under read/."""

import re

from epubs import text_epub
from pdfs import text_pdf
from running import differences, snapshot


def redirects(site, folder):
    pages = sorted((site.public / "read" / folder).glob("*"))
    return {page.name: re.search(r'url=(?:\.\./)*(?:read/)?([^"]*)', page.read_text())[1] for page in pages}


def test_each_page_of_the_readers_leads_to_the_books_own(site):
    site.write("Content/a.epub", text_epub("A", ["One", "Two"]))
    site.write("Content/a.pdf", text_pdf(["Leaf"]))
    site.write("Content/b.pdf", text_pdf(["Other"]))
    books = [
        {"id": "a", "title": "A", "files": ["a.epub", "a.pdf"], "aliases": ["old"]},
        {"id": "b", "title": "B", "files": ["b.pdf"], "aliases": ["older"]},
        {"id": "c", "title": "C", "aliases": ["oldest"]},
    ]
    site.write("Content/catalog.json", books)
    site.build("--strict")
    assert redirects(site, "old") == {name: f"a/{name}" for name in ["1.html", "2.html", "index.html", "pdf.html"]}
    assert [redirects(site, "older"), redirects(site, "oldest")] == [{"index.html": "b/index.html"}, {}]

    site.write("Content/a.epub", text_epub("A", ["One", "Two", "Three"]))
    site.build()
    assert redirects(site, "old")["3.html"] == "a/3.html"
    books[0]["aliases"], books[1]["aliases"] = books[1]["aliases"], books[0]["aliases"]
    site.write("Content/catalog.json", books)
    site.build()
    assert redirects(site, "old") == {"index.html": "b/index.html"}
    assert differences(snapshot(site.public), site.clean_build()) == []
