"""A book stays itself when its title, author, id or path changes, and keeps what was attached to it."""

import json
import random
import shutil
import sqlite3
from dataclasses import dataclass

import pytest
from catalogs import as_json, as_table
from epubs import text_epub
from pdfs import text_pdf

COUNT = 5


@dataclass
class Book:
    number: int
    title: str
    author: str = "Ann Lee"
    folder: str = "a"

    @property
    def isbn(self):
        digits = f"97800000000{self.number}"
        return digits + str(-sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(digits)) % 10)


def table(name, row, encode=as_table):
    return lambda site, books: site.write(f"in/{name}", encode([{"Title": book.title} | row(book) for book in books]))


def write_bibtex(site, books):
    entries = (f"@book{{key{book.number}, title={{{book.title}}}, author={{{book.author}}}}}\n" for book in books)
    site.write("in/references.bib", "".join(entries))


def write_folder(site, books):
    for book in books:
        site.write(f"in/books/{book.folder}/{book.title}.pdf", text_pdf([f"Text {book.number}"]))


def write_rows_with_files(site, books):
    for book in books:
        site.write(f"in/{book.folder}/{book.title}.epub", text_epub("Any", [f"Text {book.number}"]))
    table("books.csv", lambda book: {"Author": book.author, "File": f"{book.folder}/{book.title}.epub"})(site, books)


def write_vault(site, books):
    for book in books:
        site.write(f"in/vault/{book.folder}/{book.title}.md", f"---\nauthor: Ann Lee\n---\nOn number {book.number}.\n")


SOURCES = {
    "isbn.json": table("isbn.json", lambda book: {"Author": book.author, "ISBN": book.isbn}, as_json),
    "goodreads.csv": table(
        "goodreads.csv", lambda book: {"Book Id": book.number, "Author": book.author, "Exclusive Shelf": "read"}
    ),
    "zotero.csv": table(
        "zotero.csv", lambda book: {"Key": f"K{book.number}", "Item Type": "book", "Author": book.author}
    ),
    "calibre.csv": table("calibre.csv", lambda book: {"authors": book.author, "author_sort": "", "uuid": book.number}),
    "references.bib": write_bibtex,
    "books": write_folder,
    "books.csv": write_rows_with_files,
    "vault": write_vault,
}


def publish(site, source, books):
    shutil.rmtree(site.path / "in", ignore_errors=True)
    SOURCES[source](site, books)
    summary = site.build("--catalog", f"in/{source}", "--strict")[0]
    published = {book["title"]: book for book in site.books()}
    assert len(published) == len(books) and "removed;" not in summary.partition(" removed")[2]
    return {book.number: published[book.title] for book in books}


def change(books, chance, fresh, retired):
    book, other = chance.sample(books, 2)
    kind = chance.choice(["retitle", "swap", "reuse", "author", "move"])
    if kind == "swap":
        book.title, other.title = other.title, book.title
    elif kind == "author":
        book.author = f"Bo {fresh}"
    elif kind == "move":
        book.folder = fresh
    else:
        retired.append(book.title)
        book.title = retired.pop(0) if kind == "reuse" else f"Tale {fresh}"
    chance.shuffle(books)


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("seed", range(2))
def test_what_is_attached_to_a_book_follows_it_and_lands_on_no_other(site, source, seed):
    chance = random.Random(f"{source}{seed}")
    books = [Book(number, f"Tale {'abcde'[number]}") for number in range(COUNT)]
    first = publish(site, source, books)
    ids = {number: [book["id"]] for number, book in first.items()}
    site.write("Content/edits.yaml", "".join(f"{ids[number][0]}:\n  publisher: Press {number}\n" for number in ids))
    found = [{"id": own[0], "result": "found", "facts": {"year": 1900 + number}} for number, own in ids.items()]
    site.write("Content/enriched.json", json.dumps({"version": 1, "books": found}))
    site.write("Content/favourites.txt", f"{books[0].title}\n{ids[1][0]}\n")
    site.write("Content/lists/course.md", "".join(f"1. {book.title}\n" for book in books))
    for book in books:
        site.write(f"Content/notes/{book.title if book.number % 2 else ids[book.number][0]}.md", f"Note {book.number}.")
    publish(site, source, books)

    retired = []
    for step in range(4):
        for fresh in "xy":
            change(books, chance, fresh + "pqrs"[step], retired)
        published = publish(site, source, books)
        course = (site.public / "lists/course.html").read_text()
        places = [course.index(published[number]["page"]) for number in range(COUNT)]
        assert places == sorted(places)
        for number, book in published.items():
            assert (book["publisher"], book["year"], book["favourite"]) == (
                f"Press {number}",
                1900 + number,
                number < 2,
            )
            assert f"Note {number}." in (site.public / book["page"]).read_text()
            ids[number].append(book["id"])
            for former in set(ids[number]) - {book["id"]}:
                assert former in book["aliases"] and book["page"] in (site.public / f"books/{former}.html").read_text()


