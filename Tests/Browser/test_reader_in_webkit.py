"""The reader's main paths in Safari's engine."""

from drivers import wait_until
from pdfs import text_pdf
from reader_books import SHOWN_PARAGRAPHS


class Reader:
    def __init__(self, webkit):
        self.webkit = webkit

    def ask(self, expression):
        return self.webkit.execute_script(f"return {expression}")

    def wait_for(self, expression):
        return wait_until(lambda: self.ask(expression), expression)

    def open(self, address):
        self.webkit.navigate("about:blank")
        self.webkit.navigate(address)
        self.wait_for("document.querySelector('.hb-ready, .pdf-text') !== null")

    def click(self, selector):
        self.wait_for(f"document.querySelector(`{selector}`) !== null")
        self.ask(f"document.querySelector(`{selector}`).click()")

    def choose(self, setting, value):
        self.click(f"[data-setting={setting}] [value={value}]")

    def press(self, key):
        self.ask(f"dispatchEvent(new KeyboardEvent('keydown', {{key: '{key}'}}))")

    def paragraphs(self):
        return self.ask(f"({SHOWN_PARAGRAPHS})()")

    def wait_for_text(self, selector, text):
        self.wait_for(f"document.querySelector('{selector}').textContent.includes('{text}')")


def test_text_is_paged_found_highlighted_and_resumed(reader_site, host, webkit):
    reader, book = Reader(webkit), host.mount(reader_site.public) + "read/voyage/"
    webkit.set_window_rect(450, 850)
    reader.open(book + "1.html#at=1")
    reader.press("PageDown")
    wait_until(lambda: any(text.startswith("Two") for text in reader.paragraphs()), "scrolling runs on")

    reader.open(book + "2.html#at=0")
    reader.choose("flow", "pages")
    seen = set()
    while reader.ask("document.body.dataset.chapter") == "2":
        seen.update(shown := reader.paragraphs())
        reader.press("ArrowRight")
        wait_until(lambda: reader.paragraphs() != shown, "the page turns")  # noqa: B023
    assert len({text for text in seen if text.startswith("Two")}) == 60
    reader.press("ArrowRight")
    reader.wait_for("history.state.place.locator.progression > 0")
    place = reader.paragraphs()

    reader.press("/")
    reader.ask("Object.assign(document.activeElement, {value: 'quote 1'}).dispatchEvent(new Event('input'))")
    reader.wait_for_text(".hb-current", "Quote 1")
    reader.ask("getSelection().selectAllChildren(document.querySelector('#quoted'))")
    reader.click(".hb-selection:not([hidden]) [data-colour=green]")
    reader.wait_for_text(".hb-highlight", "Quote")
    reader.click(".hb-offer button")
    wait_until(lambda: reader.paragraphs() == place, "the way back")
    reader.open(book + "index.html")
    wait_until(lambda: reader.paragraphs() == place, "it resumes")
    reader.open(book + "1.html")
    reader.wait_for_text(".hb-highlight", "Quote")


def test_a_comic_and_a_pdf_are_shown_and_turned(reader_site, build_site, host, webkit):
    reader = Reader(webkit)
    reader.open(host.mount(reader_site.public) + "read/comic/1.html")
    reader.press("ArrowRight")
    reader.wait_for_text(".hb-progress", "Page 2 of 2")
    box = reader.ask("document.querySelector('hb-chapter:not([inert]) img').getBoundingClientRect().toJSON()")
    assert box["left"] >= -1 and box["width"] > 300 and box["right"] <= reader.ask("innerWidth") + 1

    catalog = [{"id": "log", "title": "Log", "file": "log.pdf"}]
    site = build_site({"Content/catalog.json": catalog, "Content/log.pdf": text_pdf(["Leaf one", "Leaf two", "End"])})
    reader.open(host.mount(site.public) + "read/log/index.html")
    reader.choose("pdf_margins", "cropped")
    reader.wait_for(
        "document.querySelector('canvas').offsetWidth > 1.2 * document.querySelector('.pdf-page').offsetWidth"
    )
    reader.press("ArrowRight")
    reader.wait_for("document.querySelector('.pdf-bar input').value === '2'")
