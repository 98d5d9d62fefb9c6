"""Styles and notes as real books have them, which must not hide the text."""

import pytest
from epubs import markup_epub
from locators import link
from playwright.sync_api import expect
from reader_books import choose, open_reader, paragraphs, shelf

WINDOW = {"viewport": {"width": 420, "height": 700}}
LONG = paragraphs("Boxed", 20) + '<p id="end">Home.</p>'
TALL_BOXES = [
    *(
        f'<div style="display: inline-{kind}; width: 100%"><div>{LONG}</div></div>'
        for kind in ["block", "flex", "table"]
    ),
    f'<div style="overflow: hidden"><span><span style="display: inline-block !important">{LONG}</span></span></div>',
    f'<div style="height: 100vh; overflow: hidden">{LONG}</div>',
    f'<table style="display: block; overflow-x: auto"><tr><td>{LONG}</td></tr></table>',
    '<pre style="overflow-x: auto; white-space: pre">'
    + "total += 1\n" * 150
    + "wide " * 40
    + '<b id="end">.</b></pre>',
]
# Each with a style sheet.
COLOURINGS = [
    ('<p id="end" style="color: #000 !important">Home.</p>', ""),
    ('<p id="end" style="background: #fff ! IMPORTANT">Home.</p>', ""),
    ('<div id="a"><p id="end">Home.</p></div>', "#a #end { color: #000 !important }"),
    ('<p id="end">Home.</p>', "@media (prefers-color-scheme: dark) { body { color: #fff } }"),
    ('<p id="end">Home.</p>', "@media not all and (PREFERS-COLOR-SCHEME:light) { p { color: #fff } }"),
    ('<p id="end">Home.</p>', "p { color: #fff } @media (prefers-color-scheme: light) { p { color: #111 } }"),
    ('<p id="end">Home.</p>', "html { color-scheme: light dark; color: CanvasText }"),
]
NOTES = [
    '<dl><dt id="n">1</dt><dd>Taxed.</dd><dt>2</dt><dd>Other.</dd></dl>',
    '<table><tr><td><p><a id="n">[1]</a></p></td><td>Taxed.</td></tr><tr><td>2</td><td>Other.</td></tr></table>',
    '<h3 id="n">Note 1</h3><p>Taxed.</p><h3>Note 2</h3><p>Other.</p>',
    '<p id="n">iv.</p><p>Taxed.</p><p>v.</p><p>Other.</p>',
    '<div id="n"></div><p>Taxed.</p><p>Other.</p>',
    '<p id="n">1. Taxed.</p><p>Other.</p>',
]
CONTRAST = """element => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const ink = channels(getComputedStyle(element).color);
  while (channels(getComputedStyle(element).backgroundColor)[3] === 0) element = element.parentElement;
  return Math.abs(ink[1] - channels(getComputedStyle(element).backgroundColor)[1]);
}"""


def reference(target):
    return f'<p>Salt<a epub:type="noteref" href="{target}">1</a> was dear.</p>'


@pytest.mark.parametrize("style", ["", "html { writing-mode: vertical-rl }"], ids=["horizontal", "vertical"])
def test_a_box_that_is_taller_than_a_page_runs_on(build_site, new_context, style):
    boxes = TALL_BOXES[:1] if style else TALL_BOXES
    site = build_site(shelf(salt=markup_epub("Salt", boxes, style)))
    page = new_context(**WINDOW).new_page()
    for number in range(1, len(boxes) + 1):
        open_reader(page, f"{site.public.as_uri()}/read/salt/{number}.html")
        if number == 1:
            choose(page, "Pages")
        page.locator("#hb-book").press("End")
        expect(page.locator("#end"), boxes[number - 1][:80]).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("theme", "system"), [("Dark", "light"), ("Light", "dark"), (None, "dark")])
def test_text_stands_out_whatever_the_theme_and_the_system(build_site, new_context, theme, system):
    books = {f"b{index}": markup_epub("Salt", [body], style) for index, (body, style) in enumerate(COLOURINGS)}
    site = build_site(shelf(**books))
    page = new_context(color_scheme=system).new_page()
    for name in books:
        open_reader(page, f"{site.public.as_uri()}/read/{name}/1.html")
        if theme and name == "b0":
            choose(page, theme)
        assert page.locator("#end").evaluate(CONTRAST) > 150, name


def test_a_link_to_a_notes_number_shows_the_note(build_site, page):
    far = "".join(reference(f"{number}.xhtml#n") for number in range(1, len(NOTES) + 1))
    site = build_site(shelf(salt=markup_epub("Salt", [far, *(reference("#n") + note for note in NOTES)])))
    for chapter in range(1, len(NOTES) + 2):
        open_reader(page, f"{site.public.as_uri()}/read/salt/{chapter}.html")
        links = page.locator("#hb-book a[data-note]").all()
        assert len(links) == (len(NOTES) if chapter == 1 else 1)
        for reference_link in links:
            reference_link.click()
            expect(page.locator(".hb-footnote")).to_contain_text("Taxed.")
            expect(page.locator(".hb-footnote")).not_to_contain_text("Other.")
            page.keyboard.press("Escape")
            expect(page.locator(".hb-footnote")).to_have_count(0)


def test_a_note_that_is_a_number_is_not_taken_for_the_next(build_site, page):
    notes = '<p id="n">45</p><p id="m">Other.</p>'
    site = build_site(shelf(salt=markup_epub("Salt", [reference("1.xhtml#n"), notes])))
    open_reader(page, site.public.as_uri() + "/read/salt/1.html")
    link(page, "1").click()
    expect(page.locator(".hb-footnote")).to_have_text("45")