def test_a_title_that_is_corrected_in_calibre_keeps_its_edits_and_its_address(site, data):
    site.write("library/metadata.db", (data / "calibre/metadata.db").read_bytes())
    site.write("hbsite.yaml", "catalogs: [library]\n")
    database = sqlite3.connect(site.path / "library/metadata.db", isolation_level=None)
    database.executescript("DROP TRIGGER books_update_trg; DELETE FROM identifiers; DELETE FROM data;")
    site.run("set", "The Lost World", "status=lent")
    site.build()
    database.execute("UPDATE books SET title = 'Found' WHERE title = 'The Lost World'")
    database.close()
    assert "book added" not in site.build()[0]
    (book,) = [book for book in site.books() if book.get("status") == "lent"]
    assert (book["title"], book["aliases"]) == ("Found", ["the-lost-world-arthur-conan-doyle"])


def test_a_stated_id_may_change_and_a_book_may_be_away_meanwhile(site):
    for rows in [
        [{"id": "old", "title": "Emma", "isbn": "0140439080"}],
        [],
        [{"id": "new", "title": "Emma", "isbn": "0140439080"}],
    ]:
        site.write("Content/catalog.json", rows)
        site.build("--prune")
    assert site.books()[0]["aliases"] == ["old"]


def test_a_row_that_loses_its_file_keeps_its_id(site):
    site.write("Content/books/scan.pdf", text_pdf(["a"]))
    for file in ["books/scan.pdf", ""]:
        site.write("Content/catalog.csv", f"Title,File\nEmma,{file}\n")
        site.build()
    assert [(book["id"], book.get("aliases")) for book in site.books()] == [("emma", None), ("scan", None)]


def test_a_title_that_was_never_public_is_in_no_address(site):
    site.write("Content/edits.yaml", "layoffs:\n  year: 2001\n")
    for row in ["Layoffs,yes", "Plans,"]:
        site.write("Content/catalog.csv", f"Title,Private,ISBN\n{row},0140439080\n")
        site.build("--strict")
    assert site.books()[0]["year"] == 2001 and "aliases" not in site.books()[0]
    assert not (site.public / "books/layoffs.html").exists()


def test_another_book_under_an_old_file_name_inherits_nothing(site):
    site.write("Content/books/book.epub", text_epub("Emma", ["a"]))
    site.build()
    site.write("Content/books/book.epub", text_epub("Nana", ["b"]))
    assert "1 book added, 1 book removed" in site.build()[0]


def test_one_file_under_several_names_is_one_book_with_all_their_tags(site):
    for name in ["Novels/Salt.pdf", "Course/old/Salt (1).pdf"]:
        site.write(f"Content/books/{name}", text_pdf(["Salt"]))
    site.build()
    (book,) = site.books()
    assert (book["id"], book["aliases"], sorted(book["tags"])) == ("salt", ["salt-1"], ["Course", "Novels", "old"])
