"""The visitor's place and highlights through jumps, new editions and unusual chapters."""

import re

import pytest
from epubs import markup_epub
from fingers import PHONE
from locators import button, link
from playwright.sync_api import expect
from reader_books import (
    SHOWN_PARAGRAPHS,
    choose,
    open_reader,
    paragraphs,
    shelf,
    shown_paragraphs,
    voyage,
    wait_for_progress,
)


def way_back(page):
    return page.get_by_role("button", name="Back to")


def diary(*days):
    return shelf(diary=markup_epub("Diary", [f"<h1>Entry</h1>{paragraphs(day, 12)}" for day in days]))


def test_a_reload_after_a_preface_was_added_keeps_the_place(build_site, publish, page):
    site = build_site(shelf(voyage=voyage()))
    book = publish(site) + "read/voyage/"
    open_reader(page, book + "2.html#at=0.5")
    paragraph = shown_paragraphs(page)[0]
    site.build(shelf(voyage=voyage(preface=True)))
    page.reload()
    expect(page.locator('.hb-ready[data-chapter="3"]')).to_be_attached()
    assert shown_paragraphs(page)[0] == paragraph
    open_reader(page, book + "index.html")
    assert shown_paragraphs(page)[0] == paragraph


def test_a_new_edition_keeps_the_place_wherever_the_lines_break(build_site, host, page):
    """Another machine's fonts put other words, and another part of a line, at the top of the window."""
    frames = "await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))"
    site = build_site(shelf(voyage=voyage()))
    book = host.mount(site.public) + "read/voyage/"
    open_reader(page, book + "2.html")
    visits = page.evaluate(f"""async () => {{
      const visits = [];
      for (let step = 1; step <= 24; step++) {{
        scrollTo(0, 300 + 97 * step);
        {frames};
        document.dispatchEvent(new Event("visibilitychange"));
        visits.push([history.state.place, ({SHOWN_PARAGRAPHS})()[0]]);
      }}
      return visits;
    }}""")
    site.build(shelf(voyage=voyage(preface=True)))
    open_reader(page, book + "index.html")
    resume = f"""async (place) => {{
      history.replaceState({{place, isWaiting: true}}, "");
      dispatchEvent(new Event("popstate"));
      while (history.state.isWaiting) {frames};
      return ({SHOWN_PARAGRAPHS})()[0];
    }}"""
    assert len({paragraph for _, paragraph in visits}) > 5
    assert [page.evaluate(resume, place) for place, _ in visits] == [paragraph for _, paragraph in visits]


def test_words_find_a_highlight_among_chapters_of_one_title(build_site, publish, page):
    days = ["Monday", "Tuesday", "Wednesday", "Thursday"]
    site = build_site(diary(*days))
    book = publish(site) + "read/diary/"
    open_reader(page, book + "1.html")
    page.get_by_text("Monday 1:").select_text()
    button(page, "Highlight in green").click()
    expect(page.locator(".hb-highlight")).to_have_count(1)

    site.build(diary("Sunday", *days))
    page.reload()
    expect(page.locator(".hb-highlight")).to_contain_text("Monday 1:")
    open_reader(page, book + "1.html#at=0")
    expect(page.get_by_text("Sunday 1:")).to_be_in_viewport()
    expect(page.locator(".hb-highlight")).to_have_count(0)
    button(page, "Bookmarks and notes").click()
    page.locator(".hb-entry").click()
    expect(page.locator(".hb-highlight")).to_be_in_viewport()


def test_a_button_leads_back_from_taps_on_the_slider(reader_site, publish, new_context, check_accessibility):
    page = new_context(**PHONE).new_page()
    open_reader(page, publish(reader_site) + "read/voyage/1.html#at=0.3")
    place = shown_paragraphs(page)
    for x, chapter in [(310, 3), (195, 2)]:
        page.touchscreen.tap(x, 828)
        expect(page.locator(f'[data-chapter="{chapter}"] .hb-offer')).to_be_visible()
    page.reload()
    expect(way_back(page)).to_be_visible()
    check_accessibility(page)
    way_back(page).click()
    expect(page.locator('[data-chapter="1"]')).to_be_attached()
    assert shown_paragraphs(page) == place
    expect(way_back(page)).to_have_count(0)


