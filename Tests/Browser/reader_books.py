"""Books for the reader's tests, and ways to ask a page what it shows."""

import io
import zipfile
from pathlib import Path

from epubs import markup_epub
from playwright.sync_api import Page, expect
from sites import REPOSITORY, Files

WORDS = ["harbour", "lantern", "north", "rope", "salt", "tide", "gull", "chart", "mast", "fog", "oar"]
NOTES = (
    '<p>Near<a epub:type="noteref" href="#near">1</a> and far<a epub:type="noteref" href="2.xhtml#far">2</a>.</p>'
    '<p id="quoted">Quote 1. *this* &lt;b&gt; as <i>it</i> is.</p>'
    '<aside epub:type="footnote" id="near"><p>A note in this chapter.</p></aside>'
)
OVERBEARING_STYLE = """
* { color: #111 !important; background: #fff; font-family: monospace }
.masthead { position: fixed; inset: -50vh; z-index: 99999 }
header, button, dialog, .hb-bar { display: none !important }
"""
SHOWN_PARAGRAPHS = """() => {
  const book = document.querySelector("#hb-book").getBoundingClientRect();
  const [top, bottom] = [Math.max(book.top, 48), Math.min(book.bottom, innerHeight - 48)];
  const isShown = (box) => box.top > top - 2 && box.top < bottom && box.left >= book.left && box.left < book.right;
  return [...document.querySelectorAll("#hb-book p")].filter((paragraph) => {
    const range = new Range();
    range.selectNodeContents(paragraph);
    return [...range.getClientRects()].some(isShown);
  }).map((paragraph) => paragraph.textContent.slice(0, 30));
}"""


def paragraphs(chapter: str, count: int = 60) -> str:
    sentences = (" ".join(WORDS[(number * step) % len(WORDS)] for step in range(40)) for number in range(count))
    return "".join(f"<p>{chapter} {number}: {words}.</p>" for number, words in enumerate(sentences))


def voyage(preface: bool = False) -> bytes:
    """With a preface it is a new edition, whose chapters have other numbers and more text."""
    chapters = [
        f"<h1>One</h1>{NOTES}{paragraphs('One')}",
        f"<h1>Two</h1>{paragraphs('Added', 15) if preface else ''}{paragraphs('Two')}",
        f'<h1>Three</h1>{paragraphs("Three")}<aside epub:type="endnote" id="far"><p>A note at the end.</p></aside>',
    ]
    return markup_epub("Voyage", [f"<h1>Preface</h1>{paragraphs('Preface')}"] * preface + chapters)


def comic() -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for number in (1, 2):
            archive.write(REPOSITORY / "docs/images/screenshot.png", f"{number}.png")
    return file.getvalue()


def shelf(**books: bytes | Path) -> Files:
    """A book for each id. `comic` is a CBZ."""
    names = {name: f"books/{name}.{'cbz' if name == 'comic' else 'epub'}" for name in books}
    catalog = [{"id": name, "title": name.title(), "file": path} for name, path in names.items()]
    return {"Content/catalog.json": catalog} | {f"Content/{names[name]}": book for name, book in books.items()}


def reader_library() -> Files:
    chapters = [paragraphs("One"), paragraphs("Two")]
    overbearing = '<div class="book card"><p class="title">Plain text</p></div><div class="masthead">Over</div>'
    return shelf(
        voyage=voyage(),
        leftward=markup_epub("Leftward", chapters, "body { direction: rtl }", "rtl"),
        vertical=markup_epub("Vertical", chapters, "html { -epub-writing-mode: vertical-rl }", "rtl"),
        overbearing=markup_epub("Overbearing", [overbearing], OVERBEARING_STYLE),
        comic=comic(),
    )


def open_reader(page: Page, address: str) -> None:
    page.goto(address, wait_until="commit")
    expect(page.locator("body.hb-ready")).to_be_attached()


def shown_paragraphs(page: Page) -> list[str]:
    """The beginning of each paragraph that has a line between the bars."""
    return page.evaluate(SHOWN_PARAGRAPHS)


def wait_for_progress(page: Page, least: float) -> None:
    """Until the stored position is further into the book than that."""
    page.evaluate(
        """least => new Promise((resolve, reject) => {
          const check = () => hbsite.stored("positions")?.[0].progress > least && resolve();
          addEventListener("hbsite:change", check);
          check();
          setTimeout(() => reject(new Error(JSON.stringify(hbsite.stored("positions")))), 10000);
        })""",
        least,
    )


def stored_progress(page: Page) -> float:
    return page.evaluate("hbsite.stored('positions')[0].progress")


def become_device(page: Page, name: str) -> None:
    """What is stored under another name is then as if a sync had brought it."""
    key = "`hbsite:v1:${new URL(hbsite.root).pathname}:device`"
    page.evaluate(f"name => localStorage.setItem({key}, JSON.stringify(name))", name)


def choose(page: Page, *labels: str) -> None:
    """Presses these in the Appearance panel."""
    page.get_by_role("button", name="Appearance").click()
    for label in labels:
        page.get_by_label(label, exact=True).click()
    page.keyboard.press("Escape")
