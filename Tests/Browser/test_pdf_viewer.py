import re

import pytest
from drivers import wait_until
from fingers import Finger
from libraries import silence
from locators import button, link
from pdfs import MINCHO, text_pdf
from playwright.sync_api import expect
from reader_books import become_device, wait_for_progress

PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True, "device_scale_factor": 2}
# Debian has only pdf.js 2. Version 3 lays text out upright, in shares of the page and multiples of a variable.
AS_VERSION_3 = """
window.pdfjsLib = {...pdfjsLib, renderTextLayer({textContentSource, container, viewport}) {
  const [, , width, height] = viewport.viewBox;
  const scaled = (length) => `calc(var(--scale-factor) * ${length}px)`;
  Object.assign(container.style, {width: scaled(width), height: scaled(height)});
  container.dataset.mainRotation = viewport.rotation;
  for (const {str, transform: [size, , , , x, y]} of textContentSource.items) {
    const span = container.appendChild(document.createElement("span"));
    span.textContent = str;
    span.style.cssText = `font-size: ${scaled(size)}; font-family: sans-serif; scale: 0.88 1;
      left: ${100 * x / width}%; top: ${100 * (height - y - 0.8 * size) / height}%`;
  }
  return {promise: Promise.resolve()};
}};
"""
BOX_ON_PAGE = """mark => {
  const [box, sheet] = [mark, mark.closest(".pdf-page")].map((element) => element.getBoundingClientRect());
  return [box.left - sheet.left, box.top - sheet.top, box.width, box.height];
}"""


def library(**pdfs):
    books = [{"id": name, "title": name.title(), "files": [f"{name}.pdf"]} for name in pdfs]
    files = {f"Content/{name}.pdf": content for name, content in pdfs.items()}
    return files | {"Content/catalog.json": books, "hbsite.yaml": "full_text: false"}


@pytest.fixture(scope="module")
def site(build_site):
    pages = [f"Leaf {number}\n" + ("a white wha-\nle" if number in (3, 12) else "open sea") for number in range(1, 21)]
    japanese = text_pdf(["吾輩は猫".encode("shift_jis").decode("latin-1")], MINCHO)
    return build_site(library(log=text_pdf(pages), neko=japanese, torn=b"%PDF-1.4\n" + silence(1)))


@pytest.fixture(scope="module")
def real_site(build_site, shared_data):
    pdfs = shared_data / "pdf"
    return build_site(library(geo=pdfs / "GeoTopo-komprimiert.pdf", locked=pdfs / "libreoffice-writer-password.pdf"))


def number(page):
    return page.get_by_label("Page number")


def text(page, page_number):
    return page.locator(f'[data-number="{page_number}"] .pdf-text')


def turn_to(page, page_number, printed=None):
    number(page).fill(printed or str(page_number))
    number(page).press("Enter")
    expect(text(page, page_number)).to_be_in_viewport()


