"""Reading an EPUB or a CBZ: moving through it, and coming back to the same place."""

import re

import pytest
from fingers import PHONE
from locators import button, link
from playwright.sync_api import expect
from reader_books import choose, open_reader, shelf, shown_paragraphs, stored_progress, voyage, wait_for_progress


def scroll_on(page, pixels):
    before = stored_progress(page)
    page.evaluate("pixels => scrollBy(0, pixels)", pixels)
    wait_for_progress(page, before)


@pytest.fixture(scope="module")
def moby_site(shared_data, build_site):
    return build_site(shelf(moby=shared_data / "reading/moby-dick.epub"))


def test_a_search_within_the_book_lands_on_the_phrase(moby_site, publish, page):
    open_reader(page, publish(moby_site) + "read/moby/index.html")
    link(page, "Search in this book").click()
    page.locator("main input[name=q]").fill('"call me ishmael"')
    page.locator('main a[href*="#passage="]').first.click()
    expect(page.locator(".hb-found")).to_have_text("Call me Ishmael")
    expect(page.locator(".hb-found")).to_be_in_viewport()


def test_moby_dick_resumes_at_the_same_paragraph(moby_site, publish, new_context):
    start = publish(moby_site) + "read/moby/index.html"
    visitor = new_context()
    page = visitor.new_page()
    open_reader(page, start)
    page.get_by_role("link", name="Chapter 133.").click()
    expect(page.locator(".hb-progress")).to_contain_text("Chapter 133.")
    scroll_on(page, 3000)
    paragraph = shown_paragraphs(page)[0]
    for _ in range(2):
        page.close()
        page = visitor.new_page()
        open_reader(page, start)
        assert shown_paragraphs(page)[0] == paragraph
        choose(page, "Larger text", "Larger text", "Loose")
        assert shown_paragraphs(page)[0] == paragraph


def test_the_place_survives_a_new_edition_and_a_search_hit(build_site, publish, page):
    site = build_site(shelf(voyage=voyage()))
    book = publish(site) + "read/voyage/"
    open_reader(page, book + "2.html")
    scroll_on(page, 2500)
    paragraph = shown_paragraphs(page)[0]

    open_reader(page, book + "index.html#passage=4&find=%22one+20%22")
    expect(page.locator(".hb-found")).to_have_text("One 20")
    expect(page.locator(".hb-found")).to_be_in_viewport()

    site.build(shelf(voyage=voyage(preface=True)))
    open_reader(page, book + "index.html")
    assert (page.url, shown_paragraphs(page)[0]) == (book + "3.html", paragraph)


@pytest.mark.parametrize("flow", ["Scrolling", "Pages"])
@pytest.mark.parametrize(
    ("book", "onward", "back"),
    [("voyage", "Right", "Left"), ("leftward", "Left", "Right"), ("vertical", "Left", "Right")],
)
def test_keys_pass_every_paragraph_and_cross_chapters(reader_site, page, flow, book, onward, back):
    folder = f"{reader_site.public.as_uri()}/read/{book}/"
    open_reader(page, folder + "1.html")
    choose(page, flow)
    page.locator("#hb-book").focus()
    everything = {text[:30] for text in page.locator("#hb-book p").all_text_contents()}
    seen = set(shown_paragraphs(page))
    for _ in range(30):
        if seen >= everything:
            break
        page.keyboard.press(f"Arrow{onward}")
        seen.update(shown_paragraphs(page))
    assert seen >= everything
    if flow == "Scrolling" and book != "vertical":
        return  # The next chapter follows in the same page.
    page.keyboard.press("End")
    last = shown_paragraphs(page)
    page.keyboard.press(f"Arrow{onward}")
    expect(page.locator('.hb-ready[data-chapter="2"]')).to_be_attached()
    page.keyboard.press(f"Arrow{back}")
    expect(page.locator('.hb-ready[data-chapter="1"]')).to_be_attached()
    open_reader(page, folder + "index.html")
    assert shown_paragraphs(page) == last


def test_footnotes_open_in_place_and_back_returns_from_one(reader_site, publish, page):
    open_reader(page, publish(reader_site) + "read/voyage/1.html")
    link(page, "1").click()
    expect(page.get_by_role("dialog")).to_contain_text("A note in this chapter.")
    page.keyboard.press("Escape")
    link(page, "2").click()
    expect(page.get_by_role("dialog")).to_contain_text("A note at the end.")
    link(page, "Go to the note").click()
    expect(page.locator("#hb-book #far")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("#quoted")).to_be_in_viewport()


def test_a_book_and_the_site_keep_their_styles_apart(reader_site, new_context):
    page = new_context(color_scheme="dark").new_page()
    open_reader(page, reader_site.public.as_uri() + "/read/overbearing/1.html")
    text = page.get_by_text("Plain text")
    expect(text).to_have_css("color", "rgb(235, 229, 217)")
    expect(text).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(text).to_have_css("margin-top", text.evaluate("text => getComputedStyle(text).fontSize"))
    expect(page.locator("#hb-book :is(button, select)")).to_have_count(0)
    choose(page, "Light")
    expect(text).to_have_css("color", "rgb(17, 17, 17)")


def test_chapters_are_whole_and_linked_without_scripts(reader_site, new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(reader_site.public.as_uri() + "/read/voyage/index.html")
    link(page, "Start reading").click()
    link(page, "Next chapter").first.click()
    page.get_by_text("Two 59:").click()
    link(page, "Contents").click()
    link(page, "Three").click()
    expect(page).to_have_url(re.compile(r"/3\.html"))


@pytest.mark.parametrize("options", [{}, PHONE | {"color_scheme": "dark"}], ids=["desktop", "dark phone"])
def test_the_controls_are_accessible(reader_site, new_context, check_accessibility, options):
    page = new_context(reduced_motion="reduce", **options).new_page()
    open_reader(page, reader_site.public.as_uri() + "/read/voyage/index.html")
    check_accessibility(page)
    link(page, "Start reading").click()
    button(page, "Bookmark").click()
    check_accessibility(page)
    for panel in ["Contents", "Appearance", "Bookmarks and notes"]:
        page.keyboard.press("Escape")
        button(page, panel).click()
        check_accessibility(page)
    button(page, "Edit").click()
    check_accessibility(page)
