"""Pages under a finger, two pages on a wide screen, and scrolling from one chapter into the next."""

import io
import re
import struct
import zipfile
import zlib

import pytest
from drivers import wait_until
from epubs import markup_epub
from fingers import PHONE, Finger
from locators import button
from playwright.sync_api import expect
from reader_books import choose, open_reader, paragraphs, shelf, shown_paragraphs

SHOWN_PAGES = "hb-chapter:not([inert]) .hb-page"


def framed_png(width, height):
    """Black, with a white margin of a fifth on each side."""
    blank, margin = b"\0" + b"\xff" * width, b"\xff" * (width // 5)
    inked = b"\0" + margin + b"\0" * (width - 2 * len(margin)) + margin
    rows = b"".join(inked if height // 5 <= y < height * 4 // 5 else blank for y in range(height))
    chunks = [b"IHDR" + struct.pack(">IIB4x", width, height, 8), b"IDAT" + zlib.compress(rows), b"IEND"]
    packed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(packed)


@pytest.fixture(scope="module")
def site(build_site):
    comic = io.BytesIO()
    with zipfile.ZipFile(comic, "w") as archive:
        for number in range(1, 7):
            archive.writestr(f"{number}.png", framed_png(800 if number == 4 else 400, 600 + number))
    chapters = [f"<h1>{name}</h1>{paragraphs(name, 20)}" for name in ["One", "Two", "Three"]]
    styled = [chapters[0], f"<style>p {{ font-style: italic }}</style>{chapters[1]}"]
    justified = f'<p id="middle" style="text-align: center">Middle</p>{paragraphs("One")}'
    books = {"plain": markup_epub("Plain", chapters), "styled": markup_epub("Styled", styled)}
    books["even"] = markup_epub("Even", [justified], "body { text-align: justify }")
    return build_site(shelf(comic=comic.getvalue(), **books))


def progress(page):
    return page.locator(".hb-progress")


def box_at_rest(page, locator):
    expect(page.locator("#hb-book")).to_have_css("transform", "none")
    return locator.first.bounding_box()


def test_a_page_follows_the_finger_and_the_bars_hide(site, host, new_context, check_accessibility):
    page = new_context(**PHONE).new_page()
    open_reader(page, host.mount(site.public) + "read/plain/1.html")
    finger, heading = Finger(page), page.locator("#hb-book h1")
    left = heading.bounding_box()["x"]
    finger.drag((300, 400), (250, 400), (180, 400))
    wait_until(lambda: heading.bounding_box()["x"] == left - 120, "the page follows")
    finger.send("Move", (290, 400))
    finger.lift()
    assert box_at_rest(page, heading)["x"] == left

    finger.swipe(300, 100)
    expect(progress(page)).to_contain_text("Page 2 of")
    assert box_at_rest(page, heading)["x"] == left - 390
    expect(button(page, "Appearance")).to_have_css("opacity", "0")
    expect(page.locator(".hb-title")).to_have_css("opacity", "1")
    check_accessibility(page)
    page.touchscreen.tap(195, 400)
    expect(button(page, "Appearance")).to_have_css("opacity", "1")


def test_turning_leads_through_the_chapters_without_leaving_the_page(site, publish, new_context):
    page = new_context(**PHONE, reduced_motion="reduce").new_page()
    open_reader(page, publish(site) + "read/styled/1.html#at=1")
    page.evaluate("window.isSamePage = true")
    last = shown_paragraphs(page)
    Finger(page).swipe(300, 100)
    expect(page.get_by_text("Two 0:")).to_have_css("font-style", "italic")
    page.touchscreen.tap(20, 400)
    expect(page.get_by_text("One 19:")).to_have_css("font-style", "normal")
    assert (shown_paragraphs(page), page.evaluate("window.isSamePage")) == (last, True)
    page.touchscreen.tap(370, 400)
    expect(page).to_have_title("Two · Styled")
    page.reload()
    expect(page.get_by_text("Two 0:")).to_be_in_viewport()


def test_scrolling_runs_on_in_both_directions(site, publish, page):
    book = publish(site) + "read/plain/"
    open_reader(page, book + "2.html#at=1")
    page.mouse.move(640, 400)
    page.mouse.wheel(0, -1)
    page.keyboard.press("PageDown")
    wait_until(lambda: {text[:3] for text in shown_paragraphs(page)} >= {"Thr"}, "the next chapter follows")
    expect(page.locator("#hb-book h1", has_text="Two")).to_be_attached()
    page.keyboard.press("PageDown")
    expect(page).to_have_title("Three · Plain")
    paragraph = shown_paragraphs(page)[0]
    open_reader(page, book + "index.html")
    assert shown_paragraphs(page)[0] == paragraph

    page.keyboard.press("Home")
    expect(page.locator("#hb-book h1")).to_have_text(["Two", "Three"])
    expect(page.locator("#hb-book h1").last).to_be_in_viewport()
    page.keyboard.press("PageUp")
    expect(page.get_by_text("Two 19:")).to_be_in_viewport()


def test_scrolling_past_the_end_opens_a_chapter_that_has_other_styles(site, host, page):
    open_reader(page, host.mount(site.public) + "read/styled/1.html#at=1")
    page.mouse.move(640, 400)
    page.mouse.wheel(0, 100)
    expect(page.locator("#hb-book h1")).to_have_text("Two")
    expect(page).to_have_url(re.compile(r"/2\.html$"))


def test_a_wide_screen_has_two_pages_of_text(site, page):
    open_reader(page, site.public.as_uri() + "/read/plain/1.html")
    choose(page, "Pages")
    assert page.locator("#hb-book h1").bounding_box()["width"] < 640
    two = len(shown_paragraphs(page))
    choose(page, "One")
    wait_until(lambda: len(shown_paragraphs(page)) < two, "one page")


def test_a_comic_has_spreads_but_for_its_cover_and_a_wide_page(site, publish, page):
    open_reader(page, publish(site) + "read/comic/1.html")
    for label, count in [("2–3", 2), ("4", 1), ("5–6", 2)]:
        page.keyboard.press("ArrowRight")
        expect(progress(page)).to_contain_text(f"Page {label} of 6")
        expect(page.locator(SHOWN_PAGES)).to_have_count(count)
    expect(progress(page)).to_contain_text("100%")
    left, right = (picture.bounding_box() for picture in page.locator(SHOWN_PAGES).all())
    assert left["x"] + left["width"] == pytest.approx(right["x"], abs=1)
    assert left["height"] == pytest.approx(right["height"], abs=1)
    page.set_viewport_size({"width": 500, "height": 800})
    expect(progress(page)).to_contain_text("Page 5 of 6")


@pytest.mark.parametrize(
    ("name", "markup"),
    [
        ("nav.xhtml", '<html><body><nav epub:type="page-list"><a href="1.xhtml">iv</a></nav></body></html>'),
        ("toc.ncx", '<pageList><pageTarget><navLabel>iv</navLabel><content src="1.xhtml"/></pageTarget></pageList>'),
    ],
    ids=["navigation document", "NCX"],
)
def test_a_fixed_page_has_its_printed_number(build_site, new_context, name, markup):
    plain, fixed = zipfile.ZipFile(io.BytesIO(markup_epub("Album", ["<p>Cover</p>", "<p>Leaf</p>"]))), io.BytesIO()
    layout = b'<meta property="rendition:layout">pre-paginated</meta></metadata>'
    with zipfile.ZipFile(fixed, "w") as archive:
        for member in plain.namelist():
            archive.writestr(member, plain.read(member).replace(b"</metadata>", layout))
        archive.writestr(name, markup)
    page = new_context(**PHONE).new_page()
    open_reader(page, build_site(shelf(album=fixed.getvalue())).public.as_uri() + "/read/album/1.html")
    expect(progress(page)).to_contain_text("Page 1 of 2")
    page.keyboard.press("ArrowRight")
    expect(progress(page)).to_contain_text("iv (2 of 2)")


def test_a_comic_slides_zooms_and_is_cropped(site, host, new_context, check_accessibility):
    page = new_context(**PHONE).new_page()
    open_reader(page, host.mount(site.public) + "read/comic/1.html")
    finger, picture = Finger(page), page.locator(SHOWN_PAGES)
    expect(page.locator("hb-chapter[inert]")).to_have_count(1)
    finger.drag((300, 400), (200, 400), (150, 400))
    expect(page.locator("hb-chapter[inert] .hb-page")).to_be_in_viewport(ratio=0.3)
    finger.lift()
    expect(progress(page)).to_contain_text("Page 2 of 6")
    assert box_at_rest(page, picture)["width"] == pytest.approx(390, abs=1)
    check_accessibility(page)

    finger.tap_twice(195, 400)
    assert picture.bounding_box()["width"] == pytest.approx(975, abs=1)
    wait_until(lambda: page.evaluate("hbsite.stored('zooms')"), "the zoom is stored")
    open_reader(page, page.url.replace("2.html", "3.html"))
    assert picture.bounding_box()["width"] == pytest.approx(975, abs=1)
    finger.tap_twice(195, 400)
    choose(page, "Cropped")
    # The print is three fifths of the page, and a little margin stays.
    wait_until(lambda: 600 < picture.bounding_box()["width"] < 650, "the print fills the window")


def test_large_text_is_not_justified_unless_the_visitor_asks(site, new_context):
    page = new_context(viewport={"width": 520, "height": 800}).new_page()
    open_reader(page, site.public.as_uri() + "/read/even/1.html")
    text = page.get_by_text("One 0:")
    expect(text).to_have_css("text-align", "justify")
    choose(page, "Larger text", "Larger text")
    expect(text).to_have_css("text-align", "start")
    expect(text).to_have_css("hyphens", "auto")
    choose(page, "Justified", "Never")
    expect(text).to_have_css("text-align", "justify")
    expect(text).to_have_css("hyphens", "manual")
    expect(page.locator("#middle")).to_have_css("text-align", "center")


def test_time_left_in_the_chapter_follows_the_visitors_pace(site, new_context):
    page = new_context(**PHONE).new_page()
    page.add_init_script(
        "{ const now = performance.now.bind(performance); performance.now = () => now() + window.lag }"
    )
    page.add_init_script("window.lag = 0")
    open_reader(page, site.public.as_uri() + "/read/even/1.html")
    # 60 paragraphs of about 230 characters, at 1,350 a minute.
    expect(progress(page)).to_contain_text(re.compile(r"1[01] min left in chapter"))
    for turn in range(8):
        before = progress(page).locator("input").input_value()
        page.evaluate("window.lag += 90_000")
        page.keyboard.press("ArrowRight")
        expect(progress(page).locator("input"), f"turn {turn}").not_to_have_value(before)
    minutes, percent = map(int, re.search(r"(\d+) min.* (\d+)%", progress(page).inner_text()).groups())
    assert minutes > 11 * (1 - percent / 100) + 1