def test_a_phone_resumes_without_the_whole_file(real_site, host, new_context, check_accessibility):
    page = new_context(**PHONE).new_page()
    root = host.mount(real_site.public)
    page.goto(root + "books/geo.html")
    link(page, "Read").click()
    turn_to(page, 40, "37")
    check_accessibility(page)
    link(page, "About this book").click()
    expect(link(page, "Continue 33%")).to_be_visible()

    page.goto(root + "index.html")
    expect(page.locator(".shelves > section").first).to_contain_text(re.compile("Continue reading.*Geo.*Page 40.*33%"))
    check_accessibility(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.bytes_served = 0
    page.goto(root + "read/geo/index.html")
    expect(text(page, 40)).to_be_in_viewport()
    expect(number(page)).to_have_value("37")
    # The pages around it count too, and the one before it is drawn last.
    expect(text(page, 39)).to_be_attached()
    expect(page.locator(".pdf-text")).to_have_count(5)
    page.wait_for_load_state("networkidle")
    assert 0 < host.bytes_served < (real_site.public / "files/geo.pdf").stat().st_size / 2

    page.goto(root + "index.html")
    button(page, "Forget my place in Geo").click()
    expect(page.locator("#continue")).to_be_hidden()


def test_outline_links_and_back(real_site, host, page, check_accessibility):
    page.goto(host.mount(real_site.public) + "read/geo/index.html#page=4")
    page.locator('[data-number="4"] a').nth(2).click()
    expect(number(page)).to_have_value("7")
    page.go_back()
    expect(number(page)).to_have_value("1")
    button(page, "Contents").click()
    expect(link(page, "Symbolverzeichnis 109")).to_be_visible()
    check_accessibility(page)
    link(page, "Symbolverzeichnis 109").click()
    expect(text(page, 112)).to_contain_text("Symbolverzeichnis")
    assert page.locator("canvas").count() <= 4


def test_find_and_a_link_from_search(site, host, page, check_accessibility):
    host.serves_ranges = False
    page.goto(host.mount(site.public) + "books/log.html#page=12&find=%22white%20whale%22")
    expect(text(page, 12).locator(".pdf-found")).to_have_text(["white wha-", "le"])
    page.keyboard.press("Control+f")
    for count, page_number in [("2 of 2", 12), ("1 of 2", 3)]:
        page.keyboard.press("Enter")
        expect(page.get_by_role("search")).to_have_text(count)
        expect(text(page, page_number).locator(".current").first).to_be_in_viewport()
    check_accessibility(page)
    page.get_by_role("searchbox").fill("squid")
    expect(page.get_by_role("search")).to_have_text("Not found")


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_words_are_found_in_their_places_with_pdf_js_3(build_site, host, new_context, rotation):
    address = host.mount(build_site(library(log=text_pdf(["# A white whale"], rotation=rotation))).public)
    corners = []
    for script in ["", AS_VERSION_3]:
        page = new_context(service_workers="block").new_page()
        page.route("**/pdf.js", lambda route, _, script=script: route.fulfill(body=route.fetch().text() + script))
        page.goto(address + "read/log/index.html#page=1&find=white")
        expect(page.locator(".pdf-found")).to_be_in_viewport()
        corners.append(page.locator(".pdf-found").evaluate(BOX_ON_PAGE))
    assert corners[1] == pytest.approx(corners[0], abs=8)


def test_highlights_and_bookmarks_last(site, host, page, check_accessibility):
    address = host.mount(site.public) + "read/log/index.html"
    page.goto(address + "#page=7")
    text(page, 7).get_by_text("open sea").select_text()
    button(page, "Highlight in green").click()
    turn_to(page, 15)
    button(page, "Bookmark").click()
    page.keyboard.press("ArrowRight")
    expect(button(page, "Bookmark")).to_have_attribute("aria-pressed", "false")

    page.goto(address)
    expect(number(page)).to_have_value("16")
    button(page, "Bookmarks and notes").click()
    expect(page.locator(".hb-entry")).to_have_text(["Page 7open sea", "Page 15Bookmark"])
    page.locator(".hb-entry").first.click()
    expect(page.locator('.hb-highlight[data-colour="green"]')).to_be_in_viewport()

    turn_to(page, 18)
    wait_for_progress(page, 0.8)
    page.goto(address.replace("read/log/index", "my-notes"))
    page.locator(".hb-entry", has_text="open sea").click()
    expect(page.locator(".hb-highlight")).to_be_in_viewport()
    expect(button(page, "Back to page 18")).to_be_visible()


def test_another_devices_page_is_offered(site, host, page):
    address = host.mount(site.public) + "read/log/index.html"
    page.goto(address)
    for device, page_number in [("phone", 3), ("tablet", 12)]:
        become_device(page, device)
        turn_to(page, page_number)
        wait_for_progress(page, (page_number - 2) / 20)
    become_device(page, "phone")
    page.goto(address)
    expect(number(page)).to_have_value("3")
    page.get_by_role("button", name="from another device").click()
    expect(number(page)).to_have_value("12")


def test_pinch_and_night(site, host, new_context, check_accessibility):
    page = new_context(**PHONE, color_scheme="dark").new_page()
    page.goto(host.mount(site.public) + "read/log/index.html#page=5")
    canvas = page.locator('[data-number="5"] canvas')
    expect(canvas).to_have_css("filter", re.compile("invert"))
    touch = page.context.new_cdp_session(page)
    for kind, reach in [("touchStart", 40), ("touchMove", 60), ("touchMove", 80), ("touchEnd", 0)]:
        points = [{"x": 195 + side * reach, "y": 300} for side in (-1, 1) if reach]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(canvas).to_have_attribute("width", str(390 * 2 * 2))
    expect(number(page)).to_have_value("5")
    button(page, "Appearance").click()
    page.get_by_label("As printed").check()
    expect(canvas).to_have_css("filter", "none")
    check_accessibility(page)


def test_printed_numbers_name_the_pages_and_a_button_leads_back(real_site, host, page):
    page.goto(host.mount(real_site.public) + "read/geo/index.html#page=40")
    expect(page.locator(".pdf-bar")).to_have_text("(40 of 117)")
    turn_to(page, 3, "III")
    page.get_by_role("slider").fill("90")
    button(page, "Back to page 37").click()
    expect(text(page, 40)).to_be_in_viewport()


def test_a_double_tap_zooms_one_book_for_good_and_a_tap_hides_the_bars(site, host, new_context):
    page = new_context(**PHONE).new_page()
    root = host.mount(site.public)
    page.goto(root + "read/log/index.html#page=5")
    expect(text(page, 5)).to_be_attached()
    page.touchscreen.tap(195, 400)
    expect(page.locator(".pdf-bar")).to_have_css("opacity", "0")
    Finger(page).tap_twice(100, 200)
    wait_until(lambda: page.evaluate("hbsite.stored('zooms')"), "the zoom is stored")
    for book, width in [("neko", 390), ("log", 780)]:
        page.goto(f"{root}read/{book}/index.html")
        expect(page.locator(".pdf-pages")).to_have_css("width", f"{width}px")
    expect(page.locator(".pdf-text").first).to_be_attached()
    Finger(page).tap_twice(100, 200)
    expect(page.locator(".pdf-pages")).to_have_css("width", "390px")


def test_cropping_enlarges_the_print_and_cuts_none_of_it(build_site, host, new_context):
    pages = ["# Narrow print"] * 10
    pages[1] = "# " + "wide " * 10 + "end"
    page = new_context(**PHONE).new_page()
    page.goto(host.mount(build_site(library(log=text_pdf(pages))).public) + "read/log/index.html")
    narrow, wide = (text(page, page_number).locator("span").first for page_number in (1, 2))
    width = narrow.bounding_box()["width"]
    button(page, "Appearance").click()
    page.get_by_label("Cropped").check()
    wait_until(lambda: narrow.bounding_box()["width"] > 1.3 * width, "the print grows")
    wait_until(lambda: 360 < wide.bounding_box()["width"] <= 390, "the wide page fits")
    expect(wide).to_be_in_viewport(ratio=0.98)


def test_japanese_text_and_a_damaged_file(site, host, page):
    root = host.mount(site.public)
    page.goto(root + "read/neko/index.html")
    expect(text(page, 1)).to_have_text("吾輩は猫")
    page.goto(root + "read/torn/index.html")
    expect(page.locator("main")).to_contain_text("could not be opened")
    expect(link(page, "Open the file")).to_be_visible()


def test_password(real_site, host, page):
    page.goto(host.mount(real_site.public) + "read/locked/index.html")
    for prompt, password in [("needs a password", "guess"), ("not the password", "openpassword")]:
        expect(page.locator("main")).to_contain_text(prompt)
        page.get_by_label("Password").fill(password)
        page.keyboard.press("Enter")
    expect(text(page, 1)).to_contain_text("Lorem ipsum")


def test_pages_arrive_once_the_host_is_back(real_site, host, new_context, problems):
    page = new_context(service_workers="block").new_page()
    page.goto(host.mount(real_site.public) + "read/geo/index.html")
    expect(text(page, 2)).to_be_attached()
    host.is_down = True
    page.get_by_role("slider").fill("90")
    expect(page.locator(".notice")).to_contain_text("has not arrived")
    host.is_down = False
    expect(text(page, 90)).to_be_in_viewport()
    page.context.close()
    problems.pardon("net::ERR_")


@pytest.mark.whole_chromium
def test_from_disk_the_browsers_viewer_serves(site, page):
    page.goto((site.public / "read/log/index.html").as_uri() + "#page=12")
    expect(page.locator(".reader iframe")).to_have_attribute("src", re.compile(r"log\.pdf#page=12$"))