def test_a_button_leads_back_after_reading_on_from_a_search_hit(reader_site, host, new_context):
    page = new_context(**PHONE).new_page()
    book = host.mount(reader_site.public) + "read/voyage/"
    open_reader(page, book + "1.html#at=0.3")
    place = shown_paragraphs(page)
    open_reader(page, book + "index.html#passage=24&find=three")
    page.touchscreen.tap(370, 400)
    wait_for_progress(page, 0.6)
    way_back(page).click()
    expect(page.locator('[data-chapter="1"]')).to_be_attached()
    assert shown_paragraphs(page) == place


@pytest.mark.parametrize("megabytes", [2, 20])
def test_a_huge_chapter_comes_in_parts_that_its_links_follow(build_site, host, new_context, megabytes):
    count = megabytes * 4300
    huge = (
        '<h1>Huge</h1><p>Salt<a epub:type="noteref" href="#note">1</a> <a href="1.xhtml">Onward</a></p>'
        f'<section class="all">{paragraphs("Line", count)}<p id="last">The last line.</p></section>'
        '<p id="note">A far note.</p>'
    )
    after = '<h1>After</h1><p><a href="0.xhtml#last">To the last line</a></p>'
    book = markup_epub("Huge", [huge, after], ".all p { font-style: italic }")
    site = build_site(shelf(huge=book) | {"hbsite.yaml": "full_text: false"})
    pages = list((site.public / "read/huge").glob("[0-9]*.html"))
    assert max(file.stat().st_size for file in pages) < 160_000
    assert sum(len(re.findall(r">Line \d+:", file.read_text())) for file in pages) == count

    page = new_context(**PHONE).new_page()
    open_reader(page, host.mount(site.public) + "read/huge/1.html")
    link(page, "1").click()
    expect(page.locator(".hb-footnote")).to_have_text("A far note.")
    page.keyboard.press("Escape")
    link(page, "Onward").click()
    link(page, "To the last line").click()
    expect(page.locator("#last")).to_be_in_viewport()
    expect(page.locator("#last")).to_have_css("font-style", "italic")


def test_a_huge_chapter_without_paragraphs_loses_no_text(build_site):
    bodies = ["<pre>" + "a &amp; b\n" * 50_000 + "</pre>", "<p>" + "山" * 200_000 + "</p>"]
    bodies.append('<ol start="5">' + "<li>item of a list that is long</li>" * 12_000 + "</ol>")
    site = build_site(shelf(huge=markup_epub("Huge", bodies)) | {"hbsite.yaml": "full_text: false"})
    files = sorted((site.public / "read/huge").glob("[0-9]*.html"), key=lambda file: int(file.stem))
    assert max(file.stat().st_size for file in files) < 250_000
    texts = [file.read_text().partition('id="hb-book"')[2] for file in files]
    assert [sum(text.count(part) for text in texts) for part in ("a &amp; b", "山")] == [50_000, 200_000]
    number = 5
    for text in filter(lambda text: "<ol" in text, texts):
        assert re.search(r'<ol[^>]*? start="(\d+)"', text)[1] == str(number)
        number += len(re.findall("<li[ >]", text))
    assert number == 12_005


@pytest.mark.parametrize("flow", ["Scrolling", "Pages"])
def test_text_under_position_absolute_can_be_read_to_its_end(build_site, new_context, flow):
    text = paragraphs("Pinned", 30) + '<p id="end">Home.</p>'
    styles = ["position: absolute; top: 0; left: 0; width: 900px", "position: fixed; inset: 0; overflow: hidden"]
    site = build_site(shelf(salt=markup_epub("Salt", [f'<div style="{style}">{text}</div>' for style in styles])))
    page = new_context(**PHONE).new_page()
    open_reader(page, site.public.as_uri() + "/read/salt/1.html")
    choose(page, flow)
    for number in (1, 2):
        page.goto("about:blank")
        open_reader(page, f"{site.public.as_uri()}/read/salt/{number}.html#at=1")
        expect(page.locator("#end")).to_be_in_viewport(ratio=0.99)


def test_a_black_first_line_is_readable_in_the_dark(build_site, new_context):
    tags = ["p", "div", "li", "blockquote", "h4"]
    body = "".join(f'<{tag} class="first">Words</{tag}>' for tag in tags)
    site = build_site(shelf(salt=markup_epub("Salt", [body], ".first::first-line { color: #000 !important }")))
    page = new_context(color_scheme="dark").new_page()
    open_reader(page, site.public.as_uri() + "/read/salt/1.html")
    colours = page.locator(".first").evaluate_all(
        "all => all.map((one) => getComputedStyle(one, '::first-line').color)"
    )
    assert colours == ["rgb(235, 229, 217)"] * len(tags)
