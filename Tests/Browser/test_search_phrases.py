"""Quoted phrases, in the catalog and inside books, against a plain scan of the same text."""

import random
import re

from locators import card
from pdfs import text_pdf
from playwright.sync_api import expect
from searching import expose_search, found_pages, search, status

WORDS = ["to", "be", "or", "not", "call", "me", "that", "question"]
FIND_ALL = """(queries) => Promise.all(queries.map(async (q) => {
  const {books, pages} = await searchLibrary(new URLSearchParams({q}), {books: 999, pages: () => 999});
  return [books.hits.map((hit) => hit.book.summary.id), pages.hits.map((hit) => `${hit.book.summary.id} ${hit.page}`)];
}))"""


def prose(rng, length):
    return "".join(rng.choice(WORDS) + rng.choice([" ", " ", ", ", "!\n"]) for _ in range(length))


def begins_in(phrase, text, following=""):
    own, whole = re.findall(r"\w+", text), re.findall(r"\w+", f"{text} {following}")
    return any(whole[start : start + len(phrase)] == phrase for start in range(len(own)))


def test_phrases_of_common_words_find_what_a_scan_finds(build_site, page):
    rng = random.Random(13)
    notes = {f"n{number}": prose(rng, 30) for number in range(200)}
    pdfs = {f"p{number}": [prose(rng, 30) for _ in range(40)] for number in range(3)}
    books = [{"id": id, "title": id, "notes": text} for id, text in notes.items()]
    books += [{"id": id, "title": id, "pdf_url": f"books/{id}.pdf"} for id in pdfs]
    files = {f"Content/books/{id}.pdf": text_pdf(pages) for id, pages in pdfs.items()}
    search(page, build_site({"Content/catalog.json": books} | files).public.as_uri() + "/")

    phrases = [rng.choices(WORDS, k=length) for length in [2, 3, 4, 5] * 5]
    expose_search(page)
    found = page.evaluate(FIND_ALL, ['"' + " ".join(phrase) + '"' for phrase in phrases])
    for phrase, (ids, places) in zip(phrases, found, strict=True):
        assert sorted(ids) == sorted(id for id, text in notes.items() if begins_in(phrase, text)), phrase
        assert sorted(places) == sorted(
            f"{id} {index + 1}"
            for id, pages in pdfs.items()
            for index, text in enumerate(pages)
            if begins_in(phrase, text, "".join(pages[index + 1 : index + 2]))
        ), phrase


def test_a_phrase_among_its_words_is_cheap_and_marked_whole(build_site, host, new_context):
    decoy = "not be to or"
    pages = [decoy] * 300 + ["Well: To be, or\nnot to be?"] + [decoy] * 100
    books = [{"id": f"d{number}", "title": f"Decoy {number}", "notes": decoy} for number in range(600)]
    books += [
        {"id": "note", "title": "Zz", "notes": "To be, or *not* to be.", "pdf_url": "books/play.pdf"},
        {"id": "fields", "title": "To Be", "subtitle": "Or Not To Be"},
    ]
    root = host.mount(build_site({"Content/catalog.json": books, "Content/books/play.pdf": text_pdf(pages)}).public)
    page = new_context(service_workers="block").new_page()
    loaded = []
    page.on("request", lambda request: "/search/" in request.url and loaded.append(request.url))
    assert search(page, root, '"to be or not to be"') == ["note"]
    expect(status(page)).to_have_text("1 book · 1 page inside a book")
    expect(card(page, "note").locator("mark")).to_have_text("To be, or not to be")
    expect(found_pages(page).locator("mark")).to_have_text("To be, or not to be")
    assert len(loaded) <= 12
    assert search(page, root, '"be not to"') == []
    expect(status(page)).to_have_text("Nothing matches.")
