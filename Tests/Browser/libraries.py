"""The libraries that the theme's tests browse."""

import io
import wave

from PIL import Image
from sites import REPOSITORY, Files

PDF = REPOSITORY / "Content/books/keeping-a-small-library.pdf"
LONG_TITLE = "Donaudampfschifffahrtselektrizitätenhauptbetriebswerkbauunterbeamtengesellschaft and " + "Others " * 20
MARKUP_TITLE = 'Quotes " and <img src=x onerror=alert(1)> & Co'
NOTES = f"### Worth it\n\nSee [the site](https://example.org/).\n\n> Quoted\n\n```\n{'wide ' * 60}\n```\n\n- `code`\n"


def image(width: int, height: int, colour: str = "teal") -> bytes:
    file = io.BytesIO()
    Image.new("RGB", (width, height), colour).save(file, "PNG")
    return file.getvalue()


def silence(seconds: int) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(16000 * seconds))
    return file.getvalue()


def novels(**changes: dict | None) -> Files:
    """A small library with one of everything. `changes` gives fields to set by id, or None to drop the book."""
    books = [
        {"id": "dracula", "title": "Dracula", "authors": "Bram Stoker", "tags": "Gothic", "favourite": True},
        {
            "id": "emma",
            "title": "Emma",
            "subtitle": "A Novel",
            "authors": "Jane Austen",
            "tags": "Comedy, Gothic",
            "pdf_url": "books/emma.pdf",
            "image_url": "art/tall.png",
            "description": "A matchmaker errs.",
            "notes": NOTES,
            "series": "Novels",
            "series_index": 4,
            "rating": 4,
            "year": 1815,
            "language": "en",
            "added": "2020-01-02",
            "buy_url": "https://example.org/buy",
        },
        {
            "id": "ivanhoe",
            "title": "Ivanhoe",
            "authors": "Walter Scott, B, C, D",
            "pdf_url": "https://example.org/ivanhoe.pdf",
        },
        {"id": "kim", "title": "Kim", "tags": "Comedy", "files": ["books/kim.wav"], "image_url": "art/wide.png"},
        {"id": "long", "title": LONG_TITLE, "url": "https://example.org/long", "authors": "X" * 80, "tags": "Y" * 70},
        {"id": "markup", "title": MARKUP_TITLE, "tags": "Comedy", "files": ["https://example.org/a.epub"]},
        {"id": "孙子", "title": "孙子兵法" * 12, "authors": "孙武", "tags": "兵法", "language": "zh"},
        {"id": "kalila", "title": "كليلة ودمنة", "authors": "ابن المقفع", "tags": "Comedy", "language": "ar"},
    ]
    return {
        "Content/catalog.json": [
            book | change for book in books if (change := changes.get(book["id"], {})) is not None
        ],
        "Content/books/emma.pdf": PDF,
        "Content/books/kim.wav": silence(20),
        "Content/art/tall.png": image(400, 640),
        "Content/art/wide.png": image(640, 400),
        "Content/pages/about.md": "---\ntitle: About\n---\n\n## Why\n\nFor *reading*.\n",
    }


def alphabet(page_size: int = 10) -> Files:
    """26 books, from `a` ("Aa") to `z`. The first twelve are the owner's favourites."""
    books = [
        {"id": letter, "title": letter.upper() + letter, "tags": "All", "favourite": letter <= "l"}
        for letter in "abcdefghijklmnopqrstuvwxyz"
    ]
    return {"Content/catalog.json": books, "hbsite.yaml": f"page_size: {page_size}\n"}


# One address for each kind of page in `novels()`.
PAGES = [
    "index.html",
    "books.html",
    "books/emma.html",
    "books/kim.html",
    "books/long.html",
    "tags.html",
    "tags/comedy.html",
    "authors.html",
    "authors/jane-austen.html",
    "series.html",
    "series/novels.html",
    "favourites.html",
    "untagged.html",
    "recent.html",
    "pages/about.html",
    "search.html",
    "offline.html",
    "my-library.html",
    "my-notes.html",
    "sync.html",
]
