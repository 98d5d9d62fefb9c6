"""What a visitor does with notes, for the tests of the store and of sync."""

import re

from locators import button
from playwright.sync_api import Page, expect
from reader_books import open_reader

# Writes fail while `isFull` is set, as they do on a full disk.
FULL_STORAGE = """
for (const [owner, name] of [[Storage.prototype, "setItem"], [IDBDatabase.prototype, "transaction"]]) {
  const real = owner[name];
  owner[name] = function (...values) {
    if (window.isFull) throw new DOMException("", "QuotaExceededError");
    return real.apply(this, values);
  };
}
"""


def write_note(page: Page, text: str, words: str = "#quoted") -> None:
    page.locator(words).first.select_text()
    button(page, "Add a note").click()
    page.get_by_label("Your note").fill(text)
    button(page, "Done").click()


def annotate(page: Page, root: str, text: str) -> None:
    open_reader(page, root + "read/voyage/1.html")
    write_note(page, text)


def mark(page: Page, status: str) -> None:
    """On a book's page."""
    page.get_by_role("button", name=re.compile("^(Add to my library|You: )")).click()
    page.get_by_label(status, exact=True).check()
    button(page, "Done").click()


def open_notes(page: Page, root: str) -> list[str]:
    """Gives the text of each note."""
    page.goto(root + "my-notes.html")
    expect(page.locator("#notes-status")).not_to_be_empty()
    return sorted(page.locator(".hb-note").all_text_contents())


def edit_note(page: Page, root: str, text: str | None, index: int = 0) -> None:
    """None deletes it."""
    open_notes(page, root)
    button(page, "Edit").nth(index).click()
    if text is not None:
        page.get_by_label("Your note").fill(text)
    button(page, "Delete" if text is None else "Done").click()


def many_highlights(count: int, books: int = 1) -> dict:
    """An exported file. Its first book is `voyage`."""

    def record(number: int) -> dict:
        name = f"book-{number % books}" if number % books else "voyage"
        text = {"before": "salt " * 9, "highlight": f"words of highlight {number} " * 4, "after": "tide " * 9}
        value = {
            "book": {"id": name, "url": f"books/{name}.html", "title": name.title()},
            "id": str(number),
            "kind": "highlight",
            "colour": "green",
            "note": f"Thought {number}",
            "file": "epub",
            "locator": {"chapter": 3, "title": "Three", "progression": number / count, "text": text},
            "progress": 0.7 + 0.3 * number / count,
            "url": f"read/{name}/index.html",
        }
        return {"key": f"annotations/{name}/{number}/0", "value": value, "time": 1, "device": "a", "deleted": False}

    return {"format": "hbsite-visitor-state", "version": 2, "records": [record(number) for number in range(count)]}
