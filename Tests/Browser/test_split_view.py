import pytest
from locators import button, card, link, pane, star
from playwright.sync_api import expect


def test_choosing_and_going_back(novels_site, publish, page):
    root = publish(novels_site)
    page.goto(root + "tags/comedy.html")
    button(page, "List").click()
    expect(pane(page).locator("h1")).to_have_text("Emma")
    expect(pane(page).locator(".masthead")).to_be_hidden()

    link(page, "Kim").click()
    expect(pane(page).locator("h1")).to_have_text("Kim")
    expect(page).to_have_url(root + "tags/comedy.html#book=kim")
    assert card(page, "kim").bounding_box()["x"] < page.locator(".pane").bounding_box()["x"]
    page.go_back()
    expect(pane(page).locator("h1")).to_have_text("Emma")
    page.go_forward()
    expect(link(page, "Kim")).to_have_attribute("aria-current", "true")

    button(page, "Grid").click()
    expect(page.locator("iframe")).to_have_count(0)
    expect(page).to_have_url(root + "tags/comedy.html")


def test_keyboard(alphabet_site, publish, page):
    page.goto(publish(alphabet_site) + "books.html#book=b")
    for key, title in [("ArrowDown", "Cc"), ("End", "Jj"), ("ArrowUp", "Ii")]:
        page.keyboard.press(key)
        expect(pane(page).locator("h1")).to_have_text(title)
        expect(link(page, title)).to_be_focused()
        expect(link(page, title)).to_be_in_viewport()
    expect(star(pane(page), "i")).to_be_visible()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Tab")
    expect(button(pane(page), "Add to my library")).to_be_focused()
    page.keyboard.press("Tab")
    expect(star(pane(page), "i")).to_be_focused()
    page.keyboard.press("Escape")
    expect(link(page, "Ii")).to_be_focused()


def test_shared_address(novels_site, publish, new_context):
    root = publish(novels_site)
    desktop = new_context().new_page()
    desktop.goto(root + "index.html#book=孙子")
    expect(pane(desktop).locator("h1")).to_contain_text("孙子兵法")
    expect(card(desktop, "孙子").get_by_role("link")).to_have_attribute("aria-current", "true")

    phone = new_context(viewport={"width": 375, "height": 700}).new_page()
    phone.goto(root + "books.html#book=kim", wait_until="commit")
    expect(phone).to_have_url(root + "books/kim.html")


def test_links_and_stars_in_the_pane(novels_site, publish, page):
    root = publish(novels_site)
    page.goto(root + "books.html#book=emma")
    star(pane(page), "emma").click()
    expect(star(page, "emma")).to_have_attribute("aria-pressed", "true")
    link(pane(page), "Kim").click()
    expect(page).to_have_url(root + "books.html#book=kim")
    expect(star(pane(page), "kim")).to_be_visible()
    link(pane(page), "Comedy").click()
    expect(page).to_have_url(root + "tags/comedy.html")


def test_the_sites_viewer_takes_the_whole_window(novels_site, host, page):
    root = host.mount(novels_site.public)
    page.goto(root + "books.html#book=emma&page=2", wait_until="commit")
    expect(page.get_by_label("Page number")).to_have_value("2")


@pytest.mark.whole_chromium
def test_reading_in_the_pane(novels_without_reader, publish, page):
    root = publish(novels_without_reader)
    page.goto(root + "books.html#book=emma")
    link(pane(page), "Read").click()
    expect(page).to_have_url(root + "books.html#book=emma&read")
    button(pane(page), "Back").click()
    expect(page).to_have_url(root + "books.html#book=emma")

    expect(star(pane(page), "emma")).to_be_visible()
    link(pane(page), "Read").click()
    expect(pane(page).get_by_role("dialog")).to_be_visible()
    link(page, "Kim").click()
    expect(pane(page).locator("h1")).to_have_text("Kim")
    expect(pane(page).get_by_role("dialog")).to_have_count(0)
    page.go_back()
    expect(pane(page).get_by_role("dialog")).to_be_visible()
